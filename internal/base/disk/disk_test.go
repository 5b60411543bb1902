package disk_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/base/disk/disktest"
)

func newWriter(t *testing.T) *disk.Writer {
	writer := disk.NewWriter(func() {})
	t.Cleanup(writer.Close)
	return writer
}

func TestAFailedReplaceKeepsTheOldFile(t *testing.T) {
	f := disktest.NewFolder(t)
	f.Write("a.txt", "old")
	unblock := f.Block("a.txt")
	if err := disk.Replace(f.Path("a.txt"), []byte("new")); err == nil || f.Read("a.txt") != "old" {
		t.Errorf("the error is %v, and the file holds %q", err, f.Read("a.txt"))
	}
	unblock()
	f.Must(disk.Replace(f.Path("a.txt"), []byte("new")))
	if f.Read("a.txt") != "new" || f.Has(".a.txt.new") {
		t.Errorf("the file holds %q; temporary file left: %t", f.Read("a.txt"), f.Has(".a.txt.new"))
	}
}

func TestReadAtMostAcceptsAFileAtItsLimit(t *testing.T) {
	f, tooLarge := disktest.NewFolder(t), errors.New("too large")
	f.Write("a.txt", "1234")
	if data, err := disk.ReadAtMost(f.Path("a.txt"), 4, tooLarge); err != nil || string(data) != "1234" {
		t.Errorf("at the limit: %q, %v", data, err)
	}
	if _, err := disk.ReadAtMost(f.Path("a.txt"), 3, tooLarge); !errors.Is(err, tooLarge) {
		t.Errorf("over the limit: %v", err)
	}
}

func TestAJobWaitsForEarlierTasksAndDelaysNoLaterOnes(t *testing.T) {
	writer, begun, release := newWriter(t), make(chan struct{}), make(chan struct{})
	var order []int
	writer.Enqueue(func() { order = append(order, 1) })
	started := disk.StartJob(writer, func(context.Context) (int, error) {
		seen := len(order)
		close(begun)
		<-release
		writer.Enqueue(func() { order = append(order, 3) })
		return seen, nil
	})
	writer.Enqueue(func() {
		<-begun
		order = append(order, 2)
		close(release)
	})
	writer.Flush()
	if seen, _ := started.Take(); seen.Value != 1 || !slices.Equal(order, []int{1, 2, 3}) {
		t.Errorf("the job saw %d tasks done, and the order is %v", seen.Value, order)
	}
}

func TestOnlyTheFirstOfSeveralFailedWritesIsReported(t *testing.T) {
	f, writer, full := disktest.NewFolder(t), newWriter(t), errors.New("full")
	for _, write := range []struct {
		name string
		err  error
	}{{"a", full}, {"b", full}, {"c", nil}, {"d", full}} {
		if ok := writer.CheckWrite(f.Path(write.name), write.err); ok != (write.err == nil) || writer.Failing() == ok {
			t.Errorf("%s: succeeded %t, failing %t", write.name, ok, writer.Failing())
		}
	}
	f.WantFaults(writer, disktest.Fault(disk.CannotWrite, "a: full"), disktest.Fault(disk.CannotWrite, "d: full"))
}

package disk_test

import (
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

func TestJobsRunInOrderAndBackgroundWorkDoesNotDelayThem(t *testing.T) {
	writer, release := newWriter(t), make(chan struct{})
	var order []int
	writer.Background(func() {
		<-release
		writer.Enqueue(func() { order = append(order, 3) })
	})
	writer.Enqueue(func() { order = append(order, 1) })
	writer.Enqueue(func() {
		order = append(order, 2)
		close(release)
	})
	writer.Flush()
	if !slices.Equal(order, []int{1, 2, 3}) {
		t.Errorf("the order is %v", order)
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

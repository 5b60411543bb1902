// Package disktest gives tests a temporary folder for a player's files.
package disktest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/internal/base/disk"
)

// Folder is a data folder under test. Its methods take paths within it, and fail the test on any error.
type Folder struct {
	*testing.T
	Dir string
}

// NewFolder returns an empty folder that is removed when the test ends.
func NewFolder(t *testing.T) Folder { return Folder{t, t.TempDir()} }

// Must stops the test if err is not nil.
func (f Folder) Must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

// Path returns a file's full path.
func (f Folder) Path(name string) string { return filepath.Join(f.Dir, name) }

// Read returns a file's contents.
func (f Folder) Read(name string) string {
	f.Helper()
	data, err := os.ReadFile(f.Path(name))
	f.Must(err)
	return string(data)
}

// Write writes a file, and makes any folders that it needs.
func (f Folder) Write(name, data string) {
	f.Helper()
	f.Must(os.MkdirAll(filepath.Dir(f.Path(name)), 0o700))
	f.Must(os.WriteFile(f.Path(name), []byte(data), 0o600))
}

// Has reports whether a file exists.
func (f Folder) Has(name string) bool {
	_, err := os.Lstat(f.Path(name))
	return err == nil
}

// Block makes disk.Replace fail for a file, even for root, until unblock is called.
func (f Folder) Block(name string) (unblock func()) {
	temporary := f.Path(filepath.Join(filepath.Dir(name), "."+filepath.Base(name)+".new"))
	f.Must(os.Mkdir(temporary, 0o700))
	return func() { f.Must(os.Remove(temporary)) }
}

// WantFaults flushes the writer, and fails unless it has reported exactly these
// faults. A wanted Detail need only be part of the real one.
func (f Folder) WantFaults(writer *disk.Writer, want ...disk.Fault) {
	f.Helper()
	writer.Flush()
	got := writer.Faults()
	fits := func(a, b disk.Fault) bool { return a.Kind == b.Kind && strings.Contains(a.Detail, b.Detail) }
	if !slices.EqualFunc(got, want, fits) {
		f.Errorf("the faults are %v, want %v", got, want)
	}
}

// Fault returns a fault for WantFaults.
func Fault(kind disk.FaultKind, detail string) disk.Fault {
	return disk.Fault{Kind: kind, Detail: detail}
}

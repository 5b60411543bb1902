//go:build unix

package stay

import (
	"path/filepath"
	"syscall"
	"testing"
)

// The note is read at start-up, and opening a named pipe would wait for ever.
func TestANamedPipeIsNoNote(t *testing.T) {
	path := filepath.Join(t.TempDir(), "current-room.json")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	if note := Read(path); note != nil {
		t.Errorf("read %+v", note)
	}
}

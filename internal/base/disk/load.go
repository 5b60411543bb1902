package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

var (
	// ErrNewer is a decoder's error for a file that a newer version of the game wrote.
	ErrNewer = errors.New("it is from a newer version of Minofall")
	// ErrDamaged is a decoder's error for a file that makes no sense, when there is no more to say.
	ErrDamaged = errors.New("it is damaged")
	// ErrNotAFile refuses a named pipe or the like, which could block its reader for ever.
	ErrNotAFile = errors.New("not an ordinary file")
)

// State is what Load found.
type State uint8

// The states.
const (
	// Absent: there is no file, or a damaged one has been set aside.
	Absent State = iota
	Loaded
	// Newer: a newer version of the game wrote the file.
	Newer
	// Unusable: the file cannot be read, or is damaged and cannot be moved.
	Unusable
)

// Writable reports whether the file can be replaced without losing anything.
func (s State) Writable() bool { return s == Absent || s == Loaded }

// Load reads a stored file and gives its bytes to decode. A file that is over the limit, or that decode refuses, is
// set aside as damaged. One that is unreadable or newer is left as it is. Each of these is reported as a fault.
func (w *Writer) Load(path string, limit int64, decode func(data []byte) error) State {
	if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		w.ReportUnreadable(path, ErrNotAFile)
		return Unusable
	}
	data, err := ReadAtMost(path, limit, ErrDamaged)
	switch {
	case err == nil:
		err = decode(data)
	case IsMissing(path, err):
		return Absent
	case !errors.Is(err, ErrDamaged):
		w.ReportUnreadable(path, err)
		return Unusable
	}
	if err == nil {
		return Loaded
	}
	if errors.Is(err, ErrNewer) {
		w.Report(TooNew, filepath.Base(path))
		return Newer
	}
	if !w.SetAside(path) {
		return Unusable
	}
	return Absent
}

// LoadText is Load for a file that people edit.
func (w *Writer) LoadText(path string, decode func(Text) error) State {
	return w.Load(path, maxTextBytes, func(raw []byte) error { return decode(editedText(raw)) })
}

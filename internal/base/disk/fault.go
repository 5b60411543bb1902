package disk

import (
	"os"
	"path/filepath"
	"strings"
)

// FaultKind is a kind of problem with a file.
type FaultKind uint8

// The kinds of fault.
const (
	// BadSetting: one setting fell back to its default.
	BadSetting FaultKind = iota
	// SetAside: a damaged file was moved out of the way.
	SetAside
	// TooNew: a file from a newer version was left alone.
	TooNew
	CannotRead
	CannotWrite
	// NotUTF8: a text file was read as Windows-1252.
	NotUTF8
	// OriginalKept: such a file was copied before it was saved as UTF-8.
	OriginalKept
)

// Fault is a problem with a file, to be shown to the player in one line.
type Fault struct {
	Kind FaultKind
	// Detail names the file and the cause.
	Detail string
}

// Faults returns what has gone wrong since the last call.
func (w *Writer) Faults() []Fault {
	w.mu.Lock()
	defer w.mu.Unlock()
	faults := w.faults
	w.faults = nil
	return faults
}

// Failing reports whether the latest write failed.
func (w *Writer) Failing() bool { return w.failing.Load() }

// Report adds a fault for Faults to return. A file that is too new, unreadable or not UTF-8
// stays in place and is met at every use, so each such fault is reported only once.
func (w *Writer) Report(kind FaultKind, detail string) {
	fault := Fault{kind, ValidUTF8(detail)}
	w.mu.Lock()
	if !w.silenced[fault] {
		w.faults = append(w.faults, fault)
	}
	w.silenced[fault] = kind == TooNew || kind == CannotRead || kind == NotUTF8
	w.mu.Unlock()
	w.wake()
}

// ReportUnreadable reports that reading a file failed with err.
func (w *Writer) ReportUnreadable(path string, err error) {
	w.Report(CannotRead, shortMessage(path, err))
}

// CheckWrite takes the result of a write, and returns whether it succeeded.
// Of several failures in a row, only the first is reported.
func (w *Writer) CheckWrite(path string, err error) bool {
	failedBefore := w.failing.Swap(err != nil)
	if err != nil && !failedBefore {
		w.Report(CannotWrite, shortMessage(path, err))
	}
	return err == nil
}

// Remove deletes a file, reports a failure, and returns whether the file is gone.
func (w *Writer) Remove(path string) bool {
	err := os.Remove(path)
	return IsMissing(path, err) || w.CheckWrite(path, err)
}

// SetAside renames a damaged file to NAME.damaged and reports it. It returns whether the rename succeeded.
func (w *Writer) SetAside(path string) bool {
	aside := FreePath(path + ".damaged")
	if !w.CheckWrite(path, Move(path, aside)) {
		return false
	}
	w.Report(SetAside, filepath.Base(aside))
	return true
}

// shortMessage describes an error in one line: the file's name without its folder, and the cause.
func shortMessage(path string, err error) string {
	return filepath.Base(path) + ": " + strings.TrimPrefix(Cause(err).Error(), path+": ")
}

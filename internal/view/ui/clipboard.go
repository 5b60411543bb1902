package ui

import (
	"strings"

	"minofall/internal/scene/control"
)

// Clipboard is the desktop's clipboard. Screens use it through Env's Copy and Paste.
type Clipboard interface {
	Text() (string, error)
	SetText(text string) error
}

// Copy puts text on the clipboard. If that fails, it tells the player and returns false.
func (e *Env) Copy(text string) bool {
	err := e.Clipboard.SetText(text)
	if err != nil {
		e.Warn(e.Trf("Cannot copy: {{.}}", err.Error()))
	}
	return err == nil
}

// Paste returns the clipboard's text, which may be of any length and hold any bytes.
// If there is none, it tells the player and returns false.
func (e *Env) Paste() (string, bool) {
	text, err := e.Clipboard.Text()
	switch {
	case err != nil:
		e.Warn(e.Trf("Cannot paste: {{.}}", err.Error()))
	case strings.TrimSpace(text) == "":
		e.Notices.Inform(e.Tr("There is no text on the clipboard"))
	default:
		return text, true
	}
	return "", false
}

// clipboardLabel returns the keys of Copy or Paste.
func clipboardLabel(action control.MenuAction, goos string) string {
	switch onMac := goos == "darwin"; {
	case action == control.Copy && onMac:
		return "Cmd+C"
	case action == control.Copy:
		return "Ctrl+C"
	case onMac:
		return "Cmd+V"
	default:
		return "Ctrl+V"
	}
}

package apptest

import (
	"unicode"

	"minofall/internal/scene/control"
)

// Clipboard is a clipboard in memory. With Err set, it fails.
type Clipboard struct {
	Holds string
	Err   error
}

// Text returns what it holds.
func (c *Clipboard) Text() (string, error) { return c.Holds, c.Err }

// SetText replaces what it holds.
func (c *Clipboard) SetText(text string) error {
	if c.Err == nil {
		c.Holds = text
	}
	return c.Err
}

// Type types text. As on a real keyboard, a letter is also a press of its key, and is text only
// if a field has the focus.
func (r *Rig) Type(text string) {
	for _, char := range text {
		typing := r.Scene.Typing != nil
		if letter := unicode.ToLower(char); letter >= 'a' && letter <= 'z' {
			r.TapOn(control.Device{}, control.KeyA+control.Control(letter-'a'))
		} else if char == ' ' {
			r.TapOn(control.Device{}, control.KeySpace)
		}
		if typing {
			r.Send(control.Input{Kind: control.Typed, Text: string(char)})
		}
	}
}

// Chord presses and releases the keys of a menu action that takes Ctrl, such as Copy.
func (r *Rig) Chord(action control.MenuAction) {
	r.Send(control.Input{Kind: control.Press, Command: action})
	r.Send(control.Input{Kind: control.Release, Command: action})
}

// Paste puts text on the clipboard, and presses Ctrl+V.
func (r *Rig) Paste(text string) {
	r.Clipboard.Holds = text
	r.Chord(control.Paste)
}

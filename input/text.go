package input

import (
	"unicode/utf8"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// Clipboard is the desktop's clipboard. It may be used only on the main goroutine, while SDL's video is running.
type Clipboard struct{}

// Text returns what the clipboard holds, which is "" if that is not text.
func (Clipboard) Text() (string, error) { return sdl.GetClipboardText() }

// SetText replaces what the clipboard holds.
func (Clipboard) SetText(text string) error { return sdl.SetClipboardText(text) }

// followField turns text input on only while a field has the focus, since an input method can then swallow keys.
func (s *Source) followField(field *scene.Edit) {
	if field != s.field {
		s.field, s.mapper.Typing, s.caretArea = field, field != nil, scene.Rect{}
		sdl.StopTextInput() // which also drops what was being composed for another field
		s.syncTextInput()
	}
	if field != nil && field.CaretArea != s.caretArea {
		r := field.CaretArea
		s.caretArea = r
		sdl.SetTextInputRect(&sdl.Rect{X: int32(r.X), Y: int32(r.Y), W: int32(r.W), H: int32(r.H)})
	}
}

func (s *Source) syncTextInput() {
	if s.mapper.Typing {
		sdl.StartTextInput()
	} else {
		sdl.StopTextInput()
	}
}

// isCompat reports whether SDL is sdl2-compat, which numbers its patches from 50.
func isCompat(v sdl.Version) bool { return v.Minor >= 28 && v.Patch >= 50 }

func (s *Source) typed(text string) {
	const eventBytes = 31
	s.composed = ""
	if s.mapper.Typing {
		full := len(text)+utf8.UTFMax > eventBytes
		s.emit(control.Input{Kind: control.Typed, Text: text, MayBeCut: s.cutsText && full})
	}
}

// composing takes an input method's unfinished text. On Linux, SDL 2 sends that in chunks, and start and length
// say which characters a chunk holds. Elsewhere one event holds it all, and they are the caret and the selection.
func (s *Source) composing(text string, start, length int) {
	caret := start
	if isChunk := length > 0 && length == utf8.RuneCountInString(text); isChunk {
		caret = start + length
		if start == utf8.RuneCountInString(s.composed) {
			text = s.composed + text
		}
	}
	s.composed = text
	if s.mapper.Typing {
		s.emit(control.Input{Kind: control.Composing, Text: text, X: caret})
	}
}

// withEditingModifiers gives a press in a text field the meaning that its modifier keys add.
func withEditingModifiers(in control.Input, mod uint16) control.Input {
	in.Selecting, in.ByWord = mod&sdl.KMOD_SHIFT != 0, mod&(sdl.KMOD_CTRL|sdl.KMOD_ALT) != 0
	switch command := mod&sdl.KMOD_GUI != 0; {
	case command && in.Command == control.Left:
		in.Command = control.First
	case command && in.Command == control.Right:
		in.Command = control.Last
	case in.Selecting && in.Control == control.KeyInsert:
		in.Command = control.Paste
	}
	return in
}

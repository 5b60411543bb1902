package ui

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// defaultLimit is the Limit of a field that states none.
const defaultLimit = 200

// Field is one line of text that the player can edit. Its text never holds a control character.
//
// While a field is drawn with the focus, the keyboard types: letters and Space are no menu actions or shortcuts, and
// an input method may take keys. For pads and the mouse, put a [Keyboard] beside it, or use a [Prompt].
type Field struct {
	// Limit is the most characters that it takes. Placeholder, already translated, is shown while it is empty.
	Limit       int
	Placeholder string

	fieldState
	// undone is the state before the latest change.
	undone fieldState
	// composing is an input method's unfinished text, and composingCaret an offset in it.
	composing      string
	composingCaret int

	// area and view are as last drawn.
	area  scene.Rect
	view  scene.Edit
	mouse fieldMouse
}

// fieldState is a text and its selection, which lies between two byte offsets in either order.
type fieldState struct {
	text          string
	caret, anchor int
}

// Text returns what the field holds.
func (f *Field) Text() string { return f.text }

// SetText replaces the text, cut to the limit. It is all selected, so that typing replaces it.
func (f *Field) SetText(text string) {
	runes := []rune(singleLine(text))
	text = string(runes[:min(len(runes), f.limit())])
	f.fieldState = fieldState{text: text, caret: len(text)}
	f.undone, f.composing = f.fieldState, ""
}

func (f *Field) limit() int { return cmp.Or(f.Limit, defaultLimit) }

func (f *Field) selection() scene.Span {
	return scene.Span{Start: min(f.caret, f.anchor), End: max(f.caret, f.anchor)}
}

// Handle applies an input to a field that has the focus, and reports whether the field took it.
// It leaves Confirm, Back, Up, Down, Alternate, a pad's directions and clicks elsewhere to the screen.
func (f *Field) Handle(env *Env, in control.Input) (taken bool) {
	switch {
	case in.Kind == control.Typed:
		f.composing = ""
		f.insert(env, in.Text)
		if in.MayBeCut {
			env.Notices.Inform(env.Tr("That text may have been cut short. Enter less at a time"))
		}
	case in.Kind == control.Composing:
		runes := []rune(singleLine(in.Text))
		f.composing, f.composingCaret = string(runes), len(string(runes[:Clamp(in.X, 0, len(runes))]))
	case in.Kind == control.FocusLost:
		f.composing, f.mouse.dragging = "", false
		return false
	case in.Device.Kind == control.Mouse:
		return f.point(env, in)
	case in.Kind != control.Press:
		return false
	case in.Device.Kind == control.Pad:
		return in.Command == control.EraseBack && f.press(env, in)
	case f.composing != "": // Enter, Esc and the arrows are meant for the input method
	default:
		return f.press(env, in)
	}
	return true
}

func (f *Field) press(env *Env, in control.Input) (taken bool) {
	if in.Action == control.Undo || in.Action == control.Redo {
		f.fieldState, f.undone = f.undone, f.fieldState
		return true
	}
	selected := f.selection()
	switch in.Command {
	case control.Left, control.Right, control.First, control.Last:
		f.caret = f.destination(in)
		if !in.Selecting {
			f.anchor = f.caret
		}
	case control.EraseBack, control.EraseForward:
		if f.caret == f.anchor {
			f.anchor = f.step(in.Command == control.EraseForward, in.ByWord)
		}
		f.replaceSelection("")
	case control.SelectAll:
		f.anchor, f.caret = 0, len(f.text)
	case control.Copy, control.Cut:
		if f.caret != f.anchor && env.Copy(f.text[selected.Start:selected.End]) && in.Command == control.Cut {
			f.replaceSelection("")
		}
	case control.Paste:
		if text, ok := env.Paste(); ok {
			f.insert(env, strings.Trim(text, "\r\n")) // a line that is copied whole brings its ending
		}
	default:
		return false
	}
	return true
}

// destination returns where a key moves the caret.
func (f *Field) destination(in control.Input) int {
	switch forward := in.Command == control.Right; {
	case in.Command == control.First:
		return 0
	case in.Command == control.Last:
		return len(f.text)
	case f.caret == f.anchor || in.Selecting || in.ByWord:
		return f.step(forward, in.ByWord)
	case forward:
		return f.selection().End
	default:
		return f.selection().Start
	}
}

// step returns the offset that is a character or a word from the caret.
func (f *Field) step(forward, byWord bool) int {
	next := scene.PreviousCharacter
	if forward {
		next = scene.NextCharacter
	}
	if !byWord {
		return next(f.text, f.caret)
	}
	for at, inWord := f.caret, false; ; {
		to := next(f.text, at)
		r, _ := utf8.DecodeRuneInString(f.text[min(at, to):])
		letter := unicode.IsLetter(r) || unicode.IsDigit(r)
		if to == at || (inWord && !letter) {
			return at
		}
		at, inWord = to, letter
	}
}

// insert puts text in place of the selection. It refuses all of it if it does not fit, since part of a link is no use.
func (f *Field) insert(env *Env, text string) {
	selected := f.selection()
	room := f.limit() - utf8.RuneCountInString(f.text[:selected.Start]) - utf8.RuneCountInString(f.text[selected.End:])
	const slack = 1024 // bytes, for what singleLine drops
	if len(text) <= utf8.UTFMax*room+slack {
		text = singleLine(text)
		if text == "" {
			return
		}
		if utf8.RuneCountInString(text) <= room {
			f.replaceSelection(text)
			return
		}
	}
	tooLong := i18n.Plural{
		One: "Too long: the limit is {{.}} character", Other: "Too long: the limit is {{.}} characters",
	}
	env.Notices.Inform(env.Trn(tooLong, f.limit()))
}

func (f *Field) replaceSelection(text string) {
	selected := f.selection()
	if text == "" && selected.Start == selected.End {
		return
	}
	caret := selected.Start + len(text)
	f.undone = f.fieldState
	f.fieldState = fieldState{f.text[:selected.Start] + text + f.text[selected.End:], caret, caret}
}

// singleLine turns tabs and line breaks into spaces. It drops other control characters, byte order marks, whatever is
// not UTF-8, and the characters that reverse the direction of text.
func singleLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || unicode.In(r, unicode.Zl, unicode.Zp):
			return ' '
		case r == utf8.RuneError || r == '\ufeff' || unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		default:
			return r
		}
	}, text)
}

// Draw shows the field in a box, which looks best about 48 units high.
func (f *Field) Draw(c *Canvas, b Box, focused bool) {
	f.area = c.Rect(b)
	c.Plate(b, ButtonRadius)
	v, shown := &f.view, f.text
	v.Focused, v.Caret, v.Selected, v.Composing = focused, 0, scene.Span{}, scene.Span{}
	if focused {
		c.Outline(b, scene.Accent, ButtonRadius, 2)
		c.Scene.Typing, v.Caret, v.Selected = v, f.caret, f.selection()
	} else {
		f.composing = ""
	}
	if selected := v.Selected; f.composing != "" {
		shown = f.text[:selected.Start] + f.composing + f.text[selected.End:]
		v.Caret, v.Selected = selected.Start+f.composingCaret, scene.Span{}
		v.Composing = scene.Span{Start: selected.Start, End: selected.Start + len(f.composing)}
	}
	inner := b.Inset(14, 2)
	line := c.LayOutText(inner, shown, Large())
	line.Edit = v
	c.Scene.Texts = append(c.Scene.Texts, line)
	if shown == "" {
		c.Text(inner.Column(8, inner.W-8), f.Placeholder, Large().In(scene.Muted))
	}
}

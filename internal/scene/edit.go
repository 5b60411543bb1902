package scene

import (
	"unicode"
	"unicode/utf8"
)

// Edit is the state of a text field's line. Its offsets are of bytes in Text.Words. It is kept between
// frames, so that the window can write back where it drew each character.
type Edit struct {
	Focused bool
	Caret   int
	// Selected is highlighted. Composing, an input method's unfinished text, is underlined.
	Selected, Composing Span

	// The window fills in the rest. First is the first character in view.
	First int
	// Stops are the places in view at which the caret can stand, from left to right.
	Stops []Stop
	// CaretArea is where an input method should put its list of candidates, in the window's own units.
	CaretArea Rect
}

// Span is a range of bytes.
type Span struct{ Start, End int }

// Contains reports whether an offset lies in the range.
func (s Span) Contains(at int) bool { return at >= s.Start && at < s.End }

// Stop is a boundary between characters, and its pixel column.
type Stop struct{ Offset, X int }

// NextCharacter returns the end of the character that starts at an offset. A letter and its marks are one character.
func NextCharacter(text string, at int) int {
	for start := at; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		if at > start && !isMark(r) {
			break
		}
		at += size
	}
	return at
}

// PreviousCharacter returns the start of the character that ends at an offset.
func PreviousCharacter(text string, at int) int {
	for at > 0 {
		r, size := utf8.DecodeLastRuneInString(text[:at])
		at -= size
		if !isMark(r) {
			break
		}
	}
	return at
}

func isMark(r rune) bool { return unicode.In(r, unicode.Mark, unicode.Join_Control) }

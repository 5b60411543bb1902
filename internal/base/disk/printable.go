package disk

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable returns a file's name, or any text, as one line that is safe in a terminal.
// Control characters and bytes that are not UTF-8 are spelt out, as \x1b is.
func Printable(text string) string { return spellOut(text, unicode.IsControl) }

// ValidUTF8 spells out only the bytes that are not UTF-8, so that JSON and TOML can hold
// the text and different names stay different.
func ValidUTF8(text string) string { return spellOut(text, func(rune) bool { return false }) }

func spellOut(text string, unsafe func(rune) bool) string {
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if (r == utf8.RuneError && size == 1) || unsafe(r) {
			for _, b := range []byte(text[:size]) {
				fmt.Fprintf(&out, `\x%02x`, b)
			}
		} else {
			out.WriteString(text[:size])
		}
		text = text[size:]
	}
	return out.String()
}

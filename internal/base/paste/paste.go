// Package paste finds a link, an invite or a diagram in pasted text, which often brings some of a chat with it.
package paste

import (
	"errors"
	"strings"
	"unicode"
)

// ErrNothing says that a word, or a whole text, does not even look like what is wanted.
var ErrNothing = errors.New("nothing was found in the text")

// Clean undoes what editors and chat programs do to text: it drops invisible characters, and makes hyphens plain.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case r != '—' && unicode.Is(unicode.Dash, r): // an em dash parts words
			return '-'
		default:
			return r
		}
	}, text)
}

// Find gives read each word of a text, without the punctuation around it, and returns the first success. Failing
// that, it returns the first error but [ErrNothing], if there was one.
//
// onward is the text from the word's start, for something that may run over several lines.
func Find[T any](text string, read func(word, onward string) (T, error)) (T, error) {
	text = strings.ReplaceAll(Clean(text), "...", "…")
	parts := []string{text}
	if label, target, ok := strings.Cut(text, "]("); ok {
		parts = []string{target, label} // a Markdown link's label is often cut short, so its target comes first
	}
	failure := ErrNothing
	for _, rest := range parts {
		for {
			rest = strings.TrimLeftFunc(rest, func(r rune) bool { return !inLink(r) })
			if rest == "" {
				break
			}
			end := strings.IndexFunc(rest, func(r rune) bool { return !inLink(r) })
			if end < 0 {
				end = len(rest)
			}
			start, word := trim(rest[:end])
			found, err := read(word, rest[start:])
			if err == nil {
				return found, nil
			}
			if errors.Is(failure, ErrNothing) {
				failure = err
			}
			rest = rest[end:]
		}
	}
	var none T
	return none, failure
}

// inLink reports whether a character continues a word. Scripts that put no spaces around a link end one. A control
// character does not, so that a damaged address is refused rather than read from its middle.
func inLink(r rune) bool {
	isCJK := unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Lm)
	if unicode.IsSpace(r) || isCJK {
		return false
	}
	return unicode.In(r, unicode.L, unicode.Nd, unicode.Cc) || strings.ContainsRune("-._~:/?#@&=+%[]", r)
}

// trim takes sentences' and Markdown's punctuation off a word, and says where what is left begins.
func trim(word string) (start int, trimmed string) {
	word = strings.TrimRight(word, "-._~:?]")
	// Brackets that pair up are those of an IPv6 address.
	for unpaired := strings.Count(word, "[") - strings.Count(word, "]"); unpaired > 0; unpaired-- {
		start += strings.IndexByte(word[start:], '[') + 1
	}
	trimmed = strings.TrimLeft(word[start:], "-_~:")
	return len(word) - len(trimmed), trimmed
}

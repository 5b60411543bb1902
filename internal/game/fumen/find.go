package fumen

import (
	"net/url"
	"strings"
	"unicode/utf8"
)

// cutVersion finds a mark such as "v115@" in a word, and returns its number and the offset after it.
func cutVersion(word string) (version string, after int) {
	for at := len("v115"); at < len(word); at++ {
		letter, number := word[at-4], word[at-3:at]
		if strings.IndexByte("vmdVMD", letter) < 0 || strings.Trim(number, "0123456789") != "" {
			continue
		}
		if r, size := nextCharacter(word[at:]); r == '@' {
			return number, at + size
		}
	}
	return "", 0
}

// nextCharacter is [utf8.DecodeRuneInString] for a link, in which a character may be written as %40 is.
func nextCharacter(text string) (r rune, size int) {
	if len(text) >= 3 && text[0] == '%' {
		if plain, err := url.PathUnescape(text[:3]); err == nil {
			return rune(plain[0]), 3
		}
	}
	return utf8.DecodeRuneInString(text)
}

// stretch is the digits that follow a mark. A fumen may be wrapped over lines, and the words after it are
// made of digits too, so only decoding tells where it ends.
type stretch struct {
	digits string
	// ends holds the offsets in digits at which the fumen may end: those of spaces, and the last.
	ends map[int]bool
	// stray is the character that ended the stretch, and beyond counts the digits straight after it.
	stray  rune
	beyond int
}

// longerThanWords is a number of digits in a row that is taken for part of a fumen, and never for chat.
const longerThanWords = 20

func readStretch(text string) stretch {
	s := stretch{ends: map[int]bool{}}
	var found strings.Builder
	for text != "" {
		r, size := nextCharacter(text)
		text = text[size:]
		switch {
		case strings.ContainsRune(digits, r):
			found.WriteRune(r)
		case isSpace(r):
			s.ends[found.Len()] = true
		case r == '&' || r == '#': // the rest of a link
			text = ""
		case r != '?': // which is where a fumen may be wrapped
			s.stray, s.beyond = r, len(text)-len(strings.TrimLeft(text, digits))
			text = ""
		}
	}
	s.digits = found.String()
	s.ends[len(s.digits)] = true
	return s
}

// canEndAt reports whether what follows an offset may be chat, rather than a damaged part of the fumen.
func (s *stretch) canEndAt(at int) bool {
	if at == len(s.digits) {
		return s.beyond < longerThanWords
	}
	if !s.ends[at] {
		return false
	}
	for length := 1; length < longerThanWords; length++ {
		if s.ends[at+length] {
			return true
		}
	}
	return false
}

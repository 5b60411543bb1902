package fumen

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
)

// Four characters of an escaped comment make one number in base 96, which takes five digits.
const commentBase, groupLength, groupDigits = 96, 4, 5

// escape is JavaScript's function of that name.
func escape(text string) []byte {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		switch {
		case unit > 0xff:
			out = fmt.Appendf(out, "%%u%04X", unit)
		case strings.ContainsRune(digits+"@*_-.", rune(unit)):
			out = append(out, byte(unit))
		default:
			out = fmt.Appendf(out, "%%%02X", unit)
		}
	}
	return out
}

// unescape is the reverse of escape. As in JavaScript, a percent sign that begins no escape stands for itself.
func unescape(text string) string {
	units := make([]uint16, 0, len(text))
	for text != "" {
		unit, size := uint16(text[0]), 1
		from, to := 1, len("%XX")
		if strings.HasPrefix(text, "%u") {
			from, to = 2, len("%uXXXX")
		}
		if text[0] == '%' && to <= len(text) {
			if n, err := strconv.ParseUint(text[from:to], 16, 16); err == nil {
				unit, size = uint16(n), to
			}
		}
		units, text = append(units, unit), text[size:]
	}
	return string(utf16.Decode(units))
}

// caption is the comment that a page shows if it stores none: the last one stored, or what has become of a quiz.
type caption struct {
	text   string
	quiz   quiz
	isQuiz bool
}

// set starts from a comment that a page stores.
func (c *caption) set(text string) {
	c.text = text
	c.quiz, c.isQuiz = parseQuiz(text)
	if !c.isQuiz {
		return
	}
	c.quiz.after = withoutSpace(c.quiz.after)
	c.settle()
}

// lock advances a quiz by a page's piece.
func (c *caption) lock(a action) {
	if !c.isQuiz || a.kind == 0 || a.flags&flagNoLock != 0 {
		return
	}
	played := c.quiz.play(cellLetters[a.kind : a.kind+1])
	if played {
		c.settle()
	}
}

// settle brings the held piece out once the queue is used up,
// and after that moves on to the text that follows the quiz.
func (c *caption) settle() {
	q := &c.quiz
	if q.queue == "" {
		q.queue, q.hold = q.hold, ""
	}
	if q.queue == "" {
		c.set(strings.TrimPrefix(q.after, ";"))
		return
	}
	c.text = q.String()
}

package fumen

import (
	"strings"
	"unicode"
)

const quizPrefix, pieceLetters = "#Q=", "IOTSZJL"

// quiz is a comment of the form "#Q=[hold](current)rest;text", which gives a page its queue.
type quiz struct {
	hold string
	// queue begins with the current piece.
	queue string
	// after is what follows the queue, with its semicolon.
	after string
}

func withoutSpace(text string) string { return strings.Join(strings.FieldsFunc(text, isSpace), "") }

// isSpace counts the byte order mark, as JavaScript does.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// parseQuiz reports false for a comment that is only text.
func parseQuiz(comment string) (quiz, bool) {
	if !strings.HasPrefix(comment, quizPrefix) {
		return quiz{}, false
	}
	head, _, _ := strings.Cut(comment, ";")
	rest, opens := strings.CutPrefix(withoutSpace(head), quizPrefix+"[")
	hold, rest, holds := strings.Cut(rest, "](")
	current, rest, closes := strings.Cut(rest, ")")
	skipPieces := func(text string) string { return strings.TrimLeft(text, pieceLetters+"iotszjl") }
	if !opens || !holds || !closes || len(hold) > 1 || len(current) > 1 || skipPieces(hold+current) != "" {
		return quiz{}, false
	}
	if current == "" && rest != "" {
		current, hold = hold, ""
	}
	words := skipPieces(rest)
	return quiz{hold: hold, queue: current + strings.TrimSuffix(rest, words), after: words + comment[len(head):]}, true
}

func (q *quiz) String() string {
	first := min(len(q.queue), 1)
	return quizPrefix + "[" + q.hold + "](" + q.queue[:first] + ")" + q.queue[first:] + q.after
}

// play takes a piece from a queue that is not empty, by way of the hold if need be.
// It reports whether the piece was there to play.
func (q *quiz) play(piece string) bool {
	switch current, rest := q.queue[:1], q.queue[1:]; {
	case piece == current:
		q.queue = rest
	case piece == q.hold:
		q.hold, q.queue = current, rest
	case q.hold == "" && piece == rest && q.after != "":
		return false // tetris-fumen leaves the quiz unchanged here, and a page must read the same in every program
	case q.hold == "" && strings.HasPrefix(rest, piece):
		q.hold, q.queue = current, rest[1:]
	default:
		return false
	}
	return true
}

package solver

import (
	"math/bits"

	"minofall/core"
)

// Question is a position to clear.
type Question struct {
	// Rows holds the stack from the floor up, with bit x set if column x is filled.
	// A full row counts towards Height, and is gone before the first piece.
	Rows []uint32
	// Queue holds the piece in play and those after it. Once it ends, the held piece may still be played.
	Queue []core.Kind
	Hold  core.Kind
	// HoldUsed says that the piece in play came out of the hold, and so must be placed first.
	HoldUsed bool
	// Height is how many lines must clear, from 1 to [MaxHeight]. No cell may lock above what remains of them.
	Height int
	// OrLower also accepts a clear of fewer lines. The lowest is preferred.
	OrLower bool
}

// QuestionOf asks for a clear of any height, with the pieces that a game's player can see.
func QuestionOf(game *core.Game) Question {
	q := Question{Height: MaxHeight, OrLower: true}
	for y := range game.StackHeight() {
		q.Rows = append(q.Rows, game.Row(y))
	}
	held, usable := game.Held()
	q.Hold = held.Kind
	if piece, inPlay := game.Piece(); inPlay {
		q.Queue, q.HoldUsed = append(q.Queue, piece.Kind), !usable
	}
	for i := range game.Rules().Traits().Previews {
		if next, ok := game.Next(i); ok {
			q.Queue = append(q.Queue, next.Kind)
		}
	}
	return q
}

// Kinds returns the pieces that letters name, and leaves out any other letter.
func Kinds(letters string) (kinds []core.Kind) {
	for _, letter := range letters {
		if kind, err := core.ParseKind(letter); err == nil {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// Target is a height at which a stack might be cleared, and the number of pieces that would fill it.
type Target struct{ Height, Pieces int }

// Targets returns the heights that a question allows, that cover its stack, and whose empty
// cells are a multiple of four. The lowest comes first. The queue plays no part.
func (s *Solver) Targets(q Question) (targets []Target) {
	filled, top := 0, 1
	for y, row := range q.Rows {
		if row != 0 {
			filled, top = filled+bits.OnesCount32(row), y+1
		}
	}
	for height := top; height <= min(q.Height, MaxHeight); height++ {
		if empty := height*s.width - filled; empty > 0 && empty%4 == 0 && (q.OrLower || height == q.Height) {
			targets = append(targets, Target{height, empty / 4})
		}
	}
	return targets
}

// Known returns how many pieces the question names, the held one included.
func (q Question) Known() int {
	if q.Hold != core.Empty {
		return len(q.Queue) + 1
	}
	return len(q.Queue)
}

// queue is up to 16 pieces, three bits each, with the first lowest.
//
// The held piece counts as the first. Then using the hold, whether it is empty or
// not, comes to one rule: either of the first two pieces may be played.
type queue uint64

// queueOf returns the first n pieces of a question.
func queueOf(q *Question, n int) (pieces queue) {
	if q.Hold != core.Empty {
		n--
	}
	for i := min(n, len(q.Queue)) - 1; i >= 0; i-- {
		pieces = pieces<<3 | queue(q.Queue[i])
	}
	if q.Hold != core.Empty {
		pieces = pieces<<3 | queue(q.Hold)
	}
	return pieces
}

func (q queue) first() core.Kind { return core.Kind(q & 7) }
func (q queue) rest() queue      { return q >> 3 }

// swapped exchanges the first two pieces.
func (q queue) swapped() queue { return q&^63 | q&7<<3 | q>>3&7 }

// supply counts pieces without their order: byte k holds how many there are of kind k. Byte 0 is unused.
type supply uint64

func one(kind core.Kind) supply { return 1 << (8 * kind & 63) }

func (s supply) count(kind core.Kind) int { return int(uint8(s >> (8 * kind & 63))) }

func (q queue) supply() (s supply) {
	for ; q != 0; q = q.rest() {
		s += one(q.first())
	}
	return s
}

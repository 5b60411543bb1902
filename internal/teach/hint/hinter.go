package hint

import (
	"context"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
)

// Mode is how much help the player has asked for.
type Mode uint8

// The modes, in the order in which the hint key steps through them.
const (
	Off Mode = iota
	// Once lasts until the piece is placed.
	Once
	// Always follows each new piece.
	Always
)

// Hinter keeps the advice for a game that is being played. It searches on another goroutine,
// and cancels a search that the game has left behind. The zero value is off.
type Hinter struct {
	mode   Mode
	asked  question
	advice *Advice
	search *job.Job[*Advice] // nil unless one is under way
}

// question is what advice depends on. It changes with a lock, a hold, an undo or rising garbage.
type question struct {
	stack
	piece, held, next core.Kind
	canHold           bool
}

type stack struct {
	pieces int
	rows   [movegen.MaxRows]uint32
}

func questionOf(game *core.Game) question {
	piece, _ := game.Piece()
	held, canHold := game.Held()
	next, _ := game.Next(0)
	q := question{stack{pieces: game.Status().Pieces}, piece.Kind, held.Kind, next.Kind, canHold}
	for y := range game.StackHeight() {
		q.rows[y] = game.Row(y)
	}
	return q
}

// Mode returns how much help is being given.
func (h *Hinter) Mode() Mode { return h.mode }

// Advice returns the hint as of the last Follow, or nil if there is none yet.
func (h *Hinter) Advice() *Advice { return h.advice }

// Press acts on the hint key: it asks for one hint, then keeps hints on, and then turns them off.
func (h *Hinter) Press(game *core.Game, jobs *job.Runner) {
	h.Follow(game, jobs)
	if h.mode == Always {
		h.Stop()
		return
	}
	h.mode++
	h.Follow(game, jobs)
}

// Stop turns hints off, and cancels any search.
func (h *Hinter) Stop() {
	h.forget()
	h.mode = Off
}

func (h *Hinter) forget() {
	h.search.Cancel()
	*h = Hinter{mode: h.mode}
}

// Follow brings the advice up to date with a game, and is called at each update.
func (h *Hinter) Follow(game *core.Game, jobs *job.Runner) {
	if h.mode == Off {
		return
	}
	if advice, ok := h.search.Take(); ok {
		h.advice, h.search = advice.Value, nil
	}
	now, a := questionOf(game), h.advice
	sameStack := now.stack == h.asked.stack
	switch {
	case now == h.asked:
	case sameStack && a != nil && a.UsesHold && now.piece == a.Piece.Kind:
		// The player has held as advised. A new search might change its mind.
		h.asked, h.advice = now, &Advice{Piece: a.Piece, Keys: a.Keys[min(1, len(a.Keys)):], Reason: a.Reason}
	case h.mode == Once && h.asked.piece != core.Empty && !sameStack:
		h.Stop()
	default:
		h.forget()
		h.asked = now
		if now.piece != core.Empty {
			h.start(*game, jobs)
		}
	}
}

func (h *Hinter) start(game core.Game, jobs *job.Runner) {
	h.search = job.Start(jobs, func(ctx context.Context) (*Advice, error) { return Advise(ctx, &game), ctx.Err() })
}

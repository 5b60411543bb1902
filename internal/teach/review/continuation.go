package review

import (
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/hint"
	"minofall/internal/teach/outcome"
	"minofall/internal/teach/reason"
)

// continuation is what the player went on to do after a move, with the pieces that were in view when it was made.
type continuation struct {
	// moves are placed as if no garbage had risen since.
	moves   []movegen.Move
	perfect bool
}

// continuationFinder sets each move's continuation.
// It keeps a move waiting until the pieces that were in view have been placed.
type continuationFinder struct {
	visit   func(Move)
	waiting []Move
}

func (f *continuationFinder) add(m Move) {
	game := &m.Decision.Game
	n := len(f.waiting)
	if n > 0 && f.waiting[n-1].Decision.Game.Status().Pieces+1 != game.Status().Pieces {
		f.flush() // a new round, or an undo
	}
	f.waiting = append(f.waiting, m)
	// In view are the piece in play, the previews and the hold.
	if len(f.waiting) == game.Rules().Traits().Previews+2 {
		f.release()
	}
}

func (f *continuationFinder) flush() {
	for len(f.waiting) > 0 {
		f.release()
	}
}

func (f *continuationFinder) release() {
	m := f.waiting[0]
	m.continuation = continuationOf(f.waiting)
	f.waiting = slices.Delete(f.waiting, 0, 1)
	f.visit(m)
}

// continuationOf returns the continuation of the first of some moves.
func continuationOf(moves []Move) (c continuation) {
	c.perfect = slices.ContainsFunc(moves, func(m Move) bool { return m.Clear.Perfect })
	position, _ := movegen.PositionOf(&moves[0].Decision.Game)
	inView := len(position.Next)
	if position.Rules.Traits().Hold && position.Held.Kind == core.Empty {
		inView-- // the first hold uses up a preview
	}
	risen := 0
	for i := 1; i < len(moves) && i <= inView; i++ {
		left, _ := hint.After(&position, moves[i-1].Played.Piece)
		position, _ = movegen.PositionOf(&moves[i].Decision.Game)
		rows, same := risenUnder(&left.Rows, &position.Rows)
		risen += rows
		move := moves[i].Played
		move.Piece.Y -= risen
		// A piece that went into the new garbage has no place without it.
		if !same || outcome.FootprintOf(position.Rules, move.Piece).Bottom < 0 {
			break
		}
		c.moves = append(c.moves, move)
	}
	return c
}

// continuationWidth is the beam that finishes a line after some of the player's own moves.
const continuationWidth = 8

// followContinuation returns the best of a forced line and those that go on as the player did, for each number of
// pieces. A beam drops a setup that looks bad until its last piece, and the player may have seen further. Such a line
// is valued as any other, so the pieces spent on mending a blunder still count against it.
// A continuation that only mends what the move covered is not tried.
func (t *trial) followContinuation(a *bot.Analyser, query bot.Query, best bot.Line) bot.Line {
	if !t.mayBeSetup() {
		return best
	}
	query.Width = continuationWidth
	for pieces := 1; pieces <= len(t.continuation.moves); pieces++ {
		query.Then = t.continuation.moves[:pieces]
		if len(best.Moves) > pieces && slices.Equal(best.Moves[1:1+pieces], query.Then) {
			continue // a wider beam has been this way
		}
		line := a.Best(&t.state, query)
		if line.Value < bot.Lost {
			break
		}
		if line.Value > best.Value {
			best = line
		}
	}
	return best
}

// mayBeSetup reports whether the continuation makes use of what the move covers, if that is more than a roof.
func (t *trial) mayBeSetup() bool {
	own := outcome.Of(&t.state, t.ownMoves())
	if t.looksLikeSlip() {
		// Of the slots, only a triple's has so deep a roof.
		isTriple := func(s outcome.Step) bool { return outcome.SpinLines(&s) == 3 }
		return t.continuation.perfect || slices.ContainsFunc(own, isTriple)
	}
	return t.continuation.perfect || t.mayBeRoof() || own.Spins()
}

// ownMoves returns the move and its continuation.
func (t *trial) ownMoves() []bot.Move { return slices.Concat([]bot.Move{t.move}, t.continuation.moves) }

// cameDown reports whether the move covered nothing, and began the player's way down from a high stack.
// To miss a faster way is then no mistake, however much that would have sent.
func (t *trial) cameDown() bool { return t.covered == 0 && t.isWayDown(t.ownMoves()) }

// planPaidOff reports whether the player went on to a spin or a quad with the pieces in view, or built the slot for
// a T-spin double. To miss a still richer line is then no mistake. Mending a hole is no plan, so what the move covers
// must be a small roof, or be opened by the spin itself, or be left over from a clear and be opened at once.
func (t *trial) planPaidOff() bool {
	own := outcome.Of(&t.state, t.ownMoves())
	_, covered := outcome.CoveredBy(&t.state.Position, t.move.Piece)
	isRoof := t.covered <= reason.SmallRoof && !t.closesIn
	isSkim := own[0].Clear.Lines > 0 && own.PiecesToOpen(covered) <= min(reason.SoonMended, len(own)-1)
	attacks := own.Spins() || own.Sum(outcome.Quads) > 0 || own.End().TSlotLines > 1
	return attacks && !t.looksLikeSlip() && (isRoof || isSkim || own.SpinsOpen(covered))
}

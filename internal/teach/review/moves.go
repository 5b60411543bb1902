package review

import (
	"context"
	"fmt"
	"iter"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/play"
	"minofall/internal/game/seat"
	"minofall/internal/teach/opener"
)

const (
	// longestOpener is more pieces than any opener takes.
	longestOpener = 4 * opener.BagSize
	// leastOpener is the fewest pieces that show an unfinished opener to have been meant. Fewer fit one by chance.
	leastOpener = 5
)

// Game is one player's game, as a review needs it. It may come from a replay or from another program.
type Game struct {
	// Setup says what the game was played for, and under which rules.
	Setup *seat.Setup
	// Duration is in milliseconds.
	Duration int
	// Placements yields every piece in order. It may use the same memory for each.
	Placements iter.Seq[*play.Placement]

	// For one round of a match, Earlier counts the pieces before it, and Start is when it began.
	Earlier, Start int
}

// GameOf returns one seat of a replay. Its placements stop early if the context is cancelled.
func GameOf(ctx context.Context, viewer *play.Viewer, seat int) (Game, error) {
	if seats := len(viewer.Header().Players); seat < 0 || seat >= seats {
		return Game{}, fmt.Errorf("there is no seat %d among %d", seat+1, seats)
	}
	placements := func(yield func(*play.Placement) bool) {
		// The only error is the context's, which the caller looks at.
		_, _ = viewer.Placements(ctx, seat, -1, viewer.Duration(), yield)
	}
	return Game{Setup: &viewer.Header().Setup, Duration: viewer.Duration(), Placements: placements}, nil
}

// EachMove calls visit with each of the game's moves, ungraded, until they end or the context is cancelled.
func (g Game) EachMove(ctx context.Context, visit func(Move)) {
	continuations := continuationFinder{visit: visit}
	openers := openerFinder{visit: continuations.add}
	count := g.Earlier
	for p := range g.Placements {
		count++
		openers.add(Move{
			Piece: count, Standing: standingOf(p), Round: p.Round, SpawnedAt: p.SpawnedAt, LockedAt: p.LockedAt,
			Decision: decisionOf(g.Setup, p), Played: movegen.Move{Piece: p.Piece, Spin: p.Clear.Spin},
			Clear: p.Clear, Keying: p.Keying,
		})
		if ctx.Err() != nil {
			break
		}
	}
	openers.flush()
	continuations.flush()
}

// Locate returns a move's decision, by playing that part of the replay again if a [Report] has dropped it.
// It returns nil for a move that is not from that seat and replay.
func Locate(viewer *play.Viewer, seat int, m *Move) *Decision {
	found := m.Decision
	if found != nil {
		return found
	}
	_, _ = viewer.Placements(context.Background(), seat, m.SpawnedAt-1, m.LockedAt+1, func(p *play.Placement) bool {
		if p.LockedAt == m.LockedAt && p.Piece == m.Played.Piece {
			found = decisionOf(&viewer.Header().Setup, p)
		}
		return found == nil
	})
	return found
}

func decisionOf(setup *seat.Setup, p *play.Placement) *Decision {
	d := &Decision{Game: p.Latest, Goal: GoalFor(setup.Mode, setup.Rules), MillisLeft: p.MillisLeft}
	if _, inPlay := p.Latest.Piece(); !inPlay {
		d.Game = spawnedUntouched(p.Latest)
	}
	if setup.Mode.Spec().Unit == seat.Lines && setup.Goal > 0 {
		d.LinesLeft = setup.Goal - p.Latest.Status().Lines
	}
	if goal := d.Game.Goal(); goal.Count == core.CountLines && goal.Only == core.AnyClear {
		d.LinesLeft = max(goal.Target-p.Latest.Status().Lines, 0)
	}
	return d
}

// spawnedUntouched is for a piece that locked in the tick of its spawn. It returns the game as that
// piece would have spawned with no button down, or as it is if the piece locks at once even so.
func spawnedUntouched(game core.Game) core.Game {
	spawned := game
	for b := core.Left; b <= core.Hold; b++ {
		spawned.Release(b, nil)
	}
	spawned.Advance(1, nil)
	if _, inPlay := spawned.Piece(); inPlay && spawned.Status().Pieces == game.Status().Pieces {
		return spawned
	}
	return game
}

// openerFinder sets each move's Opener. It keeps a round's first moves waiting until it can tell whether they are one.
type openerFinder struct {
	visit func(Move)
	book  *opener.Book
	// played is the round's moves from an empty field, less any taken back. The last of them are in waiting.
	played  []movegen.Move
	waiting []Move
}

func (o *openerFinder) add(m Move) {
	game := &m.Decision.Game
	locked := game.Status().Pieces
	if locked != len(o.played) || locked == longestOpener {
		o.flush()
		o.played = o.played[:min(locked, len(o.played))]
	}
	if locked != len(o.played) || locked == longestOpener || (locked == 0 && game.StackHeight() > 0) {
		o.visit(m)
		return
	}
	o.played, o.waiting = append(o.played, m.Played), append(o.waiting, m)
}

func (o *openerFinder) flush() {
	if len(o.waiting) == 0 {
		return
	}
	if o.book == nil {
		o.book, _ = opener.Load(o.waiting[0].Decision.Game.Rules()) // rules that the book does not fit have no openers
	}
	var known opener.Recognition
	if o.book != nil {
		known = o.book.Recognise(o.played)
	}
	first := len(o.played) - len(o.waiting)
	for i, m := range o.waiting {
		if first+i < known.Pieces && (known.Built || known.Pieces >= leastOpener) {
			m.Opener = known.Variation.Opener
		}
		o.visit(m)
	}
	o.waiting = o.waiting[:0]
}

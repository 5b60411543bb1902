package review

import (
	"context"
	"slices"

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

// eachMove calls visit with each of a seat's moves, ungraded, until they end or the context is cancelled.
func eachMove(ctx context.Context, viewer *play.Viewer, seat int, visit func(Move)) {
	sequel := sequel{visit: visit}
	opening, count := opening{visit: sequel.add}, 0
	// The only error is the context's, which the caller looks at.
	_, _ = viewer.Placements(ctx, seat, -1, viewer.Duration(), func(p *play.Placement) bool {
		count++
		opening.add(Move{
			Piece: count, Round: p.Round, SpawnedAt: p.SpawnedAt, LockedAt: p.LockedAt,
			Decision: decisionOf(&viewer.Header().Setup, p), Played: movegen.Move{Piece: p.Piece, Spin: p.Clear.Spin},
			Clear: p.Clear, Keys: p.Keys, Fault: p.Fault,
		})
		return ctx.Err() == nil
	})
	opening.flush()
	sequel.flush()
}

// Locate returns the position of a seat's move, by playing that part of the replay again if a [Report] has dropped it.
// It returns nil for a move that is not from that seat and replay.
func Locate(viewer *play.Viewer, seat int, m *Move) *Decision {
	found := m.Decision
	if found == nil {
		_, _ = viewer.Placements(context.Background(), seat, m.SpawnedAt-1, m.LockedAt+1, func(p *play.Placement) bool {
			if p.LockedAt == m.LockedAt && p.Piece == m.Played.Piece {
				found = decisionOf(&viewer.Header().Setup, p)
			}
			return found == nil
		})
	}
	return found
}

func decisionOf(setup *seat.Setup, p *play.Placement) *Decision {
	position := &Decision{Game: p.Latest, Goal: GoalOf(setup.Mode), MillisLeft: p.MillisLeft}
	if _, inPlay := p.Latest.Piece(); !inPlay {
		position.Game = spawnedUntouched(p.Latest)
	}
	if setup.Mode.Spec().Unit == seat.Lines && setup.Goal > 0 {
		position.LinesLeft = setup.Goal - p.Latest.Status().Lines
	}
	return position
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

// opening holds back the first moves of a round, until it can tell whether they are an opener.
type opening struct {
	visit func(Move)
	book  *opener.Book
	// played is the round's moves from an empty field, less any taken back. The last of them are in waiting.
	played  []movegen.Move
	waiting []Move
}

func (o *opening) add(m Move) {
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

func (o *opening) flush() {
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

// sequel holds back each move until the pieces that were in view have been placed, to tell whether it led to a perfect clear.
type sequel struct {
	visit   func(Move)
	waiting []Move
}

func (s *sequel) add(m Move) {
	game := &m.Decision.Game
	if n := len(s.waiting); n > 0 && s.waiting[n-1].Decision.Game.Status().Pieces+1 != game.Status().Pieces {
		s.flush() // a new round, or an undo
	}
	s.waiting = append(s.waiting, m)
	for i := range s.waiting {
		s.waiting[i].leadsToPerfect = s.waiting[i].leadsToPerfect || m.Clear.Perfect
	}
	// In view are the piece in play, the previews and the hold.
	if len(s.waiting) == game.Rules().Traits().Previews+2 {
		s.visit(s.waiting[0])
		s.waiting = slices.Delete(s.waiting, 0, 1)
	}
}

func (s *sequel) flush() {
	for i := range s.waiting {
		s.visit(s.waiting[i])
	}
	s.waiting = s.waiting[:0]
}

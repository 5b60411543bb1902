package reviewtest

import (
	"context"
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/seat"
	"minofall/internal/teach/hint"
	"minofall/internal/teach/review"
)

// Planted is how Review graded some moves that were made bad on purpose.
type Planted struct {
	Tried int
	// Missed holds those that it let pass.
	Missed []review.Move
	// Wronged counts the moves that they replaced which it called mistakes.
	Wronged int
}

// PlantBlunders has a strong player make a plainly bad move now and then. Each should be called a mistake.
func (g Game) PlantBlunders() (result Planted) {
	s := &saboteur{Engine: StrongPlayer(g.Mode), mode: g.Mode, after: 3 + g.Seed%5, planted: map[int]plant{}}
	if g.Mode != seat.Dig && g.Mode != seat.Combo {
		s.after += 7 // in the first ten pieces an ugly move may be the way to a perfect clear
	}
	viewer := g.PlayedBy(s)
	for _, m := range Ungraded(viewer, 0) {
		rules := m.Decision.Game.Rules()
		p, ok := s.planted[m.Decision.Game.Status().Pieces]
		if !ok || m.Round > 0 || rules.Cells(p.bad.Piece) != rules.Cells(m.Played.Piece) {
			continue
		}
		result.Tried++
		// It is graded in its game, where the player goes on to mend it.
		m.Verdict = must(review.One(context.Background(), viewer, 0, m.Piece)).Verdict
		if !m.Grade.IsMistake() {
			result.Missed = append(result.Missed, m)
		}
		if review.Judge(m.Decision, p.right).Grade.IsMistake() {
			result.Wronged++
		}
	}
	return result
}

// OpeningPieces is how many of a game's first pieces get no planted hole, since a perfect clear may excuse one.
const OpeningPieces = 14

// PlantHoles swaps each move of a strong player that leaves no hole for one that closes a cell in on every side.
// Each should be flagged, though a few rightly pass because the pieces in view open the hole again at once.
func (g Game) PlantHoles() (result Planted) {
	for _, m := range Ungraded(g.PlayedBy(StrongPlayer(g.Mode)), 0)[OpeningPieces:] {
		from := m.Decision.State().Position
		before := hint.FactsOf(&from).Holes
		holesAdded := func(move movegen.Move) int {
			after, _ := hint.After(&from, move.Piece)
			return hint.FactsOf(&after).Holes - before
		}
		moves := slices.DeleteFunc(new(movegen.Pathfinder).Moves(&from), func(move movegen.Move) bool {
			return holesAdded(move) != 1 || !ClosesIn(&from, move)
		})
		if len(moves) == 0 || holesAdded(m.Played) > 0 {
			continue
		}
		result.Tried++
		m.Played = moves[m.Piece%len(moves)]
		m.Verdict = review.Judge(m.Decision, m.Played)
		if !m.Flagged() {
			result.Missed = append(result.Missed, m)
		}
	}
	return result
}

// ClosesIn reports whether a move leaves an empty cell under itself with no way in from either side.
func ClosesIn(from *movegen.Position, move movegen.Move) bool {
	after, lines := hint.After(from, move.Piece)
	filled := func(x, y int) bool {
		return x < 0 || x >= from.Rules.Traits().Width || y < 0 || after.Rows[y]>>x&1 != 0
	}
	cells := from.Rules.Cells(move.Piece)
	return lines == 0 && slices.ContainsFunc(cells[:], func(c core.Point) bool {
		return !filled(c.X, c.Y-1) && filled(c.X-1, c.Y-1) && filled(c.X+1, c.Y-1)
	})
}

// saboteur plays as another engine does, except that now and then it makes a move that anyone would call bad.
type saboteur struct {
	bot.Engine
	mode seat.Mode
	// after is the number of pieces that must be locked before the next bad move.
	after int
	// planted lists the bad moves by the pieces locked before them, with the move that the other engine chose.
	planted map[int]plant
}

type plant struct{ bad, right bot.Move }

func (s *saboteur) Think(ctx context.Context, state bot.State, allowed time.Duration) ([]bot.Move, error) {
	moves, err := s.Engine.Think(ctx, state, allowed)
	if len(moves) == 0 || state.Locked < s.after {
		return moves, err
	}
	bad, ok := s.badMove(&state, moves[0])
	if !ok {
		return moves, err
	}
	s.planted[state.Locked], s.after = plant{bad, moves[0]}, state.Locked+12
	return slices.Insert(moves, 0, bad), err
}

// badMove returns a move that breaks a combo that need not break or, in the other modes,
// the one that covers most cells, if that is at least three more than the right move does.
func (s *saboteur) badMove(state *bot.State, right bot.Move) (bad bot.Move, ok bool) {
	after, rightLines := hint.After(&state.Position, right.Piece)
	most := hint.FactsOf(&after).Holes + 2
	for _, move := range new(movegen.Pathfinder).Moves(&state.Position) {
		after, lines := hint.After(&state.Position, move.Piece)
		if s.mode == seat.Combo {
			if lines == 0 && rightLines > 0 && state.Clears >= 2 {
				return move, true
			}
		} else if holes := hint.FactsOf(&after).Holes; holes > most && lines == 0 {
			bad, most, ok = move, holes, true
		}
	}
	return bad, ok
}

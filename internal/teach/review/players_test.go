package review_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/teach/hint"
	"minofall/internal/teach/review"
)

// botGame is a game for an engine to play in the first seat. Any other seat has a built-in bot.
type botGame struct {
	mode   seat.Mode
	rules  string
	level  int
	seed   int
	pieces int
}

func (g botGame) header(t testing.TB) replay.Header {
	t.Helper()
	if g.rules == "" {
		g.rules = "modern"
	}
	header := playtest.Header(t, g.mode, g.rules, g.seed)
	header.Level = g.level
	for seat := range header.Players {
		header.Players[seat] = botplay.Player(8)
	}
	return header
}

func (g botGame) playedBy(t testing.TB, engine bot.Engine) *play.Viewer {
	t.Helper()
	header := g.header(t)
	session := playtest.Start(t, header)
	defer session.Close()
	pace := botplay.Pace{PiecesPerSecond: 2}
	if g.mode == seat.Survival {
		pace.PiecesPerSecond = 0.8 // so that the garbage builds up
	}
	session.SetController(0, botplay.NewController(engine, pace, botplay.WaitForAnswers()))
	for seat := 1; seat < len(header.Players); seat++ {
		session.SetController(seat, botplay.NewController(bot.New(7, 1), pace, botplay.WaitForAnswers()))
	}
	for b := session.Battle(); !b.Over() && b.Seat(0).Stats().Pieces < g.pieces; {
		session.Advance(20)
		session.Log().Reset()
	}
	return viewerOf(t, session)
}

func viewerOf(t testing.TB, session *play.Session) *play.Viewer {
	t.Helper()
	session.Save()
	viewer, err := play.Watch(session.Journal())
	if err != nil {
		t.Fatal(err)
	}
	return viewer
}

func graded(t testing.TB, viewer *play.Viewer) *review.Report {
	t.Helper()
	report, err := review.Run(context.Background(), viewer, 0, review.Options{Workers: 2})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func mistakesIn(r *review.Report) int { return r.Counts[review.Mistake] + r.Counts[review.Blunder] }

func withWeights(w bot.Weights) bot.Engine {
	return bot.Skill{Depth: 8, Width: 50, Weights: &w}.NewEngine(0)
}

// nonSpinner is the built-in search with the weights that were tuned for rules without spins.
func nonSpinner() bot.Engine {
	retro, _ := core.Builtin("retro")
	return withWeights(bot.WeightsFor(retro))
}

// strongPlayer plays well for a mode's goal with the built-in bot's search, and weights that the review does not have.
func strongPlayer(mode seat.Mode) bot.Engine {
	flat := bot.Weights{
		Height: -150, AboveHalf: -300, NearTop: -900, Hole: -3000, HoleRow: -6000, Cover: -300, TopHoleCover: -300,
		RowTransition: -900, Bumpiness: [3]int{-200, -500, -900}, ExtraBumpiness: -400, Pit: -700, Climb: -400,
	}
	switch review.GoalOf(mode) {
	case review.ForSpeed:
		return withWeights(flat)
	case review.ForDigging, review.ForSurvival:
		flat.Hole, flat.HoleRow, flat.Cover, flat.TopHoleCover, flat.RowTransition = -1500, -5000, -600, -1200, -500
		return withWeights(flat)
	case review.ForCombo:
		return withWeights(bot.Weights{Clear: [4]int{3000, 2000, 2000, 2000}, Spin: [3]int{3000, 2000, 2000}, Mini: 3000, Combo: 500, Hole: -200, RowTransition: -50})
	case review.ForAttack:
		return withWeights(bot.Weights{
			Clear: [4]int{-700, -600, -500, 0}, Spin: [3]int{-500, 300, 300}, Mini: -900, Combo: 250, WastedT: -1500, BackToBack: 700, HeldI: 200,
			Height: -60, AboveHalf: -450, NearTop: -1500, Hole: -900, HoleRow: -600, Overhang: 300, Cover: -300, TopHoleCover: -300,
			RowTransition: -500, Bumpiness: [3]int{-150, -250, -400}, ExtraBumpiness: -100, Pit: -150, Climb: -150,
			WellRow: 100, WellColumn: [5]int{0, 0, 400, 500, 500}, TSlot: [4]int{100, 800, 2200, 2400}, TSlotWithoutT: -600,
		})
	default:
		flat.Clear, flat.WellRow, flat.WellColumn, flat.HeldI = [4]int{-1200, -2500, -3500, 1500}, 500, [5]int{800}, 1000
		return withWeights(flat)
	}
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

// plantedScore counts the bad moves planted in a game, those called mistakes, and the right moves that would be.
func plantedScore(t testing.TB, game botGame) (planted, found, wronged int) {
	t.Helper()
	s := &saboteur{Engine: strongPlayer(game.mode), mode: game.mode, after: 3 + game.seed%5, planted: map[int]plant{}}
	if game.mode != seat.Dig && game.mode != seat.Combo {
		s.after += 7 // in the first ten pieces an ugly move may be the way to a perfect clear
	}
	for _, m := range review.Ungraded(game.playedBy(t, s), 0) {
		rules := m.Decision.Game.Rules()
		p, ok := s.planted[m.Decision.Game.Status().Pieces]
		if !ok || m.Round > 0 || rules.Cells(p.bad.Piece) != rules.Cells(m.Played.Piece) {
			continue
		}
		planted++
		m.Verdict = review.Judge(m.Decision, m.Played)
		if m.Grade.IsMistake() {
			found++
		} else {
			t.Logf("%s, seed %d: planted and not found:\n%s", game.mode, game.seed, picture(&m))
		}
		if review.Judge(m.Decision, p.right).Grade.IsMistake() {
			wronged++
		}
	}
	return planted, found, wronged
}

package reason_test

import (
	"path/filepath"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
	"minofall/internal/teach/hint"
	"minofall/internal/teach/reason"
	"minofall/internal/teach/review"
	"minofall/internal/teach/review/reviewtest"
)

// scripted opens a game that a script played, with planted slips and random pauses.
func scripted(t *testing.T, name string) *play.Viewer {
	t.Helper()
	return playtest.Watch(t, filepath.Join("testdata", name+".mfr"))
}

func TestTheWordsNameWhatTheBetterLineAchieves(t *testing.T) {
	for _, c := range []struct {
		game  string
		piece int
		cause reason.Cause
		gain  reason.Gain
		count int
	}{
		{"versus-1", 5, reason.WastedT, reason.TSpin, 1},
		{"versus-1", 19, reason.MissedCombo, reason.ComboToGarbage, 5},
		{"versus-2", 5, reason.WastedT, reason.TSpin, 1},
		{"sprint", 108, reason.DelayedFinish, reason.Finishes, 3},
	} {
		m, err := review.One(t.Context(), scripted(t, c.game), 0, c.piece)
		if err != nil {
			t.Fatal(err)
		}
		if r := m.Reason; r.Cause != c.cause || r.Payoff.Gain != c.gain || r.Payoff.Count != c.count {
			t.Errorf("%s: got %+v, want %+v\n%s", c.game, r, c, reviewtest.Picture(m))
		}
	}
}

// playedOut is what the rules themselves made of some moves.
type playedOut struct {
	game   core.Game
	clears []core.Clear
	// stacks holds the stack before the first move, and after each.
	stacks []hint.Facts
	dug    int
}

// playLine makes moves in a real game. Waiting garbage is taken away first, unless it is to be cancelled.
func playLine(game core.Game, line []bot.Move, cancels bool) (p playedOut, ok bool) {
	if waiting, _ := game.Incoming(); !cancels {
		game.Cancel(waiting)
	}
	facts := func() hint.Facts {
		position, _ := movegen.PositionOf(&game)
		return hint.FactsOf(&position)
	}
	p.stacks, p.dug = []hint.Facts{facts()}, game.GarbageLeft()
	for i := range line {
		steps, found := movegen.MovesFor(game, line[i:i+1])
		if !found {
			return p, false
		}
		var events []core.Event
		for _, step := range steps {
			events = game.Do(step, events)
		}
		movegen.AwaitPiece(&game)
		locked := slices.IndexFunc(events, func(e core.Event) bool { return e.Type == core.Locked })
		p.clears, p.stacks = append(p.clears, events[locked].Clear), append(p.stacks, facts())
	}
	p.game, p.dug = game, p.dug-game.GarbageLeft()
	return p, true
}

func (p *playedOut) sum(measure func(core.Clear) int) (total int) {
	for _, c := range p.clears {
		total += measure(c)
	}
	return total
}

// isTrue reports whether the better line makes good a payoff. The other line is that of the move played.
func isTrue(m *review.Move, better, other playedOut) bool {
	p := m.Reason.Payoff
	last, end, otherEnd := better.clears[p.Pieces-1], better.stacks[p.Pieces], other.stacks[len(other.stacks)-1]
	plain := func(c core.Clear) bool { return c.Lines > 0 && c.Lines < 4 && c.Spin == core.NoSpin && !c.Perfect }
	lines := better.sum(func(c core.Clear) int { return c.Lines })
	return map[reason.Gain]bool{
		reason.Survives:       !better.game.Over(),
		reason.Finishes:       lines >= m.Decision.LinesLeft && (m.Decision.LinesLeft > 0 || better.game.GarbageLeft() == 0),
		reason.PerfectClear:   last.Perfect,
		reason.TSpin:          last.Spin == core.FullSpin && last.Lines == p.Count,
		reason.Quad:           last.Lines == 4,
		reason.Combo:          last.Lines > 0 && last.Combo+1 >= p.Count,
		reason.ComboToGarbage: last.Lines > 0 && last.Combo+1 >= p.Count && better.dug > 0,
		reason.KeepsCombo:     last.Lines > 0 && last.Combo+1 == m.Decision.State().Clears+p.Count,
		reason.Cancels:        better.sum(func(c core.Clear) int { return c.Attack - c.Sent }) >= p.Count,
		reason.Attacks:        better.sum(func(c core.Clear) int { return c.Attack }) >= p.Count,
		reason.Digs:           better.dug == p.Count && better.dug > other.dug,
		reason.ClearsLines:    lines == p.Count,
		reason.BackToBack:     !slices.ContainsFunc(better.clears, plain) && plain(other.clears[0]),
		reason.NoHoles:        end.Holes == 0,
		reason.NoNewHole:      end.Holes <= better.stacks[0].Holes,
		reason.FewerHoles:     end.Holes+p.Count == otherEnd.Holes,
		reason.TSlot:          end.TSlotLines > 0,
		reason.OpenWell:       other.stacks[1].Holes > better.stacks[1].Holes,
		reason.LessToDig:      end.Cover < otherEnd.Cover,
		reason.LowerStack:     end.Height+p.Count == otherEnd.Height,
		reason.FewerGaps:      end.Holes <= otherEnd.Holes,
		reason.FlatterStack:   end.Bumpiness < otherEnd.Bumpiness && end.Holes <= otherEnd.Holes,
	}[p.Gain]
}

func TestEveryPayoffComesTrueWhenItsLineIsPlayed(t *testing.T) {
	games := []*play.Viewer{scripted(t, "versus-1")}
	if !testing.Short() {
		games = append(games, scripted(t, "versus-2"), scripted(t, "sprint"))
		for i, mode := range []seat.Mode{seat.Versus, seat.Marathon, seat.Sprint, seat.Dig, seat.Combo, seat.Zen} {
			for _, rules := range []string{"modern", "league"} {
				games = append(games, reviewtest.Game{Mode: mode, Rules: rules, Seed: i, Pieces: 50}.PlayedBy(bot.New(2, 1)))
			}
		}
	}
	checked := map[reason.Gain]int{}
	for _, viewer := range games {
		for _, m := range reviewtest.Graded(viewer).Moves {
			p := m.Reason.Payoff
			if p.Gain == "" {
				if m.Grade.IsMistake() {
					t.Errorf("a mistake has no payoff:\n%s", reviewtest.Picture(&m))
				}
				continue
			}
			// Rows that rise in a race through garbage would move the line's later pieces.
			if m.Decision.Game.GarbageLeft() > m.Decision.State().GarbageRows {
				continue
			}
			better, legal := playLine(m.Decision.Game, m.Line[:p.Pieces], p.Gain == reason.Cancels)
			other, _ := playLine(m.Decision.Game, m.PlayedLine[:min(p.Pieces, len(m.PlayedLine))], false)
			if !legal || !isTrue(&m, better, other) {
				t.Errorf("%+v is not so (legal: %v):\n%s", p, legal, reviewtest.Picture(&m))
			}
			checked[p.Gain]++
		}
	}
	t.Log(checked)
	if len(checked) < 4 {
		t.Error("too few kinds of payoff were checked")
	}
}

package review

import (
	"testing"

	"minofall/internal/bots/bot"
	"minofall/internal/teach/outcome/outcometest"
	"minofall/internal/teach/reason"
)

// drawnChoice reads a decision and the move played, as [outcometest.Choice] does.
func drawnChoice(t *testing.T, goal Goal, queue, drawing string) (d *Decision, played []bot.Move) {
	t.Helper()
	game, played, _ := outcometest.Choice(t, queue, drawing)
	return &Decision{Game: *game, Goal: goal}, played
}

func TestHolesAreFollowedUntilTheyAreDugOut(t *testing.T) {
	// The O covers a cell. Two rows of garbage rise, and two more pieces clear the O away.
	steps := [][2]string{
		{"OI", "....pp.... ....pp#### ####.#####"},
		{"IO", "....##.... pppp###### ####.##### X.XXXXXXXX X.XXXXXXXX"},
		{"IO", "pppp##.... ####.##### X.XXXXXXXX X.XXXXXXXX"},
		{"IO", "######pppp ####.##### X.XXXXXXXX X.XXXXXXXX"},
	}
	follow := func(steps ...[2]string) reason.Reason {
		var r Report
		for i, step := range steps {
			p, played := drawnChoice(t, ForScore, step[0], step[1])
			m := Move{Decision: p, Played: played[0]}
			if i == 0 {
				m.Reason.Cause = reason.CoveredCells
			}
			r.Add(m)
		}
		r.holes.end(r.Moves)
		return r.Moves[0].Reason
	}
	if r := follow(steps...); r.DugOutIn != 3 || r.NeverDugOut {
		t.Errorf("got %+v, want 3 pieces", r)
	}
	if r := follow(steps[:3]...); r.DugOutIn != 0 || !r.NeverDugOut {
		t.Errorf("got %+v, want never", r)
	}
	if r := follow(steps[0], steps[0]); r.DugOutIn != 0 || r.NeverDugOut {
		t.Errorf("after an undo got %+v, want nothing said", r)
	}
}

package solver_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
	"minofall/internal/game/diagram"
	"minofall/internal/game/pattern"
)

func listed(t *testing.T, d diagram.Diagram, goal diagram.Goal, text string, limit int) (*core.Rules, solver.Listing) {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err == nil {
		rules, err = solver.WithoutHalfTurns(rules)
	}
	parsed, patternErr := pattern.Parse(text)
	if err != nil || patternErr != nil {
		t.Fatal(err, patternErr)
	}
	s, _ := solver.New(rules)
	listing, err := s.List(t.Context(), solver.Problem{Position: d, Goal: goal, Queues: parsed.Queues()}, limit)
	if err != nil {
		t.Fatal(err)
	}
	return rules, listing
}

func TestAListingHasThePublishedShare(t *testing.T) {
	d := diagram.Diagram{Board: strings.Fields("LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT")}
	goal := diagram.Goal{Kind: diagram.PerfectClear, Count: 4}
	if _, l := listed(t, d, goal, "I,*p4", solver.DefaultLimit); l.Solved != 711 || l.Queues != 840 || l.TooLarge {
		t.Errorf("%d of %d queues are solved", l.Solved, l.Queues)
	}
	if _, l := listed(t, d, goal, "I,*p4", 1000); !l.TooLarge || l.Queues == 840 {
		t.Errorf("a search that was cut short counts %d queues", l.Queues)
	}
}

func layoutOf(rules *core.Rules, d diagram.Diagram, moves []movegen.Move) string {
	var pieces []string
	for i, cells := range solver.Layout(rules, append(d.Rows(), make([]uint32, 20)...), moves) {
		pieces = append(pieces, fmt.Sprint(moves[i].Piece.Kind, cells))
	}
	slices.Sort(pieces)
	return strings.Join(pieces, " ")
}

// playEverything tries every move in a real game, and returns the layouts that reach the goal by their lengths.
func playEverything(rules *core.Rules, d diagram.Diagram, goal diagram.Goal) (found [5]map[string]bool) {
	var finder movegen.Pathfinder
	var try func(game core.Game, played []movegen.Move)
	try = func(game core.Game, played []movegen.Move) {
		position, inPlay := movegen.PositionOf(&game)
		if !inPlay || len(played) == len(d.Queue)-1 {
			return
		}
		for _, move := range finder.Moves(&position) {
			after, line := game, append(slices.Clip(played), move)
			keys, _ := movegen.MovesFor(after, []movegen.Move{move})
			for _, key := range keys {
				after.Do(key, nil)
			}
			status := after.Status()
			if !goal.ReachedBy(diagram.Tally{
				Piece: move.Piece.Kind, Clear: status.LastClear, Lines: status.Lines,
				GarbageLeft: diagram.Of(&after).GarbageRows() != 0,
			}) {
				try(after, line)
				continue
			}
			if found[len(line)] == nil {
				found[len(line)] = map[string]bool{}
			}
			found[len(line)][layoutOf(rules, d, line)] = true
		}
	}
	game, _ := core.New(d.Setup(rules))
	try(game, nil)
	return found
}

func TestAListingIsWhatPlayingEverythingFinds(t *testing.T) {
	for _, c := range []struct {
		board, queue string
		goal         diagram.Goal
	}{
		{"XXXXXX.... XXXXXX....", "JJI", diagram.Goal{Kind: diagram.PerfectClear, Count: 2}},
		{"XXX...XXXX XXXX.XXXXX", "TLS", diagram.Goal{Kind: diagram.TSpin, Count: 2}},
		{"XXXXXXX... XXXXXXX... XXXXXXXXX. XXXXXXXXX.", "IOT", diagram.Goal{Kind: diagram.Quad}},
		{"XXXXXXX... XXXXXXX...", "LTO", diagram.Goal{Kind: diagram.Lines, Count: 2}},
		{"XXXXXXXX.. XXXXXXXX.. XXXXXXXX.. XXXXXXXX..", "OJL", diagram.Goal{Kind: diagram.Combo, Count: 2}},
		{"LLLLLLL... XXXXXXXX.X X.XXXXXXXX", "TIJ", diagram.Goal{Kind: diagram.Dig}},
	} {
		if testing.Short() && c.goal.Kind != diagram.Combo {
			continue
		}
		d := diagram.Diagram{Board: strings.Fields(c.board), Queue: c.queue}
		rules, listing := listed(t, d, c.goal, c.queue, solver.DefaultLimit)
		var got, want []string
		for _, s := range listing.Solutions {
			got = append(got, layoutOf(rules, d, s.Moves))
		}
		slices.Sort(got)
		for _, layouts := range playEverything(rules, d, c.goal) {
			if want == nil {
				want = slices.Sorted(maps.Keys(layouts))
			}
		}
		if len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", c.goal.Kind, got, want)
		}
	}
}

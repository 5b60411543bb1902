package playtest

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/seat"
)

// ScriptedMatch plays two rounds between Ann, Bob and Cy, in the teams given, if any. Each starts on five rows
// of garbage with an I that can clear four, and has only Os after that. Ann wins both rounds.
//
//	Round 1: Ann clears her four rows at 1 s. Cy tops out at 5 s, and Bob at 10 s.
//	Round 2: Bob clears his at 1 s, and Ann hers at 2 s. Cy tops out at 4 s, and Bob at 5 s.
func ScriptedMatch(t testing.TB, teams ...int) *play.Session {
	t.Helper()
	const ann, bob, cy = 0, 1, 2
	header := Header(t, seat.Versus, "modern", 1)
	header.Goal, header.Queue, header.Players = 2, "IOOOOOOOOOOOOO", nil
	header.Board = append(slices.Repeat([]string{"GGGGGGGGG."}, 4), ".GGGGGGGGG")
	for _, name := range []string{"Ann", "Bob", "Cy"} {
		header.Players = append(header.Players, seat.Player{Name: name, Handling: core.DefaultHandling()})
	}
	for index, team := range teams {
		header.Players[index].Team = team
	}
	s := Start(t, header)
	b := s.Battle()
	quad := func(index int) {
		s.Tap(index, core.TurnCW)
		for range 4 {
			s.Tap(index, core.Right)
		}
		s.Tap(index, core.HardDrop)
	}
	topOut := func(index int) {
		for !b.Seat(index).Game().Over() {
			s.Tap(index, core.HardDrop)
		}
	}
	after := func(seconds int, act func(index int), index int) {
		s.Advance(1000 * seconds)
		act(index)
	}
	after(1, quad, ann)
	after(4, topOut, cy)
	after(5, topOut, bob)
	s.Advance(1)
	s.Advance(b.BreakLeft())
	after(1, quad, bob)
	after(1, quad, ann)
	after(2, topOut, cy)
	after(1, topOut, bob)
	s.Advance(1)
	s.Save()
	return s
}

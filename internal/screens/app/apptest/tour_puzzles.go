package apptest

import (
	"slices"

	"minofall/core"
	"minofall/internal/scene/control"
	"minofall/internal/teach/lesson"
)

// tourPuzzles starts and ends on the Learn screen.
func (r *Rig) tourPuzzles(see func(screen, state string)) {
	all, err := lesson.Puzzles()
	if err != nil {
		r.Fatal(err)
	}
	r.Open("Puzzles")
	r.Tap("Enter")
	r.TapMoves(control.Device{}, all[0].Solution)
	see("puzzle", "solved")
	r.Tap("Esc")
	see("puzzles", "")
	r.Tap("End")
	see("puzzles", "last")
	r.Tap("Left Enter")
	see("puzzle", "")
	r.TapMoves(control.Device{}, slices.Repeat([]core.Move{core.MoveHard}, lesson.MaxPuzzlePieces))
	see("puzzle", "failed")
	r.Tap("H")
	see("puzzle", "hint")
	r.Tap("Esc T T T T End")
	see("puzzles", "combos")
	r.Tap("Esc")
}

package apptest

import (
	"slices"
	"strings"

	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
	"minofall/internal/scene/sound"
)

// tourClears goes from the title screen through endless perfect clears, and back.
func (r *Rig) tourClears(see func(screen, state string)) {
	r.Open("Learn")
	r.Open("Perfect clears")
	see("clears", "")
	r.Tap("H")
	see("clears", "shown")
	before := len(r.Cues)
	r.Tap(strings.Repeat("X Space ", 3))
	r.Await("the dead end", func() bool { return slices.Contains(r.Cues[before:], sound.Cue{Kind: sound.Fault}) })
	see("clears", "none")
	r.Tap("Esc Esc")
}

// Solve opens a position in the editor, and starts the solver on it.
func (r *Rig) Solve(position diagram.Diagram) {
	r.Helper()
	r.App.Edit(fumen.WithQuizzes([]fumen.QueuedPage{{Diagram: position}}))
	r.Draw()
	r.Open("Solve")
	r.Expect("solve")
}

// OpenerBoard is the usual perfect-clear opener, with three pieces still to place.
func OpenerBoard() []string { return []string{"LLLI....SS", "LOOI...SST", "JOOI..ZZTT", "JJJI...ZZT"} }

// HardQuestion has a chance that is too large to work out: pieces can tile it in many ways, but cannot get in.
func HardQuestion() diagram.Diagram {
	return diagram.Diagram{
		Board: []string{"X.........", "..........", "X.X.X.X.X.", ".X.X.X.X.X", "..X......."}, Queue: "T",
	}
}

// tourSolver goes from the title screen through each of the solver's answers, and back.
func (r *Rig) tourSolver(see func(screen, state string)) {
	for _, stop := range []struct {
		state    string
		position diagram.Diagram
	}{
		{"solved", diagram.Diagram{Queue: "TSOJOZLSITI"}},
		{"none", diagram.Diagram{Board: OpenerBoard(), Queue: "OOOO"}},
		{"chance", diagram.Diagram{Board: OpenerBoard()}},
		{"uneven", diagram.Diagram{Board: []string{"X........."}, Queue: "T"}},
	} {
		r.Solve(stop.position)
		see("solve", stop.state)
		r.Tap("Esc Esc")
	}
	r.tourDiagram(see)
	r.Impatient = true
	r.Solve(HardQuestion())
	see("solve", "searching")
	r.Tap("Enter")
	r.Impatient = false
	see("solve", "cancelled")
	r.Tap("Esc Esc")
}

package apptest

import (
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
)

// EditBoard opens the editor on a board.
func (r *Rig) EditBoard(rows ...string) {
	r.Helper()
	r.App.Edit(fumen.WithQuizzes([]fumen.QueuedPage{{Diagram: diagram.Diagram{Board: rows}}}))
	r.Draw()
}

// SetPattern types a pattern for the editor's page.
func (r *Rig) SetPattern(text string) {
	r.Helper()
	r.Click("Pattern")
	r.Type(text)
	r.Tap("Enter")
}

// tourDiagram makes a drill of a diagram. It starts and ends on the title screen.
func (r *Rig) tourDiagram(see func(screen, state string)) {
	r.EditBoard(OpenerBoard()...)
	r.Open("Pattern")
	see("prompt", "pattern")
	r.Type("*p4")
	r.Tap("Enter")
	r.Open("Goal")
	r.Tap("Right")
	see("goal", "")
	r.Tap("Esc")
	see("editor", "drill")
	r.Open("Play from here")
	see("attempt", "")
	r.Tap("Esc")
	r.Open("Solutions")
	see("solutions", "")
	r.Open("Train this one")
	see("opener", "diagram")
	r.Tap("Esc Esc Esc Right Enter")
}

package learn

import (
	"minofall/internal/bots/movegen"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

func (s *clearsScreen) reportSolution() {
	if s.shown && len(s.solution) > 0 {
		s.card.status, s.card.statusTone = s.env.Trf("The {{.}} goes in the solid outline.", s.solution[0].Piece.Kind.String()), scene.Gold
	} else {
		s.setStatus("There is a solution from here.", scene.Good)
	}
}

func (s *clearsScreen) reportDeadEnd() {
	if s.impossible {
		s.setStatus("These pieces have no solution. A new deal keeps your streak.", scene.Gold)
		s.card.buttons = []button{s.dealButton(), backButton()}
	} else {
		s.setStatus("No solution is left.", scene.Danger)
		s.setButtons()
	}
	s.card.buttons[0].primary = true
}

func (s *clearsScreen) setButtons() {
	show := showButton(s.showMe)
	if s.shown && !s.card.ended {
		show.label, show.do = "Play it", ui.Staying(s.demonstrate)
	}
	s.card.buttons = []button{show, undoButton(s.undo), retryButton(func() { s.rewind(0) }), s.dealButton(), backButton()}
	if b := s.card.buttons; s.card.ended {
		b[0], b[1] = b[1], b[0]
	}
}

// dealButton has no shortcut, since a slip would end the streak.
func (s *clearsScreen) dealButton() button {
	return button{label: "New deal", do: func() ui.Request {
		if err := s.deal(); err != nil {
			return ui.Refuse(s.env, err)
		}
		return ui.Stay()
	}}
}

// rewind goes back to when so many pieces of this clear had been placed, with the next as it spawned.
func (s *clearsScreen) rewind(pieces int) {
	s.board.Rewind(len(s.board.Locks()) - (s.piecesPlaced() - pieces))
	s.play()
}

func (s *clearsScreen) undo() {
	if s.board.Demonstrating() {
		s.rewind(s.shownFrom)
	} else {
		s.rewind(max(s.piecesPlaced()-1, 0))
	}
}

// showMe outlines a solution. At a dead end it first goes back to the last position that had one.
func (s *clearsScreen) showMe() {
	s.streak, s.shown = 0, true
	s.rewind(s.piecesPlaced())
	s.seeking = true
}

// demonstrate plays the solution, and then lets the player try from the same position.
func (s *clearsScreen) demonstrate() {
	solution := s.solution
	if solution == nil || s.board.Demonstrating() {
		return
	}
	s.shownFrom = s.piecesPlaced()
	s.rewind(s.shownFrom)
	s.stale = false
	s.setStatus("Watch. Then it is your turn.", scene.Gold)
	moves, _ := movegen.MovesFor(*s.board.Game(), solution)
	s.board.Demonstrate(moves, func() { s.rewind(s.shownFrom) })
}

package review

import (
	"slices"

	"minofall/internal/teach/review"
	"minofall/internal/view/ui"
)

// answersHeight is that of the buttons under the board.
const answersHeight = 36

// hides reports whether a move's better one is to stay hidden, since the player has yet to try for it.
func (s *Screen) hides(move int) bool {
	return *s.deps.HideAnswers && s.report.Moves[move].Grade > review.Best && !s.tried[move]
}

func (s *Screen) drawAnswerButtons(c *ui.Canvas, row ui.Box) {
	quiz := ui.Button{Label: c.Tr("Quiz me"), Dimmed: true}
	if len(s.flagged) > 0 {
		quiz = ui.Button{Label: quiz.Label, Do: func() ui.Request { return s.quiz(s.questions()) }}
	}
	toggle := ui.Button{Label: c.Tr("Hide answers"), Do: ui.Staying(s.toggleAnswers)}
	if *s.deps.HideAnswers {
		toggle.Label = c.Tr("Show answers")
	}
	s.panel.Row(c, row, quiz, toggle)
}

func (s *Screen) toggleAnswers() {
	*s.deps.HideAnswers = !*s.deps.HideAnswers
	s.deps.Save()
	s.stopLine()
}

// questions returns the moves for a quiz: the mistakes and any other flagged move that is a moment,
// or every flagged move if that leaves none.
func (s *Screen) questions() []int {
	const most = 50
	asked := slices.DeleteFunc(slices.Clone(s.flagged), func(i int) bool {
		return !s.report.Moves[i].Grade.IsMistake() && s.momentOf(i) < 0
	})
	if len(asked) == 0 {
		asked = slices.Clone(s.flagged)
	}
	// A long game has more than one sitting's worth, so the next quiz goes on from where this one stops.
	if untried := slices.DeleteFunc(slices.Clone(asked), func(i int) bool { return s.tried[i] }); len(untried) > 0 {
		asked = untried
	}
	return asked[:min(len(asked), most)]
}

func (s *Screen) quiz(asked []int) ui.Request {
	s.stopLine()
	moves := make([]review.Move, len(asked))
	for i, move := range asked {
		moves[i] = s.locate(move).numbered()
	}
	return s.deps.Quiz(moves, func(i int) { s.tried[asked[i]] = true })
}

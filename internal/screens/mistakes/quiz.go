package mistakes

import (
	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/teach/review"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// quizScreen asks a review's moves in turn, and offers no help with one until it has been tried.
type quizScreen struct {
	retryScreen
	moves   []review.Move
	onTried func(index int)

	// at is the move in play, and answered says that the player has tried it.
	at       int
	answered bool
	// solved counts the moves that were found at the first try.
	solved int
}

// OpenQuiz puts the player in the positions of some reviewed moves, and calls tried with each that they try.
func OpenQuiz(
	env *ui.Env, player board.Player, mode seat.Mode, moves []review.Move, tried func(index int),
) ui.Request {
	s := &quizScreen{moves: moves, onTried: tried}
	s.retryScreen = retryScreen{Screen: newScreen(env, player, s, "quiz"), env: env, tried: s.answer, mode: mode}
	if err := s.pose(0); err != nil {
		return ui.Refuse(env, err)
	}
	return ui.Push(s)
}

func (s *quizScreen) pose(at int) error {
	s.at, s.answered = at, false
	s.Card.Label = s.env.Tr("TRY IT AGAIN")
	if len(s.moves) > 1 {
		s.Card.Label = s.env.Trf("MISTAKE {{.At}} OF {{.Count}}", i18n.Args{"At": at + 1, "Count": len(s.moves)})
	}
	return s.load(s.mode, &s.moves[at])
}

func (s *quizScreen) next() ui.Request {
	if err := s.pose(s.at + 1); err != nil {
		return ui.Refuse(s.env, err)
	}
	return ui.Stay()
}

// answer counts only the first try at each move. After the last, it returns the score.
func (s *quizScreen) answer(solved bool) string {
	if solved && !s.answered {
		s.solved++
	}
	s.answered = true
	s.onTried(s.at)
	if len(s.moves) == 1 || s.at+1 < len(s.moves) {
		return ""
	}
	score := i18n.Args{"Solved": s.solved, "Count": len(s.moves)}
	return s.env.Trf("You found {{.Solved}} of {{.Count}} at the first try.", score)
}

func (s *quizScreen) Offers(outcome board.Outcome) (help, onward []board.Offer) {
	if s.answered {
		help, _ = s.retryScreen.Offers(outcome)
	}
	return help, s.onward(s.at+1 < len(s.moves), s.next)
}

func (s *quizScreen) Surround(c *ui.Canvas) hud.Practice {
	around := s.retryScreen.Surround(c)
	if len(s.moves) > 1 {
		around.Figures[0] = hud.Progress{Label: "UNAIDED", Value: scene.Count(s.solved)}
	}
	return around
}

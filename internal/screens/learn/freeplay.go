package learn

import (
	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/teach/hint"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// freePlayScreen plays a position from the editor, with no goal.
type freePlayScreen struct {
	*board.Screen
	env    *ui.Env
	keep   func(*core.Game)
	hinter hint.Hinter
	// offered is the hinter's mode when the buttons were made.
	offered hint.Mode
}

// OpenFreePlay plays a game with undo, retry and hints. It calls keep, and closes, if the
// player wants to edit the position that they have reached.
func OpenFreePlay(env *ui.Env, deps Deps, setup core.Setup, keep func(*core.Game)) ui.Request {
	s := &freePlayScreen{env: env, keep: keep}
	s.Screen = board.NewScreen(env, deps.Player, s, board.Options{Name: "free play", Redoes: true})
	s.Card.Label, s.Card.Title = env.Tr("EDITOR"), env.Tr("Play from here")
	s.Card.Words = env.Tr("There is no gravity and no goal. Random pieces follow your queue.")
	setup.Seed = deps.NewSeed()
	if err := s.Load(setup); err != nil {
		return ui.Refuse(env, err)
	}
	return ui.Push(s)
}

func (s *freePlayScreen) Close() { s.hinter.Stop() }

func (s *freePlayScreen) Judge(*board.Lock) board.Verdict {
	if !s.Board.Game().Over() {
		return board.Verdict{}
	}
	words := s.env.Tr("There is no room for the next piece.")
	return board.Verdict{Outcome: board.Halted, Words: words, Tone: scene.Danger, BlamesPiece: true}
}

// Update asks the judge too, since a game can end without a lock: at a hold or a spawn.
func (s *freePlayScreen) Update(ms int) ui.Request {
	request := s.Screen.Update(ms)
	s.hinter.Follow(s.Board.Game(), s.env.Jobs)
	if verdict := s.Judge(nil); verdict != s.Verdict() || s.hinter.Mode() != s.offered {
		s.Announce(verdict)
	}
	return request
}

func (s *freePlayScreen) Offers(board.Outcome) (help, onward []board.Offer) {
	s.offered = s.hinter.Mode()
	askHint := func() { s.hinter.Press(s.Board.Game(), s.env.Jobs) }
	help = []board.Offer{board.Help(hud.HintKeyLabel(&s.hinter), askHint)}
	return help, []board.Offer{{Label: "Edit this", Do: s.edit}}
}

func (s *freePlayScreen) edit() ui.Request {
	s.keep(s.Board.Game())
	return ui.Pop()
}

func (s *freePlayScreen) Surround(c *ui.Canvas) hud.Practice {
	if s.Card.Focused() { // the advice would take the hint bar from the buttons
		s.Board.View().ShowAdvice(c, 0, &hint.Hinter{})
	} else {
		s.Board.View().ShowAdvice(c, 0, &s.hinter)
	}
	status := s.Board.Game().Status()
	return hud.Practice{Backdrop: scene.Aurora, Figures: [2]hud.Progress{
		{Label: "PIECES", Value: scene.Count(status.Pieces)},
		{Label: "LINES", Value: scene.Count(status.Lines)},
	}}
}

package learn

import (
	"slices"

	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/hint"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

func editorEntry(env *ui.Env, deps Deps) entry {
	return entry{
		title: "Editor", about: "Paint any position, play it or solve it, and share it as a fumen.", progress: env.Tr("Your own positions"),
		backdrop: scene.Aurora, piece: core.J, open: deps.Editor,
	}
}

// freePlayScreen plays a position from the editor, with no goal.
type freePlayScreen struct {
	boardScreen
	hinter hint.Hinter
	keep   func(*core.Game)
}

// OpenFreePlay plays a game with undo, retry and hints. It calls keep, and closes, if the
// player wants to edit the position that they have reached.
func OpenFreePlay(env *ui.Env, deps Deps, setup core.Setup, keep func(*core.Game)) ui.Request {
	setup.Seed = deps.NewSeed()
	board, err := board.New(env, deps.Player, setup)
	if err != nil {
		return ui.Refuse(env, err)
	}
	s := &freePlayScreen{boardScreen: boardScreen{env: env, board: board}, keep: keep}
	s.card.label, s.card.title = env.Tr("EDITOR"), env.Tr("Play from here")
	s.card.words = env.Tr("There is no gravity and no goal. Random pieces follow your queue.")
	s.card.buttons = []button{
		{shortcut: control.Hint, do: ui.Staying(func() { s.hinter.Press(board.Game(), s.env.Jobs) })},
		undoButton(board.Undo),
		{label: "Redo", shortcut: control.Redo, do: ui.Staying(board.Redo)},
		retryButton(board.Retry),
		{label: "Edit this", do: s.edit},
		backButton(),
	}
	s.updateCard()
	return ui.Push(s)
}

func (s *freePlayScreen) Name() string { return "free play" }

func (s *freePlayScreen) Close() { s.hinter.Stop() }

// updateCard brings the card up to date with the game.
func (s *freePlayScreen) updateCard() {
	k := &s.card
	switch over := s.board.Game().Over(); {
	case over && !k.ended:
		s.setStatus("There is no room for the next piece.", scene.Danger)
		k.end(s.env)
		k.grid.Focus = slices.IndexFunc(k.buttons, func(b button) bool { return b.shortcut == control.Undo })
	case !over && k.ended:
		k.status = ""
		k.resume()
	}
	k.buttons[0].label = hud.HintKeyLabel(&s.hinter)
}

func (s *freePlayScreen) edit() ui.Request {
	s.keep(s.board.Game())
	return ui.Pop()
}

func (s *freePlayScreen) Handle(in control.Input) ui.Request {
	request := s.boardScreen.Handle(in)
	s.updateCard()
	return request
}

func (s *freePlayScreen) Update(ms int) ui.Request {
	s.board.Frozen = s.card.focused
	return s.boardScreen.Update(ms)
}

func (s *freePlayScreen) Draw(c *ui.Canvas) {
	game := s.board.Game()
	s.hinter.Follow(game, s.env.Jobs)
	s.updateCard()
	s.card.drawHints(c, s.board.DrawHints)
	if s.card.focused { // the hint bar is needed for the buttons
		s.board.View().ShowAdvice(c, 0, &hint.Hinter{})
	} else {
		s.board.View().ShowAdvice(c, 0, &s.hinter)
	}
	status := game.Status()
	s.card.draw(c, s.board.Draw(c, c.Body(), &hud.Practice{
		Backdrop: scene.Aurora,
		Figures:  [2]hud.Progress{{Label: "PIECES", Value: scene.Count(status.Pieces)}, {Label: "LINES", Value: scene.Count(status.Lines)}},
	}))
}

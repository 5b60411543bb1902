package learn

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/board"
	"minofall/internal/view/ui"
)

// boardScreen is what the screens that are played have in common: a board, and a card beside it.
type boardScreen struct {
	ui.Base
	env   *ui.Env
	board *board.Board
	card  card
}

// Handle gives the board whatever the card does not take.
func (s *boardScreen) Handle(in control.Input) ui.Request {
	request, taken := s.card.handle(s.env, in)
	if s.board.Frozen = s.card.focused; !taken {
		s.board.Handle(in)
	}
	return request
}

func (s *boardScreen) Update(ms int) ui.Request {
	s.board.Advance(ms)
	return ui.Stay()
}

// setStatus translates a message for the card.
func (s *boardScreen) setStatus(status i18n.Msg, tone scene.Tone) {
	s.card.status, s.card.statusTone = s.env.Tr(status), tone
}

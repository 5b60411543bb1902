package custom

import (
	"cmp"
	"context"
	"errors"

	"minofall/internal/base/job"
	"minofall/internal/game/play"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// This file takes a game's garbage from one of the players of a replay.

func (s *screen) pickOpponent() ui.Request {
	return s.PickMatch(func(match *play.Viewer) ui.Request {
		header := match.Header()
		var items []ui.Item
		for seat := range header.Players {
			name := label.Among(s.env.Translator, header.Players, seat)
			items = append(items, ui.Item{Label: name, Choose: func() ui.Request {
				s.opponent.Cancel()
				s.opponent = job.Start(s.env.Jobs,
					func(ctx context.Context) (string, error) { return match.OpponentKeys(ctx, seat, name) })
				return ui.Pop()
			}})
		}
		return openList(s.env, "opponents", "Whose attacks?", items, (header.OwnSeat()+1)%len(items))
	})
}

func (s *screen) takeOpponent() {
	found, done := s.opponent.Take()
	if !done {
		return
	}
	d, refused := s.draft.SetLines(found.Value)
	switch err := cmp.Or(found.Err, refused); {
	case errors.Is(err, play.ErrNoAttacks):
		s.env.Notices.Advise(s.env.Tr("That player sent no garbage. Choose another"))
	case err != nil:
		s.env.WarnOf(err)
	default:
		s.change(d)
	}
}

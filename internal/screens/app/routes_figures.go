package app

import (
	"context"

	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/screens/figures"
	reviewscreen "minofall/internal/screens/review"
	"minofall/internal/view/ui"
)

func (a *App) figuresOfJournal(journal *replay.Journal) ui.Request {
	return a.fromResults(a.openOwnFigures, nil)(journal)
}

func (a *App) figuresOfStored(name string) ui.Request {
	return a.openReplayFile(a.files.Store.ReplayPath(name), 0, a.openOwnFigures)
}

func (a *App) openOwnFigures(viewer *play.Viewer, _ *reviewscreen.Game) ui.Request {
	return a.openFigures(viewer, viewer.Header().OwnSeat())
}

func (a *App) openFigures(viewer *play.Viewer, seat int) ui.Request {
	return load(a.env.Jobs, func(ctx context.Context) (figures.Match, error) {
		return figures.Analyse(ctx, viewer)
	}, func(m figures.Match, err error) ui.Request {
		if err != nil {
			return a.refuse(err)
		}
		practise := func(opponent int) ui.Request { return a.practiseAgainst(viewer, opponent) }
		if a.online.session != nil {
			practise = nil // a game alone would leave the room
		}
		return ui.Push(figures.New(&a.env, m, seat, practise))
	})
}

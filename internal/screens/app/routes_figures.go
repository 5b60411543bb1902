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

func (a *App) figuresOfStored(name string) ui.Request { return a.openStored(name, a.openOwnFigures) }

func (a *App) openOwnFigures(viewer *play.Viewer, _ *reviewscreen.Game) ui.Request {
	return a.openFigures(viewer, viewer.Header().OwnSeat())
}

func (a *App) openFigures(viewer *play.Viewer, seat int) ui.Request {
	return loadOrRefuse(&a.env, func(ctx context.Context) (figures.Match, error) {
		return figures.Analyse(ctx, viewer)
	}, func(m figures.Match) ui.Request {
		practise := func(opponent int) ui.Request { return a.practiseAgainst(viewer, opponent) }
		if a.online.session != nil {
			practise = nil // a game alone would leave the room
		}
		return ui.Push(figures.New(&a.env, m, seat, practise))
	})
}

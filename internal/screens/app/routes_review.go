package app

import (
	"context"

	"minofall/internal/files/store"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/screens/library"
	"minofall/internal/screens/mistakes"
	reviewscreen "minofall/internal/screens/review"
	"minofall/internal/teach/review"
	"minofall/internal/view/ui"
)

// replayRoute leads to one of the screens of a replay. They share its reviews, so that none is made twice.
type replayRoute func(viewer *play.Viewer, reviews *reviewscreen.Game) ui.Request

// fromResults returns a way from a game's results to a screen of its replay.
func (a *App) fromResults(open replayRoute, reviews *reviewscreen.Game) func(*replay.Journal) ui.Request {
	return func(journal *replay.Journal) ui.Request {
		return loadOrRefuse(&a.env, func(ctx context.Context) (*play.Viewer, error) {
			return play.WatchContext(ctx, journal)
		}, func(viewer *play.Viewer) ui.Request { return open(viewer, reviews) })
	}
}

func (a *App) reviewStored(name string) ui.Request { return a.openStored(name, a.openReview) }

func (a *App) viewerDeps() library.ViewerDeps {
	return library.ViewerDeps{
		Look: &a.settings.Look, Records: a.files.Store.Records,
		TakeOver: a.takeOver, Edit: a.editGame, CopyStretch: a.copyStretch,
	}
}

func (a *App) openViewer(viewer *play.Viewer, reviews *reviewscreen.Game) ui.Request {
	return a.openRaceableViewer(viewer, reviews, nil)
}

// openRaceableViewer opens a replay's viewer. race starts a race against it, and is nil unless its file is known.
func (a *App) openRaceableViewer(viewer *play.Viewer, reviews *reviewscreen.Game, race func() ui.Request) ui.Request {
	deps := a.viewerDeps()
	deps.Race, deps.Marks = race, a.keptMarks(viewer.Journal())
	deps.Figures = func(seat int) ui.Request { return a.openFigures(viewer, seat) }
	deps.Review = func(seat int) ui.Request { return a.openReviewOf(viewer, reviews, seat) }
	return ui.Push(library.NewViewer(&a.env, viewer, deps))
}

// keptMarks returns a way to get the marks of a seat's latest review, which follows the store as it reads and saves.
func (a *App) keptMarks(journal *replay.Journal) func(seat int) []review.Mark {
	ids := map[int]store.GameID{} // too slow to work out for every frame
	return func(seat int) []review.Mark {
		if _, ok := ids[seat]; !ok {
			ids[seat] = store.IDOf(journal, seat)
		}
		if kept := a.files.Store.Reviews().Of(ids[seat]); kept != nil {
			return kept.Marks
		}
		return nil
	}
}

func (a *App) openReview(viewer *play.Viewer, reviews *reviewscreen.Game) ui.Request {
	return a.openReviewOf(viewer, reviews, viewer.Header().OwnSeat())
}

func (a *App) openReviewOf(viewer *play.Viewer, reviews *reviewscreen.Game, seat int) ui.Request {
	var screen *reviewscreen.Screen
	deps := reviewscreen.Deps{
		Player: a.practicePlayer(),
		Keep: func(seat int, report *review.Report) {
			a.files.Store.KeepReview(viewer.Journal(), seat, report.Summary())
		},
		Watch: func(seat, at int) ui.Request { return a.watchReviewed(viewer, screen, seat, at) },
		Retry: func(move review.Move) ui.Request {
			return mistakes.OpenTryAgain(&a.env, a.practicePlayer(), viewer.Header().Mode, move)
		},
		Quiz: func(moves []review.Move, tried func(index int)) ui.Request {
			return mistakes.OpenQuiz(&a.env, a.practicePlayer(), viewer.Header().Mode, moves, tried)
		},
		HideAnswers: &a.settings.Look.HideAnswers, Save: a.files.SaveSettings,
		Drill: a.openPractice,
	}
	// Grading starts only once the screen is on the stack, where Close can stop it.
	return ui.Request{Open: func() ui.Screen {
		screen = reviewscreen.New(&a.env, viewer, reviews, seat, deps)
		return screen
	}}
}

// watchReviewed opens the replay over its review. The Review key then goes back, so the two never pile up.
func (a *App) watchReviewed(viewer *play.Viewer, screen *reviewscreen.Screen, seat, at int) ui.Request {
	viewer.Seek(at)
	deps := a.viewerDeps()
	deps.Paused, deps.Seat = true, &seat
	deps.Figures = func(followed int) ui.Request { return a.openFigures(viewer, followed) }
	kept := a.keptMarks(viewer.Journal())
	deps.Marks = func(followed int) []review.Mark {
		if followed != seat {
			return kept(followed)
		}
		return screen.Marks()
	}
	deps.Review = func(followed int) ui.Request {
		screen.ShowMoment(followed, viewer.Battle().Now())
		return ui.Pop()
	}
	return ui.Push(library.NewViewer(&a.env, viewer, deps))
}

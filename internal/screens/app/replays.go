package app

import (
	"context"

	"minofall/internal/base/disk"
	"minofall/internal/files/imports"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/library"
	reviewscreen "minofall/internal/screens/review"
	"minofall/internal/view/ui"
)

// This file reads a replay's file for the screens that show it.

// Watch opens a replay from anywhere. A game in progress is paused under it.
func (a *App) Watch(path string) {
	a.deliver(control.Input{Kind: control.Stalled})
	replaced := 0
	if library.IsViewer(a.top()) {
		replaced = 1 // one replay takes the place of another
	}
	a.navigate(a.watchFile(path, replaced))
}

func (a *App) watchStored(name string) ui.Request {
	return a.watchFile(a.files.Store.ReplayPath(name), 0)
}

func (a *App) watchFile(path string, replaced int) ui.Request {
	return a.openReplayFile(path, replaced, func(viewer *play.Viewer, reviews *reviewscreen.Game) ui.Request {
		return a.openRaceableViewer(viewer, reviews, func() ui.Request { return a.raceFile(path) })
	})
}

func (a *App) openStored(name string, open replayRoute) ui.Request {
	return a.openReplayFile(a.files.Store.ReplayPath(name), 0, open)
}

// openReplayFile opens a replay in place of so many screens.
func (a *App) openReplayFile(path string, replaced int, open replayRoute) ui.Request {
	return a.loadReplay(path, func(viewer *play.Viewer, err error) ui.Request {
		if err != nil {
			a.env.Warn(a.env.Trf("Cannot read {{.}}", err.Error()))
			return ui.Stay()
		}
		a.warnOfLeftOut(viewer.Header())
		opening := open(viewer, new(reviewscreen.Game))
		opening.Leave += replaced
		return opening
	})
}

// loadReplay reads a replay and plays it through. It warns if only its first part could be read.
func (a *App) loadReplay(path string, then func(*play.Viewer, error) ui.Request) ui.Request {
	var tail replay.Tail
	return load(a.env.Jobs, func(ctx context.Context) (*play.Viewer, error) {
		journal, found, err := imports.OpenReplay(ctx, a.files.Store.Dirs(), path)
		if err != nil {
			return nil, err
		}
		tail = found
		viewer, err := play.WatchContext(ctx, journal)
		if err != nil {
			return nil, disk.FileError(path, err)
		}
		return viewer, nil
	}, func(viewer *play.Viewer, err error) ui.Request {
		if err == nil && tail == replay.Corrupt {
			a.env.Warn(a.env.Trf("The replay is damaged after {{.}}, and ends there", scene.Clock(viewer.Duration())))
		}
		return then(viewer, err)
	})
}

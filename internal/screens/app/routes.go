package app

import (
	"context"

	"minofall/internal/base/disk"
	"minofall/internal/files/config"
	"minofall/internal/files/imports"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/library"
	reviewscreen "minofall/internal/screens/review"
	"minofall/internal/screens/settings"
	"minofall/internal/screens/solo"
	"minofall/internal/screens/title"
	"minofall/internal/screens/versus"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/ui"
)

// This file hands each screen what it needs.
// No area of screens imports another: they lead to each other only from here.

func (a *App) openTitle() ui.Request {
	return ui.Push(title.New(&a.env, title.Deps{
		Choice: &a.settings.Game, Unfinished: a.files.Store.Unfinished, Records: a.files.Store.Records,
		Continue: a.continueGame, Play: a.playChoice, Versus: a.openVersus,
		Replays: a.openReplays, OpenRecords: a.openRecords,
		Modes:    func() ui.Request { return ui.Push(solo.NewGallery(&a.env, a.soloDeps())) },
		Online:   a.offerDesktopAndOpenOnline,
		Paste:    a.openPasted,
		Greet:    a.offerRejoin,
		Settings: func() ui.Request { return a.openSettings(a.files.Rules.Named(a.settings.Game.RulesPlayed())) },
		Learn:    a.openLearn, Today: a.openCoach, Challenges: a.openChallenges,
		Course: a.course, FirstLesson: func() ui.Request { return a.openLesson(lesson.IDs()[0]) },
	}))
}

func (a *App) openOptions(mode seat.Mode) ui.Request {
	return ui.Push(solo.NewOptions(&a.env, a.soloDeps(), mode))
}

func (a *App) soloDeps() solo.Deps {
	return solo.Deps{
		Records: a.files.Store.Records, OnFault: &a.settings.OnFault,
		Choice: &a.settings.Game, Save: a.files.SaveSettings, Look: &a.settings.Look,
		Rules: a.files.Rules, Replays: a.files.Store, Start: a.start, Clock: a.options.Clock, Custom: a.openCustom,
		Calendar: func() records.Calendar { return a.files.Store.Records().Calendar(a.files.Store.TriedDays()) },
	}
}

func (a *App) openVersus() ui.Request {
	a.files.Store.CountOldMatches()
	return ui.Push(versus.NewSetup(&a.env, versus.Deps{
		Choice: &a.settings.Versus, Save: a.files.SaveSettings,
		Bots: a.settings.Bots, Rules: a.files.Rules, Start: a.start,
		Records: a.files.Store.Records, Custom: a.openCustomVersus,
	}))
}

func (a *App) openJoin(seating control.Seating, then func(control.Seating) ui.Request) ui.Request {
	return ui.Push(versus.NewJoin(&a.env, seating, then))
}

func (a *App) openReplays() ui.Request {
	return ui.Push(library.NewBrowser(&a.env, library.BrowserDeps{
		Replays: a.files.Store, Today: a.options.Clock(), Watch: a.watchStored, Review: a.reviewStored,
		Race:    func(name string) ui.Request { return a.raceFile(a.files.Store.ReplayPath(name)) },
		Figures: a.figuresOfStored, Importer: a.importer, Import: a.importPath, ShowImport: a.showImport,
	}))
}

func (a *App) openRecords() ui.Request {
	tried := a.files.Store.TriedDays()
	a.files.Store.CountOldMatches()
	return ui.Push(library.NewRecords(&a.env, library.RecordsDeps{
		Records: a.files.Store.Records, Rebuild: a.files.Store.RebuildRecords,
		Watch: a.watchStored, Review: a.reviewStored, Choice: a.settings.Game,
		Rules: a.files.Rules, TriedDays: tried, Now: a.options.Clock(), Reviews: a.files.Store.Reviews,
	}))
}

// offerDesktopAndOpenOnline is the way in from the title screen. A player who comes by a link needs no offer.
func (a *App) offerDesktopAndOpenOnline() ui.Request {
	a.registrar.Offer()
	return a.openOnline()
}

func (a *App) openSettings(rules config.RuleSet) ui.Request {
	return ui.Push(settings.New(&a.env, settings.Deps{
		Settings: a.settings, Save: a.files.SaveSettings, Tunes: a.files.tunes,
		ApplyLanguage: a.applyLanguage, Translations: a.files.Translations, Backdrops: a.backdrops,
		Rules: rules, Skins: a.files.Skins, Registrar: &a.registrar,
	}))
}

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

// openReplayFile opens a replay in place of so many screens.
func (a *App) openReplayFile(path string, replaced int, open replayRoute) ui.Request {
	return a.loadReplay(path, func(viewer *play.Viewer, err error) ui.Request {
		if err != nil {
			a.env.Warn(a.env.Trf("Cannot read {{.}}", err.Error()))
			return ui.Stay()
		}
		a.warnOfLeftOut(viewer.Header())
		opening := open(viewer, new(reviewscreen.Game))
		opening.Leave = replaced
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

// refuse says why a screen cannot be opened.
func (a *App) refuse(err error) ui.Request { return ui.Refuse(&a.env, err) }

package app

import (
	"minofall/internal/files/config"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/library"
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
		Settings: func() ui.Request { return a.openSettings(a.chosenRules()) },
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

func (a *App) openSettings(rules config.RuleSet) ui.Request {
	return ui.Push(settings.New(&a.env, settings.Deps{
		Settings: a.settings, Save: a.files.SaveSettings, Tunes: a.files.tunes,
		ApplyLanguage: a.applyLanguage, Translations: a.files.Translations, Backdrops: a.backdrops,
		Rules: rules, Skins: a.files.Skins, Registrar: &a.registrar,
	}))
}

// refuse says why a screen cannot be opened.
func (a *App) refuse(err error) ui.Request { return ui.Refuse(&a.env, err) }

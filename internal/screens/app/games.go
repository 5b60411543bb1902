package app

import (
	"context"
	"slices"

	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/files/config"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/game"
	reviewscreen "minofall/internal/screens/review"
	"minofall/internal/screens/solo"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// This file has the ways in which a game becomes the one in progress.

// Start begins a game with the mode's usual goal, as the command line asks.
func (a *App) Start(mode seat.Mode, set config.RuleSet) {
	choice := config.GameChoice{Mode: mode, Goal: config.UsualGoal, Gravity: a.settings.Game.Gravity}
	choice = solo.Fit(choice, set.Rules)
	if a.options.Level != nil {
		choice.Level = *a.options.Level
	}
	a.navigate(a.start(solo.Header(choice, set)))
}

// chosenRules returns the rules of the game that was last chosen on the Solo screen.
func (a *App) chosenRules() config.RuleSet { return a.files.Rules.Named(a.settings.Game.RulesPlayed()) }

// playChoice starts the game that was last chosen on the Solo screen.
func (a *App) playChoice() ui.Request {
	set := a.chosenRules()
	if set.Err != nil {
		return a.openOptions(a.settings.Game.Mode) // it says what is wrong, beside the other choices
	}
	header := solo.Header(solo.Fit(a.settings.Game, set.Rules), set)
	if header.Rival != nil {
		return a.startRace(header, func() ui.Request { return a.openOptions(header.Mode) })
	}
	return a.start(header)
}

func (a *App) start(header replay.Header) ui.Request {
	if header.Rival != nil {
		return a.startRace(header, ui.Stay)
	}
	return a.startSeated(header, control.Seating{})
}

// startSeated begins a game like the one that a header describes, with a new seed and the current handling.
func (a *App) startSeated(header replay.Header, seating control.Seating) ui.Request {
	if header.Mode.Spec().OncePerDay {
		// Ending the old game can be cancelled, which must not use up the day's try.
		return a.endOldGame(a.startDaily)
	}
	if header.Rival != nil {
		return a.startRace(header, func() ui.Request { return a.start(withoutRival(header)) })
	}
	return a.launch(a.renewed(header), seating, nil)
}

// renewed returns a header for a game that begins now.
func (a *App) renewed(header replay.Header) replay.Header {
	header.Started, header.TakenOver, header.Import = a.options.Clock(), false, nil
	header.Seed, header.Seeded = a.options.NewSeed(), a.options.Seed != nil
	if header.Seeded {
		header.Seed = *a.options.Seed
	}
	return header
}

// startDaily begins today's game, which nothing that the player has chosen can change.
func (a *App) startDaily() ui.Request {
	set := a.files.Rules.Named(seat.DailyRules)
	header := solo.Header(solo.Fit(config.GameChoice{Mode: seat.Daily}, set.Rules), set)
	header.Started = a.options.Clock()
	today := seat.DayOf(header.Started)
	header.Seed, header.FirstTry = today.Seed(), a.files.Store.ClaimDay(today)
	if !header.FirstTry {
		next := hud.NextDaily(header.Started).Format("15:04")
		a.env.Notices.Inform(a.env.Trf("This one is practice. The next ranked try is at {{.}}.", next))
	}
	return a.launch(header, control.Seating{}, nil)
}

// launch gives each seat of a header its handling, and begins the game.
func (a *App) launch(header replay.Header, seating control.Seating, rival *play.Rival) ui.Request {
	header.Players = slices.Clone(header.Players)
	for index := range header.Players {
		header.Players[index].Handling = bot.Handling()
	}
	for person, index := range game.People(header.Players) {
		header.Players[index].Handling = a.settings.Handling[person%control.MaxPeople]
	}
	session, err := play.Start(header)
	if err != nil {
		return a.refuse(err)
	}
	return a.begin(session, seating, rival)
}

func (a *App) takeOver(viewer *play.Viewer) ui.Request {
	return a.loadAndBegin(viewer.PrepareTakeOver(a.settings.Handling[0], a.options.Clock()), control.Seating{})
}

func (a *App) backToTakeOver(journal *replay.Journal, seating control.Seating) ui.Request {
	return a.loadAndBegin(play.PrepareRestart(journal, a.settings.Handling[0], a.options.Clock()), seating)
}

func (a *App) loadAndBegin(work func(context.Context) (*play.Session, error), seating control.Seating) ui.Request {
	return loadOrRefuse(&a.env, work, func(session *play.Session) ui.Request { return a.begin(session, seating, nil) })
}

// begin plays a new session in place of any game in progress.
func (a *App) begin(session *play.Session, seating control.Seating, rival *play.Rival) ui.Request {
	open := func(seating control.Seating) ui.Request {
		return a.endOldGame(func() ui.Request {
			return ui.OverTitle(func() ui.Screen {
				return a.beginRun(session, rival, a.files.Store.Begin(), seating, false)
			})
		})
	}
	return a.askIfUnsaved(func() ui.Request {
		// People join first, so that backing out leaves the old game as it was.
		if seating.Lacks(len(game.People(session.Battle().Setup().Players)), a.env.Devices.Pads) {
			return a.openJoin(seating, open)
		}
		return open(seating)
	})
}

// endOldGame ends any game in progress as End game would, so that its score is ranked, and goes on to next.
func (a *App) endOldGame(next func() ui.Request) ui.Request {
	switch {
	case a.run != nil:
		a.run.Abandon()
	case a.files.Store.Unfinished() != nil:
		return a.loadUnfinished(func(session *play.Session) ui.Request {
			game.Abandon(session, a.files.Store.Continue())
			return next()
		}, next)
	}
	return next()
}

func (a *App) continueGame() ui.Request {
	return a.loadUnfinished(func(session *play.Session) ui.Request {
		a.continueCustom(&session.Journal().Header)
		against := func(rival *play.Rival) ui.Request {
			return ui.Push(a.beginRun(session, rival, a.files.Store.Continue(), control.Seating{}, true))
		}
		return a.loadRival(&session.Journal().Header, against, func() ui.Request { return against(nil) })
	}, ui.Stay)
}

// loadUnfinished resumes the stored game. One that no longer plays is set aside, and damaged says where to go then.
func (a *App) loadUnfinished(then func(*play.Session) ui.Request, damaged func() ui.Request) ui.Request {
	journal := a.files.Store.Unfinished()
	return load(a.env.Jobs, func(ctx context.Context) (*play.Session, error) {
		return play.ResumeContext(ctx, journal)
	}, func(session *play.Session, err error) ui.Request {
		if err != nil {
			a.files.Store.DiscardUnfinished()
			a.env.WarnOf(err)
			return damaged()
		}
		return then(session)
	})
}

// beginRun makes a session the one that Advance runs, and returns its screen.
func (a *App) beginRun(
	session *play.Session, rival *play.Rival, autosave game.Autosave, seating control.Seating, continued bool,
) ui.Screen {
	a.seatBots(session)
	a.shuffleBackdrop()
	a.run = game.NewRun(&a.env, game.RunDeps{
		Session: session, Rival: rival, Autosave: autosave, Continued: continued, Records: a.files.Store.Records,
		Handling: &a.settings.Handling, Look: &a.settings.Look, OnFault: &a.settings.OnFault,
	}, seating)
	reviews := new(reviewscreen.Game)
	return game.NewScreen(a.run, game.Deps{
		Watch: a.fromResults(a.openViewer, reviews), Review: a.fromResults(a.openReview, reviews),
		Again: a.startSeated, BackToTakeOver: a.backToTakeOver, Join: a.openJoin, Left: a.endRun,
		Settings: a.openSettings, Edit: a.editGame, HoldToRestart: &a.settings.HoldToRestart,
		Coach: a.coachOnResults, Figures: a.figuresOfJournal, Challenges: a.returnToChallenges,
		BackToRules: a.custom.wayBack(session.Journal().Header.Rules),
	})
}

func (a *App) endRun() {
	a.run.Close()
	a.run = nil
	a.analyst.LookAgain()
}

// seatBots takes an outside bot's command from the settings and nowhere else: a journal holds only its name.
func (a *App) seatBots(session *play.Session) {
	botplay.SeatBots(session, func(name string) []string {
		for _, outside := range a.settings.Bots {
			if outside.Name == name {
				return outside.Command
			}
		}
		return nil
	}, a.options.Bots...)
}

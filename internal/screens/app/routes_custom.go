package app

import (
	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/challenge"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/ruledraft"
	"minofall/internal/game/seat"
	"minofall/internal/screens/custom"
	reviewscreen "minofall/internal/screens/review"
	"minofall/internal/screens/solo"
	"minofall/internal/view/ui"
)

// customGame is the rules of the last custom game that was begun or continued, and the screen that changes them.
type customGame struct {
	rules  *core.Rules
	screen func() ui.Screen
}

// wayBack returns the route from a game to the screen that made its rules, or nil.
func (g customGame) wayBack(rules *core.Rules) func() ui.Request {
	if g.rules != rules {
		return nil
	}
	return func() ui.Request { return ui.OverTitle(g.screen) }
}

// continueCustom gives a continued custom game its way back, although the screen that began it is gone.
func (a *App) continueCustom(header *replay.Header) {
	if !header.Mode.Spec().Custom || challenge.NameOf(header.RulesID) != "" {
		return
	}
	draft := ruledraft.Of(header.Rules)
	a.custom = customGame{header.Rules, func() ui.Screen { return a.newCustomSolo(&draft) }}
}

func (a *App) openCustom() ui.Request { return ui.Push(a.newCustomSolo(nil)) }

// newCustomSolo returns the screen for a game alone. It shows a draft, or the last custom game if that is nil.
func (a *App) newCustomSolo(draft *ruledraft.Draft) ui.Screen {
	deps := custom.Deps{Usual: a.settings.Game.Rules, Verb: "Play", From: draft}
	return a.newCustom(deps, func(set config.RuleSet) ui.Request {
		return a.start(solo.Header(solo.Fit(config.GameChoice{Mode: seat.Custom.For(set.Rules)}, set.Rules), set))
	})
}

func (a *App) openCustomVersus(use func(config.RuleSet) ui.Request) ui.Request {
	return ui.Push(a.newCustom(custom.Deps{Usual: a.settings.Versus.Rules, InMatch: true, Verb: "Play"}, use))
}

func (a *App) openCustomRoom(use func(config.RuleSet) ui.Request) ui.Request {
	deps := custom.Deps{Usual: a.settings.Online.Rules, InMatch: true, Verb: "Use in the room"}
	return ui.Push(a.newCustom(deps, use))
}

// newCustom adds to deps what every kind of custom game needs.
func (a *App) newCustom(deps custom.Deps, use func(config.RuleSet) ui.Request) ui.Screen {
	var screen ui.Screen
	deps.Rules, deps.Files = a.files.Rules, config.OpenCustomFiles(a.files.dirs, a.files.writer)
	deps.Look, deps.PickMatch = &a.settings.Look, a.pickMatch
	deps.Use = func(set config.RuleSet) ui.Request {
		a.custom = customGame{set.Rules, func() ui.Screen { return screen }} // it opens again as it was left
		return use(set)
	}
	screen = custom.New(&a.env, deps)
	return screen
}

func (a *App) pickMatch(then func(*play.Viewer) ui.Request) ui.Request {
	open := func(game *records.Summary) ui.Request {
		return a.openStored(game.File, func(viewer *play.Viewer, _ *reviewscreen.Game) ui.Request {
			return then(viewer)
		})
	}
	return ui.Push(solo.NewRivalPicker(&a.env, a.files.Store, seat.Versus, "Choose a match", open))
}

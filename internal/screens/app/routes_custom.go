package app

import (
	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/game/ruledraft"
	"minofall/internal/game/seat"
	"minofall/internal/screens/custom"
	"minofall/internal/screens/solo"
	"minofall/internal/view/ui"
)

// customGame is the Custom game screen that last began a game, and the rules that it gave.
type customGame struct {
	screen ui.Screen
	rules  *core.Rules
}

// wayBack returns the route from a game to the screen that made its rules, or nil. It opens as it was left.
func (g customGame) wayBack(rules *core.Rules) func() ui.Request {
	if g.rules != rules {
		return nil
	}
	return func() ui.Request { return ui.OverTitle(func() ui.Screen { return g.screen }) }
}

func (a *App) openCustom() ui.Request { return a.openCustomFrom(nil) }

// openCustomFrom opens the screen for a game alone on a draft, or on the last custom game if that is nil.
func (a *App) openCustomFrom(draft *ruledraft.Draft) ui.Request {
	deps := custom.Deps{Usual: a.settings.Game.Rules, Verb: "Play", From: draft}
	return a.openCustomFor(deps, func(set config.RuleSet) ui.Request {
		return a.start(solo.Header(solo.Fit(config.GameChoice{Mode: seat.Custom.For(set.Rules)}, set.Rules), set))
	})
}

func (a *App) openCustomVersus(use func(config.RuleSet) ui.Request) ui.Request {
	return a.openCustomFor(custom.Deps{Usual: a.settings.Versus.Rules, InMatch: true, Verb: "Play"}, use)
}

func (a *App) openCustomRoom(use func(config.RuleSet) ui.Request) ui.Request {
	return a.openCustomFor(custom.Deps{Usual: a.settings.Online.Rules, InMatch: true, Verb: "Use in the room"}, use)
}

func (a *App) openCustomFor(deps custom.Deps, use func(config.RuleSet) ui.Request) ui.Request {
	a.custom = customGame{}
	var screen ui.Screen
	screen = custom.New(&a.env, custom.Deps{
		Rules: a.files.Rules, Files: config.OpenCustomFiles(a.files.dirs, a.files.writer), Look: &a.settings.Look,
		Usual: deps.Usual, InMatch: deps.InMatch, Verb: deps.Verb, From: deps.From, PickMatch: a.pickMatch,
		Use: func(set config.RuleSet) ui.Request {
			a.custom = customGame{screen, set.Rules}
			return use(set)
		},
	})
	return ui.Push(screen)
}

func (a *App) pickMatch(then func(*play.Viewer) ui.Request) ui.Request {
	open := func(game *records.Summary) ui.Request {
		return a.loadReplay(a.files.Store.ReplayPath(game.File), func(viewer *play.Viewer, err error) ui.Request {
			if err != nil {
				a.env.Warn(a.env.Trf("Cannot read {{.}}", err.Error()))
				return ui.Stay()
			}
			return then(viewer)
		})
	}
	return ui.Push(solo.NewRivalPicker(&a.env, a.files.Store, seat.Versus, "Choose a match", open))
}

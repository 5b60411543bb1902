package app

import (
	"minofall/core"
	"minofall/internal/screens/drills"
	"minofall/internal/screens/learn"
	"minofall/internal/teach/review"
	"minofall/internal/view/ui"
)

func (a *App) drillDeps(rules *core.Rules) drills.Deps {
	return drills.Deps{
		Player: a.practicePlayer(), Rules: rules, NewSeed: a.options.NewSeed,
		Skills: a.files.Store.Skills(), Clock: a.options.Clock,
	}
}

func (a *App) openDrill(run drills.Run) ui.Request {
	return a.inLearn(func(env *ui.Env, deps learn.Deps) ui.Request {
		return drills.Open(env, a.drillDeps(deps.Rules), run)
	})
}

// openPractice opens what a review suggests for one of its costs or causes.
func (a *App) openPractice(practice review.Drill) ui.Request {
	if !practice.Finesse {
		return a.openDrill(drills.Run{Kind: practice.Kind})
	}
	return a.inLearn(func(env *ui.Env, deps learn.Deps) ui.Request {
		return learn.OpenPractice(env, deps, practice.Focus)
	})
}

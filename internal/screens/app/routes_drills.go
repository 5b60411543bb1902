package app

import (
	"minofall/internal/screens/drills"
	"minofall/internal/screens/learn"
	"minofall/internal/view/ui"
)

// drillDeps returns what the drills need, from what all of Learn does.
func (a *App) drillDeps(deps learn.Deps) drills.Deps {
	return drills.Deps{Player: deps.Player, Rules: deps.Rules, NewSeed: deps.NewSeed}
}

func (a *App) openDrill(run drills.Run) ui.Request {
	return a.inLearn(func(env *ui.Env, deps learn.Deps) ui.Request { return drills.Open(env, a.drillDeps(deps), run) })
}

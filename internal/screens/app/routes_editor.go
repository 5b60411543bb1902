package app

import (
	"context"

	"minofall/core"
	"minofall/internal/files/positions"
	"minofall/internal/game/fumen"
	"minofall/internal/game/play"
	"minofall/internal/screens/editor"
	"minofall/internal/screens/learn"
	"minofall/internal/screens/openers"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/ui"
)

func (a *App) editorDeps() editor.Deps {
	return editor.Deps{
		Player:    a.practicePlayer(),
		Positions: positions.Open(a.files.dirs, a.files.writer),
		Modern:    a.files.Rules.Named("modern"),
		Play: func(setup core.Setup, keep func(*core.Game)) ui.Request {
			return a.inLearn(func(env *ui.Env, deps learn.Deps) ui.Request {
				return learn.OpenFreePlay(env, deps, setup, keep)
			})
		},
		Train: a.trainDiagram, Clock: a.options.Clock, NewSeed: a.options.NewSeed,
	}
}

// trainDiagram opens the openers' trainer on some pages.
func (a *App) trainDiagram(name string, pages []fumen.QueuedPage) ui.Request {
	rules, err := lesson.Rules()
	if err != nil {
		return a.refuse(err)
	}
	return load(a.env.Jobs,
		func(context.Context) (openers.Diagram, error) { return openers.DiagramOf(rules, name, pages) },
		func(d openers.Diagram, err error) ui.Request {
			if err != nil {
				return openers.Refuse(&a.env, err)
			}
			return d.Train(&a.env, a.openersDeps(rules))
		})
}

func (a *App) openEditor() ui.Request { return ui.Push(editor.New(&a.env, a.editorDeps())) }

func (a *App) editGame(rulesID string, game *core.Game) ui.Request {
	return ui.Push(editor.FromGame(&a.env, a.editorDeps(), rulesID, game))
}

// Edit opens a fumen's pages in the editor.
func (a *App) Edit(pages []fumen.Page) {
	a.navigate(ui.Push(editor.FromFumen(&a.env, a.editorDeps(), pages)))
}

func (a *App) copyStretch(viewer *play.Viewer, seat, from, to int) ui.Request {
	return loadOrRefuse(&a.env, func(ctx context.Context) (editor.Stretch, error) {
		return editor.StretchOf(ctx, viewer, seat, from, to)
	}, func(stretch editor.Stretch) ui.Request {
		stretch.Copy(&a.env)
		return ui.Stay()
	})
}

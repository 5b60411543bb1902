package app

import (
	"context"

	"minofall/core"
	"minofall/internal/game/fumen"
	"minofall/internal/game/play"
	"minofall/internal/screens/editor"
	"minofall/internal/screens/learn"
	"minofall/internal/view/ui"
)

func (a *App) editorDeps() editor.Deps {
	return editor.Deps{
		Player:    a.practicePlayer(),
		Positions: a.files.Store.Positions(),
		Modern:    a.files.Rules.Named("modern"),
		Play: func(setup core.Setup, keep func(*core.Game)) ui.Request {
			return a.inLearn(func(env *ui.Env, deps learn.Deps) ui.Request {
				return learn.OpenFreePlay(env, deps, setup, keep)
			})
		},
		Clock: a.options.Clock,
	}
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
	return load(a.env.Jobs, func(ctx context.Context) (editor.Stretch, error) {
		return editor.StretchOf(ctx, viewer, seat, from, to)
	}, func(stretch editor.Stretch, err error) ui.Request {
		if err != nil {
			return a.refuse(err)
		}
		stretch.Copy(&a.env)
		return ui.Stay()
	})
}

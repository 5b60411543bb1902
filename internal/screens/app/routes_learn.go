package app

import (
	"minofall/core"
	"minofall/internal/screens/drills"
	"minofall/internal/screens/learn"
	"minofall/internal/screens/mistakes"
	"minofall/internal/screens/openers"
	"minofall/internal/screens/title"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/board"
	"minofall/internal/view/ui"
)

func (a *App) openLearn() ui.Request {
	return a.inLearn(func(env *ui.Env, deps learn.Deps) ui.Request { return ui.Push(learn.NewHub(env, deps)) })
}

// practicePlayer returns the settings that every practice board follows.
func (a *App) practicePlayer() board.Player {
	return board.Player{Look: &a.settings.Look, Handling: &a.settings.Handling[0]}
}

// inLearn opens one of Learn's screens, with what they all need.
func (a *App) inLearn(open func(*ui.Env, learn.Deps) ui.Request) ui.Request {
	rules, err := lesson.Rules()
	if err != nil {
		return a.refuse(err)
	}
	env, player, progress := &a.env, a.practicePlayer(), a.files.Store.Learning()
	return open(env, learn.Deps{
		Player: player, Progress: progress, Rules: rules, NewSeed: a.options.NewSeed, Editor: a.openEditor,
		Drills:   func() ui.Tile { return drills.Tile(env, a.drillDeps(rules)) },
		Openers:  func() ui.Tile { return openers.Tile(env, a.openersDeps(rules)) },
		Mistakes: func() ui.Tile { return mistakes.Tile(env, a.mistakesDeps()) },
		Coach:    a.openCoach, RateFinesse: a.rateFinesse,
	})
}

func (a *App) mistakesDeps() mistakes.Deps {
	return mistakes.Deps{
		Player: a.practicePlayer(), Store: a.files.Store, Clock: a.options.Clock, Replays: a.openReplays,
	}
}

func (a *App) openersDeps(rules *core.Rules) openers.Deps {
	return openers.Deps{
		Player: a.practicePlayer(), Progress: a.files.Store.Learning(), Rules: rules, NewSeed: a.options.NewSeed,
	}
}

func (a *App) openLesson(id string) ui.Request {
	return a.inLearn(func(env *ui.Env, deps learn.Deps) ui.Request { return learn.OpenLesson(env, deps, id) })
}

// course gives the title screen its line about the lessons, once the progress has been read.
func (a *App) course() (title.Course, bool) {
	progress := a.files.Store.Learning()
	if !progress.Ready() {
		return title.Course{}, false
	}
	course := learn.CourseOf(progress)
	return title.Course{
		Summary: course.Summary(a.env.Translator), Brief: course.Brief(a.env.Translator), Begun: course.Done > 0,
	}, true
}

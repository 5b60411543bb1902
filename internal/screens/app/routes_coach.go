package app

import (
	"minofall/internal/files/config"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/screens/coach"
	"minofall/internal/screens/drills"
	"minofall/internal/screens/game"
	"minofall/internal/screens/learn"
	"minofall/internal/screens/mistakes"
	"minofall/internal/screens/solo"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/progress"
	"minofall/internal/view/ui"
)

func (a *App) openCoach() ui.Request { return ui.Push(a.newCoach()) }

func (a *App) newCoach() ui.Screen {
	return coach.New(coach.Deps{
		Analyst: &a.analyst, Lesson: a.openLesson,
		MistakesDue: func() (int, bool) { return mistakes.Due(a.mistakesDeps()) },
		Mistakes: func(count int, each func()) ui.Request {
			return mistakes.OpenDue(&a.env, a.mistakesDeps(), count, each)
		},
		Finesse: func(count int, each func()) ui.Request {
			return a.inLearn(func(env *ui.Env, deps learn.Deps) ui.Request {
				return learn.OpenFinesse(env, deps, count, each)
			})
		},
		DrillsOf: drills.KindsOf,
		Drill: func(kind drill.Kind, count int, each func()) ui.Request {
			return a.openDrill(drills.Run{Kind: kind, Count: count, Each: func(drills.Tally) { each() }})
		},
		Play: func(mode seat.Mode) ui.Request { return a.start(a.coachGame(mode)) },
		Leaderboard: func(mode seat.Mode) records.LeaderboardKey {
			header := a.coachGame(mode)
			return records.KeyOf(&header)
		},
	})
}

func (a *App) rateFinesse(clean bool) {
	a.files.Store.Skills().Record(progress.Attempt{
		Skill: progress.Finesse, Rating: progress.PlacementRating, Solved: clean, At: a.options.Clock(),
	})
}

// coachGame describes a game under the player's chosen rules, or the modern ones if those cannot show every skill.
func (a *App) coachGame(mode seat.Mode) replay.Header {
	set := a.chosenRules()
	if set.Err != nil || !set.Rules.Traits().Spins || !set.Rules.Traits().HardDrop {
		set = a.files.Rules.Named("modern")
	}
	return solo.Header(solo.Fit(config.GameChoice{Mode: mode, Goal: config.UsualGoal}, set.Rules), set)
}

// coachOnResults returns false until the skills have been read.
func (a *App) coachOnResults() (game.Coach, bool) {
	return game.Coach{
		Remark: a.analyst.Remark, CountsForToday: a.analyst.CountsForToday,
		Today: func() ui.Request { return ui.OverTitle(a.newCoach) },
	}, a.files.Store.Skills().Ready()
}

// advanceAnalyst lets games be studied only on the screens that show the result, and on the title screen between
// games. Nothing is read there until a game has ended, or the player has been where games are imported.
func (a *App) advanceAnalyst() {
	switch a.Screen() {
	case "title", "results", "match result", "coach":
		a.analyst.Update()
	case "imported", "own-name":
		a.analyst.LookAgain()
	default:
		a.analyst.Stop()
	}
}

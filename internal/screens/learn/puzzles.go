package learn

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// numberedPuzzle is a puzzle with its place among them all, counted from 1, and its key in the player's progress.
type numberedPuzzle struct {
	*lesson.Puzzle
	number int
	key    string
}

func (p numberedPuzzle) kind() lesson.PuzzleKind { return lesson.PuzzleKindOf(&p.Goal) }

func loadPuzzles() ([]numberedPuzzle, error) {
	all, err := lesson.Puzzles()
	list := make([]numberedPuzzle, len(all))
	for i := range all {
		list[i] = numberedPuzzle{&all[i], i + 1, all[i].ProgressKey()}
	}
	return list, err
}

func countSolved(progress *store.Learning, list []numberedPuzzle) (solved int) {
	for _, p := range list {
		if progress.Get(p.key) > 0 {
			solved++
		}
	}
	return solved
}

func puzzlesTile(env *ui.Env, deps Deps, load func() ([]numberedPuzzle, error)) ui.Tile {
	list, err := load()
	counts := i18n.Args{"Solved": scene.Count(countSolved(deps.Progress, list)), "Count": scene.Count(len(list))}
	return ui.Tile{
		Title: env.Tr("Puzzles"), Detail: env.Trf("{{.Solved}} of {{.Count}} solved", counts),
		About:    env.Tr("Spins, perfect clears, digs and combos, from one piece to six."),
		Backdrop: scene.Cavern, Piece: playfield.Emblem(core.S),
		Do: func() ui.Request {
			if err != nil {
				return ui.Refuse(env, err)
			}
			return ui.Push(newPuzzleBrowser(env, deps, list))
		},
	}
}

// puzzleStyle is what the screens say of a kind of puzzle, and what they show behind it.
type puzzleStyle struct {
	name, plural, advice i18n.Msg
	backdrop             scene.Backdrop
}

func styleOf(kind lesson.PuzzleKind) puzzleStyle {
	return [lesson.Kinds]puzzleStyle{
		lesson.SpinPuzzle: {
			name: "T-spin", plural: "Spins", backdrop: scene.Dusk,
			advice: "Find the slot, or build it. The T's last move must be a turn.",
		},
		lesson.PerfectClearPuzzle: {
			name: "Perfect clear", plural: "Perfect clears", backdrop: scene.Aurora,
			advice: "Every piece has its place. A line that clears early can make room for the rest.",
		},
		lesson.DigPuzzle: {
			name: "Dig", plural: "Digs", backdrop: scene.Cavern,
			advice: "Clear what covers each gap, and leave nothing over the next one.",
		},
		lesson.ComboPuzzle: {
			name: "Combo", plural: "Combos", backdrop: scene.Sea,
			advice: "What one clear leaves behind must suit the next piece.",
		},
	}[kind]
}

// starsOf writes a puzzle's difficulty.
func starsOf(p numberedPuzzle) string {
	const star, stars = "★", "★★★★★"
	return stars[:p.Stars()*len(star)]
}

// playPuzzles opens a list at one of its puzzles. opened is told of each one that comes up.
func playPuzzles(env *ui.Env, deps Deps, list []numberedPuzzle, first int, opened func(i int)) ui.Request {
	rules, err := lesson.PuzzleRules()
	if err != nil {
		return ui.Refuse(env, err)
	}
	return openSeries(env, deps, series{
		name: "puzzle", count: len(list), next: "Next puzzle",
		hint: func() hintSearch { return lesson.NewSearch(rules).Hint },
		at: func(i int) ([]exercise, error) {
			opened(i)
			p, style := list[i], styleOf(list[i].kind())
			return []exercise{{
				Position: lesson.Position{Exercise: p.Exercise}, rules: deps.Rules,
				backdrop: style.backdrop, title: env.Tr(style.name), words: env.Tr(style.advice),
				label: env.Trf("PUZZLE {{.}}", scene.Count(p.number)) + "  " + starsOf(p),
			}}, nil
		},
		solved: func(i int, shown bool) {
			if !shown {
				deps.Progress.Set(list[i].key, 1)
			}
		},
	}, first)
}

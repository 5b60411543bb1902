package drills

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/progress"
)

// style is what the screens say and show of a kind of drill, and the skill that it rates.
type style struct {
	name, about, advice i18n.Msg
	skill               progress.Skill
	backdrop            scene.Backdrop
	emblem              core.Kind
}

// KindsOf returns the kinds of drill that rate a skill.
func KindsOf(skill progress.Skill) []drill.Kind {
	return slices.DeleteFunc(drill.Kinds(), func(kind drill.Kind) bool { return styleOf(kind).skill != skill })
}

func styleOf(kind drill.Kind) style {
	return [...]style{
		drill.FindSpin: {
			name: "Find a spin", skill: progress.Spins, backdrop: scene.Dusk, emblem: core.T,
			about:  "A T-slot is hidden in the stack. Find it, fill its rows, and spin the T in.",
			advice: "The slot is already there. Fill its rows, and keep the way in open.",
		},
		drill.BuildSpin: {
			name: "Build a spin", skill: progress.Spins, backdrop: scene.City, emblem: core.Z,
			about:  "There is no T-slot yet. Make one from the pieces in view, and use it.",
			advice: "Look for a gap that suits the T, and give it a roof.",
		},
		drill.Dig: {
			name: "Dig", skill: progress.Digging, backdrop: scene.Cavern, emblem: core.L,
			about:  "Get down through the garbage with only a few pieces.",
			advice: "Clear what covers each gap, and leave nothing over the next one.",
		},
		drill.Stack: {
			name: "Stack cleanly", skill: progress.Stacking, backdrop: scene.Garden, emblem: core.O,
			about:  "Fit awkward pieces under a line, without making a hole.",
			advice: "Read the whole queue first, and save a place for each piece.",
		},
		drill.Repair: {
			name: "Repair a misdrop", skill: progress.Stacking, backdrop: scene.Dunes, emblem: core.S,
			about:  "A piece has landed one column off. Undo the damage quickly.",
			advice: "Slide a piece under the misdrop, or clear the rows that cover the hole.",
		},
		drill.Decide: {
			name: "Beat the clock", skill: progress.Speed, backdrop: scene.Highway, emblem: core.I,
			about:  "Place a few pieces without a hole before the time runs out.",
			advice: "Take the first good place that you see.",
		},
		drill.AnswerAttack: {
			name: "Answer an attack", skill: progress.Attack, backdrop: scene.Volcano, emblem: core.J,
			about:  "Garbage is on its way. Find the clears that cancel all of it.",
			advice: "Quads, T-spins and combos cancel the most.",
		},
		drill.PerfectClear: {
			name: "Perfect clear", skill: progress.PerfectClears, backdrop: scene.Aurora, emblem: core.O,
			about:  "Finish a stack so that nothing is left on the field.",
			advice: "Every piece has its place. A line that clears early can make room for the rest.",
		},
	}[kind]
}

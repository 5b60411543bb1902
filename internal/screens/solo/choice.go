package solo

import (
	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/view/ui"
)

// Fit brings a remembered choice within what its mode and rules offer.
func Fit(choice config.GameChoice, rules *core.Rules) config.GameChoice {
	t := rules.Traits()
	if !choice.Mode.AllowsGoal(choice.Goal) {
		choice.Goal = choice.Mode.UsualGoal(rules)
	}
	if !choice.Mode.Spec().StartOptions {
		choice.Level, choice.Garbage = 0, 0
	}
	choice.Level = ui.Clamp(choice.Level, t.FirstLevel, t.LastStartLevel)
	choice.Garbage = min(choice.Garbage, t.Rubble)
	return choice
}

// Header describes the game that a choice stands for. The seed and the handling are left for its start.
func Header(choice config.GameChoice, set config.RuleSet) replay.Header {
	return replay.Header{
		RulesID: set.ID, Rival: rivalOf(choice),
		Setup: seat.Setup{
			Mode: choice.Mode, Rules: set.Rules, Goal: choice.Goal, Level: choice.Level,
			NoGravity: choice.Mode.Spec().Practice && !choice.Gravity,
			Players:   []seat.Player{{Rubble: choice.Garbage}},
		},
	}
}

// withMode returns a choice changed to a mode. The goal and the replay of another mode would not suit it.
func withMode(choice config.GameChoice, mode seat.Mode) config.GameChoice {
	if choice.Mode != mode {
		choice.Mode, choice.Goal = mode, config.UsualGoal
		choice = withoutChosenRival(choice)
	}
	return choice
}

// withoutChosenRival forgets the replay to race, which suits only its own mode and goal.
func withoutChosenRival(choice config.GameChoice) config.GameChoice {
	choice.Race.Replay = ""
	if choice.Race.Rival == config.ChosenRival {
		choice.Race.Rival = config.NoRival
	}
	return choice
}

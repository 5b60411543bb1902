package label

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
)

// Counted heads the figure that a custom game's goal counts.
func Counted(count core.Count) i18n.Msg {
	switch count {
	case core.CountLines:
		return "LINES"
	case core.CountTime, core.CountSurvival:
		return "TIME"
	case core.CountDug:
		return "ROWS DUG"
	case core.CountPieces:
		return "PIECES"
	case core.CountSent:
		return "ROWS SENT"
	case core.CountTSpinDoubles:
		return "T-SPIN DOUBLES"
	case core.CountSpins:
		return "SPINS"
	case core.CountQuads:
		return "QUADS"
	case core.CountPerfects:
		return "ALL CLEARS"
	case core.CountCombo:
		return "COMBO"
	case core.CountBackToBack:
		return "BACK-TO-BACK"
	default:
		return "SCORE"
	}
}

// Allowed names the only clears that a goal allows. It is empty if it allows any.
func Allowed(kind core.ClearKind) i18n.Msg {
	switch kind {
	case core.OnlySingles:
		return "Singles only"
	case core.OnlyQuads:
		return "Quads only"
	case core.OnlySpins:
		return "Spins only"
	case core.OnlyTSpinDoubles:
		return "T-spin doubles only"
	default:
		return ""
	}
}

// Failure says why a custom game failed.
func Failure(failure seat.Failure) i18n.Msg {
	return map[seat.Failure]i18n.Msg{
		seat.WrongClear: "Wrong kind of clear", seat.FinesseFault: "Finesse fault",
		seat.BrokenCombo: "Combo broken", seat.BrokenBackToBack: "Back-to-back broken",
		seat.OutOfTime: "Out of time", seat.OutOfPieces: "Out of pieces",
	}[failure]
}

// Target says what a goal counts, and to how many, such as "QUADS 10". It is empty if the goal counts nothing.
func Target(t *i18n.Translator, goal core.Goal) string {
	switch name := t.Tr(Counted(goal.Count)); {
	case goal.Count == core.CountNothing:
		return ""
	case goal.Target == 0:
		return name
	case goal.Count.InSeconds():
		return name + " " + scene.Clock(goal.Target*1000).String()
	default:
		return name + " " + scene.Count(goal.Target).String()
	}
}

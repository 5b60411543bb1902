package label

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/teach/lesson"
)

// ExerciseGoal states an exercise's goal, with its limits.
func ExerciseGoal(t *i18n.Translator, g *lesson.Goal) string {
	words := mainGoal(t, g)
	if g.Well > 0 {
		words = Sentences(t, words, t.Trf("Keep column {{.}} as the well.", g.Well))
	}
	if g.AsksForClear() && g.Height > 0 {
		words = Sentences(t, words, t.Trf("Stay within {{.}} rows.", g.Height))
	}
	if g.AsksForClear() && g.NoHoles {
		words = Sentences(t, words, t.Tr("Leave no hole."))
	}
	return words
}

func mainGoal(t *i18n.Translator, g *lesson.Goal) string {
	switch {
	case g.KnockOut:
		return t.Tr("Goal: make your opponent top out.")
	case g.Cancel > 0:
		return t.Trf("Goal: cancel {{.}} rows, and let none in.", scene.Count(g.Cancel))
	case g.Send > 0:
		return t.Trf("Goal: send {{.}} rows. Those that cancel do not count.", scene.Count(g.Send))
	case g.Spin == 2 && g.Quads == 1:
		return t.Tr("Goal: a T-spin double and a quad.")
	case g.Combo > 0 && g.Dig:
		return t.Tr("Goal: clear every grey row, with a line for each piece.")
	case g.Perfect:
		return t.Tr("Goal: leave the field empty.")
	case g.BackToBack > 0:
		return t.Trf("Goal: {{.}} quads or T-spins, with no other clear between.", scene.Count(g.BackToBack))
	case g.Spins > 1 && g.Spin == 2:
		return t.Trf("Goal: {{.}} T-spin doubles.", scene.Count(g.Spins))
	case g.Spin == 1:
		return t.Tr("Goal: a T-spin single.")
	case g.Spin == 2:
		return t.Tr("Goal: a T-spin double.")
	case g.Spin > 2:
		return t.Tr("Goal: a T-spin triple.")
	case g.Combo > 0:
		return t.Trf("Goal: {{.}} pieces in a row must each clear a line.", scene.Count(g.Combo))
	case g.Quads == 1:
		return t.Tr("Goal: clear four lines at once.")
	case g.Quads > 1:
		return t.Trf("Goal: {{.}} quads.", scene.Count(g.Quads))
	case g.Dig:
		return t.Tr("Goal: clear every grey row.")
	case g.FewestKeys:
		return t.Tr("Goal: fill each green outline with the fewest keys.")
	case g.Outlines:
		return t.Tr("Goal: fill each green outline.")
	case g.Lines == 1:
		return t.Tr("Goal: clear a line.")
	case g.Lines > 1:
		return t.Trf("Goal: clear {{.}} lines.", scene.Count(g.Lines))
	case g.Height > 0:
		return t.Trf("Goal: place every piece within {{.}} rows, and leave no hole.", scene.Count(g.Height))
	default:
		return t.Tr("Goal: place every piece, and leave no hole.")
	}
}

// Miss says why an attempt at an exercise failed.
func Miss(v lesson.Verdict) i18n.Msg {
	return [...]i18n.Msg{
		lesson.WrongPiece:      "The outline is for another piece. Swap with the hold.",
		lesson.WrongTurn:       "It faced the wrong way. Turn it to match the outline.",
		lesson.WrongPlace:      "It missed the outline. Line up its shadow before you drop.",
		lesson.ExtraKeys:       "Right place, but fewer keys would do.",
		lesson.Hole:            "That covered an empty cell and made a hole.",
		lesson.TooHigh:         "That went too high. Fill the low places first.",
		lesson.WellFilled:      "That went into the well. Only a quad may use it.",
		lesson.GarbageRose:     "That piece cleared nothing, so the garbage came in.",
		lesson.TooFewCancelled: "The pieces ran out before enough garbage was cancelled.",
		lesson.TooFewSent:      "Too little reached the opponent. An attack first cancels whatever is waiting.",
		lesson.OpponentStands:  "Your opponent survived. The attack must come when neither side can cancel it.",
		lesson.ToppedOut:       "The stack reached the top.",
		lesson.TooFewLines:     "The pieces ran out with lines still to clear.",
		lesson.NoQuad:          "No quad: an upright I must fill four rows at once.",
		lesson.NoSpin:          "No T-spin: the T's last move must be a turn into the slot.",
		lesson.OnlyMiniSpin:    "Only a mini T-spin: both corners beside the T's point must be filled.",
		lesson.SmallSpin:       "A T-spin, but it cleared too few lines.",
		lesson.TooFewSpins:     "The pieces ran out with a T-spin still to make.",
		lesson.ShortCombo:      "The combo broke: every piece must clear a line.",
		lesson.NoBackToBack:    "No back-to-back: a quad or T-spin was missed, or a plain clear came between.",
		lesson.NotEmpty:        "The pieces ran out with blocks still on the field.",
		lesson.GarbageLeft:     "The pieces ran out with grey rows left. Keep their gaps uncovered.",
		lesson.HolesLeft:       "The pieces ran out with a hole still covered.",
	}[v]
}

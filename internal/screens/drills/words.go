package drills

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/lesson"
)

func goalWords(tr *i18n.Translator, e *drill.Exercise) string {
	switch g := &e.Goal; {
	case g.Perfect:
		return tr.Tr("Goal: leave the field empty.")
	case g.Spins > 1:
		return tr.Trf("Goal: {{.}} T-spin doubles.", scene.Count(g.Spins))
	case g.Spin > 0:
		return tr.Tr([...]i18n.Msg{
			"Goal: a T-spin single.", "Goal: a T-spin double.", "Goal: a T-spin triple.",
		}[g.Spin-1])
	case g.Dig:
		return tr.Tr("Goal: clear every grey row.")
	case g.Mend:
		return tr.Tr("Goal: leave no empty cell covered.")
	case g.Cancel > 0:
		return tr.Trf("Goal: cancel all {{.}} incoming rows.", scene.Count(g.Cancel))
	default:
		return tr.Tr("Goal: place every piece under the line, and make no hole.")
	}
}

// missWords says what a failed attempt lacked.
func missWords(tr *i18n.Translator, e *drill.Exercise, game *core.Game, verdict lesson.Verdict) string {
	waiting, _ := game.Incoming()
	switch g := &e.Goal; {
	case verdict == lesson.ToppedOut:
		return tr.Tr("The stack reached the top.")
	case verdict == lesson.Hole:
		return tr.Tr("That covered an empty cell and made a hole.")
	case verdict == lesson.OnlyMiniSpin:
		return tr.Tr("Only a mini T-spin: both corners beside the T's point must be filled.")
	case verdict == lesson.SmallSpin:
		return tr.Tr("A T-spin, but it cleared too few lines.")
	case verdict == lesson.TooFewSpins:
		return tr.Tr("The pieces ran out with a T-spin still to make.")
	case g.Spin > 0:
		return tr.Tr("No T-spin: the T's last move must be a turn into the slot.")
	case g.Perfect:
		return tr.Tr("The pieces cannot empty the field now.")
	case g.Dig:
		return tr.Trf("Grey rows left: {{.}}.", scene.Count(game.GarbageLeft()))
	case g.Mend:
		return tr.Trf("Empty cells still covered: {{.}}.", scene.Count(lesson.Holes(game)))
	case g.Cancel > 0:
		return tr.Trf("You cancelled {{.Cancelled}} of the {{.Rows}} rows.",
			i18n.Args{"Cancelled": scene.Count(g.Cancel - waiting), "Rows": scene.Count(g.Cancel)})
	default:
		return tr.Tr("That went too high. Fill the low places first.")
	}
}

// wayWords adds to the words of a miss the piece, counted from 1, before which there was still a way.
func wayWords(tr *i18n.Translator, miss string, number int, piece core.Kind) string {
	words := i18n.Msg("{{.Miss}} There was still a way before piece {{.Number}}, the {{.Piece}}.")
	if number == 1 {
		words = "{{.Miss}} Try a different first move than that {{.Piece}}."
	}
	return tr.Trf(words, i18n.Args{"Miss": miss, "Number": scene.Count(number), "Piece": piece.String()})
}

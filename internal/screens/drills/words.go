package drills

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/label"
)

// goalWords states a goal as a lesson does, unless the drill judges or shows it differently.
func goalWords(tr *i18n.Translator, e *drill.Exercise) string {
	switch g := &e.Goal; {
	case g.Mend:
		return tr.Tr("Goal: leave no empty cell covered.")
	case g.Cancel > 0:
		return tr.Trf("Goal: cancel all {{.}} incoming rows.", scene.Count(g.Cancel))
	case g.Height > 0:
		return tr.Tr("Goal: place every piece under the line, and make no hole.")
	default:
		return label.ExerciseGoal(tr, g)
	}
}

// missWords says what a failed attempt lacked.
func missWords(tr *i18n.Translator, e *drill.Exercise, game *core.Game, verdict lesson.Verdict) string {
	waiting, _ := game.Incoming()
	switch g := &e.Goal; {
	case verdict == lesson.ToppedOut, verdict == lesson.Hole,
		verdict == lesson.OnlyMiniSpin, verdict == lesson.SmallSpin, verdict == lesson.TooFewSpins:
		return tr.Tr(label.Miss(verdict))
	case g.Spin > 0:
		return tr.Tr(label.Miss(lesson.NoSpin))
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
		return tr.Tr(label.Miss(lesson.TooHigh))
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

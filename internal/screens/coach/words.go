package coach

import (
	"math"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/teach/progress"
)

// skillStyle is how a skill is named and coloured.
type skillStyle struct {
	name, training i18n.Msg
	tone           scene.Tone
}

func styleOf(skill progress.Skill) skillStyle {
	switch skill {
	case progress.Speed:
		return skillStyle{"Speed", "Decide faster", scene.Accent}
	case progress.Finesse:
		return skillStyle{"Finesse", "Waste no keys", scene.Violet}
	case progress.Stacking:
		return skillStyle{"Stacking", "Stack without holes", scene.Gold}
	case progress.Digging:
		return skillStyle{"Digging", "Dig without burying", scene.Ink}
	case progress.Spins:
		return skillStyle{"Spins", "Find and build spins", scene.Violet}
	case progress.Attack:
		return skillStyle{"Attack", "Answer attacks", scene.Danger}
	default:
		return skillStyle{"Perfect clears", "Find perfect clears", scene.Good}
	}
}

func reasonWords(reason progress.Reason) i18n.Msg {
	switch reason {
	case progress.IsWeakest:
		return "Your weakest skill"
	case progress.IsUnknown:
		return "To find your level"
	default:
		return "Nothing lags, so each takes its turn"
	}
}

// figureWords gives a skill's plain figure from games, or failing that from drills.
func figureWords(tr *i18n.Translator, s progress.Standing) string {
	if s.Played.Of == 0 {
		return tr.Trf("Solved {{.Count}} of {{.Of}}", i18n.Args{"Count": s.Drilled.Count, "Of": s.Drilled.Of})
	}
	return tallyWords(tr, s.Skill, s.Played)
}

func tallyWords(tr *i18n.Translator, skill progress.Skill, t progress.Tally) string {
	scaled := func(by, ratio float64) int { return int(math.Round(by * ratio)) }
	inverse := progress.Tally{Count: t.Of, Of: t.Count}.Ratio()
	switch {
	case skill == progress.Speed:
		return tr.Trf("{{.}} pieces a second", scene.Hundredths(scaled(100*1000, inverse)))
	case skill == progress.Finesse:
		return tr.Trf("{{.}} in the fewest keys", scene.Percent(scaled(100, 1-t.Ratio())))
	case skill == progress.Stacking && t.Count == 0:
		return tr.Trf("No hole in {{.}} pieces", scene.Count(t.Of))
	case skill == progress.Stacking:
		return tr.Trf("1 hole in {{.}} pieces", scene.Count(scaled(1, inverse)))
	case skill == progress.Digging && t.Count == 0:
		return tr.Trf("No row dug in {{.}} pieces", scene.Count(t.Of))
	case skill == progress.Digging:
		return tr.Trf("{{.}} pieces a row", scene.Tenths(scaled(10, inverse)))
	case skill == progress.Spins:
		return tr.Trf("{{.}} of T pieces spun", scene.Percent(scaled(100, t.Ratio())))
	case skill == progress.Attack:
		return tr.Trf("{{.}} rows a piece", scene.Hundredths(scaled(100, t.Ratio())))
	default:
		return tr.Trf("Took {{.Count}} of {{.Of}} chances", i18n.Args{"Count": t.Count, "Of": t.Of})
	}
}

func targetWords(tr *i18n.Translator, t progress.Target) (goal, toGo string) {
	switch {
	case t.Skill != "":
		args := i18n.Args{"Skill": tr.Tr(styleOf(t.Skill).name), "Rating": scene.Count(t.Goal)}
		return tr.Trf("{{.Skill}} to {{.Rating}}", args), tr.Trf("{{.}} to go", t.Goal-t.Now)
	case t.Goal == 0:
		return tr.Tr("Finish a Sprint"), ""
	default:
		tenths := (t.Now-t.Goal)/100 + 1
		return tr.Trf("Sprint under {{.}}", scene.Clock(t.Goal)), tr.Trf("{{.}} s to go", scene.Tenths(tenths))
	}
}

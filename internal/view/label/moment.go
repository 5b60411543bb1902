package label

import (
	"minofall/internal/base/i18n"
	"minofall/internal/teach/match"
)

// MomentWords is a moment of a round, in words.
type MomentWords struct {
	// Title is like the headline of a [Reason], and is empty for a fault, which has that.
	Title string
	// Detail is the chief thing that followed, in a few words. Sentences says all of it.
	Detail, Sentences string
}

// Moment puts a moment into words. other names the opponent in a spike.
func Moment(t *i18n.Translator, m match.Moment, other string) (w MomentWords) {
	args := i18n.Args{"Name": other, "Rows": m.Rows, "Rose": m.Rose}
	switch m.Kind {
	case match.Fault:
		w = aftermath(t, m)
	case match.SpikeTaken:
		w.Title, w.Detail = t.Trf("took a spike of {{.}}", m.Rows), rowsRose(t, m.Rose)
		w.Sentences = t.Trf("{{.Name}} sent {{.Rows}} rows, and {{.Rose}} of them rose.", args)
	case match.SpikeLanded:
		w.Title, w.Detail = t.Trf("sent a spike of {{.}}", m.Rows), rowsRose(t, m.Rose)
		w.Sentences = t.Trf("{{.Rows}} rows went to {{.Name}}, and {{.Rose}} of them rose.", args)
	case match.SpikeCancelled:
		w.Title, w.Detail = t.Tr("an attack came to nothing"), t.Trf("{{.}} rows, all cancelled", m.Rows)
		w.Sentences = t.Trf("{{.Rows}} rows went to {{.Name}}, who cancelled them all.", args)
	case match.Defence:
		w.Title, w.Detail = t.Tr("fought off an attack"), t.Trf("{{.}} rows cancelled", m.Rows)
		w.Sentences = t.Trf("The clears from here cancelled {{.}} rows that were waiting to rise.", m.Rows)
	}
	if m.TopsOut {
		detail, sentence := topOut(t, m, other)
		w.Detail, w.Sentences = detail, Sentences(t, w.Sentences, sentence)
	}
	return w
}

func rowsRose(t *i18n.Translator, rows int) string {
	return t.Trn(i18n.Plural{One: "1 row rose", Other: "{{.}} rows rose"}, rows)
}

// aftermath tells of the greater of the garbage that followed a fault and the attack that it lost.
// Before a top-out, only the garbage matters.
func aftermath(t *i18n.Translator, m match.Moment) (w MomentWords) {
	switch {
	case m.Forgone > 0 && 2*m.Forgone >= m.Rose && !m.TopsOut:
		w.Detail = t.Trn(i18n.Plural{One: "1 row of attack lost", Other: "{{.}} rows of attack lost"}, m.Forgone)
		w.Sentences = t.Trn(i18n.Plural{
			One: "The better line has 1 more row of attack.", Other: "The better line has {{.}} more rows of attack.",
		}, m.Forgone)
	case m.Rose > 0 && m.TopsOut && m.After < match.AftermathPieces:
		w.Sentences = t.Trn(i18n.Plural{
			One: "A row of garbage followed.", Other: "{{.}} rows of garbage followed.",
		}, m.Rose)
	case m.Rose > 0:
		w.Detail = t.Trn(i18n.Plural{One: "Then 1 row rose", Other: "Then {{.}} rows rose"}, m.Rose)
		w.Sentences = t.Trnf(i18n.Plural{
			One:   "A row of garbage rose within {{.Pieces}} pieces.",
			Other: "{{.Rows}} rows of garbage rose within {{.Pieces}} pieces.",
		}, m.Rose, i18n.Args{"Rows": m.Rose, "Pieces": match.AftermathPieces})
	}
	return w
}

func topOut(t *i18n.Translator, m match.Moment, other string) (detail, sentence string) {
	switch {
	case m.After == 0 && m.Kind == match.SpikeLanded:
		return t.Tr("A knockout followed"), t.Tr("The top-out came at once.")
	case m.After == 0:
		return t.Tr("The last piece"), t.Tr("The top-out came at once.")
	case m.Kind == match.SpikeLanded:
		return t.Tr("A knockout followed"), t.Trnf(i18n.Plural{
			One: "{{.Name}} topped out a piece later.", Other: "{{.Name}} topped out {{.Count}} pieces later.",
		}, m.After, i18n.Args{"Name": other, "Count": m.After})
	}
	detail = t.Trn(i18n.Plural{One: "Out 1 piece later", Other: "Out {{.}} pieces later"}, m.After)
	return detail, t.Trn(i18n.Plural{
		One: "The top-out came with the next piece.", Other: "The top-out came {{.}} pieces later.",
	}, m.After)
}

// Threat lists what a player has ready, the most pressing first.
func Threat(t *i18n.Translator, threat match.Threat) (lines []string) {
	spins := [...]i18n.Msg{"T-spin single", "T-spin double", "T-spin triple"}
	prepared := func(name i18n.Msg, hasPiece bool) string {
		if hasPiece {
			return t.Trf("{{.}} ready", t.Tr(name))
		}
		return t.Trf("{{.}} set up", t.Tr(name))
	}
	if threat.TSpinLines > 0 {
		lines = append(lines, prepared(spins[min(threat.TSpinLines, len(spins))-1], threat.HasT))
	}
	if threat.Quad {
		lines = append(lines, prepared("Quad", threat.HasI))
	}
	if threat.Surge > 0 {
		lines = append(lines, t.Trf("Surge {{.}}", threat.Surge))
	}
	if threat.Combo > 0 {
		lines = append(lines, t.Trf("Combo ×{{.}}", threat.Combo))
	}
	if threat.BackToBack > 0 {
		lines = append(lines, t.Trf("Back-to-back ×{{.}}", threat.BackToBack))
	}
	if len(lines) == 0 {
		return []string{t.Tr("No attack set up")}
	}
	return lines
}

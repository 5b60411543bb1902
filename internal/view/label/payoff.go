package label

import (
	"minofall/internal/base/i18n"
	"minofall/internal/teach/reason"
)

// advice is a sentence about the better move, and what its line achieves.
func advice(t *i18n.Translator, r reason.Reason) string {
	p, move := r.Payoff, betterMove(t, r)
	args := i18n.Args{"Move": move, "Count": p.Count, "Pieces": p.Pieces, "Feat": feat(t, p), "Stack": stackLeft(t, p)}
	switch {
	case p.Gain == "":
		return t.Trf("{{.}} fits a little better.", move)
	case p.Gain == reason.Survives:
		return t.Trf("{{.}} leaves room to play on.", move)
	case p.Gain == reason.BackToBack:
		return t.Trf("{{.}} keeps back-to-back alive.", move)
	case p.Gain == reason.OpenWell:
		return t.Trf("{{.}} leaves the well uncovered.", move)
	case p.Gain == reason.Combo:
		return t.Trf("{{.Move}} leads to a combo of {{.Count}} clears.", args)
	case p.Gain == reason.ComboToGarbage:
		return t.Trf("{{.Move}} leads to a combo of {{.Count}} clears, down to the garbage.", args)
	case p.Gain == reason.KeepsCombo:
		return t.Trnf(i18n.Plural{
			One:   "{{.Move}} keeps the combo going.",
			Other: "{{.Move}} keeps the combo going for {{.Count}} more clears.",
		}, p.Count, args)
	case p.Gain == reason.Finishes && p.Count > 0:
		return t.Trnf(i18n.Plural{
			One:   "{{.Move}} lets you finish a piece sooner.",
			Other: "{{.Move}} lets you finish {{.Count}} pieces sooner.",
		}, p.Count, args)
	case args["Feat"] != "" && p.Pieces == 1:
		return t.Trf("{{.Move}} lets you {{.Feat}} at once.", args)
	case args["Feat"] != "":
		return t.Trf("{{.Move}} lets you {{.Feat}} in {{.Pieces}} pieces.", args)
	case p.Pieces == 1:
		return t.Trf("{{.Move}} leaves {{.Stack}}.", args)
	default:
		return t.Trf("{{.Move}} leaves {{.Stack}} after {{.Pieces}} pieces.", args)
	}
}

// feat names what a line does on its way, to follow "lets you". It is empty for other payoffs.
func feat(t *i18n.Translator, p reason.Payoff) string {
	switch p.Gain {
	case reason.Finishes:
		return t.Tr("finish")
	case reason.PerfectClear:
		return t.Tr("make a perfect clear")
	case reason.TSpin:
		spins := [...]i18n.Msg{"make a T-spin single", "make a T-spin double", "make a T-spin triple"}
		return t.Tr(spins[min(p.Count, len(spins))-1])
	case reason.Quad:
		return t.Tr("make a quad")
	case reason.Cancels:
		return t.Trn(i18n.Plural{One: "cancel a row", Other: "cancel {{.}} rows"}, p.Count)
	case reason.Attacks:
		return t.Trn(i18n.Plural{One: "attack with a row", Other: "attack with {{.}} rows"}, p.Count)
	case reason.Digs:
		return t.Trn(i18n.Plural{One: "clear a row of garbage", Other: "clear {{.}} rows of garbage"}, p.Count)
	case reason.ClearsLines:
		return t.Trn(i18n.Plural{One: "clear a line", Other: "clear {{.}} lines"}, p.Count)
	default:
		return ""
	}
}

// stackLeft describes the stack at the end of a line, to follow "leaves". It is empty for other payoffs.
func stackLeft(t *i18n.Translator, p reason.Payoff) string {
	switch p.Gain {
	case reason.NoHoles:
		return t.Tr("a stack with no holes")
	case reason.NoNewHole:
		return t.Tr("no new hole")
	case reason.FewerHoles:
		return t.Trn(i18n.Plural{One: "one hole fewer", Other: "{{.}} fewer holes"}, p.Count)
	case reason.TSlot:
		return t.Tr("a T-spin ready")
	case reason.LessToDig:
		return t.Tr("less to dig through")
	case reason.LowerStack:
		return t.Trn(i18n.Plural{One: "the stack a row lower", Other: "the stack {{.}} rows lower"}, p.Count)
	case reason.FewerGaps:
		return t.Tr("fewer deep gaps")
	case reason.FlatterStack:
		return t.Tr("a flatter stack")
	default:
		return ""
	}
}

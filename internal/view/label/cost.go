package label

import (
	"fmt"

	"minofall/internal/base/i18n"
	"minofall/internal/teach/reason"
	"minofall/internal/teach/review"
)

// Cost puts a cost into words, such as "FINESSE", "2.4 s" and "Mostly J to the right wall".
func Cost(t *i18n.Translator, c review.Cost) (title, amount, detail string) {
	switch c.Measure {
	case review.InPieces:
		amount = t.Trn(i18n.Plural{One: "1 piece", Other: "{{.}} pieces"}, c.Amount)
	case review.InKeys:
		amount = t.Trn(i18n.Plural{One: "1 key", Other: "{{.}} keys"}, c.Amount)
	default:
		amount = t.Trf("{{.}} s", fmt.Sprintf("%.1f", float64(c.Amount)/1000))
	}
	switch c.Habit {
	case review.Holes:
		return t.Tr("HOLES"), amount,
			t.Trn(i18n.Plural{One: "1 piece covered cells", Other: "{{.}} pieces covered cells"}, c.Moves)
	case review.Well:
		return t.Tr("THE WELL"), amount,
			t.Trn(i18n.Plural{One: "Blocked once", Other: "Blocked {{.}} times"}, c.Moves)
	case review.Digging:
		return t.Tr("DIGGING"), amount,
			t.Trn(i18n.Plural{One: "1 piece buried a hole", Other: "{{.}} pieces buried holes"}, c.Moves)
	case review.TSpins:
		return t.Tr("T-SPINS"), amount,
			t.Trn(i18n.Plural{One: "1 chance lost", Other: "{{.}} chances lost"}, c.Moves)
	case review.Chances:
		return t.Tr("CLEARS"), amount,
			t.Trn(i18n.Plural{One: "1 chance lost", Other: "{{.}} chances lost"}, c.Moves)
	case review.Finesse:
		return t.Tr("FINESSE"), amount, t.Trf(mostly(c.Place), c.Drill.Focus.Pieces[0].String())
	case review.Hesitation:
		return t.Tr("HESITATION"), amount, pauses(t, c)
	default:
		return t.Tr("STACKING"), amount,
			t.Trn(i18n.Plural{One: "1 piece fitted badly", Other: "{{.}} pieces fitted badly"}, c.Moves)
	}
}

func mostly(place reason.Place) i18n.Msg {
	switch place {
	case reason.LeftWall:
		return "Mostly {{.}} to the left wall"
	case reason.OnLeft:
		return "Mostly {{.}} to the left"
	case reason.OnRight:
		return "Mostly {{.}} to the right"
	case reason.RightWall:
		return "Mostly {{.}} to the right wall"
	default:
		return "Mostly {{.}} in the middle"
	}
}

func pauses(t *i18n.Translator, c review.Cost) string {
	pieces := c.Drill.Focus.Pieces
	switch len(pieces) {
	case 0:
		return t.Trn(i18n.Plural{One: "1 long pause", Other: "{{.}} long pauses"}, c.Moves)
	case 1:
		return t.Trf("Most often before {{.}}", pieces[0].String())
	default:
		return t.Trf("Most often before {{.First}} and {{.Second}}",
			i18n.Args{"First": pieces[0].String(), "Second": pieces[1].String()})
	}
}

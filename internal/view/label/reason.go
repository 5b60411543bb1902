package label

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/teach/review"
)

// Reason puts a reason into words. The headline, such as "the O covers 4 cells", is made to follow
// "Piece 34 · ". The sentences say what the better line achieves, and what became of any holes.
// Both are empty for the zero Reason.
func Reason(t *i18n.Translator, r review.Reason) (headline, sentences string) {
	if r.Cause == "" {
		return "", ""
	}
	headline, sentences = fault(t, r), advice(t, r)
	var outcome string
	switch holes := max(r.Count, 1); {
	case r.Cause == review.BlockedWell && r.NeverDugOut:
		outcome = t.Tr("The well never opened again.")
	case r.Cause == review.BlockedWell && r.DugOutIn > 0:
		outcome = t.Trn(i18n.Plural{
			One: "The next piece reopened the well.", Other: "The well took {{.}} pieces to reopen.",
		}, r.DugOutIn)
	case r.NeverDugOut && holes == 1:
		outcome = t.Tr("The hole stayed to the end.")
	case r.NeverDugOut:
		outcome = t.Tr("The holes were never fully dug out.")
	case r.DugOutIn > 0 && holes == 1:
		outcome = t.Trn(i18n.Plural{
			One: "The next piece mended the hole.", Other: "The hole took {{.}} pieces to dig out.",
		}, r.DugOutIn)
	case r.DugOutIn > 0:
		outcome = t.Trn(i18n.Plural{
			One: "The next piece mended the holes.", Other: "The holes took {{.}} pieces to dig out.",
		}, r.DugOutIn)
	default:
		return headline, sentences
	}
	return headline, t.Trf("{{.Advice}} {{.Outcome}}", i18n.Args{"Advice": sentences, "Outcome": outcome})
}

func fault(t *i18n.Translator, r review.Reason) string {
	piece := r.Piece.String()
	counted := i18n.Args{"Piece": piece, "Count": r.Count}
	switch r.Cause {
	case review.ToppedOut:
		return t.Trf("the {{.}} tops out", piece)
	case review.MissedPerfectClear:
		return t.Trf("the {{.}} misses a perfect clear", piece)
	case review.MissedSpin:
		if r.Better == core.T || r.Payoff.Gain == review.TSpin {
			return t.Trf("the {{.}} misses a T-spin", piece)
		}
		return t.Trf("the {{.}} misses a spin", piece)
	case review.MissedQuad:
		return t.Trf("the {{.}} misses a quad", piece)
	case review.MissedClear:
		return t.Trnf(i18n.Plural{
			One: "the {{.Piece}} misses a line clear", Other: "the {{.Piece}} misses a clear of {{.Count}} lines",
		}, r.Count, counted)
	case review.ClearedTooSoon:
		return t.Trf("the {{.}} clears too soon", piece)
	case review.BrokeCombo:
		return t.Trf("the {{.}} breaks the combo", piece)
	case review.BrokeBackToBack:
		return t.Trf("the {{.}} breaks back-to-back", piece)
	case review.SpoiledTSlot:
		return t.Trf("the {{.}} spoils the T-slot", piece)
	case review.BlockedWell:
		return t.Trf("the {{.}} blocks the well", piece)
	case review.CoveredCells:
		return t.Trnf(i18n.Plural{
			One: "the {{.Piece}} covers a cell", Other: "the {{.Piece}} covers {{.Count}} cells",
		}, r.Count, counted)
	case review.BuriedGarbage:
		return t.Trf("the {{.}} buries a garbage hole", piece)
	case review.BuriedHole:
		return t.Trf("the {{.}} buries a hole deeper", piece)
	case review.StackedHigh:
		return t.Trf("the {{.Piece}} stacks up to row {{.Count}}", counted)
	case review.WastedT, review.WastedI:
		return t.Trf("the {{.}} is wasted", piece)
	case review.DeepGap:
		return t.Trf("the {{.Piece}} leaves a gap {{.Count}} rows deep", counted)
	case review.SecondGap:
		return t.Trf("the {{.}} leaves another deep gap", piece)
	case review.Jagged:
		return t.Trf("the {{.}} leaves the stack jagged", piece)
	case review.MissedCombo:
		return t.Trf("the {{.}} misses a combo", piece)
	case review.MissedAttack:
		return t.Trf("the {{.}} misses an attack", piece)
	case review.TookGarbage:
		return t.Trf("the {{.}} lets garbage in", piece)
	case review.DelayedFinish:
		return t.Trf("the {{.}} delays the finish", piece)
	case review.NoWayOut:
		return t.Trf("the {{.}} leaves no way out", piece)
	case review.ShouldHold:
		return t.Trf("the {{.}} belongs in the hold", piece)
	case review.ShouldNotHold:
		return t.Trf("the {{.}} should have waited", piece)
	default:
		return t.Trf("the {{.}} has a better place", piece)
	}
}

// betterMove is the subject of advice's sentence.
func betterMove(t *i18n.Translator, r review.Reason) string {
	alone, withPiece := placeWords(r.Place)
	args := i18n.Args{"Piece": r.Better.String(), "Place": t.Tr(withPiece)}
	switch r.Swap {
	case review.WithHold:
		return t.Trf("After a hold, the {{.Piece}} {{.Place}}", args)
	case review.WithoutHold:
		return t.Trf("With no hold, the {{.Piece}} {{.Place}}", args)
	default:
		return t.Tr(alone)
	}
}

// placeWords names a place for the piece that was played, and for another piece.
func placeWords(place review.Place) (alone, withPiece i18n.Msg) {
	switch place {
	case review.LeftWall:
		return "At the left wall it", "at the left wall"
	case review.OnLeft:
		return "On the left it", "on the left"
	case review.OnRight:
		return "On the right it", "on the right"
	case review.RightWall:
		return "At the right wall it", "at the right wall"
	case review.FurtherLeft:
		return "Further left it", ""
	case review.FurtherRight:
		return "Further right it", ""
	case review.Turned:
		return "Turned another way, it", ""
	case review.Tucked:
		return "Tucked in below, it", ""
	case review.OnTop:
		return "Left on top, it", ""
	case review.SpunIn:
		return "Turned into place, it", ""
	default:
		return "In the middle it", "in the middle"
	}
}

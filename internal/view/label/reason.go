package label

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/teach/reason"
)

// Reason puts a reason into words. The headline, such as "the O covers 4 cells", is made to follow
// "Piece 34 · ". The sentences say what the better line achieves, and what became of any holes.
// Both are empty for the zero Reason.
func Reason(t *i18n.Translator, r reason.Reason) (headline, sentences string) {
	if r.Cause == "" {
		return "", ""
	}
	headline, sentences = fault(t, r), advice(t, r)
	var outcome string
	switch holes := max(r.Count, 1); {
	case r.Cause == reason.BlockedWell && r.NeverDugOut:
		outcome = t.Tr("The well never opened again.")
	case r.Cause == reason.BlockedWell && r.DugOutIn > 0:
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
	}
	return headline, Sentences(t, sentences, outcome)
}

func fault(t *i18n.Translator, r reason.Reason) string {
	piece := r.Piece.String()
	counted := i18n.Args{"Piece": piece, "Count": r.Count}
	switch r.Cause {
	case reason.ToppedOut:
		return t.Trf("the {{.}} tops out", piece)
	case reason.FailedGoal:
		return t.Trf("the {{.}} fails the goal", piece)
	case reason.MissedPerfectClear:
		return t.Trf("the {{.}} misses a perfect clear", piece)
	case reason.MissedSpin:
		if r.Better == core.T || r.Payoff.Gain == reason.TSpin {
			return t.Trf("the {{.}} misses a T-spin", piece)
		}
		return t.Trf("the {{.}} misses a spin", piece)
	case reason.MissedQuad:
		return t.Trf("the {{.}} misses a quad", piece)
	case reason.MissedClear:
		return t.Trnf(i18n.Plural{
			One: "the {{.Piece}} misses a line clear", Other: "the {{.Piece}} misses a clear of {{.Count}} lines",
		}, r.Count, counted)
	case reason.ClearedTooSoon:
		return t.Trf("the {{.}} clears too soon", piece)
	case reason.BrokeCombo:
		return t.Trf("the {{.}} breaks the combo", piece)
	case reason.BrokeBackToBack:
		return t.Trf("the {{.}} breaks back-to-back", piece)
	case reason.SpoiledTSlot:
		return t.Trf("the {{.}} spoils the T-slot", piece)
	case reason.BlockedWell:
		return t.Trf("the {{.}} blocks the well", piece)
	case reason.CoveredCells:
		return t.Trnf(i18n.Plural{
			One: "the {{.Piece}} covers a cell", Other: "the {{.Piece}} covers {{.Count}} cells",
		}, r.Count, counted)
	case reason.BuriedGarbage:
		return t.Trf("the {{.}} buries a garbage hole", piece)
	case reason.BuriedHole:
		return t.Trf("the {{.}} buries a hole deeper", piece)
	case reason.StackedHigh:
		return t.Trf("the {{.Piece}} stacks up to row {{.Count}}", counted)
	case reason.WastedT, reason.WastedI:
		return t.Trf("the {{.}} is wasted", piece)
	case reason.DeepGap:
		return t.Trf("the {{.Piece}} leaves a gap {{.Count}} rows deep", counted)
	case reason.SecondGap:
		return t.Trf("the {{.}} leaves another deep gap", piece)
	case reason.Jagged:
		return t.Trf("the {{.}} leaves the stack jagged", piece)
	case reason.MissedCombo:
		return t.Trf("the {{.}} misses a combo", piece)
	case reason.MissedAttack:
		return t.Trf("the {{.}} misses an attack", piece)
	case reason.TookGarbage:
		return t.Trf("the {{.}} lets garbage in", piece)
	case reason.DelayedFinish:
		return t.Trf("the {{.}} delays the finish", piece)
	case reason.NoWayOut:
		return t.Trf("the {{.}} leaves no way out", piece)
	case reason.ShouldHold:
		return t.Trf("the {{.}} belongs in the hold", piece)
	case reason.ShouldNotHold:
		return t.Trf("the {{.}} should have waited", piece)
	default:
		return t.Trf("the {{.}} has a better place", piece)
	}
}

// betterMove is the subject of advice's sentence.
func betterMove(t *i18n.Translator, r reason.Reason) string {
	alone, withPiece := placeWords(r.Place)
	args := i18n.Args{"Piece": r.Better.String(), "Place": t.Tr(withPiece)}
	switch r.Swap {
	case reason.WithHold:
		return t.Trf("After a hold, the {{.Piece}} {{.Place}}", args)
	case reason.WithoutHold:
		return t.Trf("With no hold, the {{.Piece}} {{.Place}}", args)
	default:
		return t.Tr(alone)
	}
}

// placeWords names a place for the piece that was played, and for another piece.
func placeWords(place reason.Place) (alone, withPiece i18n.Msg) {
	switch place {
	case reason.LeftWall:
		return "At the left wall it", "at the left wall"
	case reason.OnLeft:
		return "On the left it", "on the left"
	case reason.OnRight:
		return "On the right it", "on the right"
	case reason.RightWall:
		return "At the right wall it", "at the right wall"
	case reason.FurtherLeft:
		return "Further left it", ""
	case reason.FurtherRight:
		return "Further right it", ""
	case reason.Turned:
		return "Turned another way, it", ""
	case reason.Tucked:
		return "Tucked in below, it", ""
	case reason.OnTop:
		return "Left on top, it", ""
	case reason.SpunIn:
		return "Turned into place, it", ""
	default:
		return "In the middle it", "in the middle"
	}
}

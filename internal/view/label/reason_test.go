package label_test

import (
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/teach/review"
	"minofall/internal/view/label"
)

func TestReasonsReadAsSentences(t *testing.T) {
	covers := review.Reason{
		Cause: review.CoveredCells, Piece: core.O, Count: 4, Better: core.O,
		Place: review.OnLeft, Payoff: review.Payoff{Gain: review.NoHoles, Pieces: 6}, DugOutIn: 9,
	}
	spin := review.Reason{
		Cause: review.MissedSpin, Piece: core.S, Better: core.T, Swap: review.WithHold,
		Place: review.InMiddle, Payoff: review.Payoff{Gain: review.TSpin, Count: 2, Pieces: 1},
	}
	for _, c := range []struct {
		language            i18n.Language
		reason              review.Reason
		headline, sentences string
	}{
		{i18n.English, review.Reason{}, "", ""},
		{
			i18n.English, covers, "the O covers 4 cells",
			"On the left it leaves a stack with no holes after 6 pieces. The holes took 9 pieces to dig out.",
		},
		{i18n.English, spin, "the S misses a T-spin", "After a hold, the T in the middle lets you make a T-spin double at once."},
		{i18n.Simplified, covers, "O 盖住了 4 个空格", "放在左侧，放完 6 块后没有任何空洞。这些空洞用了 9 块才挖开。"},
		{i18n.Traditional, spin, "S 錯過了 T 旋", "先暫存，把 T 放在中間，立即就能打出 T 旋雙消。"},
	} {
		tr := new(i18n.Translator)
		if err := tr.Use(c.language); err != nil {
			t.Fatal(err)
		}
		if headline, sentences := label.Reason(tr, c.reason); headline != c.headline || sentences != c.sentences {
			t.Errorf("got %q and %q, want %q and %q", headline, sentences, c.headline, c.sentences)
		}
	}
}

func TestEveryPayoffHasItsOwnWords(t *testing.T) {
	seen := map[string]review.Gain{}
	for _, gain := range []review.Gain{
		"", review.Survives, review.Finishes, review.PerfectClear, review.TSpin, review.Quad, review.Combo,
		review.ComboToGarbage, review.KeepsCombo, review.Cancels, review.Attacks, review.Digs, review.ClearsLines,
		review.BackToBack, review.NoHoles, review.NoNewHole, review.FewerHoles, review.TSlot, review.OpenWell,
		review.LessToDig, review.LowerStack, review.FewerGaps, review.FlatterStack,
	} {
		r := review.Reason{Cause: review.PoorFit, Payoff: review.Payoff{Gain: gain, Count: 3, Pieces: 5}}
		_, sentence := label.Reason(new(i18n.Translator), r)
		if other, taken := seen[sentence]; taken || strings.Contains(sentence, "  ") {
			t.Errorf("%s reads %q (as does %q)", gain, sentence, other)
		}
		seen[sentence] = gain
	}
}

package label_test

import (
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/teach/reason"
	"minofall/internal/view/label"
)

func TestReasonsReadAsSentences(t *testing.T) {
	covers := reason.Reason{
		Cause: reason.CoveredCells, Piece: core.O, Count: 4, Better: core.O,
		Place: reason.OnLeft, Payoff: reason.Payoff{Gain: reason.NoHoles, Pieces: 6}, DugOutIn: 9,
	}
	spin := reason.Reason{
		Cause: reason.MissedSpin, Piece: core.S, Better: core.T, Swap: reason.WithHold,
		Place: reason.InMiddle, Payoff: reason.Payoff{Gain: reason.TSpin, Count: 2, Pieces: 1},
	}
	for _, c := range []struct {
		language            i18n.Language
		reason              reason.Reason
		headline, sentences string
	}{
		{i18n.English, reason.Reason{}, "", ""},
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
	seen := map[string]reason.Gain{}
	for _, gain := range []reason.Gain{
		"", reason.Survives, reason.Finishes, reason.PerfectClear, reason.TSpin, reason.Quad, reason.Combo,
		reason.ComboToGarbage, reason.KeepsCombo, reason.Cancels, reason.Attacks, reason.Digs, reason.ClearsLines,
		reason.BackToBack, reason.NoHoles, reason.NoNewHole, reason.FewerHoles, reason.TSlot, reason.OpenWell,
		reason.LessToDig, reason.LowerStack, reason.FewerGaps, reason.FlatterStack,
	} {
		r := reason.Reason{Cause: reason.PoorFit, Payoff: reason.Payoff{Gain: gain, Count: 3, Pieces: 5}}
		_, sentence := label.Reason(new(i18n.Translator), r)
		if other, taken := seen[sentence]; taken || strings.Contains(sentence, "  ") {
			t.Errorf("%s reads %q (as does %q)", gain, sentence, other)
		}
		seen[sentence] = gain
	}
}

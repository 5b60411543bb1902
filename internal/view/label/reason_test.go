package label_test

import (
	"testing"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/teach/review"
	"minofall/internal/view/label"
)

func TestReasonsReadAsSentences(t *testing.T) {
	covers := review.Reason{
		Cause: review.CoveredCells, Piece: core.O, Count: 4, Better: core.O,
		Place: review.OnLeft, Merit: review.KeepsClean, DugOutIn: 9,
	}
	spin := review.Reason{
		Cause: review.MissedSpin, Piece: core.S, Better: core.T, Swap: review.WithHold,
		Place: review.InMiddle, Merit: review.Spins, Lines: 1,
	}
	for _, c := range []struct {
		language            i18n.Language
		reason              review.Reason
		headline, sentences string
	}{
		{i18n.English, review.Reason{}, "", ""},
		{
			i18n.English, covers, "the O covers 4 cells",
			"On the left it keeps the stack clean. The holes took 9 pieces to dig out.",
		},
		{i18n.English, spin, "the S misses a T-spin", "After a hold, the T in the middle clears a line with a spin."},
		{i18n.Simplified, covers, "O 盖住了 4 个空格", "放在左侧，就没有任何空洞。这些空洞用了 9 块才挖开。"},
		{i18n.Traditional, spin, "S 錯過了 T 旋", "先暫存，把 T 放在中間，就能旋轉消除 1 行。"},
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

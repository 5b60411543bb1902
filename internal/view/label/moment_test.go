package label_test

import (
	"testing"

	"minofall/internal/base/i18n"
	"minofall/internal/teach/match"
	"minofall/internal/view/label"
)

func TestAMomentSaysOnlyWhatFollowed(t *testing.T) {
	for want, m := range map[string]match.Moment{
		"": {},
		"The better line has 4 more rows of attack.": {Forgone: 4, Rose: 2},
		"9 rows of garbage rose within 10 pieces.":   {Forgone: 1, Rose: 9},
		"The top-out came with the next piece.":      {Forgone: 4, TopsOut: true, After: 1},
		"Bo sent 8 rows, and 5 of them rose.":        {Kind: match.SpikeTaken, Rows: 8, Rose: 5},
		"6 rows went to Bo, who cancelled them all.": {Kind: match.SpikeCancelled, Rows: 6},
		"7 rows went to Bo, and 6 of them rose. Bo topped out 3 pieces later.": {
			Kind: match.SpikeLanded, Rows: 7, Rose: 6, TopsOut: true, After: 3,
		},
	} {
		if got := label.Moment(new(i18n.Translator), m, "Bo").Sentences; got != want {
			t.Errorf("%+v reads %q, want %q", m, got, want)
		}
	}
}

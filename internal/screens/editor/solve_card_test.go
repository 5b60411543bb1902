package editor

import (
	"strings"
	"testing"

	"minofall/internal/base/i18n"
	"minofall/internal/bots/solver"
	"minofall/internal/view/ui"
)

func TestASearchAtItsLimitIsNeverCalledUnsolvable(t *testing.T) {
	for _, found := range []finding{
		{Answer: solver.Answer{Verdict: solver.TooLarge}},
		{Answer: solver.Answer{Verdict: solver.None}, odds: solver.Odds{Unseen: 3, TooLarge: true}},
	} {
		s := solveScreen{env: &ui.Env{Translator: new(i18n.Translator)}, heights: []int{6}, found: &found}
		if headline, detail, _ := s.verdict(); headline != "Too large to finish" ||
			!strings.Contains(detail, "may still be a solution") {
			t.Errorf("%+v: the card says %q and %q", found, headline, detail)
		}
	}
}

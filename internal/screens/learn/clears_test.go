package learn

import (
	"log/slog"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/files/config"
	"minofall/internal/view/board"
	"minofall/internal/view/ui"
)

// Hardly any deal is impossible under the modern rules. Without a hold or bags, many are.
func TestAnImpossibleDealIsAnnouncedAndCostsNoStreak(t *testing.T) {
	rules, err := core.ParseRules(core.RuleFile{Text: []byte("base = \"retro\"\npieces.hold = false")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	const deals = 100
	woken, seed := make(chan struct{}, deals), uint64(0)
	env := &ui.Env{Translator: new(i18n.Translator), Log: slog.New(slog.DiscardHandler), Jobs: job.NewRunner(func() { woken <- struct{}{} })}
	s := &clearsScreen{boardScreen: boardScreen{env: env}, deps: Deps{
		Player: board.Player{Look: new(config.Look), Handling: new(core.DefaultHandling())}, Rules: rules,
		NewSeed: func() uint64 { seed++; return seed },
	}}
	seen := map[bool]int{}
	for range deals {
		wasImpossible := s.impossible
		s.streak = 3
		if s.dealButton().do(); (s.streak == 3) != wasImpossible {
			t.Fatalf("after a deal that was impossible (%t), the streak is %d", wasImpossible, s.streak)
		}
		for s.pollSolver(); s.solution == nil && !s.card.ended; s.pollSolver() {
			<-woken
		}
		if s.impossible != (s.solution == nil) || s.impossible != strings.Contains(s.card.status, "no solution") || s.impossible != s.board.Frozen {
			t.Fatalf("seed %d: the solution is %v, and the card says %q", seed, s.solution, s.card.status)
		}
		seen[s.impossible]++
	}
	if len(seen) != 2 {
		t.Errorf("the deals, by whether they were impossible: %v", seen)
	}
}

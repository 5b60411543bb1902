package learn

import (
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/files/config"
	"minofall/internal/view/board"
	"minofall/internal/view/ui/uitest"
)

// The seed decides the pieces beyond the previews, so it must make no difference to what the player is told.
func TestTheChanceIgnoresUnseenPieces(t *testing.T) {
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	// Five Os and an I clear three rows. The I would have to be the first of the next bag.
	for seed := range uint64(10) {
		game, err := core.New(core.Setup{
			Rules: rules, Seed: seed, Queue: "OOOOOO", NoGravity: true,
			Board: []string{"XXXXXX...."},
		})
		if err != nil {
			t.Fatal(err)
		}
		p, err := prospectOf(t.Context(), game, 3, true)
		if err != nil || p.certain || p.odds.Orders != 7 || p.odds.Solved != 1 {
			t.Errorf("seed %d: %+v, %v", seed, p, err)
		}
	}
}

// Hardly any deal is impossible under the modern rules. Without a hold or bags, many are.
func TestAnImpossibleDealIsAnnouncedAndCostsNoStreak(t *testing.T) {
	rules, err := core.ParseRules(core.RuleFile{Text: []byte("base = \"retro\"\npieces.hold = false")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	deals := 100
	if testing.Short() {
		deals = 8
	}
	env, seed := uitest.Env(), uint64(0)
	env.Jobs = job.NewRunner(func() {})
	s := newClears(env, Deps{
		Player: board.Player{Look: new(config.Look), Handling: new(core.DefaultHandling())}, Rules: rules,
		NewSeed: func() uint64 { seed++; return seed },
	})
	impossible := false
	seen := map[bool]int{}
	for range deals {
		s.streak = 3
		if err := s.deal(); err != nil || (s.streak == 3) != impossible {
			t.Fatalf("after a deal that was impossible (%t), the streak is %d: %v", impossible, s.streak, err)
		}
		s.shown = true // otherwise the player learns of it only once the pieces come into view
		s.Update(0)
		env.Jobs.Wait()
		s.Update(0)
		verdict := s.Verdict()
		impossible = verdict.Outcome == board.Impossible
		if impossible != (s.solution == nil) ||
			impossible != strings.Contains(verdict.Words, "no solution") || impossible != s.Board.Frozen {
			t.Fatalf("seed %d: the solution is %v, and the card says %q", seed, s.solution, verdict.Words)
		}
		seen[impossible]++
	}
	if len(seen) != 2 {
		t.Errorf("the deals, by whether they were impossible: %v", seen)
	}
}

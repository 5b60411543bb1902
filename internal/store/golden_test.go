package store_test

import (
	"os"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/match"
	"minofall/internal/store"
)

func goldenFolder(t *testing.T) folder {
	f := newFolder(t)
	f.must(os.CopyFS(f.dir, os.DirFS("testdata/v1")))
	return f
}

func TestGoldenSettingsStillOpen(t *testing.T) {
	goldenFolder(t).wantSettings(func(s *store.Settings) {
		changeMuch(s)
		s.Bots = []store.OutsideBot{{Name: "Cold Clear", Command: []string{"/opt/cold-clear-2/cold-clear-2"}}}
	})
}

// Each record must also still belong to today's rules of its name, or it would vanish from the side panel.
func TestGoldenRecordsStillOpen(t *testing.T) {
	f := goldenFolder(t)
	f.run(func(s *store.Store) {
		f.wantFaults(s)
		r := s.Records()
		if want := (store.Totals{Games: 16, Lines: 367, Pieces: 1247, Millis: 1040028}); r.Totals != want {
			t.Errorf("the totals are %+v, want %+v", r.Totals, want)
		}
		best := func(mode match.Mode, name string) *store.Summary {
			rules, err := core.Builtin(name)
			f.must(err)
			game := r.Best(store.Board{Mode: mode, Goal: mode.UsualGoal(rules), Rules: name, Fingerprint: store.Fingerprint(rules)})
			if game == nil {
				t.Fatalf("the %s %s has lost its record", name, mode)
			}
			return game
		}
		for name, score := range map[string]int64{
			"modern": 4539, "wide": 7, "compact": 12, "ladder": 1700, "plain": 160, "paper": 170, "retro": 1767, "arcade": 446,
		} {
			if got := best(match.Marathon, name).Score; got != score {
				t.Errorf("the best under %s is %d, want %d", name, got, score)
			}
		}
		if game := best(match.Sprint, "modern"); game.Duration != 37_590 || len(game.Splits) != 41 || !slices.IsSorted(game.Splits) {
			t.Errorf("the best sprint is %+v", game)
		}
	})
}

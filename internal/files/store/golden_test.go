package store_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/files/store"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

func goldenFolder(t *testing.T) folder {
	f := newFolder(t)
	f.Must(os.CopyFS(f.Dir, os.DirFS("testdata/v1")))
	return f
}

// Each stored fingerprint must also match the rules of its name as they were released. Otherwise
// the record would be parted from its replay. The classics are still those rules.
func TestGoldenRecordsStillOpen(t *testing.T) {
	f := goldenFolder(t)
	f.run(func(s *app) {
		f.WantFaults(s.Writer)
		r := s.Records()
		if want := (records.Totals{Games: 16, Lines: 367, Pieces: 1247, Millis: 1040028}); r.Totals != want {
			t.Errorf("the totals are %+v, want %+v", r.Totals, want)
		}
		best := func(mode seat.Mode, name string) *records.Summary {
			file, err := os.ReadFile("../../game/play/testdata/v1/marathon-" + name + ".mfr")
			f.Must(err)
			journal, _, err := replay.Decode(file)
			f.Must(err)
			rules := journal.Header.Rules
			today, err := core.Builtin(name)
			f.Must(err)
			if corrected := slices.Contains([]string{"modern", "retro", "arcade"},
				name); corrected == (records.Fingerprint(today) == records.Fingerprint(rules)) {
				t.Errorf("%s should differ from its release: %t", name, corrected)
			}
			game := r.Best(records.LeaderboardKey{
				Mode: mode, Goal: mode.UsualGoal(rules), Rules: name, Fingerprint: records.Fingerprint(rules),
			})
			if game == nil {
				t.Fatalf("the %s %s has lost its record", name, mode)
			}
			return game
		}
		for name, score := range map[string]int64{
			"modern": 4539, "wide": 7, "compact": 12, "ladder": 1700,
			"plain": 160, "paper": 170, "retro": 1767, "arcade": 446,
		} {
			if got := best(seat.Marathon, name).Score; got != score {
				t.Errorf("the best under %s is %d, want %d", name, got, score)
			}
		}
		if game := best(seat.Sprint, "modern"); game.Duration != 37_590 ||
			len(game.Splits) != 41 || !slices.IsSorted(game.Splits) {
			t.Errorf("the best sprint is %+v", game)
		}
	})
}

// The folder was left by a crash of the first release, between writing a game's replay and emptying its slot.
func TestAFormat1GameThatWasFiledBeforeACrashIsNotFiledAgain(t *testing.T) {
	f := newFolder(t)
	f.Must(os.CopyFS(f.Dir, os.DirFS("testdata/v1-crash")))
	f.wantGames(1)
}

func TestAFormat1GameInProgressIsContinuedAndFiledOnce(t *testing.T) {
	f := newFolder(t)
	old, err := os.ReadFile("../../game/play/testdata/v1/in-progress.mfr")
	f.Must(err)
	f.Write("current.mfr", string(old))
	var left uint32
	f.run(func(s *app) {
		g := f.resume(s).place(2)
		g.leave()
		left = g.Battle().Seat(0).Hash()
	})
	f.run(func(s *app) {
		g := f.resume(s)
		if g.Battle().Seat(0).Hash() != left {
			t.Error("it continues differently the second time")
		}
		g.stop().file()
	})
	f.wantGames(1)
}

func TestTheSecondReleasesReviewsKeepTheirMarksAndGainADigest(t *testing.T) {
	f := newFolder(t)
	f.Must(os.CopyFS(f.Dir, os.DirFS("testdata/v2")))
	game, _, err := store.ReadReplay(f.Path("replays/2026-03-14_15-09-01_sprint.mfr"))
	f.Must(err)
	id := store.IDOf(game, 0)
	if want := "9ca7e91feba69579"; id.Digest != want {
		t.Errorf("the digest is %s, but reviews are stored under %s", id.Digest, want)
	}
	f.run(func(s *app) {
		s.TriedMistake(id, 16, true, time.Now())
		s.KeepReview(f.ownSprint(1), 0, blunder(50, 1, 100))
	})
	reviews, mistakes := f.kept()
	if old := reviews.Of(id); old == nil || len(old.Marks) != 8 || len(mistakes.Games[0].Mistakes) != 3 {
		t.Fatalf("the review is %+v, and its mistakes are %+v", old, mistakes.Games[0].Mistakes)
	}

	f.run(func(s *app) { s.KeepReview(game, 0, blunder(60, 16, 8500)) })
	reviews, mistakes = f.kept()
	if len(reviews.Games) != 2 || len(mistakes.Games) != 2 {
		t.Fatalf("two games have %d reviews and %d sets of mistakes", len(reviews.Games), len(mistakes.Games))
	}
	if again := mistakes.Games[1]; again.Digest != id.Digest || again.Mistakes[0].Solved != 1 {
		t.Errorf("a second review left %+v with %+v", again.GameID, again.Mistakes)
	}
}

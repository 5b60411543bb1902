package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"minofall/internal/files/store"
	"minofall/internal/game/records"
	"minofall/internal/screens/app/apptest"
)

// secondRelease starts the game in a copy of a data folder that commit 08a4866 wrote.
// The figures that the tests expect are those in its JSON files.
func secondRelease(t *testing.T) *apptest.Rig {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../files/store/testdata/v2")); err != nil {
		t.Fatal(err)
	}
	return apptest.New(t, dir)
}

func TestTheSecondReleasesGamesOpen(t *testing.T) {
	r := secondRelease(t)
	want := records.Totals{Games: 3, Lines: 5, Pieces: 40, Millis: 21580}
	if got := r.Store.Records().Totals; got != want {
		t.Errorf("the totals are %+v, want %+v", got, want)
	}
	replays, _ := filepath.Glob(filepath.Join(r.Dirs.Replays(), "*.mfr"))
	if len(replays) != 3 {
		t.Fatalf("the replays are %q", replays)
	}
	summarise := records.NewSummariser()
	pieces := 0
	for _, path := range replays {
		journal, _, err := store.ReadReplay(path)
		if err != nil {
			t.Fatal(err)
		}
		summary, err := summarise(journal)
		if err != nil {
			t.Fatal(err)
		}
		pieces += summary.Pieces
	}
	if pieces != 40 {
		t.Errorf("the replays place %d pieces, want 40", pieces)
	}
	if days := r.Store.TriedDays(); len(days) != 1 || days[0].String() != "2026-03-14" {
		t.Errorf("Daily was tried on %v", days)
	}
	r.Open("Continue")
	r.Expect("game", "950", "of 150", "0:07")
}

func TestTheSecondReleasesLearningOpens(t *testing.T) {
	r := secondRelease(t)
	for key, want := range map[string]int{"lesson.move": 1, "drill.streak": 5, "drill.J.3.4": 1} {
		if got := r.Store.Learning().Get(key); got != want {
			t.Errorf("%s is %d, want %d", key, got, want)
		}
	}

	r.Open("Replays")
	r.AwaitWords("52%")
	r.Tap("Esc")

	r.Open("Learn")
	r.Settle()
	r.Open("Your mistakes")
	r.Tap("Enter")
	r.Expect("mistake")
	r.Tap("Esc Esc")

	r.Open("Editor")
	r.Open("Open")
	r.AwaitWords("First try")
	r.Tap("Enter")
	r.Expect("editor", "PAGE 1 OF 2", "The T goes on the right.")
}

package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"minofall/internal/base/disk"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

const index = "replay-index.jsonl"

func list(s *app) []records.Summary {
	s.ScanReplays()
	s.Flush()
	return s.Listing().Games
}

func TestTheListingIsTheSameWhateverItsIndexHolds(t *testing.T) {
	t.Parallel()
	f, _ := withGames(t)
	whole := f.Read(index)
	f.run(func(s *app) {
		want := list(s)
		if len(want) != 15 || !want[0].Started.After(want[1].Started) || f.Read(index) != whole {
			t.Fatalf("the listing is %+v", want)
		}
		byName := cmpopts.SortSlices(func(a, b records.Summary) bool { return a.File < b.File })
		for name, text := range map[string]string{
			"empty": "", "torn": whole[:len(whole)/2], "rubbish": "\x00\nnull\n[]\n",
			"bloated": strings.Repeat(whole, 20),
		} {
			f.Write(index, text)
			diff := cmp.Diff(want, list(s), byName, cmpopts.IgnoreFields(records.Summary{}, "Splits"))
			if diff != "" || s.Listing().Unread != 0 {
				t.Errorf("%s: %s", name, diff)
			}
			if lines := strings.Count(f.Read(index), "\n"); lines < 15 || lines > 18 {
				t.Errorf("%s: the index is left with %d lines", name, lines)
			}
		}
		s.ForgetListing()
		if s.Listing() != nil {
			t.Error("the listing is still held")
		}
	})
}

func TestTheListingFollowsTheFolder(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(s *app) {
		file(s, sprint(t, 1, 100))
		f.Must(os.Rename(f.Path("replays/"+f.replays()[0]), f.Path("replays/RENAMED.MFR")))
		f.Write("replays/newer.mfr", newerReplay)
		f.Write("replays/notes.txt", "")
		f.Write("replays/folder.mfr/inside", "")
		games := list(s)
		if len(games) != 2 || !errors.Is(games[0].Err, replay.ErrNewer) ||
			games[1].File != "RENAMED.MFR" || games[1].Duration != 100 {
			t.Errorf("the listing is %+v", games)
		}
	})
}

func TestDeletingAReplayTakesItOffItsTable(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(s *app) {
		file(s, sprint(t, 1, 100), sprint(t, 2, 200), sprint(t, 3, 300))
		names := f.replays()
		f.Must(os.Remove(f.Path("replays/" + names[1]))) // already deleted outside the game
		for _, name := range []string{names[0], names[1], "../records.json"} {
			s.DeleteReplay(name)
		}
		f.WantFaults(s.Writer)
		if len(s.Listing().Games) != 1 {
			t.Errorf("the listing is %+v", s.Listing())
		}
	})
	f.run(func(s *app) {
		if !slices.Equal(bestTimes(s), []int{300}) || s.Records().Totals.Games != 3 || len(f.replays()) != 1 {
			t.Errorf("the records are %+v", s.Records())
		}
	})
}

func TestAReplayListedWhileHalfCopiedIsReadAgain(t *testing.T) {
	t.Parallel()
	whole, err := os.ReadFile("../../game/play/testdata/v1/sprint.mfr")
	f := newFolder(t)
	f.Must(err)
	f.run(func(s *app) {
		f.Write("replays/a.mfr", string(whole[:len(whole)-20]))
		if games := list(s); !games[0].Unfinished() || games[0].Err != nil {
			t.Fatalf("part of it lists as %+v", games)
		}
		f.Write("replays/a.mfr", string(whole))
		if games := list(s); games[0].Unfinished() || games[0].Duration != 37_590 {
			t.Errorf("all of it lists as %+v", games)
		}
	})
}

func TestANameThatIsNotUTF8IsKeptInTheRecordsAndTheIndex(t *testing.T) {
	t.Parallel()
	const name = "caf\xe9 100%.mfr"
	f := newFolder(t)
	f.Must(os.Mkdir(f.Path("replays"), 0o700))
	if err := os.WriteFile(f.Path("replays/"+name), playtest.File(t, sprint(t, 1, 100)), 0o600); err != nil {
		t.Skip(err) // some file systems take only UTF-8
	}
	for range 2 {
		f.run(func(s *app) {
			if listed, best := list(s)[0].File, s.Records().Tables[0].Best[0].File; listed != name || best != name {
				t.Errorf("it is listed as %q and ranked as %q", listed, best)
			}
			f.WantFaults(s.Writer)
		})
	}
	if lines := strings.Count(f.Read(index), "\n"); lines != 1 {
		t.Errorf("it was indexed %d times", lines)
	}
}

func TestTrivialAttemptsLeaveNothingAndOldOnesStay(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	attempt := func(s *app, number int) game {
		mode := []seat.Mode{seat.Sprint, seat.Marathon}[number%2]
		return f.begin(s, playtest.Header(t, mode, "modern", number)).place(number % 10)
	}
	f.run(func(s *app) {
		for number := range 20 {
			attempt(s, number).leave()
			attempt(s, number).stop().file()
		}
	})
	f.wantGames(0)
	f.run(func(s *app) {
		g := attempt(s, 3).stop()
		f.Write("replays/old.mfr", string(playtest.File(t, g.Session)))
		g.file()
		s.RebuildRecords()
		if games := list(s); len(games) != 1 || s.Records().Totals.Games != 0 {
			t.Errorf("%d replays are left, and %d count", len(games), s.Records().Totals.Games)
		}
	})
}

// library returns a folder that holds this many games, with settings, index and records.
func library(b *testing.B, games int) disk.Dirs {
	dirs, session := disk.Locate(b.TempDir()), sprint(b, 1, 100)
	data := playtest.File(b, session)
	s := open(dirs, records.NewSummariser())
	s.settings.Save(s.settings.Load())
	for number := range min(games, 250) {
		file(s, sprint(b, number, 100))
	}
	s.Close()
	for number := 250; number < games; number++ {
		err := os.WriteFile(filepath.Join(dirs.Replays(), fmt.Sprintf("2026-01-01_%08d_sprint.mfr", number)),
			data, 0o600)
		if err != nil {
			b.Fatal(err)
		}
	}
	s = open(dirs, records.NewSummariser())
	defer s.Close()
	list(s) // this fills the index
	return dirs
}

func BenchmarkListing(b *testing.B) {
	s := open(library(b, 10_000), records.NewSummariser())
	defer s.Close()
	for b.Loop() {
		if games := list(s); len(games) != 10_000 {
			b.Fatalf("%d games are listed", len(games))
		}
	}
}

// BenchmarkStartUp times what the first frame waits for. The records load in the background.
func BenchmarkStartUp(b *testing.B) {
	for _, games := range []int{0, 10_000} {
		b.Run(fmt.Sprint(games, "-replays"), func(b *testing.B) {
			dirs := library(b, games)
			for b.Loop() {
				s := open(dirs, records.NewSummariser())
				s.settings.Load()
				b.StopTimer()
				s.Close()
				b.StartTimer()
			}
		})
	}
}

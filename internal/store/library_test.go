package store_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"minofall/internal/play/playtest"
	"minofall/internal/replay"
	"minofall/internal/store"
)

const index = "replay-index.jsonl"

func list(s *store.Store) []store.Summary {
	s.ScanReplays()
	s.Settle()
	return s.Listing().Games
}

func TestTheListingIsTheSameWhateverBecomesOfItsIndex(t *testing.T) {
	f, _ := withGames(t)
	whole := f.read(index)
	f.run(func(s *store.Store) {
		want := list(s)
		if len(want) != 15 || !want[0].Started.After(want[1].Started) || f.read(index) != whole {
			t.Fatalf("the listing is %+v", want)
		}
		byName := cmpopts.SortSlices(func(a, b store.Summary) bool { return a.File < b.File })
		for name, text := range map[string]string{
			"empty": "", "torn": whole[:len(whole)/2], "rubbish": "\x00\nnull\n[]\n", "bloated": strings.Repeat(whole, 20),
		} {
			f.write(index, text)
			if diff := cmp.Diff(want, list(s), byName, cmpopts.IgnoreFields(store.Summary{}, "Splits")); diff != "" || s.Listing().Unread != 0 {
				t.Errorf("%s: %s", name, diff)
			}
			if lines := strings.Count(f.read(index), "\n"); lines < 15 || lines > 18 {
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
	f := newFolder(t)
	f.run(func(s *store.Store) {
		file(s, sprint(t, 1, 100))
		f.must(os.Rename(f.path("replays/"+f.replays()[0]), f.path("replays/RENAMED.MFR")))
		f.write("replays/newer.mfr", newerReplay)
		f.write("replays/notes.txt", "")
		f.write("replays/folder.mfr/inside", "")
		games := list(s)
		if len(games) != 2 || !errors.Is(games[0].Err, replay.ErrNewer) || games[1].File != "RENAMED.MFR" || games[1].Duration != 100 {
			t.Errorf("the listing is %+v", games)
		}
	})
}

func TestDeletingAReplayTakesItOffItsTable(t *testing.T) {
	f := newFolder(t)
	f.run(func(s *store.Store) {
		file(s, sprint(t, 1, 100), sprint(t, 2, 200), sprint(t, 3, 300))
		names := f.replays()
		f.must(os.Remove(f.path("replays/" + names[1]))) // someone was quicker
		for _, name := range []string{names[0], names[1], "../records.json"} {
			s.DeleteReplay(name)
		}
		f.wantFaults(s)
		if len(s.Listing().Games) != 1 {
			t.Errorf("the listing is %+v", s.Listing())
		}
	})
	f.run(func(s *store.Store) {
		if !slices.Equal(bestTimes(s), []int{300}) || s.Records().Totals.Games != 3 || len(f.replays()) != 1 {
			t.Errorf("the records are %+v", s.Records())
		}
	})
}

// library returns a folder as so many games leave it, with its settings, index and records.
func library(b *testing.B, games int) store.Dirs {
	dirs, session := store.Locate(b.TempDir()), sprint(b, 1, 100)
	data, summary := playtest.File(b, session), store.Summarise(session.Result())
	s := store.Open(dirs, func() {})
	s.SaveSettings(s.LoadSettings())
	for number := range min(games, 250) {
		file(s, sprint(b, number, 100))
	}
	s.Close()
	lines, _ := os.ReadFile(filepath.Join(dirs.Data, index))
	var err error
	for number := 250; number < games && err == nil; number++ {
		summary.File, summary.Splits = fmt.Sprintf("2026-01-01_%08d_sprint.mfr", number), nil
		line, _ := json.Marshal(summary)
		lines, err = append(append(lines, line...), '\n'), os.WriteFile(dirs.ReplayPath(summary.File), data, 0o600)
	}
	if err = errors.Join(err, os.WriteFile(filepath.Join(dirs.Data, index), lines, 0o600)); err != nil {
		b.Fatal(err)
	}
	return dirs
}

func BenchmarkListing(b *testing.B) {
	s := store.Open(library(b, 10_000), func() {})
	defer s.Close()
	for b.Loop() {
		if games := list(s); len(games) != 10_000 {
			b.Fatalf("%d games are listed", len(games))
		}
	}
}

// BenchmarkStartUp times what the first frame waits for. The records load behind it.
func BenchmarkStartUp(b *testing.B) {
	for _, games := range []int{0, 10_000} {
		b.Run(fmt.Sprint(games, "-replays"), func(b *testing.B) {
			dirs := library(b, games)
			for b.Loop() {
				s := store.Open(dirs, func() {})
				s.LoadSettings()
				b.StopTimer()
				s.Close()
				b.StartTimer()
			}
		})
	}
}

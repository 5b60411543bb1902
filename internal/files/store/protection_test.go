package store_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/base/disk/disktest"
	"minofall/internal/files/store"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/teach/progress"
)

// storedFile is one row of the table that every test in this file runs through.
type storedFile struct {
	name  string
	limit int64
	// save stores item 1 or 2 in the file. It returns a function that writes to the same file again.
	save func(f folder, s *app, item int) (again func())
	// count returns how many of those two items a running game has.
	count func(f folder, s *app) int
	// damaged and newer are what such a file might hold. A file with no version has no newer form.
	damaged []string
	newer   string
	// resets says that deleting the file is a way to start afresh, even while the game runs.
	resets bool
	// tellsCaller says that a failed write is not tried again: its error goes to a screen, which still has the item.
	tellsCaller bool
}

func storedFiles(t *testing.T) []storedFile {
	match := onlineMatch(t)
	damagedGames := []string{"", "not a replay"}
	damagedReviews := []string{
		`{"format":1,"games":[{"mo`, `{"format":1,"games":[{"started":"x"}]}`,
		`{"format":1,"gamez":[{"mode":"zen"}]}`, `{"format":1,"games":[{"mude":"zen"}]}`, `{"formet":1,"games":[]}`,
		`{"format":1,"games":[{"marks":[{"grade":"blundr"}]}]}`,
		`{"format":1,"games":[{"mistakes":[{"grade":"blundr"}]}]}`,
	}
	const newerReviews = `{"games":[{"started":"x"}],"format":2}`
	review := itemSaver(func(f folder, s *app, item int) { s.KeepReview(f.ownSprint(item), 0, blunder(50, 1, 100)) })
	return []storedFile{{
		name: "settings.toml", limit: 1 << 20, damaged: []string{"\x00\x00\x00", "no settings here"},
		newer: "version = 2", resets: true,
		save: itemSaver(func(_ folder, s *app, item int) {
			settings := s.settings.Load()
			settings.Handling[item%2].DAS = item
			s.settings.Save(settings)
		}),
		count: func(_ folder, s *app) int {
			handling := s.settings.Load().Handling
			return countTrue(handling[1].DAS == 1, handling[0].DAS == 2)
		},
	}, {
		name: "records.json", limit: 64 << 20, damaged: []string{"", `{"version":1,"tablez":[]}`},
		newer: `{"version":2,"tables":"any shape"}`,
		save:  itemSaver(func(f folder, s *app, item int) { file(s, sprint(f, item, 100)) }),
		count: func(_ folder, s *app) int { return len(bestTimes(s)) },
	}, {
		name: "learning.json", limit: 1 << 20, newer: `{"format": 2, "progress": []}`,
		damaged: []string{`{"format": 1, "prog`, `{"format":1,"progress":{"a":"x"}}`, `{"format":1,"progres":{"a":3}}`},
		save:    itemSaver(func(_ folder, s *app, item int) { s.Learning().Set(strings.Repeat("k", item), 1) }),
		count:   func(_ folder, s *app) int { return s.Learning().Get("k") + s.Learning().Get("kk") },
	}, {
		name: "reviews.json", limit: 4 << 20, damaged: damagedReviews, newer: newerReviews, save: review,
		count: func(_ folder, s *app) int { return len(loaded(s, s.Reviews).Games) },
	}, {
		name: "mistakes.json", limit: 4 << 20, damaged: damagedReviews, newer: newerReviews, save: review,
		count: func(_ folder, s *app) int { return len(loaded(s, s.Mistakes).Games) },
	}, {
		name: "skills.json", limit: 1 << 20, newer: `{"format": 2, "drills": []}`,
		damaged: []string{`{"format": 1, "dri`, `{"format":1,"drills":{"spins":3}}`, `{"format":1,"drils":{}}`},
		save: itemSaver(func(_ folder, s *app, item int) {
			s.Skills().Record(progress.Attempt{Skill: progress.Skills()[item], Rating: 1000, Solved: true})
		}),
		count: func(_ folder, s *app) int { return len(s.Skills().Profile().Drilled) },
	}, {
		name: "rooms.json", limit: 64 << 10, newer: `{"format": 2, "keys": []}`,
		damaged: []string{`{"format": 1, "vis`, `{"format":1,"visit":[]}`, `{"format":1,"keys":{"code":"ACFHJKLN"}}`},
		save:    itemSaver(func(_ folder, s *app, item int) { s.KeepVisit(store.Visit{Address: strconv.Itoa(item)}) }),
		count:   func(_ folder, s *app) int { return len(loaded(s, s.Rooms).Visits) },
	}, {
		name: "friends.json", limit: 16 << 20, newer: `{"format": 2, "matches": {}}`,
		damaged: []string{`{"format": 1, "mat`, `{"format":1,"matchez":[]}`, `{"format":1,"matches":[{"players":3}]}`},
		save: itemSaver(func(_ folder, s *app, item int) {
			s.BeginOnline().File(between(match, item, "Ana", strconv.Itoa(item)))
		}),
		count: func(_ folder, s *app) int { return matchesOf(s, "Ana") },
	}, {
		name: firstPosition, limit: 16 << 20, newer: "version = 3\nname = []", resets: true, tellsCaller: true,
		damaged: []string{"", "name = '1'\n[[page", "name = '1'\n[[page]]\nbored = ['X.........']"},
		save:    itemSaver(func(_ folder, s *app, item int) { _ = savePosition(s, strconv.Itoa(item), false) }),
		count:   func(_ folder, s *app) int { return len(positionNames(s)) },
	}, {
		name: "daily.txt", limit: 1 << 20,
		save:  itemSaver(func(_ folder, s *app, item int) { s.ClaimDay(seat.Day(item)) }),
		count: func(_ folder, s *app) int { return len(s.TriedDays()) },
	}, {
		name: "current.mfr", limit: replay.MaxBytes, damaged: damagedGames, newer: newerReplay, count: countGames,
		save: func(f folder, s *app, item int) func() {
			g := f.marathon(s, item)
			g.Save()
			return func() { g.place(1).Save() }
		},
	}, {
		name: "current-online.mfr", limit: replay.MaxBytes, damaged: damagedGames,
		newer: newerReplay, count: countGames,
		save: func(_ folder, s *app, item int) func() {
			draft, journal := s.BeginOnline(), *match
			journal.Header.Started = time.Unix(int64(item), 0).UTC()
			draft.Save(&journal)
			return func() { draft.Save(&journal) }
		},
	}}
}

// itemSaver is save for a file that holds many items. Writing again stores the next item.
func itemSaver(save func(f folder, s *app, item int)) func(folder, *app, int) func() {
	return func(f folder, s *app, item int) func() {
		save(f, s, item)
		return func() { save(f, s, item+1) }
	}
}

func countTrue(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}

// loaded waits for something that the store reads when it is first asked for.
func loaded[T any](s *app, get func() *T) *T {
	get()
	s.Flush()
	return get()
}

// countGames counts the replays, and the games in progress that can be read.
func countGames(f folder, s *app) int {
	s.Flush()
	games := len(f.replays())
	paths, _ := filepath.Glob(f.Path("current*.mfr"))
	for _, path := range paths {
		if journal, _, err := store.ReadReplay(path); err == nil && journal.Duration() > 0 {
			games++
		}
	}
	return games
}

func forEachStoredFile(t *testing.T, test func(*testing.T, storedFile)) {
	for _, stored := range storedFiles(t) {
		t.Run(stored.name, func(t *testing.T) { test(t, stored) })
	}
}

// wantKept starts the game afresh, and fails unless it finds this many items and no fault.
func (stored storedFile) wantKept(f folder, want int) {
	f.Helper()
	f.run(func(s *app) {
		if got := stored.count(f, s); got != want {
			f.Errorf("%d items are kept, want %d", got, want)
		}
		f.WantFaults(s.Writer)
	})
}

func TestTwoCopiesKeepWhatEachOtherStores(t *testing.T) {
	t.Parallel()
	forEachStoredFile(t, func(t *testing.T, stored storedFile) {
		f := newFolder(t)
		f.run(func(first *app) {
			stored.count(f, first) // it reads the file before the other copy writes
			f.run(func(second *app) { stored.save(f, second, 2) })
			stored.save(f, first, 1)
		})
		stored.wantKept(f, 2)
	})
}

func TestADamagedFileIsSetAsideWithANotice(t *testing.T) {
	t.Parallel()
	forEachStoredFile(t, func(t *testing.T, stored storedFile) {
		aside := stored.name + ".damaged"
		play := func(f folder) {
			f.run(func(s *app) {
				stored.save(f, s, 1)
				f.WantFaults(s.Writer, disktest.Fault(disk.SetAside, filepath.Base(aside)))
			})
			stored.wantKept(f, 1)
		}
		for _, text := range stored.damaged {
			f := newFolder(t)
			f.Write(stored.name, text)
			play(f)
			if f.Read(aside) != text {
				t.Errorf("%q was set aside as %q", text, f.Read(aside))
			}
		}
		f := newFolder(t)
		f.Write(stored.name, "")
		f.Must(os.Truncate(f.Path(stored.name), stored.limit+1))
		play(f)
		if info, err := os.Stat(f.Path(aside)); err != nil || info.Size() != stored.limit+1 {
			t.Errorf("a file over the limit was set aside as %v, %v", info, err)
		}
	})
}

func TestANewerOrUnreadableFileIsReportedOnceAndLeftAlone(t *testing.T) {
	t.Parallel()
	forEachStoredFile(t, func(t *testing.T, stored storedFile) {
		for _, c := range []struct {
			fault      disk.FaultKind
			path, text string
		}{
			{disk.TooNew, stored.name, stored.newer},
			{disk.CannotRead, stored.name + "/inside", "a folder where the file should be"},
		} {
			if c.text == "" {
				continue
			}
			f := newFolder(t)
			f.Write(c.path, c.text)
			f.run(func(s *app) {
				stored.save(f, s, 1)()
				f.WantFaults(s.Writer, disktest.Fault(c.fault, filepath.Base(stored.name)))
				// The settings of a running game are not read back from their file.
				if stored.name != "settings.toml" && stored.count(f, s) == 0 {
					t.Errorf("with fault %d, this run lacks what it stored", c.fault)
				}
			})
			if f.Read(c.path) != c.text {
				t.Errorf("%s now holds %.40q", c.path, f.Read(c.path))
			}
		}
	})
}

func TestAWriteThatFailsOnAFullDiskIsTriedAgainAtTheClose(t *testing.T) {
	t.Parallel()
	forEachStoredFile(t, func(t *testing.T, stored storedFile) {
		if stored.tellsCaller {
			t.Skip("see TestAPositionThatCannotBeWrittenSaysSoAndKeepsTheOldOne")
		}
		f := newFolder(t)
		unblock := f.Block(stored.name)
		f.run(func(s *app) {
			stored.save(f, s, 1)
			f.WantFaults(s.Writer, disktest.Fault(disk.CannotWrite, stored.name))
			unblock()
		})
		if !f.Has(stored.name) {
			t.Error("the file was not written")
		}
		stored.wantKept(f, 1)
	})
}

func TestCloseNamesAFileThatStillCannotBeWritten(t *testing.T) {
	t.Parallel()
	forEachStoredFile(t, func(t *testing.T, stored storedFile) {
		if stored.tellsCaller {
			t.Skip("see TestAPositionThatCannotBeWrittenSaysSoAndKeepsTheOldOne")
		}
		f := newFolder(t)
		f.Block(stored.name)
		s := open(disk.Locate(f.Dir), records.NewSummariser())
		stored.save(f, s, 1)()
		if err := s.Close(); err == nil || !strings.Contains(err.Error(), stored.name) {
			t.Errorf("the error is %v", err)
		}
	})
}

func TestAFileThatIsDeletedWhileTheGameRunsIsWrittenAgain(t *testing.T) {
	t.Parallel()
	forEachStoredFile(t, func(t *testing.T, stored storedFile) {
		f := newFolder(t)
		f.run(func(s *app) {
			again := stored.save(f, s, 1)
			s.Flush()
			f.Must(os.Remove(f.Path(stored.name)))
			again()
			f.WantFaults(s.Writer)
			want := 2
			if stored.resets || filepath.Ext(stored.name) == ".mfr" {
				want = 1
			}
			stored.wantKept(f.crash(s), want)
		})
	})
}

func TestADayClaimedOnAFullDiskIsWrittenOnceItsGameCanBe(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	unblockDay, unblockGame := f.Block("daily.txt"), f.Block("current.mfr")
	f.run(func(s *app) {
		s.ClaimDay(5)
		g := f.marathon(s, 1)
		s.Flush()
		unblockDay()
		unblockGame()
		g.place(1).Save()
		f.crash(s).run(func(s *app) {
			if s.ClaimDay(5) {
				t.Error("the day has a second first try")
			}
		})
	})
}

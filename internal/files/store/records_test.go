package store_test

import (
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"minofall/internal/base/disk"
	"minofall/internal/base/disk/disktest"
	"minofall/internal/files/config"
	"minofall/internal/files/store"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// bestTimes returns the first table's results.
func bestTimes(s *app) (times []int) {
	s.Flush()
	if tables := s.Records().Tables; len(tables) > 0 {
		for _, best := range tables[0].Best {
			times = append(times, best.Duration)
		}
	}
	return times
}

func TestRecordsSurviveARestartAndNameTheirReplays(t *testing.T) {
	t.Parallel()
	f, want := withGames(t)
	f.run(func(s *app) {
		f.wantRecords(s, want)
		for _, best := range s.Records().Tables[0].Best {
			if !f.Has("replays/" + best.File) {
				t.Errorf("there is no replay %s", best.File)
			}
		}
	})
}

func TestChangedRulesGetTheirOwnTable(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(s *app) {
		for number, c := range []struct {
			rules  string
			tables int
		}{
			{"[pieces]\npreviews = 2", 1},
			{"name = 'Renamed'\n[pieces]\npreviews = 2 # the same\n[look]\ncurtain = true", 1},
			{"[pieces]\npreviews = 3", 2},
			{"[pieces]\npreviews = 2", 2},
		} {
			f.Write("rules/mine.toml", c.rules)
			set := config.Rules(disk.Locate(f.Dir)).Named("mine")
			header := playtest.Header(t, seat.Marathon, "modern", number)
			f.Must(set.Err)
			header.RulesID, header.Rules = set.ID, set.Rules
			f.begin(s, header).place(10).stop().file()
			s.Flush()
			if len(s.Records().Tables) != c.tables {
				t.Errorf("%q leaves %d tables, want %d", c.rules, len(s.Records().Tables), c.tables)
			}
		}
	})
}

// withGames returns a folder with games of several kinds, and its records.
func withGames(t *testing.T) (f folder, kept *records.Records) {
	f = newFolder(t)
	f.run(func(s *app) {
		for number := range 12 {
			file(s, sprint(t, number, 10+number%5))
		}
		f.marathon(s, 20).stop().file()
		f.marathon(s, 21).place(3).stop().file()
		f.marathon(s, 22).file()
		s.Flush()
		kept = s.Records()
	})
	return f, kept
}

func (f folder) wantRecords(s *app, want *records.Records) {
	f.Helper()
	s.Flush()
	if diff := cmp.Diff(want, s.Records()); diff != "" {
		f.Error(diff)
	}
}

func TestRebuiltRecordsEqualThoseKeptGameByGame(t *testing.T) {
	t.Parallel()
	f, want := withGames(t)
	if best := want.Tables[1].Best; best[0].Score <= best[1].Score {
		t.Errorf("the marathons are in the order %+v", best)
	}
	old := f.Read("records.json")
	f.Write("replays/newer.mfr", newerReplay)
	f.Write("replays/0 copy of the first replay of all.mfr", f.Read("replays/"+f.replays()[0]))
	f.run(func(s *app) {
		s.RebuildRecords()
		f.wantRecords(s, want)
	})
	if f.Read("records.json.old") != old || f.Read("records.json") != old {
		t.Error("the files differ")
	}
}

// summariseAfter returns a summariser that waits for a channel to close, which holds up a rebuild.
func summariseAfter(release <-chan struct{}) store.Summariser {
	summarise := records.NewSummariser()
	return func(journal *replay.Journal) (records.Summary, error) {
		<-release
		return summarise(journal)
	}
}

func TestARebuildSeesGamesFiledAndDeletedMeanwhile(t *testing.T) {
	t.Parallel()
	f, before := withGames(t)
	release := make(chan struct{})
	f.runWith(summariseAfter(release), func(s *app) {
		s.RebuildRecords()
		s.DeleteReplay(before.Tables[0].Best[0].File)
		newGame(sprint(t, 30, 5), s.Begin()).file()
		s.Enqueue(func() { close(release) })
		if got := bestTimes(s); !slices.Equal(got[:4], []int{5, 10, 10, 11}) {
			t.Errorf("the best times are %v", got)
		}
	})
	f.wantGames(15)
}

func TestARebuildCutShortByQuittingIsDoneAtTheNextStart(t *testing.T) {
	t.Parallel()
	f, _ := withGames(t)
	release := make(chan struct{})
	f.runWith(summariseAfter(release), func(s *app) {
		s.OnClose(func() { close(release) })
		s.RebuildRecords()
		newGame(sprint(t, 31, 5), s.Begin()).file()
	})
	if f.Has("records.json") {
		t.Error("the rebuild went on after the quit")
	}
	f.wantGames(16)
}

func TestDamagedRecordsAreSetAsideAndRebuilt(t *testing.T) {
	t.Parallel()
	f, want := withGames(t)
	for _, damaged := range []string{"", f.Read("records.json")[:500], "null", `{"version":1,"tables":[null]}`} {
		f.Write("records.json", damaged)
		f.run(func(s *app) {
			f.WantFaults(s.Writer, disktest.Fault(disk.SetAside, "records.json.damaged"))
			f.wantRecords(s, want)
		})
		if f.Read("records.json.damaged") != damaged {
			t.Error("the damaged file has changed")
		}
		f.Must(os.Remove(f.Path("records.json.damaged")))
	}
}

func TestNewerRecordsAreLeftAlone(t *testing.T) {
	t.Parallel()
	const newer = `{"version":2,"tables":"any shape"}`
	f := newFolder(t)
	f.Write("records.json", newer)
	f.run(func(s *app) {
		file(s, sprint(t, 1, 100))
		s.RebuildRecords()
		f.WantFaults(s.Writer, disktest.Fault(disk.TooNew, "records.json"))
	})
	if f.Read("records.json") != newer || len(f.replays()) != 1 || f.Has("current.mfr") {
		t.Errorf("the records are %s, and the replays %v", f.Read("records.json"), f.replays())
	}
}

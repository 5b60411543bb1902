package store_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"minofall/core"
	"minofall/internal/match"
	"minofall/internal/play"
	"minofall/internal/play/playtest"
	"minofall/internal/store"
)

// bestTimes returns the first table's results.
func bestTimes(s *store.Store) (times []int) {
	s.Settle()
	if tables := s.Records().Tables; len(tables) > 0 {
		for _, best := range tables[0].Best {
			times = append(times, best.Duration)
		}
	}
	return times
}

func TestATableKeepsTheTenBestAndTheOlderOfATie(t *testing.T) {
	f := newFolder(t)
	f.run(func(s *store.Store) {
		for number, ms := range []int{50, 120, 30, 30, 110, 10, 90, 80, 70, 60, 40, 90, 100} {
			file(s, sprint(t, number, ms))
		}
	})
	f.run(func(s *store.Store) {
		if got := bestTimes(s); !slices.Equal(got, []int{10, 30, 30, 40, 50, 60, 70, 80, 90, 90}) {
			t.Errorf("the best times are %v", got)
		}
		r, table := s.Records(), s.Records().Tables[0]
		if !table.Best[1].Started.Before(table.Best[2].Started) || table.Games != 13 || len(table.History) != 13 {
			t.Errorf("the table is %+v", table)
		}
		if want := (store.Totals{Games: 13, Lines: 13, Pieces: 13, Millis: 880}); r.Totals != want {
			t.Errorf("the totals are %+v, want %+v", r.Totals, want)
		}
		for ms, want := range map[int]int{9: 1, 10: 2, 30: 4, 89: 9, 90: 0} {
			if game := store.Summarise(sprint(t, 20, ms).Result()); r.Place(&game) != want {
				t.Errorf("%d ms would take place %d, want %d", ms, r.Place(&game), want)
			}
		}
		if best := r.Best(table.Board); r.PlaceOf(best) != 1 || !slices.Equal(best.Splits, []int{10}) || !f.has("replays/"+best.File) {
			t.Errorf("the best is %+v", best)
		}
	})
}

func TestWhichGamesAreRanked(t *testing.T) {
	played := func(mode match.Mode, strength int, verbs ...match.Verb) *play.Session {
		header := playtest.Header(t, mode, "modern", 1)
		header.Players[0].Strength = strength
		session := playtest.Start(t, header)
		playtest.Player{Tap: 20}.Place(session, 3)
		for _, verb := range verbs {
			session.Apply(match.Command{Verb: verb})
		}
		return session
	}
	viewer, err := play.Watch(sprint(t, 1, 100).Journal())
	newFolder(t).must(err)
	takenOver, err := viewer.TakeOver(core.DefaultHandling(), time.Now())
	newFolder(t).must(err)
	takenOver.Tap(0, core.HardDrop)

	for name, c := range map[string]struct {
		session *play.Session
		ranked  bool
	}{
		"a sprint":                 {sprint(t, 1, 100), true},
		"a marathon that is ended": {played(match.Marathon, 0, match.Stop), true},
		"zen":                      {played(match.Zen, 0, match.Stop), true},
		"an unfinished marathon":   {played(match.Marathon, 0), false},
		"a sprint given up":        {played(match.Sprint, 0, match.Stop), false},
		"an undo":                  {played(match.Zen, 0, match.Undo, match.Redo, match.Stop), false},
		"a hint":                   {played(match.Marathon, 0, match.Consult, match.Stop), false},
		"a bot":                    {played(match.Marathon, 5, match.Stop), false},
		"versus":                   {played(match.Versus, 0, match.Forfeit), false},
		"a take-over":              {takenOver, false},
	} {
		newFolder(t).run(func(s *store.Store) {
			file(s, c.session)
			r := s.Records()
			if (len(r.Tables) == 1) != c.ranked || (r.Totals.Games == 0) != (name == "a bot") {
				t.Errorf("%s: the records are %+v", name, r)
			}
		})
	}
}

func TestChangedRulesGetTheirOwnTable(t *testing.T) {
	f := newFolder(t)
	f.run(func(s *store.Store) {
		for number, c := range []struct {
			rules  string
			tables int
		}{
			{"[pieces]\npreviews = 2", 1},
			{"name = 'Renamed'\n[pieces]\npreviews = 2 # the same\n[look]\ncurtain = true", 1},
			{"[pieces]\npreviews = 3", 2},
			{"[pieces]\npreviews = 2", 2},
		} {
			f.write("rules/mine.toml", c.rules)
			set, header := s.NamedRules("mine"), playtest.Header(t, match.Marathon, "modern", number)
			f.must(set.Err)
			header.RulesID, header.Rules = set.ID, set.Rules
			f.begin(s, header).place(1).stop().File()
			s.Settle()
			if len(s.Records().Tables) != c.tables {
				t.Errorf("%q leaves %d tables, want %d", c.rules, len(s.Records().Tables), c.tables)
			}
		}
	})
}

// withGames returns a folder with games of several kinds, and its records.
func withGames(t *testing.T) (f folder, records *store.Records) {
	f = newFolder(t)
	f.run(func(s *store.Store) {
		for number := range 12 {
			file(s, sprint(t, number, 10+number%5))
		}
		f.marathon(s, 20).stop().File()
		f.marathon(s, 21).place(3).stop().File()
		f.marathon(s, 22).File()
		s.Settle()
		records = s.Records()
	})
	return f, records
}

func (f folder) wantRecords(s *store.Store, want *store.Records) {
	f.Helper()
	s.Settle()
	if diff := cmp.Diff(want, s.Records()); diff != "" {
		f.Error(diff)
	}
}

func TestRebuiltRecordsEqualThoseKeptGameByGame(t *testing.T) {
	f, want := withGames(t)
	if best := want.Tables[1].Best; best[0].Score <= best[1].Score {
		t.Errorf("the marathons are in the order %+v", best)
	}
	old := f.read("records.json")
	f.write("replays/newer.mfr", newerReplay)
	f.write("replays/0 copy of the first replay of all.mfr", f.read("replays/"+f.replays()[0]))
	f.run(func(s *store.Store) {
		s.RebuildRecords()
		f.wantRecords(s, want)
	})
	if f.read("records.json.old") != old || f.read("records.json") != old {
		t.Error("the files differ")
	}
}

func TestARebuildSeesWhatHappensMeanwhileAndSurvivesAQuit(t *testing.T) {
	f, before := withGames(t)
	f.run(func(s *store.Store) {
		s.RebuildRecords()
		s.DeleteReplay(before.Tables[0].Best[0].File)
		s.Begin(sprint(t, 30, 5)).File()
		if got := bestTimes(s); !slices.Equal(got[:4], []int{5, 10, 10, 11}) {
			t.Errorf("the best times are %v", got)
		}
		s.RebuildRecords()
		s.Begin(sprint(t, 31, 5)).File()
	})
	f.wantGames(16)
}

func TestDamagedRecordsAreSetAsideAndRebuilt(t *testing.T) {
	f, want := withGames(t)
	for _, damaged := range []string{"", f.read("records.json")[:500], "null", `{"version":1,"tables":[null]}`} {
		f.write("records.json", damaged)
		f.run(func(s *store.Store) {
			f.wantFaults(s, fault(store.SetAside, "records.json.damaged"))
			f.wantRecords(s, want)
		})
		if f.read("records.json.damaged") != damaged {
			t.Error("the damaged file has changed")
		}
		f.must(os.Remove(f.path("records.json.damaged")))
	}
}

func TestNewerRecordsAreLeftAlone(t *testing.T) {
	const newer = `{"version":2,"tables":"any shape"}`
	f := newFolder(t)
	f.write("records.json", newer)
	f.run(func(s *store.Store) {
		file(s, sprint(t, 1, 100))
		s.RebuildRecords()
		f.wantFaults(s, fault(store.TooNew, "records.json"))
	})
	if f.read("records.json") != newer || len(f.replays()) != 1 || f.has("current.mfr") {
		t.Errorf("the records are %s, and the replays %v", f.read("records.json"), f.replays())
	}
}

func TestALongHistoryIsThinnedToItsBetterResults(t *testing.T) {
	f := newFolder(t)
	for number := range 201 {
		f.write("replays/"+time.Unix(int64(number), 0).Format("0405.mfr"), string(playtest.File(t, sprint(t, number, 20-10*(number%2)))))
	}
	f.run(func(s *store.Store) {
		history := s.Records().Tables[0].History
		if len(history) != 151 || slices.ContainsFunc(history[:50], func(p store.Point) bool { return p.Result != 10 }) {
			t.Errorf("the history is %v", history)
		}
	})
}

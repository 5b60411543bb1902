package store_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/base/disk/disktest"
	"minofall/internal/game/records"
)

// unwritable returns a folder in which nothing can be written until mend is called.
func unwritable(t *testing.T) (f folder, mend func()) {
	f = newFolder(t)
	f.Dir = f.Path("data")
	f.Must(os.WriteFile(f.Dir, nil, 0o600))
	return f, func() { f.Must(os.Remove(f.Dir)) }
}

func TestWaitingGamesAreInTheRecordsAndCountOnce(t *testing.T) {
	t.Parallel()
	f, mend := unwritable(t)
	f.run(func(s *app) {
		file(s, sprint(t, 1, 100), sprint(t, 1, 300)) // both would have the same name
		slower := records.Summarise(sprint(t, 2, 200).Result())
		if best, place := bestTimes(s), s.Records().Place(&slower); !slices.Equal(best, []int{100, 300}) || place != 2 {
			t.Errorf("the best times are %v, and 200 takes place %d", best, place)
		}
		f.marathon(s, 3)
		if games := s.Unsaved(); games != 3 {
			t.Errorf("%d games are unsaved, want two and the one in progress", games)
		}
		mend()
		games, best := s.Unsaved(), bestTimes(s)
		if games != 0 || !slices.Equal(best, []int{100, 300}) || s.Records().Totals.Games != 2 {
			t.Errorf("with room again, %d games are unsaved and the best times are %v", games, best)
		}
	})
}

func TestCloseSaysWhatIsLostAndWhy(t *testing.T) {
	t.Parallel()
	f, _ := unwritable(t)
	s := open(disk.Locate(f.Dir), records.NewSummariser())
	settings := s.settings.Load()
	settings.Sound.Muted = true
	s.settings.Save(settings)
	file(s, sprint(t, 1, 100), sprint(t, 2, 200))
	err := s.Close()
	for _, want := range []string{
		"2 games could not be saved", "_sprint.mfr: not a directory", "settings could not be saved",
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, which lacks %q", err, want)
		}
	}
}

func TestAGameThatIsWholeInItsSlotIsNotLost(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.Write("replays", "a file where the folder should be")
	s := open(disk.Locate(f.Dir), records.NewSummariser())
	file(s, sprint(t, 1, 100))
	if games, err := s.Unsaved(), s.Close(); games != 0 || err != nil {
		t.Errorf("%d games are unsaved: %v", games, err)
	}
}

func TestRecordsThatStayBehindAreNamedAtTheClose(t *testing.T) {
	t.Parallel()
	f, _ := withGames(t)
	f.Block("records.json")
	s := open(disk.Locate(f.Dir), records.NewSummariser())
	file(s, sprint(t, 40, 100), sprint(t, 41, 100))
	if games, err := s.Unsaved(), s.Close(); games != 0 || err == nil || !strings.Contains(err.Error(), "Rebuild") {
		t.Errorf("%d games are unsaved: %v", games, err)
	}
}

func TestTheGameInProgressIsWrittenAgainIfItsFileGoes(t *testing.T) {
	t.Parallel()
	other := savedGame(t)
	for name, c := range map[string]struct {
		change   func(folder) error
		setAside bool
	}{
		"deleted":        {func(f folder) error { return os.Remove(f.Path("current.mfr")) }, false},
		"moved":          {func(f folder) error { return os.Rename(f.Path("current.mfr"), f.Path("moved")) }, false},
		"folder removed": {func(f folder) error { return os.RemoveAll(f.Dir) }, false},
		"replaced":       {func(f folder) error { return disk.Replace(f.Path("current.mfr"), []byte(other)) }, true},
		"overwritten": {
			func(f folder) error { return os.WriteFile(f.Path("current.mfr"), []byte(other), 0o600) }, true,
		},
	} {
		for when, pieces := range map[string]int{"in play": 3, "in a last pause": 0} {
			t.Run(name+" "+when, func(t *testing.T) {
				f := newFolder(t)
				f.run(func(s *app) {
					g := f.marathon(s, 2)
					g.Save()
					s.Flush()
					f.Must(c.change(f))
					if pieces > 0 {
						g.place(pieces).Save()
					} else {
						g.Leave(g.Journal())
					}
					if !c.setAside {
						f.WantFaults(s.Writer)
					} else {
						f.WantFaults(s.Writer, disktest.Fault(disk.SetAside, "current.mfr.damaged"))
						if f.Read("current.mfr.damaged") != other {
							t.Error("the other file has changed")
						}
					}
					f.crash(s).run(func(s *app) {
						if f.resume(s).Battle().Seat(0).Hash() != g.Battle().Seat(0).Hash() {
							t.Error("the saved game is out of date")
						}
					})
				})
			})
		}
	}
}

func TestACopyThatLosesItsSlotWithTheFolderTakesAnother(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(first *app) {
		g := f.marathon(first, 1)
		first.Flush()
		f.Must(os.RemoveAll(f.Dir))
		f.run(func(second *app) {
			f.marathon(second, 2).leave()
			second.Flush()
			g.place(3).leave()
			f.WantFaults(first.Writer)
		})
	})
	if !f.Has("current.mfr") || !f.Has("current-2.mfr") {
		t.Error("a game is missing")
	}
}

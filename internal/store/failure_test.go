package store_test

import (
	"os"
	"testing"

	"minofall/internal/store"
)

func TestAFullDiskLeavesNoScarInTheJournal(t *testing.T) {
	f := newFolder(t)
	f.run(func(s *store.Store) {
		g := f.marathon(s, 1)
		s.Settle()
		free := f.block("current.mfr")
		g.FillDisk()
		g.place(5)
		f.wantFaults(s, fault(store.CannotWrite, "current.mfr"))
		if !s.Failing() {
			t.Error("there is no warning")
		}
		f.crash(s).run(func(s *store.Store) { f.resume(s) })

		free()
		g.place(5).Save()
		f.wantFaults(s)
		if s.Failing() {
			t.Error("the warning stays")
		}
		f.crash(s).run(func(s *store.Store) {
			f.wantFaults(s)
			if f.resume(s).Match().Hash() != g.Match().Hash() {
				t.Error("the saved game is behind")
			}
		})
	})
}

func TestWhatCouldNotBeWrittenIsTriedAgainAtTheClose(t *testing.T) {
	f := folder{t, newFolder(t).path("data")}
	f.must(os.WriteFile(f.dir, nil, 0o600)) // a file where the folder should be
	f.run(func(s *store.Store) {
		settings := s.LoadSettings()
		settings.MusicVolume = 1
		s.SaveSettings(settings)
		file(s, sprint(t, 1, 100), sprint(t, 2, 100))
		f.marathon(s, 3).Leave()
		f.wantFaults(s, fault(store.CannotWrite, "settings.toml"))
		f.must(os.Remove(f.dir))
	})
	f.run(func(s *store.Store) {
		if volume := s.LoadSettings().MusicVolume; volume != 1 {
			t.Errorf("the volume is %d", volume)
		}
		f.resume(s).stop().File()
	})
	f.wantGames(3)
}

func TestAGameThatCannotBeFiledStaysInItsSlot(t *testing.T) {
	f := newFolder(t)
	f.write("replays", "a file where the folder should be")
	f.run(func(s *store.Store) {
		file(s, sprint(t, 1, 100))
		f.marathon(s, 2)
		f.wantFaults(s, fault(store.CannotWrite, "_sprint.mfr"))
		if !s.Failing() {
			t.Error("there is no warning")
		}
	})
	f.must(os.Remove(f.path("replays")))
	f.run(func(s *store.Store) {
		file(s, sprint(t, 3, 200))
		if best := bestTimes(s); len(best) != 2 || best[0] != 100 {
			t.Errorf("the best times are %v", best)
		}
	})
	f.wantGames(2)
}

func TestARecordThatCannotBeWrittenCountsLater(t *testing.T) {
	f := newFolder(t)
	f.run(func(s *store.Store) {
		file(s, sprint(t, 1, 400))
		free := f.block("records.json")
		file(s, sprint(t, 2, 300))
		f.wantFaults(s, fault(store.CannotWrite, "records.json"))
		free()
		file(s, sprint(t, 3, 200))
	})
	f.wantGames(3)

	free := f.block("records.json")
	f.run(func(s *store.Store) { file(s, sprint(t, 4, 100)) })
	free()
	f.wantGames(4)
}

func TestAGameThatWasOutOfSightAtTheStartIsNotOverwritten(t *testing.T) {
	saved, f := savedGame(t), newFolder(t)
	f.run(func(s *store.Store) {
		f.write("current.mfr", saved) // as when a disk is mounted late
		file(s, sprint(t, 2, 100))
		f.wantFaults(s, fault(store.SetAside, "current.mfr.damaged"))
	})
	if f.read("current.mfr.damaged") != saved {
		t.Error("it has changed")
	}
}

func TestFilesThatCannotBeReadAreToldOfOnceAndLeftAlone(t *testing.T) {
	for _, name := range []string{"current.mfr", "records.json", "settings.toml"} {
		f := newFolder(t)
		f.write(name+"/inside", "a folder where the file should be")
		f.run(func(s *store.Store) {
			settings := s.LoadSettings()
			settings.Muted = true
			s.SaveSettings(settings)
			file(s, sprint(t, 1, 100), sprint(t, 2, 200))
			f.wantFaults(s, fault(store.CannotRead, name))
			if len(bestTimes(s)) != 2 || len(f.replays()) != 2 || !f.has(name+"/inside") {
				t.Errorf("%s: the best times are %v, and the replays %v", name, bestTimes(s), f.replays())
			}
		})
	}
}

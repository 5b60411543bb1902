package store_test

import (
	"os"
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/base/disk/disktest"
)

func TestTheJournalIsWholeAgainAfterAFullDisk(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(s *app) {
		g := f.marathon(s, 1)
		s.Flush()
		unblock := f.Block("current.mfr")
		g.FillDisk()
		g.place(5)
		f.WantFaults(s.Writer, disktest.Fault(disk.CannotWrite, "current.mfr"))
		if !s.Failing() {
			t.Error("there is no warning")
		}
		f.crash(s).run(func(s *app) { f.resume(s) })

		unblock()
		g.place(5).Save()
		f.WantFaults(s.Writer)
		if s.Failing() {
			t.Error("the warning stays")
		}
		f.crash(s).run(func(s *app) {
			f.WantFaults(s.Writer)
			if f.resume(s).Battle().Seat(0).Hash() != g.Battle().Seat(0).Hash() {
				t.Error("the saved game is out of date")
			}
		})
	})
}

func TestWhatCouldNotBeWrittenIsTriedAgainAtTheClose(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.Dir = f.Path("data")
	f.Must(os.WriteFile(f.Dir, nil, 0o600)) // a file where the folder should be
	f.run(func(s *app) {
		settings := s.settings.Load()
		settings.Sound.MusicVolume = 1
		s.settings.Save(settings)
		file(s, sprint(t, 1, 100), sprint(t, 2, 100))
		f.marathon(s, 3).leave()
		f.WantFaults(s.Writer, disktest.Fault(disk.CannotWrite, "settings.toml"))
		f.Must(os.Remove(f.Dir))
	})
	f.run(func(s *app) {
		if volume := s.settings.Load().Sound.MusicVolume; volume != 1 {
			t.Errorf("the volume is %d", volume)
		}
		f.resume(s).stop().file()
	})
	f.wantGames(3)
}

func TestAGameThatCannotBeFiledStaysInItsSlot(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.Write("replays", "a file where the folder should be")
	f.run(func(s *app) {
		file(s, sprint(t, 1, 100))
		f.marathon(s, 2)
		f.WantFaults(s.Writer, disktest.Fault(disk.CannotWrite, "_sprint.mfr"))
		if !s.Failing() {
			t.Error("there is no warning")
		}
	})
	f.Must(os.Remove(f.Path("replays")))
	f.run(func(s *app) {
		file(s, sprint(t, 3, 200))
		if best := bestTimes(s); len(best) != 2 || best[0] != 100 {
			t.Errorf("the best times are %v", best)
		}
	})
	f.wantGames(2)
}

func TestARecordThatCannotBeWrittenCountsLater(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(s *app) {
		file(s, sprint(t, 1, 400))
		unblock := f.Block("records.json")
		file(s, sprint(t, 2, 300))
		f.WantFaults(s.Writer, disktest.Fault(disk.CannotWrite, "records.json"))
		unblock()
		file(s, sprint(t, 3, 200))
	})
	f.wantGames(3)

	unblock := f.Block("records.json")
	f.run(func(s *app) { file(s, sprint(t, 4, 100)) })
	unblock()
	f.wantGames(4)
}

func TestAGameThatAppearsAfterStartUpIsNotOverwritten(t *testing.T) {
	t.Parallel()
	saved, f := savedGame(t), newFolder(t)
	f.run(func(s *app) {
		f.Write("current.mfr", saved) // as when a disk is mounted late
		file(s, sprint(t, 2, 100))
		f.WantFaults(s.Writer, disktest.Fault(disk.SetAside, "current.mfr.damaged"))
	})
	if f.Read("current.mfr.damaged") != saved {
		t.Error("it has changed")
	}
}

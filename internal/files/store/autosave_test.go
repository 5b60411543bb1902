package store_test

import (
	"os"
	"strings"
	"sync"
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/base/disk/disktest"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

func TestEveryModeContinuesAfterAQuitOrACrash(t *testing.T) {
	t.Parallel()
	for _, mode := range append(seat.SoloModes(), seat.Versus) {
		t.Run(string(mode), func(t *testing.T) {
			f := newFolder(t)
			var left *battle.Battle
			f.run(func(s *app) {
				g := f.begin(s, playtest.Header(t, mode, "modern", 1)).place(8)
				f.crash(s).run(func(s *app) {
					if lost := g.Battle().Now() - f.resume(s).Battle().Now(); lost < 0 || lost > 500 {
						t.Errorf("a crash loses %d ms", lost)
					}
				})
				g.leave()
				g = f.resume(s).place(2)
				g.leave()
				left = g.Battle()
			})
			f.run(func(s *app) {
				g := f.resume(s)
				if g.Battle().Seat(0).Hash() != left.Seat(0).Hash() {
					t.Errorf("it continues at %d ms, and was left at %d", g.Battle().Now(), left.Now())
				}
				g.place(2).stop().file()
			})
			f.wantGames(1)
		})
	}
}

func TestStartingAnotherGameFilesTheOldOne(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(s *app) { f.marathon(s, 1).leave() })
	f.run(func(s *app) {
		f.marathon(s, 2).leave()
		games := list(s)
		if len(games) != 1 || games[0].Outcome != seat.Playing || games[0].Ranked || games[0].Pieces != 10 {
			t.Errorf("the replays are %+v", games)
		}
	})
	f.run(func(s *app) {
		if seed := f.resume(s).Journal().Header.Seed; seed != 2 {
			t.Errorf("game %d continues", seed)
		}
	})
}

func TestAGameThatNeverBeganIsNotKept(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(s *app) { f.begin(s, playtest.Header(t, seat.Zen, "modern", 1)).file() })
	f.wantGames(0)
}

func TestGamesThatStartTogetherAreAllKept(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(s *app) { file(s, sprint(t, 1, 300), sprint(t, 1, 200), sprint(t, 1, 100)) })
	f.wantGames(3)
}

// savedGame returns the current.mfr of a game some way in.
func savedGame(t *testing.T) string {
	f := newFolder(t)
	f.run(func(s *app) { f.marathon(s, 1).place(10).leave() })
	return f.Read("current.mfr")
}

func TestADamagedGameContinuesFromItsGoodPart(t *testing.T) {
	t.Parallel()
	saved := savedGame(t)
	for name, c := range map[string]struct {
		file     string
		setAside bool
	}{
		"torn":    {saved[:len(saved)-3], false},
		"padded":  {saved + strings.Repeat("\x00", 100), false},
		"corrupt": {saved[:len(saved)-1] + string([]byte{^saved[len(saved)-1]}), true},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFolder(t)
			f.Write("current.mfr", c.file)
			f.run(func(s *app) {
				if !c.setAside {
					f.WantFaults(s.Writer)
				} else {
					f.WantFaults(s.Writer, disktest.Fault(disk.SetAside, "current.mfr.damaged"))
					if f.Read("current.mfr.damaged") != c.file {
						t.Error("the damaged file has changed")
					}
				}
			})
			f.run(func(s *app) { f.resume(s).place(2).leave() })
			f.run(func(s *app) {
				if pieces := f.resume(s).Battle().Seat(0).Stats().Pieces; pieces < 20 {
					t.Errorf("%d pieces are left", pieces)
				}
				f.WantFaults(s.Writer)
			})
		})
	}
}

func TestAnUnreadableGameIsSetAsideAndNeverOverwritten(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	for _, c := range []struct {
		aside string
		size  int64
	}{{"current.mfr.damaged", 0}, {"current.mfr-2.damaged", 100}, {"current.mfr-3.damaged", replay.MaxBytes + 1}} {
		f.Write("current.mfr", "")
		f.Must(os.Truncate(f.Path("current.mfr"), c.size))
		f.run(func(s *app) {
			f.WantFaults(s.Writer, disktest.Fault(disk.SetAside, c.aside))
			if info, err := os.Stat(f.Path(c.aside)); err != nil || info.Size() != c.size || s.Unfinished() != nil {
				t.Errorf("%s: %v, %v", c.aside, info, err)
			}
		})
	}
}

func TestAGameThatPlaysDifferentlyIsSetAside(t *testing.T) {
	t.Parallel()
	session := sprint(t, 1, 100)
	session.Journal().Header.Queue = "O"
	wrong := string(playtest.File(t, session))
	for _, continued := range []bool{true, false} {
		f := newFolder(t)
		f.Write("current.mfr", wrong)
		f.run(func(s *app) {
			if continued {
				if _, err := play.Resume(s.Unfinished()); err == nil {
					t.Error("it continues")
				}
				s.DiscardUnfinished()
			}
			f.marathon(s, 2).stop().file()
			f.WantFaults(s.Writer, disktest.Fault(disk.SetAside, "current.mfr.damaged"))
		})
		f.wantGames(1)
		if f.Read("current.mfr.damaged") != wrong {
			t.Error("the damaged file has changed")
		}
	}
}

const newerReplay = "MFR\x1a\x03\x00\xfc\xff and so on"

func TestANewerGameIsLeftAloneWhileOursIsSavedBesideIt(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.Write("current.mfr", newerReplay)
	f.run(func(s *app) { f.marathon(s, 1).leave() })
	f.run(func(s *app) {
		f.resume(s).stop().file()
		f.WantFaults(s.Writer, disktest.Fault(disk.TooNew, "current.mfr"))
	})
	if f.Read("current.mfr") != newerReplay || len(f.replays()) != 1 {
		t.Errorf("the replays are %v", f.replays())
	}
}

func TestACrashBetweenTheStepsOfFilingNeitherLosesNorDoubles(t *testing.T) {
	t.Parallel()
	for name, finished := range map[string]bool{"finished": true, "abandoned": false} {
		t.Run(name, func(t *testing.T) {
			done := newFolder(t)
			var before folder
			done.run(func(s *app) {
				done.marathon(s, 1).place(1).file() // this takes the file name, so the next game gets a numbered one
				g := done.marathon(s, 1)
				g.Save()
				if finished {
					g.stop()
				}
				before = done.crash(s)
				g.file()
			})
			const kept = "2026-01-01_00-01-00_marathon-2.mfr"
			for _, step := range []struct{ to, from string }{
				{"replays/." + kept + ".new", "replays/" + kept}, {"replays/" + kept, "replays/" + kept},
				{".records.json.new", "records.json"}, {"records.json", "records.json"},
				{"replay-index.jsonl", "replay-index.jsonl"},
			} {
				before.Write(step.to, done.Read(step.from))
				f := newFolder(t)
				f.Must(os.CopyFS(f.Dir, os.DirFS(before.Dir)))
				f.run(func(s *app) {
					if s.Unfinished() != nil {
						f.resume(s).place(1).stop().file()
					}
				})
				f.wantGames(2)
			}
		})
	}
}

func TestTwoCopiesAtOnceKeepEveryGame(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(a *app) {
		f.run(func(b *app) {
			var both sync.WaitGroup
			for i, s := range []*app{a, b} {
				both.Go(func() {
					for number := range 6 {
						file(s, sprint(t, number, 100+i))
					}
					f.marathon(s, 10+i).leave()
					f.WantFaults(s.Writer)
				})
			}
			both.Wait()
		})
	})
	// A single copy finds both unfinished games, one at each start.
	for range 2 {
		f.run(func(s *app) { f.resume(s).stop().file() })
	}
	f.wantGames(14)
}

func TestASecondCopyLeavesTheFirstOnesGameAlone(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(first *app) {
		f.marathon(first, 1)
		first.Flush()
		f.run(func(second *app) {
			if second.Unfinished() != nil {
				t.Error("it offers a game that is being played")
			}
		})
	})
}

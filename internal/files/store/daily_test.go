package store_test

import (
	"maps"
	"os"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
)

func TestADayIsClaimedOnceAcrossCopiesAndCrashes(t *testing.T) {
	t.Parallel()
	const day = 20_000
	f := newFolder(t)
	f.run(func(s *app) {
		f.run(func(other *app) {
			if !s.ClaimDay(day) || s.ClaimDay(day) || other.ClaimDay(day) {
				t.Error("the day was not claimed exactly once")
			}
		})
		f.crash(s).run(func(s *app) {
			if s.ClaimDay(day) || !s.ClaimDay(day+1) {
				t.Errorf("after a crash the days are %v", s.TriedDays())
			}
		})
	})
}

func TestADamagedLineOfTheDailyFileLosesNoOtherDay(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.Write("daily.txt", "\ufeff1970-01-02\r\n\x00junk\r\n1970-01-04\r\n1970-0")
	f.run(func(s *app) { s.ClaimDay(5) })
	f.run(func(s *app) {
		if got := s.TriedDays(); !slices.Equal(got, []seat.Day{1, 3, 5}) {
			t.Errorf("the days are %v", got)
		}
	})
}

// againstComputer returns a match of one round that a seat has lost. The computer has the second.
func againstComputer(t *testing.T, number, strength, loser int) *play.Session {
	header := playtest.Header(t, seat.Versus, "modern", number)
	header.Goal, header.Players[1].Strength = 1, strength
	session := playtest.Start(t, header)
	for !session.Battle().Over() {
		session.Tap(loser, core.HardDrop)
		session.Advance(1)
	}
	return session
}

func TestRecordsOfTheFirstReleaseGainTheirWinsAndLossesFromTheReplays(t *testing.T) {
	t.Parallel()
	old := newFolder(t)
	old.run(func(s *app) { file(s, againstComputer(t, 1, 3, 1), againstComputer(t, 2, 3, 0)) })
	f := goldenFolder(t)
	f.Must(os.CopyFS(f.Path("replays"), os.DirFS(old.Path("replays"))))
	f.run(func(s *app) {
		file(s, againstComputer(t, 3, 5, 0))
		s.CountOldMatches()
		s.Flush()
		file(s, againstComputer(t, 4, 3, 1))
		s.DeleteReplay(f.replays()...)
	})
	f.run(func(s *app) {
		s.CountOldMatches()
		s.Flush()
		want := (records.Tallies{3: {Wins: 2, Losses: 1}, 5: {Losses: 1}})
		if !maps.Equal(s.Records().Computer, want) || s.Records().Totals.Games != 18 {
			t.Errorf("the tallies are %v in %d games, want %v", s.Records().Computer, s.Records().Totals.Games, want)
		}
		f.WantFaults(s.Writer)
	})
}

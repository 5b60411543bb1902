package records_test

import (
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

func TestSurvivalRanksTheLongerTimeFirst(t *testing.T) {
	var sessions []*play.Session
	for number, ms := range []int{25_000, 40_000, 30_000} {
		session := playtest.Start(t, playtest.Header(t, seat.Survival, "modern", number))
		session.Advance(ms)
		session.Stop()
		sessions = append(sessions, session)
	}
	if best := recordsOf(sessions...).Tables[0].Best; len(best) != 3 || best[0].Result() != 40_000 ||
		best[2].Result() != 25_000 {
		t.Errorf("the best are %+v", best)
	}
}

func TestComboRanksTheLongerComboFirst(t *testing.T) {
	var sessions []*play.Session
	for number, queue := range []string{"IIO", "IIIIO", "IIIO"} {
		header := playtest.Header(t, seat.Combo, "modern", number)
		header.Queue = queue
		session := playtest.Start(t, header)
		for range queue {
			session.Tap(0, core.HardDrop)
		}
		sessions = append(sessions, session)
	}
	if best := recordsOf(sessions...).Tables[0].Best; len(best) != 3 || best[0].Result() != 3 || best[2].Result() != 1 {
		t.Errorf("the best are %+v", best)
	}
}

func TestADayHasOneRankedGame(t *testing.T) {
	daily := func(day int, firstTry bool) *play.Session {
		header := playtest.Header(t, seat.Daily, "modern", 0)
		header.Started, header.FirstTry = time.Date(2026, 5, day, 23, 59, 0, 0, time.UTC), firstTry
		session := playtest.Start(t, header)
		for !session.Battle().Over() {
			session.Tap(0, core.HardDrop)
		}
		return session
	}
	r := recordsOf(daily(1, true), daily(1, true), daily(2, false), daily(3, true))
	if r.Totals.Games != 4 || r.Tables[0].Games != 2 || len(r.Calendar(nil)) != 2 || !r.Consistent() {
		t.Errorf("%d games, with the calendar %v", r.Totals.Games, r.Calendar(nil))
	}
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	var none *records.Records
	days := none.Calendar([]seat.Day{1, 2, 3, 4, 7, 8})
	for today, want := range map[seat.Day]int{7: 1, 8: 2, 9: 2, 10: 0} {
		if got := days.Streak(today); got != want || days.LongestStreak() != 4 {
			t.Errorf("on day %d the streak is %d, want %d; the longest is %d", today, got, want, days.LongestStreak())
		}
	}
}

func TestOnlyDecidedMatchesAgainstTheComputerHaveAVerdict(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*replay.Header)
		loser  int
		want   records.Verdict
	}{
		"a win":  {func(*replay.Header) {}, 1, records.Won},
		"a loss": {func(*replay.Header) {}, 0, records.Lost},
		"from the right": {
			func(h *replay.Header) { h.Players[0], h.Players[1] = h.Players[1], h.Players[0] }, 0, records.Won,
		},
		"stopped":        {func(h *replay.Header) { h.Goal = 2 }, 1, ""},
		"a handicap":     {func(h *replay.Header) { h.Players[1].Rubble = 3 }, 1, ""},
		"taken over":     {func(h *replay.Header) { h.TakenOver = true }, 1, ""},
		"an outside bot": {func(h *replay.Header) { h.Players[1].Name = "other" }, 1, ""},
		"two bots":       {func(h *replay.Header) { h.Players[0].Strength = 2 }, 1, ""},
		"two people":     {func(h *replay.Header) { h.Players[1].Strength = 0 }, 1, ""},
	} {
		header := playtest.Header(t, seat.Versus, "modern", 0)
		header.Goal, header.Players[1].Strength = 1, 4
		c.change(&header)
		session := playtest.Start(t, header)
		for range 30 {
			session.Tap(c.loser, core.HardDrop)
		}
		session.Advance(10)
		session.Stop()
		if got := records.Summarise(session.Result()).Verdict; got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}

func TestNextUnbeaten(t *testing.T) {
	won := records.Tally{Wins: 1}
	for want, tallies := range map[int]records.Tallies{
		1: {1: {Losses: 5}}, 4: {3: won, 4: {Losses: 1}}, 2: {1: won, 4: won}, 0: {1: won, 2: won, 3: won, 4: won},
	} {
		if got := tallies.NextUnbeaten(4); got != want {
			t.Errorf("after %v comes %d, want %d", tallies, got, want)
		}
	}
}

package records_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
)

// sprint returns a ranked game of one line that lasts ms milliseconds.
func sprint(t *testing.T, number, ms int) *play.Session {
	header := playtest.Header(t, seat.Sprint, "modern", number)
	header.Goal, header.Queue, header.Board = 1, "I", []string{"XXX....XXX"}
	session := playtest.Start(t, header)
	session.Advance(ms)
	session.Tap(0, core.HardDrop)
	return session
}

// recordsOf adds the games in order, each under a file name of its own.
func recordsOf(sessions ...*play.Session) *records.Records {
	var r records.Records
	for i, session := range sessions {
		game := records.Summarise(session.Result())
		game.File = strconv.Itoa(i)
		r.Add(game)
	}
	return &r
}

func TestATableKeepsTheTenBestAndTheOlderOfATie(t *testing.T) {
	var sessions []*play.Session
	for number, ms := range []int{50, 120, 30, 30, 110, 10, 90, 80, 70, 60, 40, 90, 100} {
		sessions = append(sessions, sprint(t, number, ms))
	}
	r := recordsOf(sessions...)
	table := r.Tables[0]
	var times []int
	for _, best := range table.Best {
		times = append(times, best.Duration)
	}
	if !slices.Equal(times, []int{10, 30, 30, 40, 50, 60, 70, 80, 90, 90}) {
		t.Errorf("the best times are %v", times)
	}
	if !table.Best[1].Started.Before(table.Best[2].Started) || table.Games != 13 || len(table.History) != 13 {
		t.Errorf("the table is %+v", table)
	}
	if want := (records.Totals{Games: 13, Lines: 13, Pieces: 13, Millis: 880}); r.Totals != want {
		t.Errorf("the totals are %+v, want %+v", r.Totals, want)
	}
	for ms, want := range map[int]int{9: 1, 10: 2, 30: 4, 89: 9, 90: 0} {
		if game := records.Summarise(sprint(t, 20, ms).Result()); r.Place(&game) != want {
			t.Errorf("%d ms would take place %d, want %d", ms, r.Place(&game), want)
		}
	}
	if best := r.Best(table.LeaderboardKey); r.PlaceOf(best) != 1 || !slices.Equal(best.Splits, []int{10}) {
		t.Errorf("the best is %+v", best)
	}
}

func TestWhichGamesAreRanked(t *testing.T) {
	played := func(mode seat.Mode, strength int, verbs ...seat.Verb) *play.Session {
		header := playtest.Header(t, mode, "modern", 1)
		header.Players[0].Strength = strength
		session := playtest.Start(t, header)
		playtest.Player{Tap: 20}.Place(session, 10)
		for _, verb := range verbs {
			session.Apply(0, seat.Command{Verb: verb})
		}
		return session
	}
	viewer, err := play.Watch(sprint(t, 1, 100).Journal())
	if err != nil {
		t.Fatal(err)
	}
	takenOver := playtest.TakeOver(t, viewer)
	takenOver.Tap(0, core.HardDrop)

	for name, c := range map[string]struct {
		session *play.Session
		ranked  bool
	}{
		"a sprint":                 {sprint(t, 1, 100), true},
		"a marathon that is ended": {played(seat.Marathon, 0, seat.Stop), true},
		"zen":                      {played(seat.Zen, 0, seat.Stop), true},
		"an unfinished marathon":   {played(seat.Marathon, 0), false},
		"a sprint given up":        {played(seat.Sprint, 0, seat.Stop), false},
		"an undo":                  {played(seat.Zen, 0, seat.Undo, seat.Redo, seat.Stop), false},
		"a hint":                   {played(seat.Marathon, 0, seat.HintUsed, seat.Stop), false},
		"a bot":                    {played(seat.Marathon, 5, seat.Stop), false},
		"versus":                   {played(seat.Versus, 0, seat.Forfeit), false},
		"a take-over":              {takenOver, false},
	} {
		r := recordsOf(c.session)
		if (len(r.Tables) == 1) != c.ranked || (r.Totals.Games == 0) != (name == "a bot") {
			t.Errorf("%s: the records are %+v", name, r)
		}
	}
}

func TestTheTotalsLeaveOutWhatATakeOverCopied(t *testing.T) {
	original := playtest.Start(t, playtest.Header(t, seat.Marathon, "modern", 1))
	playtest.Player{Tap: 20}.Place(original, 30)
	original.Save()
	viewer, err := play.Watch(original.Journal())
	if err != nil {
		t.Fatal(err)
	}
	viewer.Seek(viewer.Duration())
	session := playtest.TakeOver(t, viewer)
	session.Advance(700)
	session.Tap(0, core.HardDrop)
	want := records.Totals{Games: 1, Pieces: 1, Millis: 700}
	want.Lines = int64(session.Battle().Seat(0).Stats().Lines - original.Battle().Seat(0).Stats().Lines)
	if got := recordsOf(session).Totals; got != want {
		t.Errorf("the totals are %+v, want %+v", got, want)
	}
}

func TestALongHistoryIsThinnedToItsBetterResults(t *testing.T) {
	var sessions []*play.Session
	for number := range 201 {
		sessions = append(sessions, sprint(t, number, 20-10*(number%2)))
	}
	history := recordsOf(sessions...).Tables[0].History
	if len(history) != 151 || slices.ContainsFunc(history[:50], func(p records.Point) bool { return p.Result != 10 }) {
		t.Errorf("the history is %v", history)
	}
}

func TestASummariserAgreesWithTheLiveGameAsTheRulesChange(t *testing.T) {
	summarise := records.NewSummariser()
	for number, rules := range []string{"modern", "retro", "retro", "modern"} {
		session := playtest.Start(t, playtest.Header(t, seat.Marathon, rules, number))
		playtest.Player{Tap: 40}.Place(session, 3)
		session.Stop()
		got, err := summarise(session.Journal())
		if diff := cmp.Diff(records.Summarise(session.Result()), got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", rules, err, diff)
		}
	}
}

func TestOnlyAGameAbandonedAtItsStartIsTrivial(t *testing.T) {
	for _, c := range []struct {
		outcome    seat.Outcome
		pieces, ms int
		trivial    bool
	}{
		{seat.Playing, 0, 0, true},
		{seat.Stopped, 9, 19_999, true},
		{seat.Stopped, 10, 3000, false},
		{seat.Playing, 1, 20_000, false},
		{seat.Reached, 1, 100, false},
		{seat.ToppedOut, 3, 900, false},
	} {
		game := records.Summary{Outcome: c.outcome, Pieces: c.pieces, Duration: c.ms, Ranked: true, Score: 40}
		place, rebuilt := new(records.Records).Place(&game), records.FromGames([]records.Summary{game})
		if game.Trivial() != c.trivial || (place == 0) != c.trivial || (rebuilt.Totals.Games == 0) != c.trivial {
			t.Errorf("%+v is trivial: %t, takes place %d and counts %d times",
				c, game.Trivial(), place, rebuilt.Totals.Games)
		}
	}
}

func TestRecordsStayConsistentAsGamesComeAndGo(t *testing.T) {
	r, random := new(records.Records), rand.New(rand.NewPCG(1, 2))
	for i := range 1500 {
		game := records.Summary{
			File: strconv.Itoa(i), Started: time.Unix(random.Int64N(1000), 0),
			Outcome: seat.Reached, Ranked: i%7 != 0, ByBot: i%21 == 0,
			Score: random.Int64N(50), Lines: random.IntN(50), Pieces: random.IntN(50), Duration: random.IntN(50),
		}
		game.Mode = []seat.Mode{seat.Sprint, seat.Marathon}[random.IntN(2)]
		r.Add(game)
		r.Remove(strconv.Itoa(random.IntN(2 * (i + 1))))
		if !r.Consistent() {
			t.Fatalf("not after game %d", i)
		}
	}
}

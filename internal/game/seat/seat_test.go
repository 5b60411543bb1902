package seat

import (
	"math/bits"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/finesse"
)

// fixture is a seat under test.
type fixture struct {
	Seat
}

func rulesOf(t *testing.T, file string) *core.Rules {
	t.Helper()
	rules, err := core.ParseRules(core.RuleFile{Name: "test", Text: []byte(file)}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// begin starts a seat, by default under modern rules and with the default handling.
func begin(t *testing.T, setup Setup) *fixture {
	t.Helper()
	if setup.Rules == nil {
		setup.Rules = rulesOf(t, "")
	}
	setup.Players = slices.Repeat([]Player{{Handling: core.DefaultHandling()}}, setup.Mode.Spec().MinSeats)
	s, err := New(setup, 0)
	if err != nil {
		t.Fatal(err)
	}
	return &fixture{Seat: s}
}

func (s *fixture) at(ms int) { s.AdvanceTo(ms, nil) }

func (s *fixture) send(verb Verb, b core.Button) {
	s.Apply(Command{Verb: verb, Button: b}, nil)
}

func (s *fixture) tap(buttons ...core.Button) {
	for _, b := range buttons {
		s.send(Press, b)
		s.send(Release, b)
	}
}

func (s *fixture) expect(t *testing.T, outcome Outcome, now int) {
	t.Helper()
	if s.Outcome() != outcome || s.Now() != now {
		t.Fatalf("the seat is %q at %d ms, want %q at %d", s.Outcome(), s.Now(), outcome, now)
	}
}

func rows(n int, row string) []string { return slices.Repeat([]string{row}, n) }

// pit takes O pieces where they enter.
const pit = "XXXX..XXXX"

func TestLineGoalsStopTheClockAtTheLock(t *testing.T) {
	for _, mode := range []Mode{Sprint, Marathon} {
		for _, goal := range []int{3, 4} {
			s := begin(t, Setup{Mode: mode, Goal: goal, Board: rows(6, pit), Queue: "OOO"})
			s.at(100)
			s.tap(core.HardDrop)
			s.at(1234)
			s.expect(t, Playing, 1234)
			s.tap(core.HardDrop, core.HardDrop)
			s.at(9000)
			s.expect(t, Reached, 1234)
			if s.Stats().Lines != 4 {
				t.Errorf("%s went on to %d lines", mode, s.Stats().Lines)
			}
		}
	}
}

func TestAGoalIsMetInsideALongAdvance(t *testing.T) {
	// The O falls 19 rows at a second each, and rests for half of one.
	s := begin(t, Setup{Mode: Sprint, Goal: 2, Board: rows(2, pit), Queue: "O"})
	s.at(60_000)
	s.expect(t, Reached, 19_500)
}

func TestUltraEndsOnTheMillisecond(t *testing.T) {
	for _, base := range []string{"modern", "retro"} {
		s := begin(t, Setup{Mode: Ultra, Goal: 2, Rules: rulesOf(t, "base = '"+base+"'"), NoGravity: true})
		s.at(119_999)
		s.expect(t, Playing, 119_999)
		s.at(200_000)
		s.tap(core.HardDrop)
		s.expect(t, Reached, 120_000)
		if s.Stats().Keys != 0 {
			t.Error("a press counted after the end")
		}
	}
}

func TestDigKeepsHalfTheWellUpAndEndsWithTheLastRow(t *testing.T) {
	// The field is so wide that what is left of one I does not cover a later hole.
	s := begin(t, Setup{
		Mode: Dig, Goal: 8, Seed: 1, Queue: "IIIIIIII", Rules: rulesOf(t, "field = { width = 32, height = 12 }"),
	})
	game := s.Game()
	for left := 8; left > 0; left-- {
		top := min(left, 6) - 1
		if game.GarbageLeft() != left || bits.OnesCount32(game.Row(top)) != 31 ||
			bits.OnesCount32(game.Row(top+1)) == 31 {
			t.Fatalf("want %d rows up of %d; %d are left", top+1, left, game.GarbageLeft())
		}
		s.at(s.Now() + 7)
		s.tap(slices.Concat(
			[]core.Button{core.TurnCW}, slices.Repeat([]core.Button{core.Left}, 32),
			slices.Repeat([]core.Button{core.Right}, bits.TrailingZeros32(^game.Row(top))),
			[]core.Button{core.HardDrop})...)
	}
	s.at(9000)
	s.expect(t, Reached, 8*7)
}

func TestMarathonRunsToTheRulesOwnEnd(t *testing.T) {
	s := begin(t, Setup{
		Mode: Marathon, Rules: rulesOf(t, "base = 'arcade'"), Level: 998, Board: rows(1, pit), Queue: "O",
	})
	s.at(9000)
	s.expect(t, Reached, 500)

	s = begin(t, Setup{Mode: Marathon, Board: rows(20, "....X....."), Queue: "O"})
	s.at(9000)
	s.expect(t, ToppedOut, 500)

	begin(t, Setup{Mode: Marathon, Board: rows(21, "....X.....")}).expect(t, ToppedOut, 0)
}

func TestStop(t *testing.T) {
	s := begin(t, Setup{Mode: Zen})
	s.at(70)
	s.send(Stop, 0)
	s.at(9000)
	s.expect(t, Stopped, 70)
}

func TestBadSetups(t *testing.T) {
	one := make([]Player, 1)
	for want, setup := range map[string]Setup{
		`unknown mode "race"`:                      {Mode: "race", Players: one},
		"versus takes 2 to 16 players, not 1":      {Mode: Versus, Goal: 1, Players: one},
		"sprint takes 1 players, not 2":            {Mode: Sprint, Goal: 1, Players: make([]Player, 2)},
		"versus takes 2 to 16 players, not 17":     {Mode: Versus, Goal: 1, Players: make([]Player, 17)},
		"sprint needs a goal":                      {Mode: Sprint, Players: one},
		"the goal must be from 0 to 10000, not -1": {Mode: Dig, Goal: -1, Players: one},
		"the setup has no rules":                   {Mode: Zen, Players: one},
	} {
		if _, err := New(setup, 0); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestStats(t *testing.T) {
	s := begin(t, Setup{Mode: Marathon, Board: rows(8, "XXXXX.XXXX"), Queue: "IIO"})
	s.tap(core.TurnCW, core.HardDrop)
	s.at(40)
	s.tap(core.TurnCW, core.HardDrop)
	s.at(90)
	s.tap(core.HardDrop)
	got := *s.Stats()
	got.finesse = finesse.Counter{}
	want := Stats{
		Pieces: 3, Lines: 8, Attack: 4 + 10, Sent: 4 + 10, LastLock: 90, LastClear: 40, Keys: 5,
		Clears: [5]int{0: 1, 4: 2}, Perfects: 1,
		Placed: [core.L + 1]int{core.I: 2, core.O: 1}, QuadLines: 8,
		Drought: 1, LongestDrought: 1, LongestCombo: 1, LongestBackToBack: 1,
	}
	if got != want {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestASeatObeysTheRefereeOnItsOwnClock(t *testing.T) {
	s := begin(t, Setup{Mode: Versus, Goal: 2})
	s.at(40)
	s.Apply(Command{Verb: ReceiveGarbage, Garbage: Garbage{Rows: 3}}, nil)
	s.Apply(Command{Verb: EndRound, Place: 1, Won: true}, nil)
	frozen := *s.Game()
	s.at(5000)
	s.tap(core.HardDrop)
	s.Apply(Command{Verb: EndRound, Place: 1, Won: true}, nil)
	if rows, _ := s.Game().Incoming(); rows != 3 || *s.Game() != frozen || s.Wins() != 1 || s.Place() != 1 {
		t.Fatalf("in the break it has %d rows incoming and %d wins, or its game has moved", rows, s.Wins())
	}
	s.send(StartRound, 0)
	if rows, _ := s.Game().Incoming(); rows != 0 || s.Round() != 1 || s.InBreak() {
		t.Fatalf("round %d starts with %d rows incoming", s.Round(), rows)
	}
	s.Apply(Command{Verb: EndMatch, Place: 2}, nil)
	s.at(9000)
	s.expect(t, Reached, 5000)
}

func TestASoloSeatHasNoReferee(t *testing.T) {
	s := begin(t, Setup{Mode: Sprint, Goal: 40})
	before := s.Seat
	for _, verb := range []Verb{ReceiveGarbage, EndRound, StartRound, EndMatch} {
		s.Apply(Command{Verb: verb, Garbage: Garbage{Rows: 3}, Place: 1, Won: true}, nil)
		if s.Seat != before {
			t.Errorf("verb %d changed the seat", verb)
		}
	}
}

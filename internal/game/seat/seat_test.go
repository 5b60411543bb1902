package seat

import (
	"math/bits"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/finesse"
)

// fixture is a match under test.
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

// begin starts a match, by default under modern rules and with the default handling.
func begin(t *testing.T, setup Setup) *fixture {
	t.Helper()
	if setup.Rules == nil {
		setup.Rules = rulesOf(t, "")
	}
	setup.Players = slices.Repeat([]Player{{Handling: core.DefaultHandling()}}, setup.Mode.Spec().MinSeats)
	m, err := New(setup, 0)
	if err != nil {
		t.Fatal(err)
	}
	return &fixture{Seat: m}
}

func (m *fixture) at(ms int) { m.AdvanceTo(ms, nil) }

func (m *fixture) send(verb Verb, b core.Button) {
	m.Apply(Command{Verb: verb, Button: b}, nil)
}

func (m *fixture) tap(buttons ...core.Button) {
	for _, b := range buttons {
		m.send(Press, b)
		m.send(Release, b)
	}
}

func (m *fixture) expect(t *testing.T, outcome Outcome, now int) {
	t.Helper()
	if m.Outcome() != outcome || m.Now() != now {
		t.Fatalf("the match is %q at %d ms, want %q at %d", m.Outcome(), m.Now(), outcome, now)
	}
}

func rows(n int, row string) []string { return slices.Repeat([]string{row}, n) }

// pit takes O pieces where they enter.
const pit = "XXXX..XXXX"

func TestLineGoalsStopTheClockAtTheLock(t *testing.T) {
	for _, mode := range []Mode{Sprint, Marathon} {
		for _, goal := range []int{3, 4} {
			m := begin(t, Setup{Mode: mode, Goal: goal, Board: rows(6, pit), Queue: "OOO"})
			m.at(100)
			m.tap(core.HardDrop)
			m.at(1234)
			m.expect(t, Playing, 1234)
			m.tap(core.HardDrop, core.HardDrop)
			m.at(9000)
			m.expect(t, Reached, 1234)
			if m.Stats().Lines != 4 {
				t.Errorf("%s went on to %d lines", mode, m.Stats().Lines)
			}
		}
	}
}

func TestAGoalIsMetInsideALongAdvance(t *testing.T) {
	// The O falls 19 rows at a second each, and rests for half of one.
	m := begin(t, Setup{Mode: Sprint, Goal: 2, Board: rows(2, pit), Queue: "O"})
	m.at(60_000)
	m.expect(t, Reached, 19_500)
}

func TestUltraEndsOnTheMillisecond(t *testing.T) {
	for _, base := range []string{"modern", "retro"} {
		m := begin(t, Setup{Mode: Ultra, Goal: 2, Rules: rulesOf(t, "base = '"+base+"'"), NoGravity: true})
		m.at(119_999)
		m.expect(t, Playing, 119_999)
		m.at(200_000)
		m.tap(core.HardDrop)
		m.expect(t, Reached, 120_000)
		if m.Stats().Keys != 0 {
			t.Error("a press counted after the end")
		}
	}
}

func TestDigKeepsHalfTheWellUpAndEndsWithTheLastRow(t *testing.T) {
	// The field is so wide that what is left of one I does not cover a later hole.
	m := begin(t, Setup{Mode: Dig, Goal: 8, Seed: 1, Queue: "IIIIIIII", Rules: rulesOf(t, "field = { width = 32, height = 12 }")})
	game := m.Game()
	for left := 8; left > 0; left-- {
		top := min(left, 6) - 1
		if game.GarbageLeft() != left || bits.OnesCount32(game.Row(top)) != 31 || bits.OnesCount32(game.Row(top+1)) == 31 {
			t.Fatalf("want %d rows up of %d; %d are left", top+1, left, game.GarbageLeft())
		}
		m.at(m.Now() + 7)
		m.tap(slices.Concat(
			[]core.Button{core.TurnCW}, slices.Repeat([]core.Button{core.Left}, 32),
			slices.Repeat([]core.Button{core.Right}, bits.TrailingZeros32(^game.Row(top))), []core.Button{core.HardDrop})...)
	}
	m.at(9000)
	m.expect(t, Reached, 8*7)
}

func TestMarathonRunsToTheRulesOwnEnd(t *testing.T) {
	m := begin(t, Setup{Mode: Marathon, Rules: rulesOf(t, "base = 'arcade'"), Level: 998, Board: rows(1, pit), Queue: "O"})
	m.at(9000)
	m.expect(t, Reached, 500)

	m = begin(t, Setup{Mode: Marathon, Board: rows(20, "....X....."), Queue: "O"})
	m.at(9000)
	m.expect(t, ToppedOut, 500)

	begin(t, Setup{Mode: Marathon, Board: rows(21, "....X.....")}).expect(t, ToppedOut, 0)
}

func TestStop(t *testing.T) {
	m := begin(t, Setup{Mode: Zen})
	m.at(70)
	m.send(Stop, 0)
	m.at(9000)
	m.expect(t, Stopped, 70)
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
	m := begin(t, Setup{Mode: Marathon, Board: rows(8, "XXXXX.XXXX"), Queue: "IIO"})
	m.tap(core.TurnCW, core.HardDrop)
	m.at(40)
	m.tap(core.TurnCW, core.HardDrop)
	m.at(90)
	m.tap(core.HardDrop)
	got := *m.Stats()
	got.finesse = finesse.Counter{}
	want := Stats{
		Pieces: 3, Lines: 8, Attack: 4 + 10, Sent: 4 + 10, LastLock: 90, LastClear: 40, Keys: 5,
		Clears: [5]int{0: 1, 4: 2}, Perfects: 1,
		Placed: [core.L + 1]int{core.I: 2, core.O: 1}, QuadLines: 8, Drought: 1, LongestDrought: 1, LongestCombo: 1, LongestBackToBack: 1,
	}
	if got != want {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestASeatObeysTheRefereeOnItsOwnClock(t *testing.T) {
	m := begin(t, Setup{Mode: Versus, Goal: 2})
	m.at(40)
	m.Apply(Command{Verb: ReceiveGarbage, Garbage: Garbage{Rows: 3}}, nil)
	m.Apply(Command{Verb: EndRound, Place: 1, Won: true}, nil)
	frozen := *m.Game()
	m.at(5000)
	m.tap(core.HardDrop)
	m.Apply(Command{Verb: EndRound, Place: 1, Won: true}, nil)
	if rows, _ := m.Game().Incoming(); rows != 3 || *m.Game() != frozen || m.Wins() != 1 || m.Place() != 1 {
		t.Fatalf("in the break it has %d rows incoming and %d wins, or its game has moved", rows, m.Wins())
	}
	m.send(StartRound, 0)
	if rows, _ := m.Game().Incoming(); rows != 0 || m.Round() != 1 || m.InBreak() {
		t.Fatalf("round %d starts with %d rows incoming", m.Round(), rows)
	}
	m.Apply(Command{Verb: EndMatch, Place: 2}, nil)
	m.at(9000)
	m.expect(t, Reached, 5000)
}

func TestASoloSeatHasNoReferee(t *testing.T) {
	m := begin(t, Setup{Mode: Sprint, Goal: 40})
	before := m.Seat
	for _, verb := range []Verb{ReceiveGarbage, EndRound, StartRound, EndMatch} {
		if m.Apply(Command{Verb: verb, Garbage: Garbage{Rows: 3}, Place: 1, Won: true}, nil); m.Seat != before {
			t.Errorf("verb %d changed the seat", verb)
		}
	}
}

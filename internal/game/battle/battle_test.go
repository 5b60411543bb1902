package battle

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/seat"
)

// fixture is a battle under test, with its log.
type fixture struct {
	*Battle
	log Log
}

// begin starts a battle under modern rules, of two seats unless the setup has players.
func begin(t *testing.T, setup seat.Setup) *fixture {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	setup.Rules = rules
	setup.Players = slices.Repeat([]seat.Player{{Handling: core.DefaultHandling()}}, max(len(setup.Players), 2))
	return &fixture{Battle: start(t, setup)}
}

func (m *fixture) at(ms int) { m.AdvanceTo(ms, &m.log) }

func (m *fixture) send(verb seat.Verb, index int, b core.Button) {
	m.Apply(index, seat.Command{Verb: verb, Button: b}, &m.log)
}

func (m *fixture) tap(index int, buttons ...core.Button) {
	for _, b := range buttons {
		m.send(seat.Press, index, b)
		m.send(seat.Release, index, b)
	}
}

func (m *fixture) expect(t *testing.T, outcome seat.Outcome, now int) {
	t.Helper()
	if m.Outcome() != outcome || m.Now() != now {
		t.Fatalf("the battle is %q at %d ms, want %q at %d", m.Outcome(), m.Now(), outcome, now)
	}
}

func rows(n int, row string) []string { return slices.Repeat([]string{row}, n) }

// brink is a battle in which a hard drop loses the round.
func brink(t *testing.T, rounds int) *fixture {
	return begin(t, seat.Setup{Mode: seat.Versus, Goal: rounds, Board: rows(20, "....X....."), Queue: "O"})
}

func (m *fixture) expectRounds(t *testing.T, played, winner int, wins [2]int) {
	t.Helper()
	if got := [2]int{m.Wins(0), m.Wins(1)}; m.Rounds() != played || m.Winner() != winner || got != wins {
		t.Fatalf("%d rounds, winner %d, wins %v; want %d, %d, %v", m.Rounds(), m.Winner(), got, played, winner, wins)
	}
}

func TestRoundsGoOnUntilOneSeatHasEnough(t *testing.T) {
	m := brink(t, 2)
	m.at(10)
	m.tap(0, core.HardDrop)
	m.at(3009)
	m.expectRounds(t, 1, 1, [2]int{0, 1})
	m.tap(1, core.HardDrop)
	if m.BreakLeft() != 1 || m.Seat(1).Game().Over() {
		t.Fatalf("the break has %d ms left, or a press acted in it", m.BreakLeft())
	}
	m.at(3010)
	m.tap(1, core.HardDrop)
	m.at(6010)
	m.expectRounds(t, 2, 0, [2]int{1, 1})
	m.tap(1, core.HardDrop)
	m.at(20_000)
	m.expectRounds(t, 3, 0, [2]int{2, 1})
	m.expect(t, seat.Reached, 6010)
}

func TestToppingOutOnTheSameTickIsADraw(t *testing.T) {
	m := brink(t, 1)
	m.at(500) // both lock by their timers
	m.at(3500)
	m.expectRounds(t, 1, Nobody, [2]int{})

	m.at(4000)
	m.at(7499)
	m.expectRounds(t, 2, Nobody, [2]int{})
	m.tap(0, core.HardDrop) // a millisecond before the other's timer
	m.at(9000)
	m.expectRounds(t, 3, 1, [2]int{0, 1})

	m = brink(t, 1)
	m.tap(1, core.HardDrop)
	m.tap(0, core.HardDrop)
	m.at(1)
	m.expectRounds(t, 1, Nobody, [2]int{})
}

func TestForfeit(t *testing.T) {
	m := brink(t, 3)
	m.send(seat.Forfeit, 1, 0)
	m.expect(t, seat.Forfeited, 0)
	m.expectRounds(t, 0, 0, [2]int{})
}

func TestAttacksCrossOver(t *testing.T) {
	incoming := func(m *fixture) (got [2][2]int) {
		for seat := range got {
			got[seat][0], got[seat][1] = m.Seat(seat).Game().Incoming()
		}
		return got
	}
	for name, c := range map[string]struct {
		replyAt int
		want    [2][2]int
	}{
		"in one millisecond, neither cancels": {100, [2][2]int{{4, 4}, {4, 4}}},
		"a later reply cancels":               {101, [2][2]int{}},
	} {
		m := under(t, "versus.cross_cancel = false", seat.Setup{Board: rows(5, "XXXXX.XXXX"), Queue: "I"})
		m.at(100)
		m.tap(0, core.TurnCW, core.HardDrop)
		m.at(c.replyAt)
		m.tap(1, core.TurnCW, core.HardDrop)
		m.at(599)
		if incoming(m)[1][1] != 0 {
			t.Errorf("%s: garbage is ready after 499 ms", name)
		}
		m.at(600)
		if incoming(m) != c.want {
			t.Errorf("%s: incoming %v, want %v", name, incoming(m), c.want)
		}
	}
}

func TestBothSeatsGetTheSamePiecesAndEachRoundNewOnes(t *testing.T) {
	m, seen := brink(t, 5), map[[5]core.Piece]bool{}
	for round := range 3 {
		var next [2][5]core.Piece
		for i := range 10 {
			next[i%2][i/2], _ = m.Seat(i % 2).Game().Next(i / 2)
		}
		if next[0] != next[1] || seen[next[0]] {
			t.Fatalf("round %d deals %v", round, next)
		}
		seen[next[0]] = true
		m.tap(0, core.HardDrop)
		m.at(m.Now() + RoundBreak)
	}
}

func TestOnlyDirectionsAndSoftDropCarryIntoTheNextRound(t *testing.T) {
	m := brink(t, 2)
	m.send(seat.Press, 0, core.HardDrop)
	m.at(100)
	m.send(seat.Press, 1, core.Left)
	m.at(RoundBreak)
	if m.Seat(0).Game().Over() || !m.Seat(1).Game().Pressed(core.Left) {
		t.Error("the held hard drop acted again, or the held Left did not")
	}
}

func TestThreeSeatsPlayOnAfterAKnockoutAndAForfeit(t *testing.T) {
	m := begin(t, seat.Setup{Mode: seat.Versus, Goal: 2, Board: rows(20, "....X....."), Queue: "O", Players: make([]seat.Player, 3)})
	m.tap(2, core.HardDrop)
	m.at(100)
	m.send(seat.Forfeit, 0, 0)
	m.expect(t, seat.Playing, 100)
	m.at(100 + RoundBreak)
	if places := [3]int{m.Place(0), m.Place(1), m.Place(2)}; places != [3]int{2, 1, 3} || m.InBreak() || m.Seat(2).Game().Over() {
		t.Fatalf("the places are %v, or the second round has not begun", places)
	}
	m.tap(2, core.HardDrop)
	m.at(9000)
	m.expect(t, seat.Reached, 100+RoundBreak)
	if m.Winner() != 1 || m.Seat(1).Wins() != 2 || m.Seat(2).Place() != 2 || m.Seat(0).Now() != 100 {
		t.Errorf("seat %d won, and seat 0 played to %d ms", m.Winner(), m.Seat(0).Now())
	}
}

func TestAPlayerCannotActAsTheReferee(t *testing.T) {
	m := brink(t, 1)
	m.Apply(0, seat.Command{Verb: seat.EndRound, Place: 1, Won: true}, &m.log)
	if m.Seat(0).InBreak() || m.Seat(0).Wins() != 0 {
		t.Error("the seat obeyed")
	}
}

func TestACopyIsIndependentAndReusesItsMemory(t *testing.T) {
	m := begin(t, seat.Setup{Mode: seat.Versus, Goal: 1, Board: rows(5, "XXXXX.XXXX"), Queue: "I", Players: make([]seat.Player, MaxSeats)})
	copied := &fixture{Battle: new(Battle)}
	allocations := testing.AllocsPerRun(2, func() {
		copied.log.Reset()
		copied.CopyFrom(m.Battle)
		for seat := range MaxSeats {
			copied.tap(seat, core.TurnCW, core.HardDrop)
		}
		for !copied.Over() && !copied.InBreak() {
			copied.at(copied.Now() + 600)
			for seat := range MaxSeats {
				copied.tap(seat, core.HardDrop)
			}
		}
	})
	if allocations > 0 || copied.Rounds() == 0 || m.Rounds() != 0 || m.Seat(0).Stats().Pieces != 0 {
		t.Errorf("%v allocations; the copy has played %d rounds and the original %d", allocations, copied.Rounds(), m.Rounds())
	}
}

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

func (f *fixture) at(ms int) { f.AdvanceTo(ms, &f.log) }

func (f *fixture) send(verb seat.Verb, index int, b core.Button) {
	f.Apply(index, seat.Command{Verb: verb, Button: b}, &f.log)
}

func (f *fixture) tap(index int, buttons ...core.Button) {
	for _, b := range buttons {
		f.send(seat.Press, index, b)
		f.send(seat.Release, index, b)
	}
}

func (f *fixture) expect(t *testing.T, outcome seat.Outcome, now int) {
	t.Helper()
	if f.Outcome() != outcome || f.Now() != now {
		t.Fatalf("the battle is %q at %d ms, want %q at %d", f.Outcome(), f.Now(), outcome, now)
	}
}

func rows(n int, row string) []string { return slices.Repeat([]string{row}, n) }

// brink is a battle in which a hard drop loses the round.
func brink(t *testing.T, rounds int) *fixture {
	return begin(t, seat.Setup{Mode: seat.Versus, Goal: rounds, Board: rows(20, "....X....."), Queue: "O"})
}

func (f *fixture) expectRounds(t *testing.T, played, winner int, wins [2]int) {
	t.Helper()
	if got := [2]int{f.Wins(0), f.Wins(1)}; f.Rounds() != played || f.Winner() != winner || got != wins {
		t.Fatalf("%d rounds, winner %d, wins %v; want %d, %d, %v", f.Rounds(), f.Winner(), got, played, winner, wins)
	}
}

func TestRoundsGoOnUntilOneSeatHasEnough(t *testing.T) {
	f := brink(t, 2)
	f.at(10)
	f.tap(0, core.HardDrop)
	f.at(3009)
	f.expectRounds(t, 1, 1, [2]int{0, 1})
	f.tap(1, core.HardDrop)
	if f.BreakLeft() != 1 || f.Seat(1).Game().Over() {
		t.Fatalf("the break has %d ms left, or a press acted in it", f.BreakLeft())
	}
	f.at(3010)
	f.tap(1, core.HardDrop)
	f.at(6010)
	f.expectRounds(t, 2, 0, [2]int{1, 1})
	f.tap(1, core.HardDrop)
	f.at(20_000)
	f.expectRounds(t, 3, 0, [2]int{2, 1})
	f.expect(t, seat.Reached, 6010)
}

func TestToppingOutOnTheSameTickIsADraw(t *testing.T) {
	f := brink(t, 1)
	f.at(500) // both lock by their timers
	f.at(3500)
	f.expectRounds(t, 1, Nobody, [2]int{})

	f.at(4000)
	f.at(7499)
	f.expectRounds(t, 2, Nobody, [2]int{})
	f.tap(0, core.HardDrop) // a millisecond before the other's timer
	f.at(9000)
	f.expectRounds(t, 3, 1, [2]int{0, 1})

	f = brink(t, 1)
	f.tap(1, core.HardDrop)
	f.tap(0, core.HardDrop)
	f.at(1)
	f.expectRounds(t, 1, Nobody, [2]int{})
}

func TestForfeit(t *testing.T) {
	f := brink(t, 3)
	f.send(seat.Forfeit, 1, 0)
	f.expect(t, seat.Forfeited, 0)
	f.expectRounds(t, 0, 0, [2]int{})
}

func TestAttacksCrossOver(t *testing.T) {
	incoming := func(f *fixture) (got [2][2]int) {
		for seat := range got {
			got[seat][0], got[seat][1] = f.Seat(seat).Game().Incoming()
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
		f := under(t, "versus.cross_cancel = false", seat.Setup{Board: rows(5, "XXXXX.XXXX"), Queue: "I"})
		f.at(100)
		f.tap(0, core.TurnCW, core.HardDrop)
		f.at(c.replyAt)
		f.tap(1, core.TurnCW, core.HardDrop)
		f.at(599)
		if incoming(f)[1][1] != 0 {
			t.Errorf("%s: garbage is ready after 499 ms", name)
		}
		f.at(600)
		if incoming(f) != c.want {
			t.Errorf("%s: incoming %v, want %v", name, incoming(f), c.want)
		}
	}
}

func TestBothSeatsGetTheSamePiecesAndEachRoundNewOnes(t *testing.T) {
	f, seen := brink(t, 5), map[[5]core.Piece]bool{}
	for round := range 3 {
		var next [2][5]core.Piece
		for i := range 10 {
			next[i%2][i/2], _ = f.Seat(i % 2).Game().Next(i / 2)
		}
		if next[0] != next[1] || seen[next[0]] {
			t.Fatalf("round %d deals %v", round, next)
		}
		seen[next[0]] = true
		f.tap(0, core.HardDrop)
		f.at(f.Now() + RoundBreak)
	}
}

func TestOnlyDirectionsAndSoftDropCarryIntoTheNextRound(t *testing.T) {
	f := brink(t, 2)
	f.send(seat.Press, 0, core.HardDrop)
	f.at(100)
	f.send(seat.Press, 1, core.Left)
	f.at(RoundBreak)
	if f.Seat(0).Game().Over() || !f.Seat(1).Game().Pressed(core.Left) {
		t.Error("the held hard drop acted again, or the held Left did not")
	}
}

func TestThreeSeatsPlayOnAfterAKnockoutAndAForfeit(t *testing.T) {
	f := begin(t, seat.Setup{
		Mode: seat.Versus, Goal: 2, Board: rows(20, "....X....."), Queue: "O", Players: make([]seat.Player, 3),
	})
	f.tap(2, core.HardDrop)
	f.at(100)
	f.send(seat.Forfeit, 0, 0)
	f.expect(t, seat.Playing, 100)
	f.at(100 + RoundBreak)
	if places := [3]int{f.Place(0), f.Place(1), f.Place(2)}; places != [3]int{2, 1, 3} || f.InBreak() ||
		f.Seat(2).Game().Over() {
		t.Fatalf("the places are %v, or the second round has not begun", places)
	}
	f.tap(2, core.HardDrop)
	f.at(9000)
	f.expect(t, seat.Reached, 100+RoundBreak)
	if f.Winner() != 1 || f.Seat(1).Wins() != 2 || f.Seat(2).Place() != 2 || f.Seat(0).Now() != 100 {
		t.Errorf("seat %d won, and seat 0 played to %d ms", f.Winner(), f.Seat(0).Now())
	}
}

func TestAPlayerCannotActAsTheReferee(t *testing.T) {
	f := brink(t, 1)
	f.Apply(0, seat.Command{Verb: seat.EndRound, Place: 1, Won: true}, &f.log)
	if f.Seat(0).InBreak() || f.Seat(0).Wins() != 0 {
		t.Error("the seat obeyed")
	}
}

func TestACopyIsIndependentAndReusesItsMemory(t *testing.T) {
	f := begin(t, seat.Setup{
		Mode: seat.Versus, Goal: 1, Board: rows(5, "XXXXX.XXXX"), Queue: "I", Players: make([]seat.Player, MaxSeats),
	})
	copied := &fixture{Battle: new(Battle)}
	allocations := testing.AllocsPerRun(2, func() {
		copied.log.Reset()
		copied.CopyFrom(f.Battle)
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
	if allocations > 0 || copied.Rounds() == 0 || f.Rounds() != 0 || f.Seat(0).Stats().Pieces != 0 {
		t.Errorf("%v allocations; the copy has played %d rounds and the original %d",
			allocations, copied.Rounds(), f.Rounds())
	}
}

package match

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/teach/review"
)

// duel is a decided round in which each of two seats places a piece a second, and every move is Best.
type duel struct {
	Round
	moves []review.Move
}

func lostDuel(pieces int) *duel {
	d := &duel{Round: Round{Decided: true, Seats: make([]SeatRound, 2)}, moves: make([]review.Move, pieces)}
	for seat := range d.Seats {
		for i := range pieces {
			d.Seats[seat].locks = append(d.Seats[seat].locks, lock{at: 1000 * (i + 1), pressure: 8})
		}
	}
	d.Seats[0].Ending, d.Seats[1].Won = KnockedOut, true
	return d
}

func wonDuel(pieces int) *duel {
	d := lostDuel(pieces)
	d.Seats[0], d.Seats[1] = d.Seats[1], d.Seats[0]
	return d
}

func (d *duel) fault(move, rows int) {
	m := &d.moves[move]
	m.Grade, m.Loss = review.Blunder, rows*review.Row
	for m.Loss < m.Grade.LeastLoss() {
		m.Grade--
	}
}

// send has a seat's move attack the other. The rows that do not rise are cancelled.
func (d *duel) send(from, move, rows, rose int) {
	l := &d.Seats[from].locks[move]
	l.attack = rows
	d.attacks = append(d.attacks, delivery{from, 1 - from, l.at, rows, rose, rows - rose})
}

func (d *duel) moments(t *testing.T, wantMoves ...int) []Moment {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	found := d.Moments(rules, 0, d.moves)
	if !slices.EqualFunc(found, wantMoves, func(m Moment, move int) bool { return m.Move == move }) {
		t.Fatalf("the moments are %+v, want the moves %v", found, wantMoves)
	}
	for i := range found {
		found[i].weight = 0
	}
	return found
}

func TestEqualFaultsAreWeighedByWhatFollowed(t *testing.T) {
	d := lostDuel(100)
	for _, move := range []int{5, 25, 50, 90} {
		d.fault(move, 3)
	}
	d.Seats[0].locks[27].rose, d.Seats[0].locks[59].rose, d.Seats[0].locks[60].rose = 2, 6, 9
	want := []Moment{{Move: 90, TopsOut: true, After: 9}, {Move: 50, Rose: 6}, {Move: 25, Rose: 2}}
	if got := d.moments(t, 90, 50, 25); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestMomentsStandApart(t *testing.T) {
	d := lostDuel(100)
	d.fault(30, 5)
	d.fault(31, 6)
	d.fault(35, 5)
	d.fault(60, 2)
	d.moments(t, 31, 60)
}

func TestAFaultInALostPositionCountsForLessThanTheOneBefore(t *testing.T) {
	d := lostDuel(50)
	d.fault(35, 4)
	d.fault(49, 10)
	d.Seats[0].locks[48].pressure = 22
	d.moments(t, 35, 49)
}

func TestOnlyASeatThatToppedOutIsSaidTo(t *testing.T) {
	for _, ending := range []Ending{StayedIn, GaveUp} {
		d := lostDuel(20)
		d.Seats[0].Ending = ending
		d.fault(18, 5)
		if d.moments(t, 18)[0].TopsOut {
			t.Errorf("ending %d is called a top-out", ending)
		}
	}
}

func TestAWinIsExplainedByWhatWentWell(t *testing.T) {
	d := wonDuel(60)
	d.fault(5, 3)
	d.send(0, 15, 5, 0)
	d.Seats[0].locks[30].cancelled = 6
	d.send(0, 52, 4, 4)
	d.send(0, 54, 5, 3)
	want := []Moment{
		{Kind: SpikeLanded, Move: 52, Other: 1, Rows: 9, Rose: 7, TopsOut: true, After: 7},
		{Kind: Defence, Move: 30, Rows: 6},
		{Kind: Fault, Move: 5},
	}
	if got := d.moments(t, 52, 30, 5); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestALossWithNoFaultIsExplainedByTheAttacks(t *testing.T) {
	d := lostDuel(60)
	d.send(0, 10, 6, 0)
	d.send(1, 20, 5, 5)
	d.send(1, 40, 3, 3)
	d.send(1, 57, 10, 8)
	want := []Moment{
		{Kind: SpikeTaken, Move: 57, Other: 1, Rows: 10, Rose: 8, TopsOut: true, After: 2},
		{Kind: SpikeCancelled, Move: 10, Other: 1, Rows: 6},
	}
	if got := d.moments(t, 57, 10); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAFaultForgoesTheAttackOfItsBetterLine(t *testing.T) {
	rules, _ := core.Builtin("modern")
	board := append(slices.Repeat([]string{"#########."}, 4), ".#########")
	game, err := core.New(core.Setup{Rules: rules, Handling: core.DefaultHandling(), Queue: "IO", Board: board})
	if err != nil {
		t.Fatal(err)
	}
	quad := game
	for _, step := range []core.Move{core.MoveCW, core.MoveRight, core.MoveRight, core.MoveRight, core.MoveRight} {
		quad.Do(step, nil)
	}
	d := lostDuel(40)
	d.fault(3, 4)
	d.moves[3].Better.Piece, _ = quad.Ghost()
	d.moves[3].Decision, d.moves[3].Line = &review.Decision{Game: game}, d.moves[3].BetterLine()
	d.Seats[0].locks[3].attack, d.Seats[0].locks[4].attack = 1, 2
	if got := d.moments(t, 3)[0].Forgone; got != 3 {
		t.Errorf("a quad in place of a double forgoes %d rows, want 3", got)
	}
	if threat := ThreatOf(&game); threat != (Threat{Quad: true, HasI: true}) {
		t.Errorf("the threat of an open well is %+v", threat)
	}
}

func TestTheRivalIsWhoeverMatteredThen(t *testing.T) {
	r := Round{
		Seats: []SeatRound{{End: 60_000}, {End: 60_000}, {End: 30_000}, {End: 50_000}, {End: 60_000}},
		attacks: []delivery{
			{from: 2, to: 0, at: 10_000, rows: 4},
			{from: 4, to: 3, at: 10_000, rows: 20},
			{from: 0, to: 3, at: 20_000, rows: 4},
			{from: 2, to: 0, at: 29_000, rows: 9},
		},
	}
	allies := func(a, b int) bool { return a == b || a+b == 1 }
	for at, want := range map[int]int{9000: 2, 20_000: 3, 29_500: 2, 31_000: 3, 55_000: 4} {
		if got := r.Rival(allies, 0, at); got != want {
			t.Errorf("at %d ms the rival is seat %d, want %d", at, got, want)
		}
	}
}

package battle

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"minofall/internal/game/seat"
)

// hear gives a referee reports one at a time, and returns all its rulings.
func hear(r *Referee, reports ...Report) (rulings []Ruling) {
	for _, report := range reports {
		r.Report(report)
		rulings = r.Decide(rulings)
	}
	return rulings
}

// allAt reports that every seat has played to a time.
func allAt(r *Referee, at int) (reports []Report) {
	for seat := range r.seats {
		reports = append(reports, Report{Seat: seat, Round: r.Rounds(), At: at})
	}
	return reports
}

func places(r *Referee) (all []int) {
	for seat := range r.seats {
		all = append(all, r.Place(seat))
	}
	return all
}

func garbage(to, rows, from, number int) Ruling {
	return Ruling{to, seat.Command{Verb: seat.ReceiveGarbage, Garbage: seat.Garbage{Rows: rows, From: from, Number: number}}}
}

func TestKnockoutsGoByTheSeatsClocksNotByArrival(t *testing.T) {
	r := NewReferee(2, 1)
	if rulings := hear(&r, Report{Seat: 0, At: 900, Status: ToppedOut}, Report{Seat: 1, At: 500}); len(rulings) > 0 {
		t.Fatalf("it ruled %v while seat 1 could still top out first", rulings)
	}
	got := hear(&r, Report{Seat: 1, At: 899, Status: ToppedOut})
	want := []Ruling{
		{0, seat.Command{Verb: seat.EndRound, Place: 1, Won: true}}, {1, seat.Command{Verb: seat.EndRound, Place: 2}},
		{0, seat.Command{Verb: seat.EndMatch, Place: 1, Won: true}}, {1, seat.Command{Verb: seat.EndMatch, Place: 2}},
	}
	if !slices.Equal(got, want) || r.Winner() != 0 || r.Outcome() != seat.Reached {
		t.Errorf("seat %d won, %q, with %v", r.Winner(), r.Outcome(), got)
	}
}

func TestPlacings(t *testing.T) {
	type exit struct {
		at     int
		status Status
	}
	playing := exit{1000, Playing}
	for name, c := range map[string]struct {
		exits   []exit
		places  []int
		winner  int
		outcome seat.Outcome
	}{
		"alone, topped out":          {[]exit{{5, ToppedOut}}, []int{1}, Nobody, seat.ToppedOut},
		"alone, completed":           {[]exit{{5, Completed}}, []int{1}, 0, seat.Reached},
		"alone, forfeited":           {[]exit{{5, Forfeited}}, []int{1}, Nobody, seat.Forfeited},
		"a draw":                     {[]exit{{5, ToppedOut}, {5, ToppedOut}}, []int{1, 1}, Nobody, seat.Playing},
		"completing beats lasting":   {[]exit{playing, {5, Completed}}, []int{2, 1}, 1, seat.Playing},
		"a forfeit beats a knockout": {[]exit{{5, ToppedOut}, {5, Forfeited}}, []int{1, 2}, 0, seat.Forfeited},
		"both forfeit":               {[]exit{{5, Forfeited}, {5, Forfeited}}, []int{1, 1}, Nobody, seat.Forfeited},
		"the later forfeit wins":     {[]exit{{6, Forfeited}, {5, Forfeited}}, []int{1, 2}, 0, seat.Forfeited},
		"two of three play on":       {[]exit{playing, {5, ToppedOut}, playing}, []int{0, 0, 0}, Nobody, seat.Playing},
		"three in order":             {[]exit{{7, ToppedOut}, playing, {5, ToppedOut}}, []int{2, 1, 3}, 1, seat.Playing},
		"a shared second place":      {[]exit{{5, ToppedOut}, {5, ToppedOut}, playing}, []int{2, 2, 1}, 2, seat.Playing},
		"the first to complete":      {[]exit{{7, Completed}, playing, {5, Completed}}, []int{2, 3, 1}, 2, seat.Playing},
		"one of three forfeits":      {[]exit{{7, Forfeited}, playing, {5, ToppedOut}}, []int{2, 1, 3}, 1, seat.Playing},
	} {
		r := NewReferee(len(c.exits), 2)
		for seat, e := range c.exits {
			hear(&r, Report{Seat: seat, At: e.at, Status: e.status})
		}
		hear(&r, allAt(&r, 1000)...)
		if !slices.Equal(places(&r), c.places) || r.Winner() != c.winner || r.Outcome() != c.outcome {
			t.Errorf("%s: places %v, winner %d, %q", name, places(&r), r.Winner(), r.Outcome())
		}
	}
}

func TestSixteenSeatsPlaceInReverseOrderOfKnockout(t *testing.T) {
	r := NewReferee(MaxSeats, 2)
	for round := range 2 {
		for seat := range MaxSeats {
			hear(&r, Report{Seat: seat, Round: round, At: 1000*round + 100 - seat, Status: ToppedOut})
		}
		hear(&r, allAt(&r, 1000*round+500)...)
		for seat, place := range places(&r) {
			// The match is placed by wins, so everyone else shares second place in it.
			if want := []int{seat + 1, min(seat+1, 2)}[round]; place != want || r.Wins(0) != round+1 {
				t.Fatalf("after round %d seat %d is in place %d, want %d", round, seat, place, want)
			}
		}
	}
	if r.Outcome() != seat.Reached || r.Winner() != 0 {
		t.Errorf("seat %d won, %q", r.Winner(), r.Outcome())
	}
}

func TestAttacksGoToEachLivingOpponentInTurn(t *testing.T) {
	r := NewReferee(4, 1)
	hear(&r, Report{Seat: 1, At: 100}, Report{Seat: 2, At: 45, Status: ToppedOut}, Report{Seat: 3, At: 100})
	var got []Ruling
	for i := 1; i <= 6; i++ {
		got = append(got, hear(&r, Report{Seat: 0, At: 10 * i, Attack: i + 1})...)
	}
	want := []Ruling{garbage(1, 2, 0, 1), garbage(2, 3, 0, 2), garbage(3, 4, 0, 3), garbage(1, 5, 0, 4), garbage(3, 6, 0, 5), garbage(1, 7, 0, 6)}
	if !slices.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}

func TestALaggingSeatDelaysOnlyWhatIsAimedAtIt(t *testing.T) {
	r := NewReferee(3, 1)
	got := hear(&r, Report{Seat: 0, At: 50, Attack: 4}, Report{Seat: 1, At: 50, Attack: 2})
	if !slices.Equal(got, []Ruling{garbage(1, 4, 0, 1)}) {
		t.Errorf("while seat 2 lags: %v", got)
	}
	if got = hear(&r, Report{Seat: 2, At: 50}); !slices.Equal(got, []Ruling{garbage(2, 2, 1, 1)}) {
		t.Errorf("once it has caught up: %v", got)
	}
}

func TestRepeatedStaleAndStrayReportsAreIgnored(t *testing.T) {
	r := NewReferee(2, 2)
	attack := Report{Seat: 0, At: 5, Attack: 1}
	if got := hear(&r, Report{Seat: 1, At: 9}, attack, attack, Report{Seat: 2}, Report{Seat: -1}); len(got) != 1 {
		t.Errorf("one attack gave %v", got)
	}
	hear(&r, Report{Seat: 0, At: 8, Status: ToppedOut})
	// Seat 1 has yet to hear that the round is over.
	if got := hear(&r, Report{Seat: 1, At: 20, Attack: 4, Status: ToppedOut}, Report{Seat: 0, Round: 1, At: 30}); len(got) > 0 || r.Rounds() != 1 {
		t.Errorf("%d rounds, and then %v", r.Rounds(), got)
	}
}

// randomRound returns each seat's reports of one round, which all seats leave in the end.
func randomRound(chance *rand.Rand, seats, round int) [][]Report {
	all := make([][]Report, seats)
	for seat := range all {
		report := Report{Seat: seat, Round: round, At: 1000 * round}
		for range 1 + chance.IntN(8) {
			report.At, report.Attack = report.At+1+chance.IntN(3), chance.IntN(3)
			all[seat] = append(all[seat], report)
		}
		last := &all[seat][len(all[seat])-1]
		if last.Status = ToppedOut; chance.IntN(6) == 0 {
			last.Status = []Status{Completed, Forfeited}[chance.IntN(2)]
		}
		all[seat] = append(all[seat], Report{Seat: seat, Round: round, At: 1000*round + 999})
	}
	return all
}

// interleave merges the seats' reports at random, keeping each seat's in order.
func interleave(chance *rand.Rand, bySeat [][]Report) (merged []Report) {
	for bySeat = slices.Clone(bySeat); len(bySeat) > 0; {
		i := chance.IntN(len(bySeat))
		n := 1 + chance.IntN(len(bySeat[i]))
		merged, bySeat[i] = append(merged, bySeat[i][:n]...), bySeat[i][n:]
		bySeat = slices.DeleteFunc(bySeat, func(left []Report) bool { return len(left) == 0 })
	}
	return merged
}

func TestTheOrderInWhichReportsArriveChangesNothing(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for _, seats := range []int{2, 3, MaxSeats} {
		outcomes := map[seat.Outcome]int{}
		for trial := range 200 {
			a, b := NewReferee(seats, 2), NewReferee(seats, 2)
			if trial%2 == 0 {
				a.CancelCrossingAttacks()
				b.CancelCrossingAttacks()
			}
			for a.Outcome() == seat.Playing {
				reports := randomRound(chance, seats, a.Rounds())
				var rulings [2][]Ruling
				for i, r := range []*Referee{&a, &b} {
					rulings[i] = hear(r, interleave(chance, reports)...)
					// Only the order of different senders' attacks may differ.
					slices.SortStableFunc(rulings[i], func(x, y Ruling) int {
						return cmp.Or(cmp.Compare(x.Command.Verb, y.Command.Verb), x.Command.Garbage.From-y.Command.Garbage.From)
					})
				}
				if len(rulings[0]) == 0 && a.Outcome() == seat.Playing || !reflect.DeepEqual(rulings[0], rulings[1]) ||
					!slices.Equal(places(&a), places(&b)) || a.Winner() != b.Winner() || a.Outcome() != b.Outcome() {
					t.Fatalf("the reports %v\ngave %v\nand  %v", reports, rulings[0], rulings[1])
				}
			}
			outcomes[a.Outcome()]++
		}
		if outcomes[seat.Reached] == 0 || (seats < MaxSeats && outcomes[seat.Forfeited] == 0) {
			t.Errorf("matches of %d seats ended in too few ways: %v", seats, outcomes)
		}
	}
}

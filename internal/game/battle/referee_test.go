package battle

import (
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
		all = append(all, r.seats[seat].place)
	}
	return all
}

func newReferee(seats, goal int) Referee { return teamReferee(goal, make([]int, seats)...) }

// decideLocally gives a scoreboard reports, and then ends the round as a battle on one machine would.
func decideLocally(score *scoreboard, reports ...Report) {
	for _, report := range reports {
		score.Report(report)
	}
	if end, known := score.roundEnd(); known {
		local{}.endRound(score, end, func(int, seat.Command) {})
	}
}

func TestKnockoutsGoByTheSeatsClocksNotByArrival(t *testing.T) {
	r := newReferee(2, 1)
	if rulings := hear(&r, Report{Seat: 0, At: 900, Status: ToppedOut}, Report{Seat: 1, At: 500}); len(rulings) > 0 {
		t.Fatalf("it ruled %v while seat 1 could still top out first", rulings)
	}
	got := hear(&r, Report{Seat: 1, At: 899, Status: ToppedOut})
	result := seat.Result{Places: [MaxSeats]uint8{1, 2}, Winners: 0b01}
	want := []Ruling{
		{0, seat.Command{Verb: seat.EndRound, Place: 1, Won: true, Result: result}},
		{1, seat.Command{Verb: seat.EndRound, Place: 2, Result: result}},
		{0, seat.Command{Verb: seat.EndMatch, Place: 1, Won: true, Result: result}},
		{1, seat.Command{Verb: seat.EndMatch, Place: 2, Result: result}},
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
		"a draw":                     {[]exit{{5, ToppedOut}, {5, ToppedOut}}, []int{1, 1}, Nobody, seat.Playing},
		"completing beats lasting":   {[]exit{playing, {5, Completed}}, []int{2, 1}, 1, seat.Playing},
		"a forfeit beats a knockout": {[]exit{{5, ToppedOut}, {5, Forfeited}}, []int{1, 2}, 0, seat.Forfeited},
		"both forfeit":               {[]exit{{5, Forfeited}, {5, Forfeited}}, []int{1, 1}, Nobody, seat.Forfeited},
		"the later forfeit wins":     {[]exit{{6, Forfeited}, {5, Forfeited}}, []int{1, 2}, 0, seat.Forfeited},
		"two of three play on":       {[]exit{playing, {5, ToppedOut}, playing}, []int{0, 0, 0}, Nobody, seat.Playing},
		"three in order": {
			[]exit{{7, ToppedOut}, playing, {5, ToppedOut}}, []int{2, 1, 3}, 1, seat.Playing,
		},
		"a shared second place": {
			[]exit{{5, ToppedOut}, {5, ToppedOut}, playing}, []int{2, 2, 1}, 2, seat.Playing,
		},
		"the first to complete": {
			[]exit{{7, Completed}, playing, {5, Completed}}, []int{2, 3, 1}, 2, seat.Playing,
		},
		"one of three forfeits": {
			[]exit{{7, Forfeited}, playing, {5, ToppedOut}}, []int{2, 1, 3}, 1, seat.Playing,
		},
	} {
		online, local := newReferee(len(c.exits), 2), newReferee(len(c.exits), 2)
		var reports []Report
		for seat, e := range c.exits {
			reports = append(reports, Report{Seat: seat, At: e.at, Status: e.status})
		}
		reports = append(reports, allAt(&online, 1000)...)
		hear(&online, reports...)
		decideLocally(&local.scoreboard, reports...)
		for _, r := range []*Referee{&online, &local} {
			if !slices.Equal(places(r), c.places) || r.Winner() != c.winner || r.Outcome() != c.outcome {
				t.Errorf("%s: places %v, winner %d, %q", name, places(r), r.Winner(), r.Outcome())
			}
		}
	}
}

func TestSixteenSeatsPlaceInReverseOrderOfKnockout(t *testing.T) {
	online, local := newReferee(MaxSeats, 2), newReferee(MaxSeats, 2)
	for round := range 2 {
		var reports []Report
		for seat := range MaxSeats {
			reports = append(reports, Report{Seat: seat, Round: round, At: 1000*round + 100 - seat, Status: ToppedOut})
		}
		hear(&online, reports...)
		decideLocally(&local.scoreboard, reports...)
		for seat, place := range places(&local) {
			// The match is placed by wins, so everyone else shares second place. Online, the last round breaks the tie.
			want := []int{seat + 1, min(seat+1, 2)}[round]
			if place != want || local.seats[0].wins != round+1 || places(&online)[seat] != seat+1 {
				t.Fatalf("after round %d the places are %v, and online %v", round, places(&local), places(&online))
			}
		}
	}
	if local.Outcome() != seat.Reached || local.Winner() != 0 {
		t.Errorf("seat %d won, %q", local.Winner(), local.Outcome())
	}
}

func TestRepeatedStaleAndStrayReportsAreIgnored(t *testing.T) {
	r := newReferee(2, 2)
	first := Report{Seat: 0, At: 5}
	if !r.Report(first) || r.Report(first) || r.Report(Report{Seat: 2}) || r.Report(Report{Seat: -1}) {
		t.Error("other than the first report counted")
	}
	hear(&r, Report{Seat: 1, At: 9}, Report{Seat: 0, At: 8, Status: ToppedOut})
	// Seat 1 has yet to hear that the round is over.
	got := hear(&r, Report{Seat: 1, At: 20, Status: ToppedOut}, Report{Seat: 0, Round: 1, At: 30})
	if len(got) > 0 || r.Rounds() != 1 {
		t.Errorf("%d rounds, and then %v", r.Rounds(), got)
	}
}

// randomRound returns each seat's reports of one round, which all seats leave in the end.
func randomRound(chance *rand.Rand, seats, round int) [][]Report {
	all := make([][]Report, seats)
	for seat := range all {
		report := Report{Seat: seat, Round: round, At: 1000 * round}
		for range 1 + chance.IntN(8) {
			report.At += 1 + chance.IntN(3)
			all[seat] = append(all[seat], report)
		}
		last := &all[seat][len(all[seat])-1]
		last.Status = ToppedOut
		if chance.IntN(6) == 0 {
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
		for range 200 {
			a, b := newReferee(seats, 2), newReferee(seats, 2)
			for a.Outcome() == seat.Playing {
				reports := randomRound(chance, seats, a.Rounds())
				var rulings [2][]Ruling
				for i, r := range []*Referee{&a, &b} {
					rulings[i] = hear(r, interleave(chance, reports)...)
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

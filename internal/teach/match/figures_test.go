package match_test

import (
	"math"
	"slices"
	"testing"

	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
	"minofall/internal/teach/match"
	"minofall/internal/teach/review/reviewtest"
)

const ann, bob, cy, nobody = 0, 1, 2, -1

// part is what the rules say of one seat's round.
type part struct{ millis, attack, received, dug, knockouts, knockedOutBy, place int }

func checkParts(t *testing.T, rounds []match.Round, want [2][3]part) {
	t.Helper()
	for number := range want {
		for index, want := range want[number] {
			s := &rounds[number].Seats[index]
			by, _ := s.KnockedOutBy()
			if got := (part{s.Millis, s.Attack, s.Received, s.Dug, s.Knockouts, by, s.Place}); got != want {
				t.Errorf("round %d, seat %d: got %+v, want %+v", number+1, index, got, want)
			}
		}
	}
}

// A quad is worth four rows, and each seat attacks its opponents in turn, beginning with the next.
func TestTheFiguresOfEachRoundAndOfTheMatch(t *testing.T) {
	rounds := checkRounds(t, reviewtest.Watch(playtest.ScriptedMatch(t)))
	checkParts(t, rounds, [2][3]part{
		{{10_000, 4, 0, 4, 1, nobody, 1}, {10_000, 0, 4, 0, 0, ann, 2}, {5000, 0, 0, 0, 0, nobody, 3}},
		// Both attack Cy, and Ann's rows rise after Bob's.
		{{5000, 4, 0, 4, 1, nobody, 1}, {5000, 4, 0, 4, 0, nobody, 2}, {4000, 0, 8, 0, 0, ann, 3}},
	})
	total := match.Total(rounds, ann)
	want := match.Figures{Tally: seat.Tally{Millis: 15_000, Pieces: 2, Attack: 8, Sent: 8}, Dug: 8, Knockouts: 2}
	if total != want {
		t.Errorf("Ann's total is %+v, want %+v", total, want)
	}
	rates := []float64{total.AttackPerMinute(), total.AttackPerPiece(), total.PiecesPerSecond(), total.VS()}
	near := func(a, b float64) bool { return math.Abs(a-b) < 0.01 }
	if want := []float64{32, 4, 0.133, 106.67}; !slices.EqualFunc(rates, want, near) {
		t.Errorf("Ann's rates are %v, want %v", rates, want)
	}
}

func TestATeamSharesItsPlaceButNotItsFigures(t *testing.T) {
	rounds := checkRounds(t, reviewtest.Watch(playtest.ScriptedMatch(t, 1, 2, 1)))
	checkParts(t, rounds, [2][3]part{
		{{10_000, 4, 0, 4, 1, nobody, 1}, {10_000, 0, 4, 0, 0, ann, 2}, {5000, 0, 0, 0, 0, nobody, 1}},
		{{5000, 4, 0, 4, 1, nobody, 1}, {5000, 4, 4, 4, 1, ann, 2}, {4000, 0, 4, 0, 0, bob, 1}},
	})
}

func TestASeatThatNeverPlayedHasNoRates(t *testing.T) {
	var f match.Figures
	if sum := f.AttackPerMinute() + f.AttackPerPiece() + f.PiecesPerSecond() + f.VS(); sum != 0 {
		t.Errorf("the rates come to %v", sum)
	}
}

func TestPressuresJoinTheRoundsAndLeaveOutAllies(t *testing.T) {
	round := func(pressures ...[]float32) (r match.Round) {
		for _, p := range pressures {
			r.Seats = append(r.Seats, match.SeatRound{Pressure: p})
		}
		return r
	}
	rounds := []match.Round{
		round([]float32{1, 2}, []float32{9, 9, 9}, []float32{2}, []float32{4, 6, 8}),
		round([]float32{3}, nil, nil, []float32{5}),
	}
	own, theirs, ends := match.Pressures(rounds, func(a, b int) bool { return a/2 == b/2 }, 0)
	if !slices.Equal(own, []float32{1, 2, 0, 3}) || !slices.Equal(theirs, []float32{3, 6, 8, 5}) ||
		!slices.Equal(ends, []int{2, 3}) {
		t.Errorf("got %v and %v, with ends at %v", own, theirs, ends)
	}
}

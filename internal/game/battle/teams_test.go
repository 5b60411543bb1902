package battle

import (
	"slices"
	"testing"

	"minofall/internal/game/seat"
)

func teamReferee(goal int, teams ...int) Referee {
	setup := seat.Setup{Goal: goal, Online: true}
	for _, team := range teams {
		setup.Players = append(setup.Players, seat.Player{Team: team})
	}
	return RefereeFor(&setup)
}

func TestATeamLastsAsLongAsItsLastPlayer(t *testing.T) {
	out := func(seat, at int) Report { return Report{Seat: seat, At: at, Status: ToppedOut} }
	gone := func(seat, at int) Report { return Report{Seat: seat, At: at, Status: Forfeited} }
	for name, c := range map[string]struct {
		reports []Report
		places  []int
		outcome seat.Outcome
	}{
		"one of each is out": {[]Report{out(0, 1), out(1, 2)}, []int{0, 0, 0, 0}, seat.Playing},
		"a team is out":      {[]Report{out(0, 1), out(1, 2), out(3, 3)}, []int{1, 2, 1, 2}, seat.Reached},
		"the last two, together": {
			[]Report{out(0, 1), out(1, 2), out(2, 3), out(3, 3)}, []int{1, 1, 1, 1}, seat.Playing,
		},
		"by clocks, not arrival": {
			[]Report{out(0, 9), out(2, 9), out(1, 2), out(3, 8)}, []int{1, 2, 1, 2}, seat.Reached,
		},
		"a winner has forfeited":  {[]Report{gone(0, 1), out(1, 2), out(3, 3)}, []int{1, 2, 1, 2}, seat.Reached},
		"a whole team forfeits":   {[]Report{gone(0, 1), out(1, 2), gone(2, 3)}, []int{2, 1, 2, 1}, seat.Forfeited},
		"a forfeit and a top-out": {[]Report{gone(0, 1), out(2, 3)}, []int{2, 1, 2, 1}, seat.Reached},
	} {
		r := teamReferee(1, 1, 2, 1, 2)
		hear(&r, c.reports...)
		hear(&r, allAt(&r, 100)...)
		if !slices.Equal(places(&r), c.places) || r.Outcome() != c.outcome {
			t.Errorf("%s: places %v, %q", name, places(&r), r.Outcome())
		}
	}
}

func TestOnlineEverySeatIsToldEveryonesResult(t *testing.T) {
	r := teamReferee(2, 1, 2, 1)
	rulings := hear(&r, Report{Seat: 1, At: 5, Status: ToppedOut}, Report{Seat: 0, At: 5}, Report{Seat: 2, At: 5})
	want := seat.Result{Places: [MaxSeats]uint8{1, 2, 1}, Winners: 0b101}
	wrong := func(r Ruling) bool { return r.Command.Result != want || r.Command.Won != (r.Seat != 1) }
	if len(rulings) != 3 || slices.ContainsFunc(rulings, wrong) {
		t.Errorf("the rulings are %+v", rulings)
	}
}

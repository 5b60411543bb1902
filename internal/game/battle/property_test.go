package battle

import (
	"testing"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/game/seat/seattest"
)

func start(t rapid.TB, setup seat.Setup) *Battle {
	b, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// The mirror also takes its time in other steps, which must not matter either.
func TestSwappingSeatsMirrorsAMatch(t *testing.T) {
	rounds, attack := 0, 0
	seattest.Check(t, func(t *rapid.T, rules *core.Rules) {
		setup := seattest.Setup(t, rules, seat.Versus)
		swapped := setup
		swapped.Players = []seat.Player{setup.Players[1], setup.Players[0]}
		b, mirror := start(t, setup), start(t, swapped)
		var log Log
		now := 0
		for _, input := range seattest.Inputs(t, &setup) {
			log.Reset()
			mirror.AdvanceTo(now+input.Wait/3, &log)
			now += input.Wait
			b.AdvanceTo(now, &log)
			mirror.AdvanceTo(now, &log)
			b.Apply(input.Seat, input.Command, &log)
			mirror.Apply(1-input.Seat, input.Command, &log)
			for seat := range 2 {
				if *b.Seat(seat).Game() != *mirror.Seat(1 - seat).Game() ||
					*b.Seat(seat).Stats() != *mirror.Seat(1 - seat).Stats() || b.Wins(seat) != mirror.Wins(1-seat) {
					t.Fatalf("seat %d differs from its mirror at %d ms", seat, now)
				}
			}
			if b.Now() != mirror.Now() || b.Outcome() != mirror.Outcome() {
				t.Fatalf("%q at %d ms, but %q at %d in the mirror",
					b.Outcome(), b.Now(), mirror.Outcome(), mirror.Now())
			}
		}
		rounds, attack = rounds+b.Rounds(), attack+b.Seat(0).Stats().Attack
	})
	if rounds < 20 || attack < 20 {
		t.Errorf("%d rounds and %d rows of attack are too few to prove anything", rounds, attack)
	}
}

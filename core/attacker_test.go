package core_test

import (
	"fmt"
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/game/seat/seattest"
)

// withGarbage returns built-in rules with some keys under [garbage].
func withGarbage(t *testing.T, base, keys string) *core.Rules {
	t.Helper()
	rules, err := builtin(t, base).With("test", "[garbage]\n"+keys)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// attacksUntil returns the time and the rows of each attack on a game in which nobody presses anything.
func attacksUntil(game core.Game, end int) (attacks [][2]int) {
	for ms := 1; ms <= end; ms++ {
		for _, e := range game.Advance(1, nil) {
			if e.Type == core.Attacked {
				attacks = append(attacks, [2]int{ms, e.Rows})
			}
		}
	}
	return attacks
}

func TestTimedAttacksKeepTheirTimesAtAnyTickRateAndStayOutOfVersus(t *testing.T) {
	const replay = "source = 'replay'\nreplay = [[300, 1], [900, 4]]\n"
	for keys, want := range map[string][][2]int{
		"source = 'timer'\ntimer_ms = 601\ntimer_rows = 2\ntimer_growth = 50": {{601, 2}, {1202, 2}, {1803, 3}},
		replay:                      {{300, 1}, {900, 4}, {1200, 1}, {1800, 4}},
		replay + "replay_ms = 1500": {{300, 1}, {900, 4}, {1800, 1}},
	} {
		for _, base := range []string{"modern", "retro"} {
			rules := withGarbage(t, base, keys)
			if got := attacksUntil(start(t, core.Setup{Rules: rules}), 2000); !slices.Equal(got, want) {
				t.Errorf("%s with %q attacks at %v, want %v", base, keys, got, want)
			}
			if got := attacksUntil(start(t, core.Setup{Rules: rules, Versus: true}), 2000); got != nil {
				t.Errorf("%s with %q attacks in versus at %v", base, keys, got)
			}
		}
	}
}

func TestAQuadAgainstThreeWaitingRows(t *testing.T) {
	for keys, want := range map[string]int{
		"source = 'attacks'":                              1,
		"source = 'attacks'\nshare = 50":                  0,
		"source = 'attacks'\nshare = 300":                 3,
		"source = 'attacks'\ncancels = false":             7,
		"source = 'attacks'\ncancels = false\ncap = 5":    5,
		"source = 'attacks'\ncancels = false\nshare = 50": 5,
		"cancels = false":                                 3,
	} {
		game := start(t, core.Setup{Rules: withGarbage(t, "modern", keys), Queue: "I", Board: rows(5, "XXXXX.XXXX")})
		game.Receive(3)
		cancelled, returned := game.Exchange().Of(4, 3)
		do(&game, core.MoveCW, core.MoveHard)
		if got, _ := game.Incoming(); got != want || 3-cancelled+returned != want {
			t.Errorf("with %q, %d rows wait and %d were foreseen, want %d", keys, got, 3-cancelled+returned, want)
		}
	}
}

func TestBackfireCarriesFractionsOfARow(t *testing.T) {
	rules := withGarbage(t, "modern", "source = 'attacks'\nshare = 25\ncancels = false")
	game := start(t, core.Setup{Rules: rules, Queue: "OOOO", Board: rows(9, "XXXX..XXXX")})
	do(&game, core.MoveHard, core.MoveHard, core.MoveHard, core.MoveHard)
	if got, _ := game.Incoming(); got != 1 || game.Status().Attack != 6 {
		t.Errorf("%d rows of %d came back, want 1 of 6", got, game.Status().Attack)
	}
}

// risenRows returns a game with eight rows of garbage for each way in which they can rise.
func risenRows(t *testing.T, rules *core.Rules, seed uint64) map[string]core.Game {
	attacked, raised := start(t, core.Setup{Rules: rules, Seed: seed}), start(t, core.Setup{Rules: rules, Seed: seed})
	attacked.Receive(8)
	attacked.Advance(500, nil)
	do(&attacked, core.MoveHard)
	raised.Raise(8, nil)
	dig := start(t, core.Setup{Rules: rules, Seed: seed, Dig: 8})
	return map[string]core.Game{"an attack": attacked, "Survival": raised, "Dig": dig}
}

func TestHolesMoveAsOftenAsTheMessinessSays(t *testing.T) {
	const games, pairs = 400, 7
	for _, percent := range []int{0, 1, 30, 70, 100} {
		rules := withGarbage(t, "modern", fmt.Sprintf("messiness = %d\nhole_width = %d", percent, 1+percent%4))
		moves := map[string]int{}
		for seed := range uint64(games) {
			for way, game := range risenRows(t, rules, seed) {
				moved := 0
				for y := range pairs {
					if game.Row(y) != game.Row(y+1) {
						moved++
					}
				}
				moves[way] += moved
			}
		}
		for way, moved := range moves {
			got, want := 100*float64(moved)/(games*pairs), float64(percent)
			if percent == 0 && way != "an attack" {
				want = 100
			}
			if got < want-3 || got > want+3 {
				t.Errorf("at %d%%, the hole of %s moves in %.1f%% of rows", percent, way, got)
			}
		}
	}
}

func TestAnAttackHasTheSameHolesWhateverBecameOfThoseBefore(t *testing.T) {
	rules := withGarbage(t, "modern", "messiness = 60\nhole_width = 2\ncap = 8")
	for seed := range uint64(20) {
		var stacks [2][8]uint32
		for i, first := range []int{1, 8} { // after 8 rows, the cap loses the second attack
			game := start(t, core.Setup{Rules: rules, Seed: seed})
			game.Receive(first)
			game.Receive(3)
			game.Cancel(8)
			game.Receive(8)
			game.Advance(500, nil)
			do(&game, core.MoveHard)
			for y := range stacks[i] {
				stacks[i][y] = game.Row(y)
			}
		}
		if stacks[0] != stacks[1] {
			t.Errorf("seed %d gives %b and %b", seed, stacks[0], stacks[1])
		}
	}
}

// ledger follows every row of garbage through a game, from its events alone.
type ledger struct{ sent, cancelled, capped, risen int }

func (l *ledger) waiting() int { return l.sent - l.cancelled - l.capped - l.risen }

func (l *ledger) receive(rows, limit int) {
	l.sent += rows
	if limit > 0 {
		l.capped += max(l.waiting()-limit, 0)
	}
}

// checkHoles fails unless each of the lowest rows is full but for one hole of the rules' width.
func checkHoles(t *rapid.T, game *core.Game, rows int) {
	traits, width := game.Rules().Traits(), game.Rules().HoleWidth()
	for y := range min(rows, traits.Rows) {
		hole := ^uint64(game.Row(y)) & (1<<traits.Width - 1)
		if game.Row(y) == 0 || hole>>bits.TrailingZeros64(hole) != 1<<width-1 {
			t.Fatalf("row %d is %b, with a hole width of %d", y, game.Row(y), width)
		}
	}
}

func TestRowsOfGarbageAreConserved(t *testing.T) {
	var all ledger
	seattest.Check(t, func(t *rapid.T, rules *core.Rules) {
		traits := rules.Traits()
		setup := seattest.Setup(t, rules, seat.Marathon)
		game, err := core.New(core.Setup{Rules: rules, Seed: setup.Seed, Queue: setup.Queue, Board: setup.Board})
		if err != nil {
			t.Fatal(err)
		}
		var l ledger
		follow := func(events []core.Event) {
			justRisen := 0
			for _, e := range events {
				switch e.Type {
				case core.Attacked:
					l.receive(e.Rows, traits.GarbageCap)
				case core.Locked:
					l.cancelled, justRisen = l.cancelled+e.Clear.Attack-e.Clear.Sent, 0
				case core.Rose:
					l.risen, justRisen = l.risen+e.Rows, e.Rows
				default:
				}
			}
			checkHoles(t, &game, justRisen)
			if waiting, _ := game.Incoming(); waiting != l.waiting() || (l.cancelled > 0 && !traits.Cancels) {
				t.Fatalf("%d rows wait after %+v", waiting, l)
			}
		}
		for i, input := range seattest.Inputs(t, &setup) {
			if i%20 == 0 && !game.Over() {
				game.Receive(3)
				l.receive(3, traits.GarbageCap)
			}
			follow(game.Advance(input.Wait, nil))
			if input.Command.Verb <= seat.Release {
				follow(apply(&game, input.Command, nil))
			}
		}
		all = ledger{all.sent + l.sent, all.cancelled + l.cancelled, all.capped + l.capped, all.risen + l.risen}
	})
	if min(all.cancelled, all.capped, all.risen) < 20 {
		t.Errorf("%+v is too little to prove anything", all)
	}
}

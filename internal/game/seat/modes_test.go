package seat

import (
	"testing"
	"time"

	"minofall/core"
)

func eachBuiltin(t *testing.T, test func(*testing.T, *core.Rules)) {
	for _, name := range core.BuiltinNames() {
		t.Run(name, func(t *testing.T) { test(t, rulesOf(t, `base = "`+name+`"`)) })
	}
}

func TestSurvivalRaisesRowsEverFaster(t *testing.T) {
	s := begin(t, Setup{Mode: Survival, NoGravity: true})
	// The gaps are 180 s over 30, 31, 32 and so on.
	for row, at := range []int{6000, 11_806, 17_431, 22_885} {
		s.at(at - 1)
		before := s.Game().GarbageLeft()
		s.at(at)
		if before != row || s.Game().GarbageLeft() != row+1 || s.Risen() != row+1 {
			t.Fatalf("at %d ms the garbage goes from %d rows to %d", at, before, s.Game().GarbageLeft())
		}
	}
	if got := RiseInterval(150); got != 1000 {
		t.Errorf("after 150 rows one comes every %d ms", got)
	}
}

func TestSurvivalEndsUnderEveryRuleSet(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, rules *core.Rules) {
		s := begin(t, Setup{Mode: Survival, Rules: rules, NoGravity: true})
		s.at(10 * 60_000)
		if s.Outcome() != ToppedOut || s.Risen() < rules.Traits().Height-4 {
			t.Errorf("%q after %d rows", s.Outcome(), s.Risen())
		}
	})
}

func TestComboIsFourWideWithThreeCellsUnderEveryRuleSet(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, rules *core.Rules) {
		for _, first := range "IOTSZJL" {
			s := begin(t, Setup{Mode: Combo, Rules: rules, Queue: string(first)})
			game, want := s.Game(), rules.Traits()
			got := game.Rules().Traits()
			want.Width, want.Name, want.Description = 4, got.Name, got.Description
			if got != want || game.Row(0) != 0b11 || game.Row(1) != 0b1 || game.StackHeight() != 2 || s.Over() {
				t.Fatalf("with %c first: %+v, %q", first, got, s.Outcome())
			}
			piece, _ := game.Piece()
			for _, c := range game.Rules().Cells(piece) {
				if c.X < 0 || c.X > 3 {
					t.Errorf("%c spawns in column %d", first, c.X)
				}
			}
		}
	})
}

func TestComboEndsWhenAComboBreaksAndNoSooner(t *testing.T) {
	// A flat I always clears its own row, and an O in the middle clears nothing.
	s := begin(t, Setup{Mode: Combo, Queue: "IOIIIO"})
	for range 5 {
		s.tap(core.HardDrop)
	}
	s.expect(t, Playing, 0)
	s.tap(core.HardDrop)
	s.expect(t, Reached, 0)
	if s.Stats().LongestCombo != 2 {
		t.Errorf("three clears in a row are a combo of %d", s.Stats().LongestCombo)
	}
}

func TestTheDayIsTheSameInEveryTimeZone(t *testing.T) {
	east, west := time.FixedZone("", 14*3600), time.FixedZone("", -11*3600)
	for moment, want := range map[time.Time]uint64{
		time.Date(2026, 3, 15, 13, 59, 59, 0, east):    20260314,
		time.Date(2026, 3, 15, 14, 0, 0, 0, east):      20260315,
		time.Date(2026, 3, 13, 13, 0, 0, 0, west):      20260314,
		time.Date(1969, 12, 31, 23, 0, 0, 0, time.UTC): 19691231,
	} {
		day := DayOf(moment)
		if again, err := ParseDay(day.String()); day.Seed() != want || again != day || err != nil {
			t.Errorf("%v is %v, with the seed %d; want %d", moment, day, day.Seed(), want)
		}
	}
}

func TestOnlyRacesKeepTheirLevel(t *testing.T) {
	rules := rulesOf(t, "levels.every = 1\nlevels.fixed_in_races = true")
	for mode, want := range map[Mode]int{Sprint: 1, Dig: 1, Marathon: 2, Ultra: 2, Survival: 2} {
		s := begin(t, Setup{Mode: mode, Goal: 10, Rules: rules, Queue: "I", Board: rows(1, "XXX....XXX")})
		s.tap(core.HardDrop)
		if s.Game().Status().Level != want || s.Stats().Lines != 1 {
			t.Errorf("%s is at level %d after %d lines, want %d", mode, s.Game().Status().Level, s.Stats().Lines, want)
		}
	}
}

func TestStatsKeepSpinsByPieceAndTheLongestBackToBack(t *testing.T) {
	var s Stats
	s.countLock(core.T, &core.Clear{Lines: 2, Spin: core.FullSpin})
	s.countLock(core.S, &core.Clear{Lines: 1, Spin: core.MiniSpin, BackToBack: 1})
	s.countLock(core.I, &core.Clear{Lines: 4, BackToBack: 2})
	s.countLock(core.T, &core.Clear{Spin: core.MiniSpin})
	if want := [...]int{core.T: 2, core.S: 1, core.L: 0}; s.SpinsOf != want || s.LongestBackToBack != 2 {
		t.Errorf("spins %v, back-to-back %d", s.SpinsOf, s.LongestBackToBack)
	}
}

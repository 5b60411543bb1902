package battle

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/seat"
)

func TestCrossingAttacksCancel(t *testing.T) {
	for name, c := range map[string]struct {
		reports []Report
		want    []Ruling
	}{
		"equal":   {[]Report{{Seat: 0, At: 9, Attack: 4}, {Seat: 1, At: 9, Attack: 4}}, nil},
		"unequal": {[]Report{{Seat: 0, At: 9, Attack: 1}, {Seat: 1, At: 9, Attack: 4}}, []Ruling{garbage(0, 3, 1, 1)}},
		"a millisecond apart": {
			[]Report{{Seat: 0, At: 8, Attack: 1}, {Seat: 1, At: 9, Attack: 4}, {Seat: 0, At: 9}},
			[]Ruling{garbage(1, 1, 0, 1), garbage(0, 4, 1, 1)},
		},
		"against a surge": {
			[]Report{{Seat: 0, At: 9, Attack: 6, Surge: [3]int{2, 2, 1}}, {Seat: 1, At: 9, Attack: 3}},
			[]Ruling{garbage(1, 1, 0, 1), garbage(1, 1, 0, 2), garbage(1, 1, 0, 3)},
		},
	} {
		r := NewReferee(2, 1)
		r.CancelCrossingAttacks()
		if got := hear(&r, c.reports...); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAttacksRoundARingDoNotCancel(t *testing.T) {
	r := NewReferee(3, 1)
	r.CancelCrossingAttacks()
	got := hear(&r, Report{Seat: 0, At: 9, Attack: 1}, Report{Seat: 1, At: 9, Attack: 2}, Report{Seat: 2, At: 9, Attack: 3})
	if want := []Ruling{garbage(1, 1, 0, 1), garbage(2, 2, 1, 1), garbage(0, 3, 2, 1)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// under starts a battle of two under a rule file.
func under(t *testing.T, file string, setup seat.Setup) *fixture {
	t.Helper()
	rules, err := core.ParseRules(core.RuleFile{Name: "test", Text: []byte(file)}, nil)
	if err != nil {
		t.Fatal(err)
	}
	setup.Mode, setup.Goal, setup.Rules = seat.Versus, 1, rules
	setup.Players = slices.Repeat([]seat.Player{{Handling: core.DefaultHandling()}}, 2)
	return &fixture{Battle: start(t, setup)}
}

func TestTheRulesSayWhetherQuadsInOneMillisecondCancel(t *testing.T) {
	for file, want := range map[string]int{"": 0, "versus.cross_cancel = false": 4} {
		m := under(t, file, seat.Setup{Queue: "I", Board: rows(5, "XXXXX.XXXX")})
		m.tap(0, core.TurnCW, core.HardDrop)
		m.tap(1, core.TurnCW, core.HardDrop)
		m.at(1)
		for seat := range 2 {
			if got, _ := m.Seat(seat).Game().Incoming(); got != want || m.Seat(seat).Stats().Attack != 4 {
				t.Errorf("under %q seat %d has %d rows waiting, want %d", file, seat, got, want)
			}
		}
	}
}

func TestASurgeArrivesAsThreeAttacks(t *testing.T) {
	m := under(t, "base = \"league\"\nfield.height = 30\nfield.headroom = 4", seat.Setup{Queue: "IIIIII", Board: rows(22, "XXXXX.XXXX")})
	var got []int
	m.RecordTo(func(_ int, c seat.Command) {
		if c.Verb == seat.ReceiveGarbage {
			got = append(got, c.Garbage.Rows)
		}
	})
	for piece := range 6 {
		got = nil
		m.tap(0, core.TurnCW, core.HardDrop)
		m.at(piece + 1)
	}
	// Five quads charge a surge of 4. The double that breaks it is worth 1 × (4 + 5) / 4, rounded down.
	if want := []int{1, 1, 2, 2}; !slices.Equal(got, want) {
		t.Errorf("the attacks are %v, want %v", got, want)
	}
}

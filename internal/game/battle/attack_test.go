package battle

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/seat"
)

// router is a battle whose attacks are made up.
type router struct{ *Battle }

// newRouter has a seat for each of the teams given. Its rules cancel attacks that cross.
func newRouter(t *testing.T, teams ...int) router {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	setup := seat.Setup{Mode: seat.Versus, Goal: 1, Rules: rules}
	for _, team := range teams {
		setup.Players = append(setup.Players, seat.Player{Team: team})
	}
	return router{start(t, setup)}
}

// send routes one millisecond's attacks, of the first seats in order.
func (r router) send(volleys ...volley) (rulings []Ruling) {
	var all attacks
	for i, rows := range volleys {
		all[i].rows = rows
	}
	all.route(r.Battle, func(index int, c seat.Command) { rulings = append(rulings, Ruling{index, c}) })
	return rulings
}

func plain(rows int) volley { return volley{3: rows} }

func garbage(to, rows, from, number int) Ruling {
	attack := seat.Garbage{Rows: rows, From: from, Number: number}
	return Ruling{to, seat.Command{Verb: seat.ReceiveGarbage, Garbage: attack}}
}

func TestCrossingAttacksCancel(t *testing.T) {
	for name, c := range map[string]struct {
		first, second []volley
		want          []Ruling
	}{
		"equal":   {first: []volley{plain(4), plain(4)}},
		"unequal": {first: []volley{plain(1), plain(4)}, want: []Ruling{garbage(0, 3, 1, 1)}},
		"a millisecond apart": {
			first: []volley{plain(1)}, second: []volley{1: plain(4)},
			want: []Ruling{garbage(1, 1, 0, 1), garbage(0, 4, 1, 1)},
		},
		"against a surge": {
			first: []volley{{2, 2, 1, 1}, plain(3)},
			want:  []Ruling{garbage(1, 1, 0, 1), garbage(1, 1, 0, 2), garbage(1, 1, 0, 3)},
		},
	} {
		r := newRouter(t, 0, 0)
		if got := slices.Concat(r.send(c.first...), r.send(c.second...)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAttacksRoundARingDoNotCancel(t *testing.T) {
	got := newRouter(t, 0, 0, 0).send(plain(1), plain(2), plain(3))
	if want := []Ruling{garbage(1, 1, 0, 1), garbage(2, 2, 1, 1), garbage(0, 3, 2, 1)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAttacksGoToEachLivingOpponentInTurn(t *testing.T) {
	r := newRouter(t, 0, 0, 0, 0)
	var got []Ruling
	for i := 1; i <= 6; i++ {
		if i == 5 {
			r.score.Report(Report{Seat: 2, Status: ToppedOut})
		}
		got = append(got, r.send(plain(i+1))...)
	}
	want := []Ruling{
		garbage(1, 2, 0, 1), garbage(2, 3, 0, 2), garbage(3, 4, 0, 3),
		garbage(1, 5, 0, 4), garbage(3, 6, 0, 5), garbage(1, 7, 0, 6),
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}

func TestAttacksPassOverAllies(t *testing.T) {
	r := newRouter(t, 1, 1, 2)
	got := slices.Concat(r.send(plain(2)), r.send(plain(3)))
	if want := []Ruling{garbage(2, 2, 0, 1), garbage(2, 3, 0, 2)}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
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
		f := under(t, file, seat.Setup{Queue: "I", Board: rows(5, "XXXXX.XXXX")})
		f.tap(0, core.TurnCW, core.HardDrop)
		f.tap(1, core.TurnCW, core.HardDrop)
		f.at(1)
		for seat := range 2 {
			if got, _ := f.Seat(seat).Game().Incoming(); got != want || f.Seat(seat).Stats().Attack != 4 {
				t.Errorf("under %q seat %d has %d rows waiting, want %d", file, seat, got, want)
			}
		}
	}
}

func TestASurgeArrivesAsThreeAttacks(t *testing.T) {
	f := under(t, "base = \"league\"\nfield.height = 30\nfield.headroom = 4",
		seat.Setup{Queue: "IIIIII", Board: rows(22, "XXXXX.XXXX")})
	var got []int
	f.RecordTo(func(_ int, c seat.Command) {
		if c.Verb == seat.ReceiveGarbage {
			got = append(got, c.Garbage.Rows)
		}
	})
	for piece := range 6 {
		got = nil
		f.tap(0, core.TurnCW, core.HardDrop)
		f.at(piece + 1)
	}
	// Five quads charge a surge of 4. The double that breaks it is worth 1 × (4 + 5) / 4, rounded down.
	if want := []int{1, 1, 2, 2}; !slices.Equal(got, want) {
		t.Errorf("the attacks are %v, want %v", got, want)
	}
}

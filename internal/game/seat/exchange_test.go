package seat

import (
	"testing"

	"minofall/core"
)

func onlineSeat(t *testing.T) *Seat {
	t.Helper()
	rules, err := core.Builtin("league")
	if err != nil {
		t.Fatal(err)
	}
	p := Player{Handling: core.DefaultHandling()}
	s, err := New(Setup{Mode: Versus, Rules: rules, Goal: 2, Online: true, Players: []Player{p, p, p}}, 0)
	if err != nil {
		t.Fatal(err)
	}
	return &s
}

func TestRowsCancelOnlyThoseThatTheirSenderHadNotSeen(t *testing.T) {
	// The seat has sent five rows to seat 1.
	for name, c := range map[string]struct {
		attacks []Garbage
		waiting int
	}{
		"fewer":                    {[]Garbage{{Rows: 3, From: 1}}, 0},
		"more":                     {[]Garbage{{Rows: 7, From: 1}}, 2},
		"each row cancels once":    {[]Garbage{{Rows: 3, From: 1}, {Rows: 3, From: 1}}, 1},
		"all had arrived":          {[]Garbage{{Rows: 3, From: 1, Seen: 5}}, 3},
		"some had arrived":         {[]Garbage{{Rows: 3, From: 1, Seen: 4}}, 2},
		"arrived and crossed":      {[]Garbage{{Rows: 2, From: 1}, {Rows: 4, From: 1, Seen: 2}}, 1},
		"more seen than sent":      {[]Garbage{{Rows: 3, From: 1, Seen: 99}}, 3},
		"from a third seat":        {[]Garbage{{Rows: 3, From: 2}}, 3},
		"from itself or from none": {[]Garbage{{Rows: 3}, {Rows: 3, From: 99}}, 0},
	} {
		s := onlineSeat(t)
		s.sendAttack(&core.Clear{Attack: 5, Sent: 5})
		for _, g := range c.attacks {
			s.Apply(Command{Verb: ReceiveAttack, Garbage: g}, nil)
		}
		if rows, _ := s.Game().Incoming(); rows != c.waiting {
			t.Errorf("%s: %d rows wait, not %d", name, rows, c.waiting)
		}
	}
}

func TestRowsOfOneRoundCancelNoneOfTheNext(t *testing.T) {
	s := onlineSeat(t)
	s.sendAttack(&core.Clear{Attack: 5, Sent: 5})
	for _, c := range []Command{
		{Verb: EndRound}, {Verb: StartRound}, {Verb: ReceiveAttack, Garbage: Garbage{Rows: 3, From: 1}},
	} {
		s.Apply(c, nil)
	}
	if rows, _ := s.Game().Incoming(); rows != 3 {
		t.Errorf("%d rows wait", rows)
	}
}

func TestOneClearSendsNoMoreThanARecordCanCount(t *testing.T) {
	huge := core.Clear{Attack: 1 << 30, Sent: 1 << 30}
	onlineSeat(t).sendAttack(&huge)
	if huge.Attacks() != [4]int{3: 255} {
		t.Errorf("it sends %v", huge.Attacks())
	}
}

package seat

import (
	"testing"

	"minofall/core"
)

func TestFinesseFaults(t *testing.T) {
	const left, right, cw = core.Left, core.Right, core.TurnCW
	for name, c := range map[string]struct {
		queue   string
		board   []string
		buttons []core.Button
		faults  int
	}{
		"the fewest taps":      {"T", nil, []core.Button{left, left}, 0},
		"tapping to the wall":  {"T", nil, []core.Button{left, left, left}, 1},
		"there and back":       {"T", nil, []core.Button{left, right}, 1},
		"three turns for one":  {"T", nil, []core.Button{cw, cw, cw}, 1},
		"a half turn":          {"T", nil, []core.Button{core.TurnHalf}, 0},
		"a hold hides nothing": {"TT", nil, []core.Button{left, right, core.Hold}, 1},
		"a tap before a hold":  {"TT", nil, []core.Button{left, core.Hold, left}, 1},
		"a clean hold":         {"TT", nil, []core.Button{core.Hold, left}, 0},
		"with a clear":         {"O", rows(1, pit), []core.Button{left, right}, 1},
		"a tuck": {
			"O", []string{"....X.....", "..........", ".........."}, []core.Button{right, core.SoftDrop, left}, 0,
		},
		"a spin": {
			"T", []string{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"},
			[]core.Button{left, right, cw, core.SoftDrop, cw}, 0,
		},
	} {
		s := begin(t, Setup{Mode: Marathon, Queue: c.queue, Board: c.board})
		s.Apply(Command{Verb: SetHandling, Handling: core.Handling{DAS: 100, SDF: 0}}, nil)
		s.tap(append(c.buttons, core.HardDrop)...)
		if s.Stats().Faults != c.faults {
			t.Errorf("%s: %d faults, want %d", name, s.Stats().Faults, c.faults)
		}
	}
}

func TestAFaultCountsWhenGarbageRises(t *testing.T) {
	s := begin(t, Setup{Mode: Versus, Goal: 1, Queue: "O"})
	s.Game().Receive(3)
	s.at(500)
	s.tap(core.Left, core.Right, core.HardDrop)
	if s.Stats().Faults != 1 {
		t.Error("the lifted piece passed for a roof over itself")
	}
}

func TestANewRoundCountsPressesAfresh(t *testing.T) {
	s := begin(t, Setup{Mode: Versus, Goal: 2})
	s.tap(core.TurnCW, core.TurnCW, core.TurnCW)
	s.send(EndRound, 0)
	s.send(Press, core.Left)
	s.send(StartRound, 0)
	s.tap(core.HardDrop)
	if stats := s.Stats(); stats.Pieces != 1 || stats.Faults != 0 {
		t.Errorf("%d faults in %d pieces, want none in 1", stats.Faults, stats.Pieces)
	}
}

func TestFinesseIsJudgedAtTheGravityOfTheGame(t *testing.T) {
	for name, c := range map[string]struct {
		queue   string
		buttons []core.Button
		faults  int
	}{
		"a turn that kicks off the floor": {"", []core.Button{core.TurnCW, core.Right}, 0},
		"there and back":                  {"", []core.Button{core.Left, core.Right}, 1},
		"there and back, then a hold":     {"", []core.Button{core.Left, core.Right, core.Hold}, 1},
		"tapping to the wall":             {"T", []core.Button{core.Left, core.Left, core.Left}, 1},
	} {
		s := begin(t, Setup{Mode: Marathon, Level: 20, Seed: 1, Queue: c.queue})
		s.tap(append(c.buttons, core.HardDrop)...)
		if s.Stats().Faults != c.faults {
			t.Errorf("%s: %d faults, want %d", name, s.Stats().Faults, c.faults)
		}
	}
}

// In the air, the O gets to column 7 by Right to the wall and one Left. On the ground
// that would drop it into the pit at the wall, so three taps are the fewest.
func TestARouteThatTheStackClosesIsNoFault(t *testing.T) {
	for name, c := range map[string]struct{ level, wait, faults int }{
		"slow gravity":              {1, 100, 1},
		"fast gravity, and landed":  {18, 100, 0},
		"instant gravity, at speed": {20, 0, 0},
	} {
		s := begin(t, Setup{Mode: Marathon, Level: c.level, Queue: "O", Board: rows(3, "XXXXXXXX..")})
		for range 3 {
			s.at(s.Now() + c.wait)
			s.tap(core.Right)
		}
		s.tap(core.HardDrop)
		if s.Stats().Faults != c.faults {
			t.Errorf("%s: %d faults, want %d", name, s.Stats().Faults, c.faults)
		}
	}
}

func TestAButtonThatActsThroughAHoldIsNotWasted(t *testing.T) {
	for _, b := range []core.Button{core.Left, core.TurnCW} {
		s := begin(t, Setup{Mode: Marathon, Queue: "TL"})
		s.Apply(Command{Verb: SetHandling, Handling: core.Handling{DAS: 50, TurnOnEntry: true}}, nil)
		s.send(Press, b)
		s.tap(core.Hold)
		s.at(200)
		s.tap(core.HardDrop)
		if s.Stats().Faults != 0 {
			t.Errorf("holding %v through a hold is a fault", b)
		}
	}
}

func TestJudgingFinesseAllocatesNothing(t *testing.T) {
	start, events := begin(t, Setup{Mode: Marathon, Level: 20}), make([]core.Event, 0, 16)
	s := new(Seat)
	allocations := testing.AllocsPerRun(1, func() {
		*s = start.Seat
		for _, b := range [...]core.Button{core.Left, core.Right, core.Left, core.Right, core.HardDrop} {
			s.Apply(Command{Verb: Press, Button: b}, events)
		}
	})
	if allocations > 0 || s.Stats().Faults != 1 {
		t.Errorf("%v allocations for %d faults", allocations, s.Stats().Faults)
	}
}

func TestSentLeavesOutWhatWasCancelled(t *testing.T) {
	for incoming, want := range map[int]int{0: 4, 1: 3, 4: 0, 6: 0} {
		s := begin(t, Setup{Mode: Versus, Goal: 1, Queue: "I", Board: rows(5, "XXXXX.XXXX")})
		s.Apply(Command{Verb: ReceiveGarbage, Garbage: Garbage{Rows: incoming}}, nil)
		s.tap(core.TurnCW, core.HardDrop)
		if stats := s.Stats(); stats.Attack != 4 || stats.Sent != want {
			t.Errorf("against %d rows, a quad has attack %d and sent %d, want 4 and %d",
				incoming, stats.Attack, stats.Sent, want)
		}
	}
}

func TestNextGameIsTheComingRound(t *testing.T) {
	s := begin(t, Setup{Mode: Versus, Goal: 3})
	for range 2 {
		s.tap(core.HardDrop)
		s.send(EndRound, 0)
		shown := *s.NextGame()
		if allocations := testing.AllocsPerRun(1, func() { s.NextGame() }); allocations > 0 {
			t.Errorf("%v allocations in a frame", allocations)
		}
		s.send(StartRound, 0)
		if shown != *s.Game() || shown.StackHeight() != 0 {
			t.Errorf("round %d is not the game that its break showed", s.Round())
		}
	}
}

package seat

import (
	"slices"

	"minofall/core"
)

// buttons is what the player is holding down, even between rounds.
type buttons struct {
	down  uint8 // bit b is set while button b is held
	since [core.Hold + 1]int
	// lastDirection is whichever of Left and Right was pressed later.
	lastDirection core.Button
}

func (held *buttons) press(b core.Button, at int) {
	held.down |= 1 << b
	held.since[b] = at
	if b == core.Left || b == core.Right {
		held.lastDirection = b
	}
}

// Pressed reports whether a button is held down.
func (s *Seat) Pressed(b core.Button) bool { return s.buttons.down>>b&1 != 0 }

func (s *Seat) press(b core.Button, events []core.Event) []core.Event {
	s.buttons.press(b, s.now)
	if s.isIdle() {
		return events
	}
	s.untouched = false
	s.stats.Keys++
	s.judge.Press(&s.stats.finesse, b, s.now)
	if s.followsImport() {
		return events
	}
	return s.game.Press(b, events)
}

func (s *Seat) release(b core.Button, events []core.Event) []core.Event {
	s.buttons.down &^= 1 << b
	if s.isIdle() {
		return events
	}
	s.untouched = false
	return s.game.Release(b, events)
}

// carryIn takes a button that was held through a countdown. Only before a game's first piece
// does that give any head start, so that nothing is gained by pausing.
func (s *Seat) carryIn(b core.Button, heldFor int, events []core.Event) []core.Event {
	from := len(events)
	switch {
	case b == core.HardDrop:
	case s.untouched:
		return s.carryIntoFirstPiece(b, heldFor, events)
	case s.isIdle() || b <= core.SoftDrop:
		events = s.press(b, events)
		s.observe(events[from:])
	}
	return events
}

// carryIntoFirstPiece deals the game afresh for each button that arrives, so that
// they act together whatever their order.
func (s *Seat) carryIntoFirstPiece(b core.Button, heldFor int, events []core.Event) []core.Event {
	from := len(events)
	inHold, _ := s.game.Held()
	s.buttons.press(b, s.now-heldFor)
	s.stats.Keys++
	_ = s.deal() // New has proved the setup good
	events = s.beginWithHeldButtons(events)
	if inHold.Kind == core.Empty {
		return events
	}
	// The hold has been reported once already.
	fresh := slices.DeleteFunc(events[from:], func(e core.Event) bool { return e.Type == core.Held })
	return events[:from+len(fresh)]
}

// beginWithHeldButtons gives a newly dealt game all the buttons that are down.
func (s *Seat) beginWithHeldButtons(events []core.Event) []core.Event {
	held := make([]core.HeldButton, 0, core.Hold+1)
	last := s.buttons.lastDirection
	inOrder := [...]core.Button{
		core.Right - last, last, // the direction that was pressed later wins
		core.SoftDrop, core.TurnCW, core.TurnCCW, core.TurnHalf, core.Hold,
	}
	for _, b := range inOrder {
		if s.Pressed(b) {
			held = append(held, core.HeldButton{Button: b, Millis: s.now - s.buttons.since[b]})
		}
	}
	from := len(events)
	if len(held) > 0 {
		events = s.game.CarryIn(held, events)
	}
	s.observe(events[from:])
	return events
}

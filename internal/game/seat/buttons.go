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

func (s *buttons) press(b core.Button, at int) {
	s.down |= 1 << b
	s.since[b] = at
	if b == core.Left || b == core.Right {
		s.lastDirection = b
	}
}

// Pressed reports whether a button is held down.
func (m *Seat) Pressed(b core.Button) bool { return m.buttons.down>>b&1 != 0 }

func (m *Seat) press(b core.Button, events []core.Event) []core.Event {
	m.buttons.press(b, m.now)
	if m.inBreak {
		return events
	}
	m.untouched = false
	m.stats.Keys++
	m.judge.Press(&m.stats.finesse, b, m.now)
	return m.game.Press(b, events)
}

func (m *Seat) release(b core.Button, events []core.Event) []core.Event {
	m.buttons.down &^= 1 << b
	if m.inBreak {
		return events
	}
	m.untouched = false
	return m.game.Release(b, events)
}

// carryIn takes a button that was held through a countdown. Only before a game's first piece
// does that give any head start, so that nothing is gained by pausing.
func (m *Seat) carryIn(b core.Button, heldFor int, events []core.Event) []core.Event {
	from := len(events)
	switch {
	case b == core.HardDrop:
	case m.untouched:
		return m.carryIntoFirstPiece(b, heldFor, events)
	case m.inBreak || b <= core.SoftDrop:
		events = m.press(b, events)
		m.observe(events[from:])
	}
	return events
}

// carryIntoFirstPiece deals the game afresh for each button that arrives, so that
// they act together whatever their order.
func (m *Seat) carryIntoFirstPiece(b core.Button, heldFor int, events []core.Event) []core.Event {
	from := len(events)
	inHold, _ := m.game.Held()
	m.buttons.press(b, m.now-heldFor)
	m.stats.Keys++
	_ = m.deal() // New has proved the setup good
	events = m.beginWithHeldButtons(events)
	if inHold.Kind == core.Empty {
		return events
	}
	// The hold has been reported once already.
	fresh := slices.DeleteFunc(events[from:], func(e core.Event) bool { return e.Type == core.Held })
	return events[:from+len(fresh)]
}

// beginWithHeldButtons gives a newly dealt game all the buttons that are down.
func (m *Seat) beginWithHeldButtons(events []core.Event) []core.Event {
	held := make([]core.HeldButton, 0, core.Hold+1)
	last := m.buttons.lastDirection
	for _, b := range [...]core.Button{core.Right - last, last, core.SoftDrop, core.TurnCW, core.TurnCCW, core.TurnHalf, core.Hold} {
		if m.Pressed(b) {
			held = append(held, core.HeldButton{Button: b, Millis: m.now - m.buttons.since[b]})
		}
	}
	from := len(events)
	if len(held) > 0 {
		events = m.game.CarryIn(held, events)
	}
	m.observe(events[from:])
	return events
}

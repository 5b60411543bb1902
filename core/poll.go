package core

import "cmp"

// polled is the state of the buttons under rules that read them once a tick, as consoles and
// arcade machines did. Unlike those, it remembers a tap that falls wholly between two ticks.
type polled struct {
	pressed uint8 // bit b is set if Button b was pressed since the last tick
	tapped  int   // the direction pressed last since then, or 0
	read    int   // the direction that was held when it was last read
}

func (p *polled) wasPressed(b Button) bool { return p.pressed>>b&1 != 0 }

func (r *Rules) actsOnTicks() bool { return r.buttons.act != actAtOnce }

// latch notes a press for the next tick.
func (c *controls) latch(b Button) {
	c.pressed |= 1 << b
	if b == Left || b == Right {
		c.direction, c.tapped = b.direction(), b.direction()
	}
}

// pollInPlay acts on the buttons for one tick. It reports whether the same piece is still in play.
func (s *step) pollInPlay() bool {
	c := &s.controls
	if c.wasPressed(Hold) {
		s.hold()
		if s.phase != playing {
			return false
		}
	}
	// Nothing falls between the turn and the shift, so together they can cross a gap at instant gravity.
	s.dropsWait = true
	s.pollSoftDrop()
	if s.rules.buttons.act == actTurnFirst {
		s.pollTurn()
		s.pollShift()
	} else {
		s.pollShift()
		s.pollTurn()
	}
	s.dropsWait = false
	s.applyInstantDrops()

	pieces := s.stats.pieces
	if c.wasPressed(HardDrop) {
		s.pressHardDrop()
	}
	return s.stats.pieces == pieces
}

func (s *step) pollTurn() {
	for b := TurnCW; b <= TurnHalf; b++ {
		if s.controls.wasPressed(b) {
			s.rotate(b.turn())
			return
		}
	}
}

func (s *step) pollShift() {
	c := &s.controls
	direction := cmp.Or(c.tapped, c.direction)
	fresh := c.tapped != 0 || (direction != 0 && direction != c.read)
	c.read = c.direction
	if fresh {
		s.firstShift(direction)
	} else {
		s.autoRepeat()
	}
}

func (s *step) pollSoftDrop() {
	c := &s.controls
	switch {
	case c.wasPressed(SoftDrop) && (s.phase == playing || !s.rules.drop.softAnew):
		s.startSoftDrop()
	case !s.Pressed(SoftDrop):
		c.softDropping = false
	}
}

// pollInDelay reads the buttons for one tick between two pieces. A direction that is
// pressed while the charge is frozen counts as new at the next tick that reads it,
// unless the rules never charge in delays: then it takes over the old charge.
func (s *step) pollInDelay() {
	c := &s.controls
	s.pollSoftDrop()
	switch {
	case s.rules.shift.inDelays == chargeNever:
	case s.chargeIsFrozen():
		return
	case c.read == 0:
		c.charge = 0
	default:
		s.chargeInDelay()
	}
	c.read = c.direction
}

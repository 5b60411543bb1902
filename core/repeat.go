package core

// startShift is a press of Left or Right. The newest direction wins.
func (s *step) startShift(direction int) {
	c := &s.controls
	c.direction = direction
	if s.chargeIsFrozen() {
		return
	}
	c.charge = 0
	if s.phase == playing && !s.shift(direction) && s.rules.shift.wallCharge {
		c.charge = c.das
	}
}

// endShift hands over to the other direction, if that is still held.
func (s *step) endShift(direction int) {
	c := &s.controls
	if c.direction != direction {
		return
	}
	c.direction = 0
	if s.Pressed(Left) || s.Pressed(Right) {
		c.direction, c.charge = -direction, 0
	}
}

func (s *step) chargeIsFrozen() bool {
	switch s.phase {
	case playing:
		return s.rules.shift.stopsForSoft && s.Pressed(SoftDrop)
	case entering:
		return s.rules.shift.inDelays == chargeNever
	default:
		return s.rules.shift.inDelays != chargeAlways
	}
}

func (s *step) chargeInDelay() {
	if c := &s.controls; c.direction != 0 && !s.chargeIsFrozen() {
		c.charge = min(c.charge+1, c.das)
	}
}

// autoRepeat is one tick of a held direction.
func (s *step) autoRepeat() {
	c := &s.controls
	paused := c.pause > 0
	if paused {
		c.pause--
	}
	if c.direction == 0 || s.chargeIsFrozen() {
		return
	}
	c.charge = min(c.charge+1, c.das)
	if c.charge < c.das || paused {
		return
	}
	moved := s.shift(c.direction)
	for moved && c.arr == 0 {
		moved = s.shift(c.direction)
	}
	if moved || !s.rules.shift.wallCharge {
		c.charge = c.das - c.arr
	}
}

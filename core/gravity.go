package core

import "math/bits"

// pace is a speed as an exact fraction: a piece gains so much each tick, and a
// row costs so much. A cost of zero is instant gravity.
type pace struct{ gain, cost int64 }

func (p pace) instant() bool { return p.cost == 0 }

func (p pace) microsPerRow(tickRate int) int64 {
	high, low := bits.Mul64(uint64(p.cost), 1000*tickCost)
	micros, _ := bits.Div64(high, low, uint64(p.gain)*uint64(tickRate))
	return int64(micros)
}

// pace returns the gravity of a level.
func (r *Rules) pace(level int) pace {
	if cycle := r.gravity.cycle; cycle > 0 {
		level = r.levels.first + (level-r.levels.first)%cycle
	}
	speed := int64(r.gravity.speeds.at(level, r.levels.first))
	var p pace
	switch r.gravity.unit {
	case microsPerRow:
		p = pace{1000 * tickCost, speed * int64(r.tickRate)}
	case millisPerRow:
		p = pace{tickCost, speed * int64(r.tickRate)}
	case ticksPerRow:
		p = pace{1, speed}
	case rows256PerTick:
		p = pace{speed, 256}
	}
	if speed == 0 || p.gain >= p.cost*int64(r.field.height) {
		return pace{}
	}
	return p
}

// settle applies the drops that take no time. It follows every move, so that a
// piece cannot be carried over a gap between two ticks.
func (s *step) settle() {
	instant := s.play.pace.instant()
	switch {
	case s.play.grounded:
	case instant && !s.noGravity:
		s.descend(maxRows, Fell)
	case s.controls.soft && s.rules.drop.softInterval == 0 && (instant || s.handling.SDF == 0):
		s.fall(maxRows)
	}
}

// applyGravity is one tick of falling. It reports whether a step down was blocked.
func (s *step) applyGravity() (blocked bool) {
	f := &s.play
	rows := s.gravityRows()
	if s.controls.soft {
		f.softTicks++
		rows = max(rows, s.timedSoftRows(rows))
	}
	if rows == 0 {
		return false
	}
	if f.grounded {
		return true
	}
	s.fall(rows)
	return false
}

func (s *step) gravityRows() int {
	f := &s.play
	multiplied := s.controls.soft && s.rules.drop.softInterval == 0
	switch {
	case s.noGravity && !multiplied:
		return 0
	case f.hang > 0:
		// The piece takes its first step as the hang ends.
		f.hang--
		if f.hang > 0 {
			return 0
		}
		return 1
	case f.pace.instant():
		return maxRows
	case multiplied:
		f.progress += f.pace.gain * int64(max(s.handling.SDF, 1))
	default:
		f.progress += f.pace.gain
	}
	if f.progress < f.pace.cost {
		return 0
	}
	rows := f.progress / f.pace.cost
	f.progress %= f.pace.cost
	return int(min(rows, maxRows))
}

// timedSoftRows is one tick of a soft drop with a speed of its own. It and
// gravity restart each other's count, so the faster of the two sets the pace.
func (s *step) timedSoftRows(byGravity int) int {
	f, interval := &s.play, s.rules.drop.softInterval
	if interval == 0 {
		return 0
	}
	f.softTimer++
	if byGravity > 0 {
		f.softTimer = 0
	}
	if f.softTimer < interval {
		return 0
	}
	f.softTimer, f.progress = 0, 0
	return 1
}

// fall lowers the piece, and credits the rows to the soft drop if there is one.
func (s *step) fall(limit int) {
	rows := s.descend(limit, Fell)
	if !s.controls.soft || rows == 0 {
		return
	}
	s.controls.tapOwed = false
	s.play.softRows += rows
	if !s.rules.scoring.softAtLock {
		s.tally.add(int64(rows * s.rules.scoring.softDrop))
	}
}

func (s *step) startSoftDrop() {
	// A press between two pieces is no tap on the second, however soon it ends.
	s.controls.soft, s.controls.tapOwed = true, s.phase == playing
	if s.phase == playing {
		s.play.hang, s.play.softTimer, s.play.softRows = 0, 0, 0
		s.settle()
	}
}

// endSoftDrop makes a tap that was too short to move the piece count all the same.
func (s *step) endSoftDrop() {
	if s.phase == playing && s.controls.soft && s.controls.tapOwed {
		if s.softDropLocks() {
			s.lock()
		} else {
			s.fall(1)
		}
	}
	s.controls.soft = false
}

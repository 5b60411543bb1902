package core

import "math/bits"

// fallSpeed is gravity as an exact fraction: perTick/perRow rows a tick.
// A perRow of zero means instant gravity.
type fallSpeed struct{ perTick, perRow int64 }

func (p fallSpeed) instant() bool { return p.perRow == 0 }

func (p fallSpeed) microsPerRow(tickRate int) int64 {
	high, low := bits.Mul64(uint64(p.perRow), 1000*unitsPerTick)
	micros, _ := bits.Div64(high, low, uint64(p.perTick)*uint64(tickRate))
	return int64(micros)
}

// fallSpeed returns the gravity of a level.
func (r *Rules) fallSpeed(level int) fallSpeed {
	if cycle := r.gravity.cycle; cycle > 0 {
		level = r.levels.first + (level-r.levels.first)%cycle
	}
	speed := int64(r.gravity.speeds.at(level, r.levels.first))
	var p fallSpeed
	switch r.gravity.unit {
	case microsPerRow:
		p = fallSpeed{1000 * unitsPerTick, speed * int64(r.tickRate)}
	case millisPerRow:
		p = fallSpeed{unitsPerTick, speed * int64(r.tickRate)}
	case ticksPerRow:
		p = fallSpeed{1, speed}
	case rows256PerTick:
		p = fallSpeed{speed, 256}
	}
	if speed == 0 {
		return fallSpeed{}
	}
	return r.overField(p)
}

// instantIfFast returns instant gravity for any that crosses the field in one tick.
func (r *Rules) instantIfFast(p fallSpeed) fallSpeed {
	if p.perTick >= p.perRow*int64(r.field.height) {
		return fallSpeed{}
	}
	return p
}

// gravityRests reports whether gravity waits for the piece to leave the ground. It
// cannot under rules that need a blocked step to lock.
func (s *step) gravityRests() bool {
	return s.active.grounded && !s.rules.gravity.buildsAtRest && s.rules.lock.rule != lockWhenBlocked
}

// applyInstantDrops applies instant gravity and instant soft drop. It runs after every
// move that acts at once, so that two such moves cannot carry a piece over a gap.
func (s *step) applyInstantDrops() {
	instant := s.active.speed.instant()
	switch {
	case s.active.grounded || s.dropsWait:
	case instant && !s.noGravity:
		s.descend(maxRows, Fell)
	case s.controls.softDropping && s.rules.drop.softInterval == 0 && (instant || s.handling.SDF == 0):
		s.fall(maxRows)
	}
}

// applyGravity runs gravity and the soft drop for one tick. It reports whether a step down was blocked.
func (s *step) applyGravity() (blocked bool) {
	a := &s.active
	if s.rules.drop.shiftCancels && s.controls.steering() {
		s.controls.softDropping = false
	}
	rows := s.gravityRows()
	if s.controls.softDropping {
		a.softTicks++
		rows = max(rows, s.timedSoftRows(rows))
	}
	if rows == 0 {
		return false
	}
	if a.grounded {
		return true
	}
	s.fall(rows)
	return false
}

func (s *step) gravityRows() int {
	a := &s.active
	multiplied := s.controls.softDropping && s.rules.drop.softInterval == 0
	switch {
	case s.noGravity && !multiplied:
		return 0
	case a.gravityDelay > 0:
		return s.hang()
	case s.gravityRests():
		return 0
	case a.speed.instant():
		return maxRows
	case multiplied:
		a.progress += a.speed.perTick * int64(max(s.handling.SDF, 1))
	default:
		a.progress += a.speed.perTick
	}
	if a.progress < a.speed.perRow {
		return 0
	}
	rows := a.progress / a.speed.perRow
	a.progress %= a.speed.perRow
	return int(min(rows, maxRows))
}

// hang runs the first piece's delay for one tick, and returns the rows that it falls.
func (s *step) hang() int {
	a := &s.active
	a.gravityDelay--
	switch {
	case s.rules.delays.firstPieceBuilds:
		// Gravity builds up to a tick short of a row, so the piece falls as soon as the delay ends.
		a.progress = max(min(a.progress+a.speed.perTick, a.speed.perRow-a.speed.perTick), 0)
		return 0
	case a.gravityDelay > 0:
		return 0
	default:
		return 1
	}
}

// timedSoftRows returns the rows that a fixed-speed soft drop moves on this tick. Each such row
// restarts gravity's timer. A row fallen by gravity restarts the soft drop's timer too, unless drop.soft_steady is set.
func (s *step) timedSoftRows(byGravity int) int {
	a, interval := &s.active, s.rules.drop.softInterval
	if interval == 0 {
		return 0
	}
	a.softTimer++
	if byGravity > 0 && !s.rules.drop.softSteady {
		a.softTimer = 0
	}
	if a.softTimer < interval {
		return 0
	}
	a.softTimer, a.progress = 0, 0
	a.softSteps++
	return 1
}

// fall lowers the piece, and counts the rows as soft-dropped if a soft drop is active.
func (s *step) fall(limit int) {
	rows := s.descend(limit, Fell)
	if !s.controls.softDropping || rows == 0 {
		return
	}
	s.controls.softTapPending = false
	s.active.softRows += rows
	if !s.rules.scoring.softAtLock {
		s.stats.add(int64(rows * s.rules.scoring.softDrop))
	}
}

func (s *step) startSoftDrop() {
	// A press between two pieces does not count as a tap on the second, however soon it is released.
	s.controls.softDropping, s.controls.softTapPending = true, s.phase == playing
	if s.phase == playing {
		a := &s.active
		a.gravityDelay, a.softRows, a.softSteps, a.softTimer = 0, 0, 0, -s.rules.drop.softDelay
		s.applyInstantDrops()
	}
}

// endSoftDrop handles a release. A tap too short to have moved the piece moves it one row, or locks it.
func (s *step) endSoftDrop() {
	if s.phase == playing && s.controls.softDropping && s.controls.softTapPending {
		if s.softDropLocks() {
			s.lock()
		} else {
			s.fall(1)
		}
	}
	s.controls.softDropping = false
}

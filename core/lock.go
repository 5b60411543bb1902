package core

import "math/bits"

func (s *step) softDropLocks() bool {
	return s.rules.drop.softLocks && s.controls.softDropping && s.active.grounded
}

// lockIsDue reports whether the piece locks on this tick.
func (s *step) lockIsDue(stepBlocked bool) bool {
	switch {
	case !s.active.grounded:
		return false
	case s.softDropLocks():
		return true
	case s.rules.lock.rule == lockWhenBlocked:
		return stepBlocked
	default:
		return s.active.lockTicks >= s.rules.lock.delay
	}
}

// lock adds the piece to the stack, then clears lines, scores, raises garbage and checks for a top-out.
func (s *step) lock() {
	r, p := s.rules, s.active.piece
	overlapped := !r.fits(&s.board, p)
	level := s.stats.level
	result := s.settle(p, s.spin())
	s.send(&result)
	s.last = lastLock{clear: result, entry: r.entryDelay(p)}
	s.controls.softTapPending = false
	s.controls.softDropping = s.controls.softDropping && !r.drop.softAnew && !s.handling.SoftDropAnew
	s.emit(Event{Type: Locked, Piece: p, Clear: result})
	s.backfire(result)
	if r.section(s.stats.level) > r.section(level) {
		s.emit(Event{Type: LevelledUp})
	}

	if s.stats.completed {
		s.end()
		return
	}
	if overlapped || s.lockedOut(p, result.Lines) || !s.raiseGarbage(result.Lines) {
		s.topOut()
		if s.phase == over {
			return
		}
	}
	s.startDelays(result.Lines)
}

// settle adds a piece to the stack, clears lines and scores them.
func (s *step) settle(p Piece, spin Spin) Clear {
	result := Clear{Spin: spin}
	s.board.place(s.rules.Cells(p), p.Kind)
	rows, dug := s.board.clearLines()
	result.Rows, result.Garbage = rows, dug > 0
	s.stats.dug += dug
	result.Lines = bits.OnesCount64(result.Rows)
	result.Perfect = result.Lines > 0 && s.board.stackHeight() == 0
	s.score(&result)
	return result
}

func (s *step) lockedOut(p Piece, lines int) bool {
	if (lines > 0 && s.rules.topOut.clearSaves) || (s.versus && !s.rules.versus.lockOut) {
		return false
	}
	shape, height := s.rules.shape(p), s.rules.field.height
	switch s.rules.topOut.lockOut {
	case outAllAbove:
		return p.Y+shape.min.Y >= height
	case outAnyAbove:
		return p.Y+shape.max.Y >= height
	case outTopRow:
		return p.Y+shape.max.Y >= height || s.board.stackHeight() >= height
	default:
		return false
	}
}

// entryDelay returns the ticks between a piece's lock and the next piece, with no clear.
func (r *Rules) entryDelay(p Piece) int {
	row := p.Y + r.shape(p).min.Y
	if r.delays.entryBy == byPivot {
		row = r.pivotRow(p)
	}
	return r.delays.entry.at(max(row, 0), 0)
}

func (s *step) startDelays(lines int) {
	delays := &s.rules.delays
	s.phase, s.delay = entryDelay, s.last.entry
	if lines > 0 && delays.clear > 0 {
		wait := delays.clear
		if extra := s.last.entry - delays.entry.at(0, 0); delays.entryBeforeBeat && extra > 0 {
			wait += extra
			s.last.entry -= extra
		}
		end, beat := s.ticks+int64(wait), int64(delays.clearBeat)
		s.phase, s.delay = clearDelay, wait+int((beat-end%beat)%beat)
	}
	s.endDelays()
}

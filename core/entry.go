package core

import "math"

// nextPiece brings the head of the queue into play after a lock.
func (s *step) nextPiece() {
	s.tally.countEntry(s.rules)
	s.controls.pause = s.rules.ticksIn(s.handling.DASPause)
	p := s.queue.pop(s.rules)
	if s.rules.pieces.hold && s.handling.HoldOnEntry && s.Pressed(Hold) {
		s.swapWithHold(p)
		return
	}
	s.enter(p)
}

func (s *step) hold() {
	if s.rules.pieces.hold && !s.play.fromHold {
		s.swapWithHold(s.play.asEntered)
	}
}

func (s *step) swapWithHold(p Piece) {
	s.emit(Event{Type: Held, Piece: p})
	p, s.held = s.held, p
	if p.Kind == Empty {
		p = s.queue.pop(s.rules)
	}
	s.enter(p)
	s.play.fromHold = true
}

// enter puts a piece in play, or ends the game if there is no room for it.
func (s *step) enter(p Piece) {
	r := s.rules
	s.phase = playing
	s.play = falling{asEntered: p, deepest: math.MaxInt32, pace: r.pace(s.tally.level)}
	p = s.turnedOnEntry(p)
	if !r.fits(&s.board, p) && r.topOut.blockedEntry {
		s.topOut()
		if s.phase == over {
			return
		}
	}
	if below := p.moved(0, -1); r.entry.row == rowAbove && r.fits(&s.board, below) {
		p = below
	}
	s.place(p)
	s.emit(Event{Type: Entered, Piece: p})
	s.settle()
}

// turnedOnEntry applies a held turn button, in place only: a piece is never kicked in.
func (s *step) turnedOnEntry(p Piece) Piece {
	if !s.rules.entry.heldTurn && !s.handling.TurnOnEntry {
		return p
	}
	for b := TurnCW; b <= TurnHalf; b++ {
		if !s.Pressed(b) {
			continue
		}
		if turned, kick, ok := s.rules.turn(&s.board, p, b.turn()); ok && kick == 0 {
			return turned
		}
	}
	return p
}

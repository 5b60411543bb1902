package core

// falling is the state of the piece in play. All of it starts afresh with each piece.
type falling struct {
	piece     Piece
	asEntered Piece
	fromHold  bool
	grounded  bool

	pace     pace
	progress int64 // towards the next row, in the units of pace
	hang     int   // ticks before gravity starts

	rested   int // ticks of the lock delay that are used up
	restarts int // of the lock delay, since the piece was last at a new depth
	deepest  int

	turnedLast bool // the last successful move was a turn
	fifthKick  bool // and it took the fifth kick

	softTicks int // that soft drop has been held for this piece
	softRows  int // fallen in the current, unbroken soft drop
	softTimer int // ticks since a timed soft drop last stepped
}

// place puts the piece somewhere that it fits and keeps the lock delay's books.
func (s *step) place(p Piece) {
	f, lock := &s.play, &s.rules.lock
	f.piece = p
	f.grounded = !s.rules.fits(&s.board, p.moved(0, -1))

	depth := p.Y
	if lock.rule == lockMoveReset {
		depth += s.rules.shape(p).min.Y
	}
	switch {
	case depth < f.deepest:
		f.deepest, f.rested, f.restarts = depth, 0, 0
	case lock.rule == lockMoveReset && !f.grounded && f.restarts >= lock.restarts:
		f.rested = lock.delay // it locks on contact
	}
}

// steer is place for a shift or a turn, which on a surface buys more time.
func (s *step) steer(p Piece, what EventType) {
	f, lock := &s.play, &s.rules.lock
	if f.grounded && lock.rule == lockMoveReset {
		if f.restarts < lock.restarts {
			f.restarts++
			f.rested = 0
		} else {
			f.rested = lock.delay
		}
	}
	f.turnedLast = what == Turned
	s.place(p)
	s.emit(Event{Type: what, Piece: p})
	s.settle()
}

func (s *step) shift(dx int) bool {
	p := s.play.piece.moved(dx, 0)
	if !s.rules.fits(&s.board, p) {
		return false
	}
	s.steer(p, Shifted)
	return true
}

func (s *step) rotate(turn Turn) {
	if p, kick, ok := s.rules.turn(&s.board, s.play.piece, turn); ok {
		s.play.fifthKick = kick == 4 && turn != HalfTurn
		s.steer(p, Turned)
	}
}

// landing returns the piece in play after falling as far as it can, up to limit rows.
func (g *Game) landing(limit int) Piece {
	p := g.play.piece
	for ; limit > 0 && g.rules.fits(&g.board, p.moved(0, -1)); limit-- {
		p.Y--
	}
	return p
}

// descend lowers the piece by up to limit rows and returns how many it fell.
func (s *step) descend(limit int, what EventType) int {
	p := s.landing(limit)
	rows := s.play.piece.Y - p.Y
	if rows > 0 {
		s.play.turnedLast = false
		s.place(p)
	}
	if rows > 0 || what == Dropped {
		s.emit(Event{Type: what, Piece: p, Rows: rows})
	}
	return rows
}

func (s *step) hardDrop() {
	rows := s.descend(maxRows, Dropped)
	if s.rules.drop.hard == hardDrops {
		s.tally.add(int64(rows * s.rules.scoring.hardDrop))
	}
	s.lock()
}

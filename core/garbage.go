package core

// garbage holds the rows that have yet to rise into the field. They rise between a
// lock and the next piece, so only [Game.Raise] can meet a piece in play.
type garbage struct {
	random   rng
	attacks  [24]attack // oldest first
	waiting  int        // how many of attacks are in use
	toDig    int
	lastHole int
}

type attack struct {
	due        int64 // the tick from which it may rise
	rows, hole int32
}

// Receive queues an opponent's attack. Its rows all have their hole in the same column.
func (g *Game) Receive(rows int) {
	if rows <= 0 || g.phase == over {
		return
	}
	q, added := &g.garbage, int32(min(rows, maxRows))
	if q.waiting == len(q.attacks) {
		newest := &q.attacks[q.waiting-1]
		newest.rows = min(newest.rows+added, maxDig)
		return
	}
	q.attacks[q.waiting] = attack{
		due:  g.ticks + int64(g.rules.ticksIn(g.rules.attack.waitMillis)),
		rows: added,
		hole: int32(q.random.below(g.board.width)),
	}
	q.waiting++
}

// Cancel offsets rows of attack from outside the rules against the waiting garbage, and returns those left over.
func (g *Game) Cancel(rows int) (left int) { return g.garbage.cancel(rows) }

// Incoming returns the rows of garbage that are waiting, and how many of them
// have waited long enough to rise.
func (g *Game) Incoming() (rows, ready int) {
	for _, a := range g.garbage.attacks[:g.garbage.waiting] {
		rows += int(a.rows)
		if a.due <= g.ticks {
			ready += int(a.rows)
		}
	}
	return rows, ready
}

// GarbageLeft returns how many rows hold garbage, with those of [Setup.Dig] still to rise.
func (g *Game) GarbageLeft() int { return g.garbage.toDig + g.board.garbageRows() }

// takeRow removes one row from the oldest attack and returns its hole.
func (q *garbage) takeRow() int {
	oldest := &q.attacks[0]
	hole := int(oldest.hole)
	oldest.rows--
	if oldest.rows == 0 {
		copy(q.attacks[:], q.attacks[1:])
		q.waiting--
	}
	return hole
}

// cancel offsets an attack against waiting garbage, and returns the rows left to send.
func (q *garbage) cancel(rows int) int {
	for ; rows > 0 && q.waiting > 0; rows-- {
		q.takeRow()
	}
	return rows
}

// raiseGarbage raises whatever is due after a lock, and reports whether the stack stayed inside the field.
func (s *step) raiseGarbage(linesCleared int) (fits bool) {
	if linesCleared > 0 {
		return s.refillDig()
	}
	q, rows := &s.garbage, 0
	fits = true
	for ; q.waiting > 0 && q.attacks[0].due <= s.ticks && rows < s.rules.attack.maxRowsPerLock; rows++ {
		fits = s.raiseWithHole(q.takeRow()) && fits
	}
	if rows > 0 {
		s.emit(Event{Type: Rose, Rows: rows})
	}
	return fits
}

func (s *step) raiseWithHole(x int) bool { return s.board.raise(s.board.fullRow() &^ (1 << x)) }

// nextHole returns a hole that does not line up with the last, so that each row has to be dug out by itself.
func (q *garbage) nextHole(width int) int {
	if q.lastHole < 0 {
		q.lastHole = q.random.below(width) // so that the first hole can be in any column
	}
	hole := q.random.below(width - 1)
	if hole >= q.lastHole {
		hole++
	}
	q.lastHole = hole
	return hole
}

// Raise pushes rows of garbage in from below at once, and appends what happened to
// events. Each row has one hole, in another column than the last. The piece in play
// is lifted if the stack reaches it. Pushing either out of the field is a top-out.
func (g *Game) Raise(rows int, events []Event) []Event {
	if rows <= 0 || g.phase == over {
		return events
	}
	s := step{Game: g, events: events}
	risen, fits := 0, true
	for ; fits && risen < min(rows, maxRows); risen++ {
		fits = s.raiseWithHole(g.garbage.nextHole(g.board.width)) && s.liftPiece()
	}
	s.emit(Event{Type: Rose, Rows: risen})
	if !fits {
		s.topOut()
	}
	if g.phase == playing {
		s.moveTo(g.active.piece)
		s.applyInstantDrops()
	}
	return s.events
}

// liftPiece moves the piece in play up a row if the stack has risen into it,
// and reports whether it stayed in the field.
func (s *step) liftPiece() bool {
	a := &s.active
	if s.phase != playing || s.rules.fits(&s.board, a.piece) {
		return true
	}
	if a.piece.Y+s.rules.shape(a.piece).max.Y+1 >= s.board.rowCount {
		return false
	}
	a.piece.Y++
	a.lowestRow++
	return true
}

// refillDig tops the garbage up to half the well.
func (s *step) refillDig() (fits bool) {
	q := &s.garbage
	if q.toDig == 0 {
		return true
	}
	rows := min(q.toDig, s.rules.field.height/2-s.board.garbageRows())
	fits = true
	for range rows {
		q.toDig--
		fits = s.raiseWithHole(q.nextHole(s.board.width)) && fits
	}
	if rows > 0 {
		s.emit(Event{Type: Rose, Rows: rows})
	}
	return fits
}

func (r *Rules) maxStartingGarbage() int { return r.field.height * 3 / 5 }

// addStartingGarbage raises ragged rows, none of them full or empty.
func (s *step) addStartingGarbage(rows int) {
	random, width := &s.garbage.random, s.board.width
	for range rows {
		hole := random.below(width)
		block := (hole + 1 + random.below(width-1)) % width
		s.board.raise((uint32(random.next())&s.board.fullRow() | 1<<block) &^ (1 << hole))
	}
}

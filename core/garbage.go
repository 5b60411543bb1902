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
	due int64 // the tick from which it may rise
	// seed decides where the hole moves. Each attack has its own, so cancelling one never changes another's holes.
	seed       uint32
	rows, hole int16
}

// Receive queues an opponent's attack. Rows beyond the rules' cap are lost.
func (g *Game) Receive(rows int) {
	if rows <= 0 || g.phase == over {
		return
	}
	q, added := &g.garbage, int16(min(rows, maxRows, g.roomToWait()))
	if q.waiting == len(q.attacks) {
		newest := &q.attacks[q.waiting-1]
		newest.rows = min(newest.rows+added, maxDig)
		return
	}
	// An attack that is lost whole still draws its hole, so that the next has the same one for every player.
	hole := q.random.below(g.rules.holePlaces())
	if added == 0 {
		return
	}
	q.attacks[q.waiting] = attack{
		due:  g.ticks + int64(g.rules.ticksIn(g.rules.attack.waitMillis)),
		seed: uint32(q.random), rows: added, hole: int16(hole),
	}
	q.waiting++
}

// roomToWait returns how many more rows the rules' cap lets wait.
func (g *Game) roomToWait() int {
	if g.rules.garbage.maxWaiting == 0 {
		return maxDig
	}
	waiting, _ := g.Incoming()
	return max(g.rules.garbage.maxWaiting-waiting, 0)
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

// dropRow removes one row from the oldest attack.
func (q *garbage) dropRow() {
	oldest := &q.attacks[0]
	oldest.rows--
	if oldest.rows == 0 {
		copy(q.attacks[:], q.attacks[1:])
		q.waiting--
	}
}

// cancel offsets an attack against waiting garbage, and returns the rows left to send.
func (q *garbage) cancel(rows int) int {
	for ; rows > 0 && q.waiting > 0; rows-- {
		q.dropRow()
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
		fits = s.raiseWithHole(q.takeRisingRow(s.rules)) && fits
	}
	if rows > 0 {
		s.emit(Event{Type: Rose, Rows: rows})
	}
	return fits
}

// holePlaces returns how many columns a hole can start in.
func (r *Rules) holePlaces() int { return r.field.width - r.garbage.holeWidth + 1 }

// raiseWithHole raises one row, whose hole starts in column x.
func (s *step) raiseWithHole(x int) bool {
	hole := uint32(1)<<s.rules.garbage.holeWidth - 1
	return s.board.raise(s.board.fullRow() &^ (hole << x))
}

// takeRisingRow removes one row from the oldest attack and returns its hole. The hole of the next may move.
func (q *garbage) takeRisingRow(r *Rules) int {
	oldest := &q.attacks[0]
	hole, random := int(oldest.hole), rng(oldest.seed)
	if random.below(100) < r.garbage.messiness {
		oldest.hole = int16(r.otherHole(hole, &random))
	}
	oldest.seed = uint32(random.next())
	q.dropRow()
	return hole
}

// otherHole returns any place for a hole but the last.
func (r *Rules) otherHole(last int, random *rng) int {
	hole := random.below(r.holePlaces() - 1)
	if hole >= last {
		hole++
	}
	return hole
}

// nextHole returns the hole of a row that is part of no attack. Unless the rules set a
// messiness, it moves every time, so that each row has to be dug out by itself.
func (q *garbage) nextHole(r *Rules) int {
	if q.lastHole < 0 {
		q.lastHole = q.random.below(r.holePlaces()) // so that the first hole can be in any column
	}
	if messiness := r.garbage.messiness; messiness == 0 || q.random.below(100) < messiness {
		q.lastHole = r.otherHole(q.lastHole, &q.random)
	}
	return q.lastHole
}

// Raise pushes rows of garbage in from below at once, and appends what happened to
// events. The holes are as in [Setup.Dig]. The piece in play is lifted if the stack
// reaches it. Pushing either out of the field is a top-out.
func (g *Game) Raise(rows int, events []Event) []Event {
	if rows <= 0 || g.phase == over {
		return events
	}
	s := step{Game: g, events: events}
	risen, fits := 0, true
	for ; fits && risen < min(rows, maxRows); risen++ {
		fits = s.raiseWithHole(g.garbage.nextHole(g.rules)) && s.liftPiece()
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
		fits = s.raiseWithHole(q.nextHole(s.rules)) && fits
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

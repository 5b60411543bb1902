package core

// garbage is what has yet to rise into the field. It only ever rises between a
// lock and the next piece, so no piece can end up inside it.
type garbage struct {
	chance   stream
	attacks  [24]attack // oldest first
	waiting  int        // how many of attacks are in use
	toDig    int
	lastHole int
}

type attack struct {
	due        int64 // the tick from which it may rise
	rows, hole int32
}

// Receive queues an opponent's attack of so many rows, all with the same hole.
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
		hole: int32(q.chance.below(g.board.width)),
	}
	q.waiting++
}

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

// cancel spends an attack on waiting garbage and returns what is left of it.
func (q *garbage) cancel(rows int) int {
	for ; rows > 0 && q.waiting > 0; rows-- {
		q.takeRow()
	}
	return rows
}

// raiseGarbage follows a lock, and reports whether the stack stayed in the field.
func (s *step) raiseGarbage(linesCleared int) (fits bool) {
	if linesCleared > 0 {
		return s.refillDig()
	}
	q, rows := &s.garbage, 0
	for fits = true; q.waiting > 0 && q.attacks[0].due <= s.ticks && rows < s.rules.attack.atOnce; rows++ {
		fits = s.raiseWithHole(q.takeRow()) && fits
	}
	if rows > 0 {
		s.emit(Event{Type: Rose, Rows: rows})
	}
	return fits
}

func (s *step) raiseWithHole(x int) bool { return s.board.raise(s.board.fullRow() &^ (1 << x)) }

// refillDig tops the garbage up to half the well. No hole lines up with the one
// above it, so each row has to be dug out by itself.
func (s *step) refillDig() (fits bool) {
	q := &s.garbage
	if q.toDig == 0 {
		return true
	}
	rows := min(q.toDig, s.rules.field.height/2-s.board.garbageRows())
	fits = true
	if q.lastHole < 0 {
		q.lastHole = q.chance.below(s.board.width) // so that the first hole can be in any column
	}
	for range rows {
		hole := q.chance.below(s.board.width - 1)
		if hole >= q.lastHole {
			hole++
		}
		q.lastHole = hole
		q.toDig--
		fits = s.raiseWithHole(hole) && fits
	}
	if rows > 0 {
		s.emit(Event{Type: Rose, Rows: rows})
	}
	return fits
}

func (r *Rules) maxRubble() int { return r.field.height * 3 / 5 }

// scatterRubble raises ragged rows, none of them full or empty.
func (s *step) scatterRubble(rows int) {
	chance, width := &s.garbage.chance, s.board.width
	for range rows {
		hole := chance.below(width)
		block := (hole + 1 + chance.below(width-1)) % width
		s.board.raise((uint32(chance.next())&s.board.fullRow() | 1<<block) &^ (1 << hole))
	}
}

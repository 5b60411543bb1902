package core

// This file lets a game follow one that another program played. That program has already decided
// where each piece went and what it sent, so none of the rules' own timing applies.

// Fact is one thing that happened in a game that another program played.
type Fact struct {
	// Type is Shifted, Turned, Fell or Dropped for a piece that moved, and Entered for one that
	// spawned elsewhere than the rules put it. It may also be Held, Locked or Ended.
	Type EventType
	// Piece is where the piece in play now is. Held and Ended do not use it.
	Piece Piece

	// The rest is for Locked. Attack, Surge and Sent are as in [Clear].
	Spin                Spin
	Attack, Surge, Sent int
	// Cancelled is the waiting rows that the lock cancelled.
	Cancelled int
	// Level, unless it is zero, is the level after the lock.
	Level int
	// Holes has a byte for each waiting row that rose after the lock: the column of its hole.
	Holes string
}

// Enact makes a fact true of the game, and appends what happened to events. Only Ended ends the game.
// A fact that names another piece than the one in play, or a place where that does not fit, does nothing.
// The game stays an ordinary one, which can be played on from any moment.
func (g *Game) Enact(f Fact, events []Event) []Event {
	s := step{Game: g, events: events, enacting: true}
	switch {
	case g.phase != playing:
	case f.Type == Ended:
		s.end()
	case f.Type == Held:
		if g.canSwap() {
			s.swapWithHold(g.active.asSpawned)
		}
	case f.Piece.Kind != g.active.piece.Kind || !g.rules.hasShape(f.Piece) || !g.rules.fits(&g.board, f.Piece):
	case f.Type == Locked:
		s.enactLock(&f)
	default:
		s.enactMove(&f)
	}
	return s.events
}

func (s *step) enactMove(f *Fact) {
	a := &s.active
	rows := max(a.piece.Y-f.Piece.Y, 0)
	switch f.Type {
	case Shifted, Turned:
		a.turnedLast, a.lockTicks = f.Type == Turned, 0
		s.emit(Event{Type: f.Type, Piece: f.Piece})
	case Fell, Dropped:
		a.turnedLast = a.turnedLast && rows == 0
		s.emit(Event{Type: f.Type, Piece: f.Piece, Rows: rows})
	default:
	}
	if f.Type == Dropped {
		s.stats.add(int64(rows * s.rules.scoring.hardDrop))
	}
	s.moveTo(f.Piece)
}

func (s *step) enactLock(f *Fact) {
	r, t := s.rules, &s.stats
	level, attackBefore := t.level, t.attack
	result := s.settle(f.Piece, min(f.Spin, FullSpin))
	result.Attack = min(max(f.Attack, 0), maxDig)
	result.Surge, result.Sent = min(max(f.Surge, 0), result.Attack), min(max(f.Sent, 0), result.Attack)
	t.attack, t.sent = attackBefore+result.Attack, t.sent+result.Sent
	if f.Level != 0 {
		t.level = min(max(f.Level, r.levels.first), r.highestLevel())
	}
	s.last = lastLock{clear: result}
	s.emit(Event{Type: Locked, Piece: f.Piece, Clear: result})
	if t.level > level {
		s.emit(Event{Type: LevelledUp})
	}

	s.garbage.cancel(f.Cancelled)
	s.garbage.cancel(len(f.Holes))
	for _, hole := range []byte(f.Holes) {
		s.raiseWithHole(min(int(hole), r.holePlaces()-1))
	}
	if f.Holes != "" {
		s.emit(Event{Type: Rose, Rows: len(f.Holes)})
	}
	s.nextPiece()
}

// Wait lets ms milliseconds pass in which the piece neither moves nor locks.
func (g *Game) Wait(ms int) {
	if g.phase == over || ms <= 0 {
		return
	}
	units := int64(g.subTick) + int64(ms)*int64(g.rules.tickRate)
	ticks := units / unitsPerTick
	g.ticks, g.subTick = g.ticks+ticks, int(units%unitsPerTick)
	if a := &g.active; a.grounded {
		a.lockTicks = int(min(int64(a.lockTicks)+ticks, int64(g.rules.lock.delay)))
	}
}

// ReceiveWithHole is [Game.Receive] for an attack whose hole is known, and which may rise after ms milliseconds.
func (g *Game) ReceiveWithHole(rows, hole, ms int) {
	q := &g.garbage
	added, room := q.waiting, g.roomToWait()
	g.Receive(rows)
	if q.waiting > added {
		a := &q.attacks[added]
		a.due = g.ticks + int64(g.rules.ticksIn(ms))
		a.rows, a.hole = int16(min(rows, room)), int16(min(max(hole, 0), g.rules.holePlaces()-1))
	}
}

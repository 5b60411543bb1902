package core

// Rules returns the rule set that the game is played by.
func (g *Game) Rules() *Rules { return g.rules }

// Cell returns what the stack holds at a column and row; Empty outside the field.
func (g *Game) Cell(x, y int) Kind { return g.board.at(x, y) }

// Row returns the filled cells of a row, bit x for column x; zero outside the field.
func (g *Game) Row(y int) uint32 {
	if !g.board.inside(0, y) {
		return 0
	}
	return g.board.rows[y].filled
}

// Links returns which cells of a row belong together; none outside the field. A line clear
// parts what was above it from what was below. Garbage is linked to any garbage that it touches.
func (g *Game) Links(y int) Links {
	if !g.board.inside(0, y) {
		return Links{}
	}
	links, garbage := g.board.rows[y].links, g.board.rows[y].garbage()
	links.Right |= garbage & (garbage >> 1)
	if g.board.inside(0, y+1) {
		links.Up |= garbage & g.board.rows[y+1].garbage()
	}
	return links
}

// StackHeight returns the number of rows up to the highest filled cell.
func (g *Game) StackHeight() int { return g.board.stackHeight() }

// Piece returns the piece in play. There is none during a delay or after the end.
func (g *Game) Piece() (Piece, bool) {
	if g.phase != playing {
		return Piece{}, false
	}
	return g.active.piece, true
}

// Ghost returns where the piece in play would land, if the rules show that now.
func (g *Game) Ghost() (Piece, bool) {
	p := &g.rules.pieces
	if g.phase != playing || !p.ghost || (p.ghostBelow > 0 && g.stats.level >= p.ghostBelow) {
		return Piece{}, false
	}
	return g.landing(maxRows), true
}

// Held returns the piece in the hold, whose Kind is Empty if there is none, and
// whether the hold may be used for the piece in play.
func (g *Game) Held() (p Piece, usable bool) {
	return g.held, g.canHold()
}

// Next returns preview i at its spawn location, where 0 is the next piece.
// It returns false if the rules show no such preview, or the queue ends before it.
func (g *Game) Next(i int) (Piece, bool) {
	if i < 0 || i >= g.rules.pieces.previews {
		return Piece{}, false
	}
	return g.queue.next[i], g.queue.next[i].Kind != Empty
}

// Dug returns how many of the lines cleared held garbage.
func (g *Game) Dug() int { return g.stats.dug }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.phase == over }

// Status holds a game's score and counters at one moment.
type Status struct {
	Score  int64
	Lines  int
	Level  int
	Pieces int // locked so far
	Attack int // rows of garbage earned so far
	// Grade is empty under rules without grades.
	Grade string
	// Completed is whether the game ended by reaching its final level or its last piece, not by a top-out.
	Completed bool

	// LastClear is what the latest lock achieved.
	LastClear Clear
	// Clearing is whether the line-clear delay is running. The cleared rows have
	// already been removed from the field.
	Clearing bool
	// Clears counts the pieces in a row, up to the latest, that cleared lines.
	// DifficultClears counts the clears in the current back-to-back run.
	Clears, DifficultClears int
	// Surge is the rows that are charged, to be sent when that run is broken.
	Surge int

	// MicrosPerRow is the gravity; zero is instant.
	MicrosPerRow int64
	// LevelPermille is the progress towards the next level, or -1 if levels never rise.
	LevelPermille int
	// LockPermille is how much of the lock delay a resting piece has used, or -1
	// if no lock delay is running.
	LockPermille int
}

// Status returns the game's score and counters.
func (g *Game) Status() Status {
	r, t := g.rules, &g.stats
	s := Status{
		Score: t.score, Lines: t.lines, Level: t.level, Pieces: t.pieces, Attack: t.attack,
		Grade: t.grade(r), Completed: t.completed,
		LastClear: g.last.clear, Clearing: g.phase == clearDelay,
		Clears: t.streaks.Clears, DifficultClears: t.streaks.DifficultClears,
		Surge:         g.handicap.hundredths(g.attackScale().of(r.surge(t.streaks))) / 100,
		LevelPermille: t.levelPermille(r), LockPermille: -1,
	}
	if p := g.fallSpeed(); !p.instant() {
		s.MicrosPerRow = p.microsPerRow(r.tickRate)
	}
	if g.phase == playing && g.active.grounded && r.lock.rule != lockWhenBlocked {
		s.LockPermille = min(1000, 1000*g.active.lockTicks/r.lock.delay)
	}
	return s
}

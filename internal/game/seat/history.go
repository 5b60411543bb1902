package seat

import "minofall/core"

// undoDepth is how many pieces can always be taken back. Up to twice as many are kept.
const undoDepth = 1000

// position is all that an undo puts back. The clock never goes back, so the times here are from the position's own moment.
type position struct {
	game                core.Game
	stats               Stats
	risen               int
	timeLeft, untilRise int
}

func (m *Seat) position() position {
	return position{m.game, m.stats, m.risen, m.deadline - m.now, m.nextRise - m.now}
}

// snapshot is the position as a piece spawned, or at a take-over. Snapshots never change once linked, so
// every copy of a match can share them.
type snapshot struct {
	position
	at   int // when it went onto its stack
	link *snapshot
}

// history is undo and redo, as two stacks. The top of past is the current piece as it spawned.
type history struct {
	past, future *snapshot
	// depth is the size of past, and pieces the count of locked pieces at its top. Both outlast ForgetHistory.
	depth, pieces int
	restoredFrom  int // the time of the snapshot that was last restored
	restored      bool
}

// AllowsUndo reports whether the match keeps an undo history. One with rounds never
// does, since an attack that has reached another seat cannot be taken back.
func (m *Seat) AllowsUndo() bool { return m.spec.Practice || (m.takenOver && !m.HasRounds()) }

// Copied is how much of a game came from the replay that it was taken over from.
type Copied struct{ Millis, Pieces int }

// TakenOver returns how far the game had got at its latest take-over, or false if there has been none.
func (m *Seat) TakenOver() (Copied, bool) { return m.copied, m.takenOver }

// takeOver starts the undo history here. A mode that has always had one keeps it.
func (m *Seat) takeOver() {
	m.takenOver, m.copied = true, Copied{m.now, m.stats.Pieces}
	if m.AllowsUndo() && !m.spec.Practice {
		m.history = history{}
		m.history.remember(m)
	}
}

// CanUndo reports whether there is a piece to take back.
func (m *Seat) CanUndo() bool { return m.history.undoTarget(m) != nil }

// CanRedo reports whether there is a piece to put back.
func (m *Seat) CanRedo() bool { return m.history.future != nil }

// ForgetHistory frees the undo history. The match plays on exactly as it would have,
// until an undo or redo needs a snapshot from before this moment.
func (m *Seat) ForgetHistory() { m.history.past, m.history.future = nil, nil }

// RestoredFrom returns when the snapshot was taken that the latest undo or redo went to.
// It returns false if there has been none.
func (m *Seat) RestoredFrom() (ms int, ok bool) { return m.history.restoredFrom, m.history.restored }

// SnapshotsSince counts the snapshots in the undo history that were taken at or after a time.
func (m *Seat) SnapshotsSince(ms int) (n int) {
	for _, s := range [...]*snapshot{m.history.past, m.history.future} {
		for ; s != nil && s.at >= ms; s = s.link {
			n++
		}
	}
	return n
}

// follow takes a snapshot when the next piece spawns after a lock.
func (h *history) follow(m *Seat) {
	if m.stats.Pieces == h.pieces {
		return
	}
	h.future = nil
	if _, inPlay := m.game.Piece(); inPlay {
		h.remember(m)
	}
}

func (h *history) remember(m *Seat) {
	h.pushPast(m.position(), m.now)
	if h.depth > 2*undoDepth {
		h.depth = undoDepth + 1
		h.past = newest(h.past, h.depth)
	}
}

func (h *history) pushPast(p position, now int) {
	h.past = &snapshot{p, now, h.past}
	h.depth, h.pieces = h.depth+1, p.stats.Pieces
}

// newest copies the top n snapshots of a stack, so that the rest can be collected.
func newest(stack *snapshot, n int) *snapshot {
	if n == 0 || stack == nil {
		return nil
	}
	top := *stack
	top.link = newest(stack.link, n-1)
	return &top
}

func (h *history) undoTarget(m *Seat) *snapshot {
	if h.past == nil || m.stats.Pieces != h.pieces {
		return h.past // a piece has locked, and the next has yet to spawn
	}
	return h.past.link
}

func (h *history) undo(m *Seat) {
	target := h.undoTarget(m)
	if target == nil {
		return
	}
	if target == h.past {
		h.future = &snapshot{m.position(), m.now, h.future}
	} else {
		h.future = &snapshot{h.past.position, m.now, h.future}
		h.depth--
	}
	h.past, h.pieces = target, target.stats.Pieces
	m.restore(target)
}

func (h *history) redo(m *Seat) {
	if h.future == nil {
		return
	}
	next := h.future
	h.future = next.link
	m.restore(next)
	if _, inPlay := m.game.Piece(); inPlay {
		h.pushPast(next.position, m.now)
	}
}

// restore goes back to a snapshot, with every button released.
func (m *Seat) restore(to *snapshot) {
	m.game, m.stats, m.risen = to.game, to.stats, to.risen
	if m.deadline != 0 {
		m.deadline = m.now + to.timeLeft
	}
	if m.nextRise != 0 {
		m.nextRise = m.now + to.untilRise
	}
	m.history.restoredFrom, m.history.restored = to.at, true
	_ = m.game.SetHandling(m.handling) // it was accepted before
	for b := core.Left; b <= core.Hold; b++ {
		m.game.Release(b, nil)
	}
	piece, _ := m.game.Piece()
	m.judge.Spawn(&m.stats.finesse, piece, &m.game, m.now)
}

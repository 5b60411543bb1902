package seat

import "minofall/core"

// undoDepth is how many pieces can always be taken back. Up to twice as many are kept.
const undoDepth = 1000

// undoState is all that an undo puts back. The clock never goes back, so the times here are
// counted from its own moment.
type undoState struct {
	game                core.Game
	stats               Stats
	fading              *Fading
	risen               int
	timeLeft, untilRise int
}

func (s *Seat) undoState() undoState {
	return undoState{s.game, s.stats, s.fading, s.risen, s.deadline - s.now, s.nextRise - s.now}
}

// snapshot is an undoState as a piece spawned, or at a take-over. Snapshots never change once linked, so
// every copy of a seat can share them.
type snapshot struct {
	undoState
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

// AllowsUndo reports whether the seat keeps an undo history. One with rounds never
// does, since an attack that has reached another seat cannot be taken back.
func (s *Seat) AllowsUndo() bool { return s.spec.Practice || (s.takenOver && !s.HasRounds()) }

// Copied is how much of a game came from the replay that it was taken over from.
type Copied struct {
	Millis int `json:"ms"`
	Pieces int `json:"pieces"`
	Lines  int `json:"lines"`
}

// TakenOver returns how far the game had got at its latest take-over, or false if there has been none.
func (s *Seat) TakenOver() (Copied, bool) { return s.copied, s.takenOver }

// takeOver starts the undo history here. A mode that has always had one keeps it.
func (s *Seat) takeOver() {
	s.takenOver, s.copied = true, Copied{s.now, s.stats.Pieces, s.stats.Lines}
	if s.AllowsUndo() && !s.spec.Practice {
		s.history = history{}
		s.history.remember(s)
	}
}

// CanUndo reports whether there is a piece to take back.
func (s *Seat) CanUndo() bool { return s.history.undoTarget(s) != nil }

// CanRedo reports whether there is a piece to put back.
func (s *Seat) CanRedo() bool { return s.history.future != nil }

// ForgetHistory frees the undo history. The seat plays on exactly as it would have,
// until an undo or redo needs a snapshot from before this moment.
func (s *Seat) ForgetHistory() { s.history.past, s.history.future = nil, nil }

// RestoredFrom returns when the snapshot was taken that the latest undo or redo went to.
// It returns false if there has been none.
func (s *Seat) RestoredFrom() (ms int, ok bool) { return s.history.restoredFrom, s.history.restored }

// SnapshotsSince counts the snapshots in the undo history that were taken at or after a time.
func (s *Seat) SnapshotsSince(ms int) (n int) {
	for _, top := range [...]*snapshot{s.history.past, s.history.future} {
		for ; top != nil && top.at >= ms; top = top.link {
			n++
		}
	}
	return n
}

// follow takes a snapshot when the next piece spawns after a lock.
func (h *history) follow(s *Seat) {
	if s.stats.Pieces == h.pieces {
		return
	}
	h.future = nil
	if _, inPlay := s.game.Piece(); inPlay {
		h.remember(s)
	}
}

func (h *history) remember(s *Seat) {
	h.pushPast(s.undoState(), s.now)
	if h.depth > 2*undoDepth {
		h.depth = undoDepth + 1
		h.past = newest(h.past, h.depth)
	}
}

func (h *history) pushPast(p undoState, now int) {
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

func (h *history) undoTarget(s *Seat) *snapshot {
	if h.past == nil || s.stats.Pieces != h.pieces {
		return h.past // a piece has locked, and the next has yet to spawn
	}
	return h.past.link
}

func (h *history) undo(s *Seat) {
	target := h.undoTarget(s)
	if target == nil {
		return
	}
	if target == h.past {
		h.future = &snapshot{s.undoState(), s.now, h.future}
	} else {
		h.future = &snapshot{h.past.undoState, s.now, h.future}
		h.depth--
	}
	h.past, h.pieces = target, target.stats.Pieces
	s.restore(target)
}

func (h *history) redo(s *Seat) {
	if h.future == nil {
		return
	}
	next := h.future
	h.future = next.link
	s.restore(next)
	if _, inPlay := s.game.Piece(); inPlay {
		h.pushPast(next.undoState, s.now)
	}
}

// restore goes back to a snapshot, with every button released.
func (s *Seat) restore(to *snapshot) {
	s.game, s.stats, s.fading, s.risen = to.game, to.stats, to.fading, to.risen
	if s.deadline != 0 {
		s.deadline = s.now + to.timeLeft
	}
	if s.nextRise != 0 {
		s.nextRise = s.now + to.untilRise
	}
	s.history.restoredFrom, s.history.restored = to.at, true
	_ = s.game.SetHandling(s.handling) // it was accepted before
	for b := core.Left; b <= core.Hold; b++ {
		s.game.Release(b, nil)
	}
	piece, _ := s.game.Piece()
	s.judge.Spawn(&s.stats.finesse, piece, &s.game, s.now)
}

package match

import "minofall/core"

// undoDepth is how many pieces can always be taken back. Up to twice as many are kept.
const undoDepth = 1000

// moment is a seat as a piece entered. Moments never change once linked, so
// every copy of a match can share them.
type moment struct {
	game  core.Game
	stats Stats
	link  *moment
	depth int
}

// history is Zen's undo and redo: two stacks, with the current piece's entry on top of the past.
type history struct{ past, future *moment }

// CanUndo reports whether there is a piece to take back.
func (m *Match) CanUndo() bool { return m.history.undoTarget(&m.seats[0]) != nil }

// CanRedo reports whether there is a piece to put back.
func (m *Match) CanRedo() bool { return m.history.future != nil }

// follow remembers the seat once a new piece has entered after a lock.
func (h *history) follow(s *seat) {
	if s.stats.Pieces == h.past.stats.Pieces {
		return
	}
	h.future = nil
	if _, inPlay := s.game.Piece(); inPlay {
		h.remember(s)
	}
}

func (h *history) remember(s *seat) {
	h.past = push(h.past, moment{game: s.game, stats: s.stats})
	if h.past.depth > 2*undoDepth {
		h.past = newest(h.past, undoDepth+1)
	}
}

func push(stack *moment, m moment) *moment {
	m.link, m.depth = stack, 1
	if stack != nil {
		m.depth = stack.depth + 1
	}
	return &m
}

// newest copies the top n moments of a stack, so that the rest can be collected.
func newest(stack *moment, n int) *moment {
	if n == 0 {
		return nil
	}
	return push(newest(stack.link, n-1), *stack)
}

func (h *history) undoTarget(s *seat) *moment {
	if h.past == nil || s.stats.Pieces != h.past.stats.Pieces {
		return h.past // a piece has locked, and the next has yet to enter
	}
	return h.past.link
}

func (h *history) undo(s *seat) {
	target := h.undoTarget(s)
	if target == nil {
		return
	}
	if target == h.past {
		h.future = push(h.future, moment{game: s.game, stats: s.stats})
	} else {
		h.future = push(h.future, *h.past)
	}
	h.past = target
	s.restore(target)
}

func (h *history) redo(s *seat) {
	if h.future == nil {
		return
	}
	next := h.future
	h.future = next.link
	s.restore(next)
	if _, inPlay := s.game.Piece(); inPlay {
		h.past = push(h.past, *next)
	}
}

// restore goes back to a moment, but with the player's hands off the buttons.
func (s *seat) restore(m *moment) {
	s.game, s.stats = m.game, m.stats
	_ = s.game.SetHandling(s.handling) // it was accepted before
	for b := core.Left; b <= core.Hold; b++ {
		s.game.Release(b, nil)
	}
}

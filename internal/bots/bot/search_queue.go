package bot

import (
	"slices"

	"minofall/core"
)

// fillQueue lists the pieces to place, and works out what is still to come after each.
func (s *search) fillQueue() {
	state := s.state
	s.queue = append(append(s.queue[:0], state.Piece), state.Next[:min(len(state.Next), maxDepth)]...)
	if s.usesModel {
		bag, counted := state.Bag()
		for i := 0; counted && i < s.guesses; i++ {
			kind := bag.pick(mix(uint64(state.Locked + i)))
			s.queue, bag = append(s.queue, s.spawns[kind]), bag.without(kind)
		}
		s.outlooks = s.outlooks[:0]
		for i := range len(s.queue) + 2 {
			rest := s.queue[min(i, len(s.queue)):]
			s.outlooks = append(s.outlooks, outlookOf(rest, bag))
		}
	}
	s.tCounts = append(s.tCounts[:0], make([]int, len(s.queue)+2)...)
	for i, p := range slices.Backward(s.queue) {
		s.tCounts[i] = s.tCounts[i+1] + countT(p.Kind)
	}
}

func outlookOf(queue []core.Piece, bag Bag) outlook {
	return outlook{piecesBefore(core.T, queue, bag), piecesBefore(core.I, queue, bag)}
}

func countT(kind core.Kind) int {
	if kind == core.T {
		return 1
	}
	return 0
}

package finesse

import "minofall/core"

// mostLocations bounds a search. With no soft drop, a piece reaches far fewer on any real stack.
const mostLocations = 512

// search is a breadth-first search over presses. It lives on the stack, so that play allocates nothing.
type search struct {
	queue [mostLocations]location
	size  int
	// visited is indexed by rotation and by the column of the piece's first cell, and has bit y for that cell's row.
	visited [4][maxWidth]uint64
}

type location struct{ rotation, x, y int8 }

func (s *search) visit(rules *core.Rules, p core.Piece) {
	first := rules.Cells(p)[0]
	if rows := &s.visited[p.Rotation][first.X]; *rows>>first.Y&1 == 0 && s.size < len(s.queue) {
		*rows |= 1 << first.Y
		s.queue[s.size] = location{int8(p.Rotation), int8(p.X), int8(p.Y)}
		s.size++
	}
}

// hasShorterRoute reports whether fewer presses than were counted, and then a drop, could have put
// the piece on the same cells. They come at the player's own pace, and the piece falls between them.
func (f *field) hasShorterRoute(c *Counter, locked core.Piece) bool {
	if f.firstBlocked(c.spawned) >= 0 {
		return false // some rules let a piece spawn inside the stack
	}
	goal, pace := f.rules.Cells(locked), (c.lastPress-c.spawnedAt)/c.presses
	if f.traits.NextTick {
		pace = max(pace, f.traits.TickMillis) // presses that come faster still wait for their ticks
	}
	var s search
	s.visit(f.rules, c.spawned)
	for presses, next := 0, 0; presses < c.presses && next < s.size; presses++ {
		for end := s.size; next < end; next++ {
			at := s.queue[next]
			p := core.Piece{Kind: c.spawned.Kind, Rotation: int(at.rotation), X: int(at.x), Y: int(at.y)}
			if f.rules.Cells(f.fall(p, maxRows)) == goal {
				return true
			}
			if presses+1 < c.presses {
				f.expand(&s, c, f.fall(p, c.rowsFallen(presses*pace, (presses+1)*pace)))
			}
		}
	}
	return false
}

// expand visits wherever one press can take a piece.
func (f *field) expand(s *search, c *Counter, p core.Piece) {
	for _, turn := range quarterTurns() {
		s.visit(f.rules, f.turn(p, turn))
	}
	timing := core.DefaultHandling()
	for _, dx := range [...]int{-1, 1} {
		slid, free := f.move(p, dx, 0)
		s.visit(f.rules, slid)
		// Held down, the direction repeats until the piece meets something.
		for before, now := 0, timing.DAS; free; before, now = now, now+timing.ARR {
			slid, free = f.move(f.fall(slid, c.rowsFallen(before, now)), dx, 0)
		}
		s.visit(f.rules, slid)
	}
}

// rowsFallen returns how far gravity takes a piece between two times, in milliseconds.
func (c *Counter) rowsFallen(from, to int) int {
	if c.microsPerRow == 0 {
		return maxRows
	}
	return int(min(int64(to)*1000/c.microsPerRow-int64(from)*1000/c.microsPerRow, maxRows))
}

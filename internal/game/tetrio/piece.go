package tetrio

import (
	"math"

	"minofall/core"
)

// piece is the piece in play. x is the left of its box, and the top of the box is in the row that y rounds down to.
type piece struct {
	kind        core.Kind
	rotation, x int
	y, lowest   float64

	rest                      float64 // frames spent unable to fall
	resets, turnResets, turns int
	spin                      core.Spin
	blocked                   bool // its latest shift failed
}

func (p *piece) place() core.Piece {
	return core.Piece{Kind: p.kind, Rotation: p.rotation, X: p.x, Y: int(math.Floor(p.y))}
}

// fits reports whether there is room for the piece in play at a column, a height and a rotation.
func (s *simulation) fits(x int, y float64, rotation int) bool {
	p := core.Piece{Kind: s.piece.kind, Rotation: rotation, X: x, Y: int(math.Floor(y))}
	for _, c := range s.shapes.Cells(p) {
		if s.field.blocked(c.X, c.Y) {
			return false
		}
	}
	return true
}

func (s *simulation) canMove(dx, dy int) bool {
	return s.fits(s.piece.x+dx, s.piece.y+float64(dy), s.piece.rotation)
}

// spent reports whether the piece has used up the restarts of its lock delay.
func (s *simulation) spent() bool { return s.piece.resets >= s.lockResets }

func (s *simulation) restartLockDelay() {
	s.piece.resets++
	if !s.spent() {
		s.piece.rest = 0
	}
}

func (s *simulation) spawn(kind core.Kind, byHold bool) {
	s.cutDAS()
	box, top := 3, float64(s.height+2)
	switch kind {
	case core.O:
		box = 2
	case core.I:
		box = 4
	default:
	}
	s.piece = piece{kind: kind, x: (s.width - box) / 2, y: top + 0.04, lowest: top}
	p := &s.piece
	for s.clutch && s.lastCleared && !s.canMove(0, 0) && p.y < float64(len(s.field)) {
		p.y++
		p.lowest++
	}
	if !s.canMove(0, 0) {
		s.over = true
		return
	}
	s.recordPiece(core.Entered)
	if s.handling.ihs && s.keys.down[core.Hold] && !byHold && s.hold {
		s.swapWithHold()
		return
	}
	if turn := s.keys.heldTurn(); s.handling.irs && turn != 0 {
		s.turn(turn)
	}
	s.dropIfInstant()
}

func (s *simulation) swapWithHold() {
	if !s.hold || (s.holdUsed && !s.infiniteHold) {
		return
	}
	s.recordPiece(core.Held)
	next := s.held
	s.held, s.holdUsed = s.piece.kind, true
	if next == core.Empty {
		next = s.bag.deal()
	}
	s.spawn(next, true)
}

func (s *simulation) shift(dx int) {
	p := &s.piece
	p.blocked = !s.canMove(dx, 0)
	if p.blocked {
		return
	}
	p.x, p.spin = p.x+dx, core.NoSpin
	s.restartLockDelay()
	s.recordPiece(core.Shifted)
	s.dropIfInstant()
}

// spareTurns is how many turns beyond its resets a piece may make before TETR.IO stops it from stalling.
const spareTurns = 15

func (s *simulation) turn(turn core.Turn) {
	if turn == core.HalfTurn && !s.halfTurn {
		return
	}
	p := &s.piece
	rotation := (p.rotation + int(turn)) % 4
	for i, kick := range s.shapes.Kicks(p.place(), turn) {
		y := p.y + float64(kick.Y)
		if i > 0 && p.turns <= s.lockResets+spareTurns {
			y = math.Ceil(p.y) - 0.1 + float64(kick.Y) // a kicked piece starts near the top of its row
		}
		if !s.fits(p.x+kick.X, y, rotation) {
			continue
		}
		deepKick := p.rotation%2 == 0 && rotation%2 == 1 && kick.X*kick.X == 1 && kick.Y == -2
		p.x, p.y, p.rotation = p.x+kick.X, y, rotation
		p.turns, p.turnResets = p.turns+1, min(p.turnResets+1, 63)
		p.spin = s.spinAfterTurn(deepKick)
		s.cutDAS()
		s.restartLockDelay()
		s.recordPiece(core.Turned)
		return
	}
}

// spinAfterTurn judges a turn. deepKick is the kick of one column and two rows down, which makes a T's spin full.
func (s *simulation) spinAfterTurn(deepKick bool) core.Spin {
	if s.canMove(0, -1) {
		return core.NoSpin
	}
	isT := s.piece.kind == core.T
	corners, inFront := s.filledCorners()
	switch {
	case isT && s.spins.corners && corners >= 3 && (inFront == 2 || deepKick):
		return core.FullSpin
	case isT && s.spins.corners && corners >= 3:
		return core.MiniSpin
	case s.canMove(-1, 0) || s.canMove(1, 0) || s.canMove(0, 1):
		return core.NoSpin
	case isT:
		return s.spins.stuckT
	default:
		return s.spins.stuckOthers
	}
}

// filledCorners counts the filled corners of a T's box, and those of them on the side that it points to.
func (s *simulation) filledCorners() (corners, inFront int) {
	p := s.piece.place()
	// They go clockwise from the top left, so that a T points between the corner of its rotation and the next.
	for i, c := range [...]core.Point{{}, {X: 2}, {X: 2, Y: -2}, {Y: -2}} {
		if s.field.blocked(p.X+c.X, p.Y+c.Y) {
			corners++
			if i == p.Rotation || i == (p.Rotation+1)%4 {
				inFront++
			}
		}
	}
	return corners, inFront
}

// stepDown lowers the piece by a row at most. It fails unless there is a whole
// row of room, so a resting piece does not sink within its row.
func (s *simulation) stepDown(by float64) bool {
	p := &s.piece
	target, probe := math.Round((p.y-by)*1e6)/1e6, p.y-1
	if target == math.Floor(target) {
		target -= 0.000001
	}
	if probe == math.Floor(probe) {
		probe += 0.000002
	}
	if !s.fits(p.x, target, p.rotation) || !s.fits(p.x, probe, p.rotation) {
		return false
	}
	p.y, p.spin = target, core.NoSpin
	if target < p.lowest {
		p.lowest, p.resets, p.turnResets = math.Floor(target), 0, 0
	}
	return true
}

// descend lowers the piece by a distance, and reports whether the stack stopped it.
func (s *simulation) descend(distance float64, what core.EventType) (stopped bool) {
	from := s.piece.place()
	for ; distance > 0 && !stopped; distance-- {
		stopped = !s.stepDown(min(distance, 1))
	}
	if s.piece.place() != from || what == core.Dropped {
		s.recordPiece(what)
	}
	return stopped
}

// dropIfInstant takes the piece to the floor if it falls the whole field in a frame. Older versions did not.
func (s *simulation) dropIfInstant() {
	const since = 17
	h, height := &s.handling, float64(s.height)
	instant := s.gravityNow > height && s.gravityMay20G
	if s.keys.down[core.SoftDrop] {
		instant = (h.sdf == instantSDF || s.gravityNow*h.sdf > height) && (h.may20G || instant)
	}
	if instant && s.version >= since {
		s.descend(math.Inf(1), core.Fell)
	}
}

// fall runs gravity, the soft drop and the lock delay for a part of a frame.
func (s *simulation) fall(t float64) {
	const guardSlices = 7
	p, h := &s.piece, &s.handling
	distance := float64(s.gravityNow * t)
	switch {
	case s.spent() && !s.canMove(0, -1):
		distance = 20
	case s.keys.down[core.SoftDrop] && h.sdf == instantSDF:
		distance = float64(400 * t)
	case s.keys.down[core.SoftDrop]:
		distance = max(distance*h.sdf, 0.05*h.sdf) // the least distance is the same however short the slice
	}
	if excess := p.turnResets - s.lockResets - spareTurns; excess > 0 {
		distance += float64(0.5 * t * float64(excess))
	}
	stopped := s.descend(distance, core.Fell)
	if !stopped {
		return
	}
	p.rest += t
	if p.rest > s.lockTime || s.spent() {
		if h.safeLock {
			s.keys.guard = guardSlices
		}
		s.lock(true)
	}
}

package movegen

import (
	"math/bits"

	"minofall/core"
)

// Placement is a compact [Move] for a piece whose kind is known. X and Y give the
// bottom left corner of the piece's cells, as [Stack.Lock] takes them.
type Placement struct {
	Rotation, X, Y uint8
	Spin           core.Spin
}

func (at location) withSpin(spin core.Spin) Placement {
	return Placement{uint8(at.rotation), uint8(at.x), uint8(at.y), spin}
}

// Generator lists the placements of one piece on one stack. It first works out
// where the piece fits, then flood-fills from the start to find which of those
// locations it can reach. It allocates nothing, and serves one goroutine at a time.
//
// Its inner loops mask rotations with &3 and shifts with &63. That changes no
// value, but lets the compiler leave out its range checks.
type Generator struct {
	*geometry
	// InstantGravity lets a piece shift and turn only while it rests on something.
	InstantGravity bool

	// The current stack and piece, as given to SetPiece.
	stack  Stack
	height int
	kind   core.Kind
	piece  []Shape // by rotation
	start  location

	// lowered[b][n] is band b of the stack after the stack has moved down n rows.
	lowered [MaxRows][4]uint64
	// free is, by rotation, where the piece fits. It is filled in for canonical rotations only.
	free [4]bitboard
	// reached is, by rotation, where the piece can get to, in mid-air or not.
	reached [4]bitboard
	// grounded is the part of reached that rests on something. It is used under instant gravity only.
	grounded [4]bitboard
	// turnsBackToStart is whether a piece that is immobile where it starts can spin there.
	turnsBackToStart bool
	// stackBands is how many bands hold the stack, and floodBands how many the flood fill has to cover.
	stackBands, floodBands int
}

// NewGenerator returns a generator for a rule set.
func NewGenerator(rules *core.Rules) *Generator {
	return &Generator{geometry: newGeometry(rules, core.TurnCW, core.TurnCCW, core.TurnHalf)}
}

// Prepare sets InstantGravity to suit a position under the generator's rules, and returns the position's stack.
func (g *Generator) Prepare(p *Position) Stack {
	s := stackOf(&p.Rows, g.traits.Width)
	// If gravity is instant and yet the piece hangs in the air, the game has gravity turned off.
	g.InstantGravity = p.MicrosPerRow == 0 && g.SetPiece(s, p.Piece) && !g.canFall(g.start)
	return s
}

// SetPiece makes a stack and a piece the current ones, and reports whether the piece fits where it is.
func (g *Generator) SetPiece(s Stack, p core.Piece) bool {
	g.stack, g.height = s, s.Height()
	g.kind, g.piece, g.start = p.Kind, g.shapes[p.Kind], g.locationOf(p)
	return g.fits(g.start)
}

// SpawnPiece is SetPiece for a piece that has yet to spawn. Some rules move a new
// piece down a row at once, and SpawnPiece assumes that all do. Under the other
// rules that can miss a placement, but never lists an impossible one.
func (g *Generator) SpawnPiece(s Stack, p core.Piece) bool {
	if !g.SetPiece(s, p) {
		return false
	}
	if g.canFall(g.start) {
		g.start.y--
	}
	return true
}

// Placements appends every placement of the current piece. Two placements cover
// the same cells only if their spins differ.
func (g *Generator) Placements(all []Placement) []Placement {
	g.flood()
	bands := int(g.bandsFor[g.height+1])
	for todo := g.canonical[g.kind]; todo != 0; todo &= todo - 1 {
		for r, b := todo.first(), 0; b < bands; b++ {
			candidates := g.spinCandidates(r, b)
			for left := g.lockable(r, b); left != 0; left &= left - 1 {
				if at := g.firstLocation(r, b, left); left&-left&candidates != 0 && g.canSpinAt(at) {
					all = g.appendSpins(all, at)
				} else {
					all = append(all, at.withSpin(core.NoSpin))
				}
			}
		}
	}
	return all
}

// count returns how many different sets of cells the current piece can lock in.
func (g *Generator) count() (n int) {
	g.flood()
	bands := int(g.bandsFor[g.height+1])
	for todo := g.canonical[g.kind]; todo != 0; todo &= todo - 1 {
		for r, b := todo.first(), 0; b < bands; b++ {
			n += bits.OnesCount64(g.lockable(r, b))
		}
	}
	return n
}

// lockable returns the reached locations in band b from which rotation r cannot fall.
func (g *Generator) lockable(r, b int) uint64 {
	return *g.reached[r&3].band(b) &^ g.airborne(&g.free[r&3], b)
}

func (g *Generator) fits(at location) bool {
	shape := &g.piece[at.rotation]
	if at.x < 0 || at.y < 0 || at.x+shape.width > len(g.stack) || at.y+shape.height > g.traits.Rows {
		return false
	}
	return at.y >= g.height || !g.stack.overlaps(shape, at.x, at.y)
}

func (g *Generator) canFall(at location) bool { return g.fits(location{at.rotation, at.x, at.y - 1}) }

// blocked reports whether a cell is filled or outside the field.
func (g *Generator) blocked(x, y int) bool {
	return x < 0 || x >= len(g.stack) || y < 0 || y >= g.traits.Rows || g.stack[x]>>y&1 != 0
}

// centreColumnForbids reports whether the centre-column rule stops a turn from kicking.
// It does if the first blocked cell of the turned piece, in reading order, is in the middle of its box.
func (g *Generator) centreColumnForbids(t *turn, from location) bool {
	shape, inPlace := &g.piece[t.to], &t.kicks[0]
	for _, c := range shape.cells {
		if g.blocked(from.x+inPlace.dx+c.X, from.y+inPlace.dy+c.Y) {
			return c.X == shape.origin.X+1
		}
	}
	return false
}

package bot

import (
	"math/bits"

	"minofall/core"
)

// geometry is a rule set's shapes and kicks, restated for bitboards.
type geometry struct {
	rules  *core.Rules
	traits core.Traits
	forms  [core.Garbage][]form // by kind, then by rotation
}

// form is one orientation of a piece. A form is placed by the bottom left corner
// of its cells, so no position inside the field is ever negative.
type form struct {
	cells         [4]core.Point // in reading order
	columns       [4]uint64
	width, height int
	// origin leads from the corner to core's X and Y.
	origin core.Point
	// twin is the first rotation that has the same cells.
	twin  int
	turns []turn
	// centre and pointing are set for the T alone.
	centre, pointing core.Point
}

// turn is one way of leaving a form.
type turn struct {
	button core.Button
	to     int
	kicks  []kick
	// sources is the columns from which a kick ends in column 0, wrapped like lanes.
	sources uint64
	// fussy turns are under the centre-column rule.
	fussy bool
}

// kick moves a form's corner.
type kick struct {
	dx, dy int
	// from is the rows that it does not move out of a word.
	from uint64
	// fifth is the kick that makes any T-spin a full one.
	fifth bool
}

// forward returns where a set of rows is kicked to, and back where it is kicked from.
func (k *kick) forward(rows uint64) uint64 { return bits.RotateLeft64(rows, k.dy) }
func (k *kick) back(rows uint64) uint64    { return bits.RotateLeft64(rows, -k.dy) & k.from }

// spot is a position of a piece whose kind is known.
type spot struct{ rotation, x, y int }

func newGeometry(rules *core.Rules) *geometry {
	g := &geometry{rules: rules, traits: rules.Traits()}
	for kind := core.I; kind <= core.L; kind++ {
		forms := make([]form, rules.Rotations(kind))
		for r := range forms {
			forms[r] = newForm(rules.Cells(core.Piece{Kind: kind, Rotation: r}))
			for forms[forms[r].twin].cells != forms[r].cells {
				forms[r].twin++
			}
		}
		g.forms[kind] = forms
		for r := range forms {
			forms[r].turns = g.turns(core.Piece{Kind: kind, Rotation: r})
		}
	}
	return g
}

func newForm(cells [4]core.Point) form {
	corner := cells[0]
	for _, c := range cells {
		corner = core.Point{X: min(corner.X, c.X), Y: min(corner.Y, c.Y)}
	}
	f := form{origin: core.Point{X: -corner.X, Y: -corner.Y}}
	var sum core.Point
	for i, c := range cells {
		c = core.Point{X: c.X - corner.X, Y: c.Y - corner.Y}
		f.cells[i] = c
		f.columns[c.X] |= 1 << c.Y
		f.width, f.height = max(f.width, c.X+1), max(f.height, c.Y+1)
		sum = core.Point{X: sum.X + c.X, Y: sum.Y + c.Y}
	}
	// A T's arms cancel out, so its cells sum to four centres and one step along its stem.
	for _, c := range f.cells {
		if d := (core.Point{X: sum.X - 4*c.X, Y: sum.Y - 4*c.Y}); d.X*d.X+d.Y*d.Y == 1 {
			f.centre, f.pointing = c, d
		}
	}
	return f
}

func (g *geometry) turns(p core.Piece) (turns []turn) {
	forms := g.forms[p.Kind]
	for _, way := range [...]struct {
		button core.Button
		turn   core.Turn
	}{{core.TurnCW, core.Clockwise}, {core.TurnCCW, core.CounterClockwise}, {core.TurnHalf, core.HalfTurn}} {
		t := turn{button: way.button, to: (p.Rotation + int(way.turn)) % len(forms), fussy: g.rules.CentreColumnRule(p.Kind)}
		from, to := forms[p.Rotation].origin, forms[t.to].origin
		for i, offset := range g.rules.Kicks(p, way.turn) {
			k := kick{dx: offset.X + from.X - to.X, dy: offset.Y + from.Y - to.Y, fifth: i == 4 && way.turn != core.HalfTurn}
			k.from = below(maxRows-max(k.dy, 0)) &^ below(max(-k.dy, 0))
			t.kicks = append(t.kicks, k)
			t.sources |= bits.RotateLeft64(1, -k.dx)
		}
		// A turn that leaves the cells as they were leads nowhere new.
		if len(t.kicks) > 0 && (forms[t.to].twin != forms[p.Rotation].twin || from != to) {
			turns = append(turns, t)
		}
	}
	return turns
}

// knows reports whether the rules have such a piece, which an outside bot's move need not be.
func (g *geometry) knows(p core.Piece) bool {
	return p.Kind < core.Garbage && p.Rotation >= 0 && p.Rotation < len(g.forms[p.Kind])
}

func (g *geometry) spotOf(p core.Piece) spot {
	origin := g.forms[p.Kind][p.Rotation].origin
	return spot{p.Rotation, p.X - origin.X, p.Y - origin.Y}
}

// cellsOf returns a spot that two pieces of a kind share exactly when they cover the same cells.
func (g *geometry) cellsOf(p core.Piece) spot {
	at := g.spotOf(p)
	at.rotation = g.forms[p.Kind][p.Rotation].twin
	return at
}

func (g *geometry) moveOf(kind core.Kind, p placement) Move {
	origin := g.forms[kind][p.rotation].origin
	return Move{core.Piece{Kind: kind, Rotation: int(p.rotation), X: int(p.x) + origin.X, Y: int(p.y) + origin.Y}, p.spin}
}

package bot

import "minofall/core"

// geometry is a rule set's shapes and kicks, restated for bitboards.
type geometry struct {
	rules  *core.Rules
	traits core.Traits
	layout
	// headroom is the bands above the stack that a flood looks into.
	headroom int
	forms    [core.Garbage][]form // by kind, then by rotation
	// shapes is, by kind, the rotations that are the first of their twins.
	shapes [core.Garbage]rotations
}

// form is one orientation of a piece. A form is placed by the bottom left corner
// of its cells, so no position inside the field is ever negative.
type form struct {
	cells         [4]core.Point // in reading order
	columns       [4]uint64
	width, height int
	// inside is where the form fits on an empty field.
	inside *plane
	// origin leads from the corner to core's X and Y.
	origin core.Point
	// twin is the first rotation that has the same cells, and twins is all that have.
	twin     int
	twins    rotations
	turns    []turn
	arrivals []arrival
	// centre and pointing are set for the T alone.
	centre, pointing core.Point
}

// turn is one way of leaving a form.
type turn struct {
	button core.Button
	to     int
	kicks  []kick
	// fussy turns are under the centre-column rule.
	fussy bool
}

// kick moves a form's corner.
type kick struct {
	dx, dy int
	// fifth is the kick that makes any T-spin a full one.
	fifth bool
}

// spot is a position of a piece whose kind is known.
type spot struct{ rotation, x, y int }

func newGeometry(rules *core.Rules) *geometry {
	return geometryWith(rules, core.TurnCW, core.TurnCCW, core.TurnHalf)
}

// geometryWith knows only the turns that some buttons make.
func geometryWith(rules *core.Rules, buttons ...core.Button) *geometry {
	g := &geometry{rules: rules, traits: rules.Traits(), layout: newLayout(rules.Traits().Width), headroom: 1}
	for kind := core.I; kind <= core.L; kind++ {
		g.addForms(kind)
		forms := g.forms[kind]
		for r := range forms {
			for _, button := range buttons {
				if t, ok := g.turn(core.Piece{Kind: kind, Rotation: r}, button); ok {
					forms[r].turns = append(forms[r].turns, t)
					g.addArrivals(&forms[t.to], r, &t)
				}
			}
		}
	}
	return g
}

func (g *geometry) addForms(kind core.Kind) {
	forms := make([]form, g.rules.Rotations(kind))
	for r := range forms {
		forms[r] = g.form(g.rules.Cells(core.Piece{Kind: kind, Rotation: r}))
	}
	for r := range forms {
		f := &forms[r]
		for other := range forms {
			if forms[other].cells == f.cells {
				f.twins |= rotation(other)
			}
		}
		f.twin = f.twins.first()
		g.shapes[kind] |= rotation(f.twin)
	}
	g.forms[kind] = forms
}

func (g *geometry) form(cells [4]core.Point) form {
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
	f.inside = g.rectangle(g.width-f.width+1, g.traits.Rows-f.height+1)
	// A T's arms cancel out, so its cells sum to four centres and one step along its stem.
	for _, c := range f.cells {
		if d := (core.Point{X: sum.X - 4*c.X, Y: sum.Y - 4*c.Y}); d.X*d.X+d.Y*d.Y == 1 {
			f.centre, f.pointing = c, d
		}
	}
	return f
}

// turn returns what a button does to a piece, and false if that leads nowhere new.
func (g *geometry) turn(p core.Piece, button core.Button) (turn, bool) {
	way := map[core.Button]core.Turn{core.TurnCW: core.Clockwise, core.TurnCCW: core.CounterClockwise, core.TurnHalf: core.HalfTurn}[button]
	forms := g.forms[p.Kind]
	t := turn{button: button, to: (p.Rotation + int(way)) % len(forms), fussy: g.rules.CentreColumnRule(p.Kind)}
	from, to := &forms[p.Rotation], &forms[t.to]
	for i, step := range g.rules.Kicks(p, way) {
		dx, dy := step.X+from.origin.X-to.origin.X, step.Y+from.origin.Y-to.origin.Y
		t.kicks = append(t.kicks, kick{dx: dx, dy: dy, fifth: i == 4 && way != core.HalfTurn})
	}
	return t, len(t.kicks) > 0 && (from.twin != to.twin || from.origin != to.origin)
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

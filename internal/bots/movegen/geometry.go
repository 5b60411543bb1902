package movegen

import "minofall/core"

// geometry holds a rule set's shapes and kicks in the form that bitboards need.
type geometry struct {
	rules  *core.Rules
	traits core.Traits
	layout
	// headroom is how many bands above the stack a reverse kick can refer to.
	headroom int
	shapes   [core.Garbage][]Shape // by kind, then by rotation
	// canonical holds each kind's canonical rotations.
	canonical [core.Garbage]rotationSet
}

// Shape is one rotation of a piece. It is placed by the bottom left corner of its
// cells, not by core's box, so a location inside the field is never negative.
type Shape struct {
	cells         [4]core.Point // in reading order
	columns       [4]uint64     // as in a Stack
	width, height int
	// inBounds is where the shape fits on an empty field.
	inBounds *bitboard
	// origin is added to the corner to get core's X and Y.
	origin core.Point
	// Rotations with the same cells, such as the two flat ones of an S, are equivalent.
	// The lowest of them is the canonical one, under which their placements are listed.
	canonical  int
	equivalent rotationSet
	// turns lead out of this rotation, and reverseKicks into it.
	turns        []turn
	reverseKicks []reverseKick
	// centre is a T's middle cell, and stem the step from there to its point. Other pieces do not use them.
	centre, stem core.Point
}

// Stem returns the direction in which a T points, as a step of one cell.
func (s *Shape) Stem() core.Point { return s.stem }

// turn is what one button does to one shape.
type turn struct {
	button core.Button
	to     int
	kicks  []kick
	// centreColumnRule is whether that rule applies to the turn.
	centreColumnRule bool
}

// kick is how far a turn moves a shape's corner.
type kick struct {
	dx, dy int
	// fullSpin marks the fifth kick of a quarter turn, which makes any T-spin a full one.
	// Under some rules it does so only if the T lay flat.
	fullSpin bool
}

// location is a piece's rotation and the bottom left corner of its cells.
type location struct{ rotation, x, y int }

// newGeometry includes only the turns that the given buttons make.
func newGeometry(rules *core.Rules, buttons ...core.Button) *geometry {
	g := &geometry{rules: rules, traits: rules.Traits(), layout: newLayout(rules.Traits().Width), headroom: 1}
	for kind := core.I; kind <= core.L; kind++ {
		g.addShapes(kind)
		shapes := g.shapes[kind]
		for r := range shapes {
			for _, button := range buttons {
				if t, ok := g.newTurn(core.Piece{Kind: kind, Rotation: r}, button); ok {
					shapes[r].turns = append(shapes[r].turns, t)
					g.addReverseKicks(&shapes[t.to], r, &t)
				}
			}
		}
	}
	return g
}

func (g *geometry) addShapes(kind core.Kind) {
	shapes := make([]Shape, g.rules.Rotations(kind))
	for r := range shapes {
		shapes[r] = g.newShape(g.rules.Cells(core.Piece{Kind: kind, Rotation: r}))
	}
	for r := range shapes {
		s := &shapes[r]
		for other := range shapes {
			if shapes[other].cells == s.cells {
				s.equivalent |= rotationBit(other)
			}
		}
		s.canonical = s.equivalent.first()
		g.canonical[kind] |= rotationBit(s.canonical)
	}
	g.shapes[kind] = shapes
}

func (g *geometry) newShape(cells [4]core.Point) Shape {
	corner := cells[0]
	for _, c := range cells {
		corner = core.Point{X: min(corner.X, c.X), Y: min(corner.Y, c.Y)}
	}
	s := Shape{origin: core.Point{X: -corner.X, Y: -corner.Y}}
	var sum core.Point
	for i, c := range cells {
		c = core.Point{X: c.X - corner.X, Y: c.Y - corner.Y}
		s.cells[i] = c
		s.columns[c.X] |= 1 << c.Y
		s.width, s.height = max(s.width, c.X+1), max(s.height, c.Y+1)
		sum = core.Point{X: sum.X + c.X, Y: sum.Y + c.Y}
	}
	s.inBounds = g.rectangle(g.width-s.width+1, g.traits.Rows-s.height+1)
	// A T's two arms lie on opposite sides of its centre, so sum = 4×centre + stem.
	for _, c := range s.cells {
		if d := (core.Point{X: sum.X - 4*c.X, Y: sum.Y - 4*c.Y}); d.X*d.X+d.Y*d.Y == 1 {
			s.centre, s.stem = c, d
		}
	}
	return s
}

// newTurn returns what a button does to a piece, and false if it can change neither the cells that the
// piece covers nor its spin.
func (g *geometry) newTurn(p core.Piece, button core.Button) (turn, bool) {
	direction := map[core.Button]core.Turn{
		core.TurnCW: core.Clockwise, core.TurnCCW: core.CounterClockwise, core.TurnHalf: core.HalfTurn,
	}[button]
	shapes := g.shapes[p.Kind]
	t := turn{button: button, to: (p.Rotation + int(direction)) % len(shapes)}
	t.centreColumnRule = g.rules.CentreColumnRule(p.Kind)
	from, to := &shapes[p.Rotation], &shapes[t.to]
	canUpgrade := direction != core.HalfTurn && (from.width > from.height || !g.traits.LastKickFromFlat)
	for i, step := range g.rules.Kicks(p, direction) {
		dx, dy := step.X+from.origin.X-to.origin.X, step.Y+from.origin.Y-to.origin.Y
		t.kicks = append(t.kicks, kick{dx: dx, dy: dy, fullSpin: i == 4 && canUpgrade})
	}
	return t, len(t.kicks) > 0 && (from.canonical != to.canonical || from.origin != to.origin || g.traits.AllSpins)
}

// Shapes returns a kind's shapes, by rotation. The caller must not change them.
func (g *geometry) Shapes(kind core.Kind) []Shape { return g.shapes[kind] }

// MoveOf returns a placement in core's coordinates.
func (g *geometry) MoveOf(kind core.Kind, p Placement) Move {
	origin := g.shapes[kind][p.Rotation].origin
	piece := core.Piece{Kind: kind, Rotation: int(p.Rotation), X: int(p.X) + origin.X, Y: int(p.Y) + origin.Y}
	return Move{piece, p.Spin}
}

// hasShape reports whether the rules have a piece's kind and rotation. An outside bot may name any.
func (g *geometry) hasShape(p core.Piece) bool {
	return p.Kind < core.Garbage && p.Rotation >= 0 && p.Rotation < len(g.shapes[p.Kind])
}

func (g *geometry) locationOf(p core.Piece) location {
	origin := g.shapes[p.Kind][p.Rotation].origin
	return location{p.Rotation, p.X - origin.X, p.Y - origin.Y}
}

// canonicalLocationOf gives two pieces of one kind the same result exactly when they cover the same cells.
func (g *geometry) canonicalLocationOf(p core.Piece) location {
	at := g.locationOf(p)
	at.rotation = g.shapes[p.Kind][p.Rotation].canonical
	return at
}

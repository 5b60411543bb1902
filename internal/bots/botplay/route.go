package botplay

import (
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// routeLeft is what is left of a route. It is good while the piece is at expected.
type routeLeft struct {
	route    []movegen.Step
	expected core.Piece
}

// takeStep removes the route's first step, and returns its button.
func (p *routeLeft) takeStep() core.Button {
	step := p.route[0]
	p.expected, p.route = step.Piece, p.route[1:]
	return step.Button
}

// findRoute finds the way to the best move that is still in reach, or reports false for the
// engine to be asked again. If the piece has not moved since the engine was asked, the answer
// would be the same, so the route is left empty and the piece is dropped where it is.
func (c *controller) findRoute() bool {
	position, _ := movegen.PositionOf(c.seat.Game())
	c.expected = position.Piece
	for ; len(c.moves) > 0; c.moves = c.moves[1:] {
		if route, ok := c.paths.Route(&position, c.moves[0]); ok {
			c.route = route
			return true
		}
	}
	c.route = nil
	return position.Piece == c.state.Piece
}

// pressNext makes the route's next press, and sets the time of the one after.
func (c *controller) pressNext() {
	s := c.seat
	piece, _ := s.Game().Piece()
	if piece != c.expected && !c.skipFallenRows(piece) && !c.findRoute() {
		c.holdSoftDrop(false)
		c.phase = thinking
		return
	}
	if c.canHoldSoftDrop() {
		c.holdSoftDrop(true)
		c.due = s.Now() + 1
		return
	}
	switch {
	case s.Pressed(core.SoftDrop):
		c.holdSoftDrop(false)
	case len(c.route) > 0:
		c.tap(c.takeStep())
	case c.traits.HardDrop:
		c.tap(core.HardDrop)
		c.due = s.Now() + 1
		return
	default:
		c.phase = dropping
		return
	}
	c.due = s.Now() + c.pause()
}

// skipFallenRows removes from the route the rows that the piece has already fallen.
// It reports false if the piece has left the route.
func (p *routeLeft) skipFallenRows(piece core.Piece) bool {
	i := slices.IndexFunc(p.route[:leadingDrops(p.route)], func(s movegen.Step) bool { return s.Piece == piece })
	if i >= 0 {
		p.expected, p.route = piece, p.route[i+1:]
	}
	return i >= 0
}

// canHoldSoftDrop reports whether the route goes down from here, and the soft drop
// can be held for another millisecond without going too far or locking the piece.
func (c *controller) canHoldSoftDrop() bool {
	game, rows := c.seat.Game(), leadingDrops(c.route)
	// A single row needs no holding, because a tap of the soft drop always moves the piece one row.
	if rows == 0 || (rows == 1 && !game.Pressed(core.SoftDrop)) {
		return false
	}
	return c.canSoftDrop(game, 1, c.route[rows-1].Piece.Y)
}

// canSoftDrop reports whether the soft drop can be held for some milliseconds without locking the piece
// or taking it below row y.
func (c *controller) canSoftDrop(game *core.Game, ms, y int) bool {
	c.trial = *game
	if !game.Pressed(core.SoftDrop) {
		c.events = c.trial.Press(core.SoftDrop, c.events[:0])
	}
	piece, ok := c.advanceTrial(ms)
	return ok && piece.Y >= y
}

// advanceTrial lets time pass on the copy of the game, and returns the piece unless it has locked.
func (c *controller) advanceTrial(ms int) (core.Piece, bool) {
	c.events = c.trial.Advance(ms, c.events[:0])
	piece, inPlay := c.trial.Piece()
	return piece, inPlay && !slices.ContainsFunc(c.events, isLock)
}

func isLock(e core.Event) bool { return e.Type == core.Locked }

// pause returns the time until the next press. The presses still to come share the time
// left evenly, but that time is halved until the piece could safely be left alone for all of it.
// A copy of the game decides what is safe, so no kind of gravity or lock delay needs code here.
func (c *controller) pause() int {
	presses := otherSteps(c.route) + 1
	if drops := leadingDrops(c.route); drops == 1 || (drops > 1 && !c.canHoldSoftDrop()) {
		presses += drops
	}
	for left := c.deadline - c.seat.Now(); left >= presses; left /= 2 {
		if c.canWait(left) {
			return left / presses
		}
	}
	return 0
}

// canWait reports whether, after ms without a press, the move could still be made with no extra presses.
func (c *controller) canWait(ms int) bool {
	c.trial = *c.seat.Game()
	now, _ := c.trial.Piece()
	switch later, ok := c.advanceTrial(ms); {
	case !ok:
		return false
	case later == now || len(c.moves) == 0:
		return true
	}
	position, _ := movegen.PositionOf(&c.trial)
	route, ok := c.paths.Route(&position, c.moves[0])
	return ok && otherSteps(route) <= otherSteps(c.route)
}

// leadingDrops counts the soft drops that a route begins with.
func leadingDrops(route []movegen.Step) (n int) {
	for n < len(route) && route[n].Button == core.SoftDrop {
		n++
	}
	return n
}

// otherSteps counts the steps of a route that are not soft drops.
func otherSteps(route []movegen.Step) (n int) {
	for _, step := range route {
		if step.Button != core.SoftDrop {
			n++
		}
	}
	return n
}

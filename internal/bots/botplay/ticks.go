package botplay

import (
	"math"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

// This file plays rules whose buttons act on the next tick. There a route takes a tick a step,
// and the piece falls meanwhile, so a route that exists may still be too slow. The controller
// therefore rehearses a move on a copy of the game before it commits to it.

// maxRehearsalTicks ends a rehearsal that waits for a fall that never comes.
const maxRehearsalTicks = 600

// approach is a move in progress. A rehearsal works on a copy of it.
type approach struct {
	move bot.Move
	// landsFirst lets the piece land before each step, as it does under instant gravity.
	landsFirst bool
	routeLeft
}

// input is what an approach needs on one tick.
type input uint8

const (
	inputLost    input = iota // the move is out of reach
	inputArrived              // only the drop is left
	inputWait
	inputSoftDrop
	inputTap
)

// nextInput returns what to do for a game's next tick, and moves the approach on as if that were done.
func (c *controller) nextInput(on *approach, game *core.Game) (input, core.Button) {
	piece, _ := game.Piece()
	if on.landsFirst && c.canFall(game) {
		return c.descent(game, math.MinInt), 0
	}
	if piece != on.expected && !on.skipFallenRows(piece) && !c.reroute(on, game) {
		return inputLost, 0
	}
	rows := leadingDrops(on.route)
	switch {
	case len(on.route) == 0:
		return inputArrived, 0
	case rows == 0:
		return inputTap, on.takeStep()
	default:
		return c.descent(game, on.route[rows-1].Piece.Y), 0
	}
}

// descent returns the quickest way towards row y that neither passes it nor locks the piece.
func (c *controller) descent(game *core.Game, y int) input {
	if c.canSoftDrop(game, c.traits.TickMillis, y) {
		return inputSoftDrop
	}
	return inputWait
}

// reroute gives an approach a route from where a game's piece is, and reports whether there is one.
func (c *controller) reroute(on *approach, game *core.Game) bool {
	position, _ := movegen.PositionOf(game)
	if on.landsFirst {
		position.MicrosPerRow = 0
	}
	route, ok := c.paths.Route(&position, on.move)
	if ok {
		on.routeLeft = routeLeft{route, position.Piece}
	}
	return ok
}

func (c *controller) canFall(game *core.Game) bool {
	c.trial = *game
	c.events = c.trial.Do(core.MoveDown, c.events[:0])
	return len(c.events) > 0
}

// rehearse reports whether an approach would make its move if it waited some milliseconds, and then went at full speed.
func (c *controller) rehearse(on approach, wait int) bool {
	game, tick := &c.rehearsal, c.traits.TickMillis
	*game = *c.seat.Game()
	for range maxRehearsalTicks {
		c.events = game.Advance(wait, c.events[:0])
		if i := slices.IndexFunc(c.events, isLock); i >= 0 {
			lock, rules := &c.events[i], game.Rules()
			return rules.Cells(lock.Piece) == rules.Cells(on.move.Piece) && lock.Clear.Spin == on.move.Spin
		}
		in, button := c.nextInput(&on, game)
		if in == inputLost || in == inputArrived {
			return in == inputArrived
		}
		if in != inputSoftDrop {
			game.Release(core.SoftDrop, c.events[:0])
		} else if !game.Pressed(core.SoftDrop) {
			game.Press(core.SoftDrop, c.events[:0])
		}
		if in == inputTap {
			game.Release(button, game.Press(button, c.events[:0]))
		}
		wait = tick
	}
	return false
}

// startApproach begins the best of some moves that passes its rehearsal. If none does, it goes as far
// as it can towards the first.
func (c *controller) startApproach(moves []bot.Move) {
	c.phase, c.due, c.approach = ticking, c.seat.Now(), approach{}
	for _, move := range moves {
		for _, landsFirst := range [...]bool{false, true} {
			c.approach = approach{move: move, landsFirst: landsFirst}
			if c.reroute(&c.approach, c.seat.Game()) && c.rehearse(c.approach, 0) {
				c.due += c.safePause(0)
				return
			}
		}
		c.approach = approach{move: moves[0]}
	}
}

// pressForTick makes the presses for the next tick, and sets the time of the ones after.
func (c *controller) pressForTick() {
	s, tick := c.seat, c.traits.TickMillis
	in, button := c.nextInput(&c.approach, s.Game())
	c.holdSoftDrop(in == inputSoftDrop)
	c.due = s.Now() + tick
	switch {
	case in == inputTap:
		c.tap(button)
		c.due = s.Now() + c.safePause(tick)
	case in == inputWait || in == inputSoftDrop:
	case c.traits.HardDrop:
		c.tap(core.HardDrop)
	default:
		c.phase = dropping
	}
}

// safePause is pause for an approach. It returns no less than least, which the last rehearsal allowed for.
func (c *controller) safePause(least int) int {
	presses := otherSteps(c.approach.route) + 1
	for left := c.deadline - c.seat.Now(); left/presses > least; left /= 2 {
		if c.rehearse(c.approach, left) && c.rehearse(c.approach, left/presses) {
			return left / presses
		}
	}
	return least
}

package finesse

import (
	"math"

	"minofall/core"
)

// Counter counts the shifts and turns pressed for one placement. Those spent on
// a piece that then goes into the hold count towards the piece that replaces it.
type Counter struct {
	spawned core.Piece // Kind is Empty between two pieces
	presses int
	// spawnedAt and lastPress are in milliseconds.
	spawnedAt, lastPress int
	microsPerRow         int64
}

// Judge finds faults under one rule set. It never changes, so copies of a seat can share it.
type Judge struct {
	rules     *core.Rules
	traits    core.Traits
	noGravity bool
	// kicks is kept because the rules allocate each time that they are asked.
	kicks [core.L + 1][4][core.CounterClockwise + 1][]core.Point
}

// NewJudge returns a judge for games under a rule set.
func NewJudge(rules *core.Rules, noGravity bool) *Judge {
	j := &Judge{rules: rules, traits: rules.Traits(), noGravity: noGravity}
	for kind := core.I; kind <= core.L; kind++ {
		for rotation := range rules.Rotations(kind) {
			for _, turn := range quarterTurns() {
				j.kicks[kind][rotation][turn] = rules.Kicks(core.Piece{Kind: kind, Rotation: rotation}, turn)
			}
		}
	}
	return j
}

func quarterTurns() [2]core.Turn { return [...]core.Turn{core.Clockwise, core.CounterClockwise} }

// Spawn tells a counter of a piece that has just spawned in a game, after a lock or a hold.
func (j *Judge) Spawn(c *Counter, piece core.Piece, game *core.Game, now int) {
	turnHeld := game.Pressed(core.TurnCW) || game.Pressed(core.TurnCCW) || game.Pressed(core.TurnHalf)
	if c.presses > 0 && turnHeld && piece.Rotation != j.rules.Entry(piece.Kind).Rotation {
		c.presses-- // a turn held through the hold was not wasted: it turned this piece, by IRS
	}
	c.spawned, c.spawnedAt, c.lastPress, c.microsPerRow = piece, now, now, math.MaxInt64
	if !j.noGravity {
		c.microsPerRow = game.Status().MicrosPerRow
	}
}

// Press counts a button if it shifts or turns, and a piece is in play.
func (j *Judge) Press(c *Counter, b core.Button, now int) {
	drops := b == core.SoftDrop || (b == core.HardDrop && !j.traits.HardDropTurns)
	if !drops && b != core.Hold && c.spawned.Kind != core.Empty {
		c.presses, c.lastPress = c.presses+1, now
	}
}

// Lock reports whether fewer presses could have made a placement, and empties the counter.
// Spins and tucks are never faults. The game has already been through the later events.
func (j *Judge) Lock(c *Counter, lock *core.Event, later []core.Event, game *core.Game) (fault bool) {
	counted := *c
	*c = Counter{}
	if counted.presses == 0 || lock.Clear.Spin != core.NoSpin {
		return false
	}
	if counted.presses <= Fewest(j.rules, counted.spawned, lock.Piece) {
		return false
	}
	// An open field has a shorter way. The stack or the gravity may have closed it.
	f, known := j.fieldBefore(lock, later, game)
	return known && !f.covers(lock.Piece) && f.hasShorterRoute(&counted, lock.Piece)
}

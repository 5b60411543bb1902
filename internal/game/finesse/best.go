package finesse

import (
	"slices"

	"minofall/core"
)

// Best returns the keys that [Fewest] counts: those that take a piece from its spawn to the columns
// and orientation of another, in an empty field. The drop that follows is not among them.
func Best(rules *core.Rules, to core.Piece) []Key {
	game, err := core.New(core.Setup{Rules: rules, Queue: to.Kind.String(), NoGravity: true})
	if err != nil {
		return nil
	}
	keys, _ := Route(&game, onFloor(rules, to), core.NoSpin)
	return keys
}

// Route returns the fewest keys that, followed by a drop, lock a piece on the cells of another with a spin.
// They begin with the hold if that piece is of another kind. It uses a half turn, or a soft drop that stops
// in the air, only where nothing else will do. It returns false if there is no way.
func Route(game *core.Game, to core.Piece, spin core.Spin) ([]Key, bool) {
	start, hold := *game, []Key(nil)
	if piece, _ := start.Piece(); piece.Kind != to.Kind {
		start.Do(core.MoveHold, nil)
		hold = []Key{{Button: core.Hold}}
	}
	if piece, _ := start.Piece(); piece.Kind != to.Kind {
		return nil, false
	}
	// Among routes of one length, this order prefers taps, then moving before turning, then dropping late.
	keys := []Key{
		{core.Left, false}, {core.Right, false}, {core.Left, true}, {core.Right, true},
		{core.TurnCW, false}, {core.TurnCCW, false}, {core.SoftDrop, true},
		{core.TurnHalf, false}, {core.SoftDrop, false},
	}
	for spare := 2; spare >= 0; spare-- {
		if route, found := shortestRoute(&start, keys[:len(keys)-spare], to, spin); found {
			return append(hold, route...), true
		}
	}
	return nil, false
}

// shortestRoute is a breadth-first search. It tries keys on copies of the game, so it follows any rules.
func shortestRoute(start *core.Game, keys []Key, to core.Piece, spin core.Spin) ([]Key, bool) {
	// Whether a lock is a spin depends on the turn that led to it, and on its kick.
	type state struct{ piece, turnedFrom core.Piece }
	first, _ := start.Piece()
	visited, rules := map[state]bool{{piece: first}: true}, start.Rules()
	var events []core.Event
	for queue := [][]Key{nil}; len(queue) > 0; queue = queue[1:] {
		game := *start
		for _, key := range queue[0] {
			events = key.apply(&game, events[:0])
		}
		dropped := game
		events = dropped.Do(core.MoveHard, events[:0])
		if slices.ContainsFunc(events, func(e core.Event) bool {
			return e.Type == core.Locked && e.Clear.Spin == spin && rules.Cells(e.Piece) == rules.Cells(to)
		}) {
			return queue[0], true
		}
		from, _ := game.Piece()
		for _, key := range keys {
			next := game
			events = key.apply(&next, events[:0])
			piece, inPlay := next.Piece()
			reached := state{piece: piece}
			if piece.Rotation != from.Rotation {
				reached.turnedFrom = from
			}
			if inPlay && piece != from && next.Status().Pieces == game.Status().Pieces && !visited[reached] {
				visited[reached] = true
				queue = append(queue, append(slices.Clip(queue[0]), key))
			}
		}
	}
	return nil, false
}

// apply does what a key does, in no time.
func (k Key) apply(game *core.Game, events []core.Event) []core.Event {
	move := [...]core.Move{
		core.Left: core.MoveLeft, core.Right: core.MoveRight, core.SoftDrop: core.MoveDown,
		core.HardDrop: core.MoveHard, core.TurnCW: core.MoveCW, core.TurnCCW: core.MoveCCW,
		core.TurnHalf: core.MoveHalf, core.Hold: core.MoveHold,
	}[k.Button]
	for {
		before, _ := game.Piece()
		events = game.Do(move, events)
		if after, _ := game.Piece(); !k.Held || after == before {
			return events
		}
	}
}

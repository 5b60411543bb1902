package review

import (
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

const (
	// tapMillis is the time between a good player's taps, of which the button is down for half.
	tapMillis = 100
	// A piece that can rest on the stack for settleMillis leaves time for any move.
	settleMillis = 250
	// longestSlide bounds the time that a piece is followed for, in milliseconds.
	longestSlide = 4000
)

// handReach returns a test for the moves that a person could make in time, or nil if there is time for all.
//
// Without a lock delay, a fast piece may land before it gets to its column. So each way of turning it while
// holding or tapping a direction is played out in a copy of the game, with its own gravity, DAS and charge.
// That leaves out tucks, which at such speeds nobody should be blamed for missing.
func handReach(game *core.Game) func(movegen.Move) bool {
	resting := *game
	resting.Release(core.SoftDrop, nil)
	resting.Do(core.MoveSonic, nil)
	resting.Advance(settleMillis, nil)
	if resting.Status().Pieces == game.Status().Pieces {
		return nil
	}
	starts := []core.Game{*game}
	if _, usable := game.Held(); usable {
		starts = append(starts, *game)
		starts[1].Do(core.MoveHold, nil)
	}
	var reached [][4]core.Point
	for i := range starts {
		for _, turns := range [][]core.Button{nil, {core.TurnCW}, {core.TurnCCW}, {core.TurnCW, core.TurnCW}} {
			reached = slide(reached, starts[i], hand{turns: turns})
			for _, direction := range [...]core.Button{core.Left, core.Right} {
				reached = slide(reached, starts[i], hand{turns: turns, shifts: true, direction: direction})
				reached = slide(reached, starts[i], hand{turns: turns, shifts: true, direction: direction, taps: true})
			}
		}
	}
	return func(m movegen.Move) bool { return slices.Contains(reached, game.Rules().Cells(m.Piece)) }
}

// withinReach cuts a line short before the first of its later moves that a person could not make in time.
func withinReach(game core.Game, line []movegen.Move) []movegen.Move {
	for i := 1; i < len(line); i++ {
		route, found := movegen.MovesFor(game, line[i-1:i])
		if !found {
			break // garbage has changed the stack, so the line cannot be followed
		}
		for b := core.Left; b <= core.Hold; b++ {
			game.Release(b, nil)
		}
		for _, move := range route {
			game.Do(move, nil)
		}
		movegen.AwaitPiece(&game)
		if game.Over() {
			break
		}
		if reaches := handReach(&game); reaches != nil && !reaches(line[i]) {
			return line[:i]
		}
	}
	return line
}

// hand is one way to move a piece: some turns and, at the same time, a direction that is held or tapped.
type hand struct {
	turns        []core.Button
	direction    core.Button
	shifts, taps bool
}

// press works the buttons for one millisecond of the move.
func (h *hand) press(game *core.Game, ms int) {
	switch tap := ms / tapMillis; ms % tapMillis {
	case 0:
		if tap < len(h.turns) {
			game.Press(h.turns[tap], nil)
		}
		if h.shifts && !game.Pressed(h.direction) {
			game.Press(h.direction, nil)
		}
	case tapMillis / 2:
		if tap < len(h.turns) {
			game.Release(h.turns[tap], nil)
		}
		if h.taps {
			game.Release(h.direction, nil)
		}
	}
}

// slide plays a hand until the piece locks, and appends each place where it would land if the hand stopped on the way.
func slide(reached [][4]core.Point, game core.Game, h hand) [][4]core.Point {
	for b := core.Left; b <= core.Hold; b++ {
		if !h.shifts || h.taps || b != h.direction {
			game.Release(b, nil)
		}
	}
	var last core.Piece
	var events []core.Event
	for ms, pieces := 0, game.Status().Pieces; ms < longestSlide; ms++ {
		h.press(&game, ms)
		piece, inPlay := game.Piece()
		if !inPlay || len(events) > 0 && game.Status().Pieces != pieces {
			break
		}
		piece.Y = 0
		if piece != last {
			last = piece
			dropped := game
			dropped.Do(core.MoveSonic, nil)
			landed, _ := dropped.Piece()
			reached = append(reached, game.Rules().Cells(landed))
		}
		events = game.Advance(1, events[:0])
	}
	return reached
}

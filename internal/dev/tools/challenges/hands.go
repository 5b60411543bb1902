package main

import (
	"minofall/core"
	"minofall/internal/game/finesse"
	"minofall/internal/game/play"
	"minofall/internal/game/seat"
)

// These are in milliseconds.
const (
	reactionTime = 200
	// A tap keeps its button down for tapTime, and no button is down for restTime after it.
	tapTime, restTime = 45, 60
)

// hands plays a strategy's moves with one finger at a time, by the fewest keys.
type hands struct {
	session *play.Session
	seat    *seat.Seat
	choose  strategy
	// pieceMillis is the least time from a spawn to its hard drop.
	pieceMillis int
	// placed is how many pieces had locked when the one in play spawned.
	placed int
}

// inPlay reports whether the piece has yet to lock.
func (h *hands) inPlay() bool { return !h.seat.Over() && h.seat.Stats().Pieces == h.placed }

// wait lets time pass, but no longer than the piece is in play.
func (h *hands) wait(ms int) {
	for ; ms > 0 && h.inPlay(); ms-- {
		h.session.Advance(1)
		h.session.Log().Reset()
	}
}

func (h *hands) playPiece() {
	h.placed = h.seat.Stats().Pieces
	spawned := h.seat.Stats().LastLock
	h.wait(spawned + max(reactionTime, h.pieceMillis*2/5) - h.seat.Now())
	if h.inPlay() {
		h.steer()
	}
	h.wait(spawned + h.pieceMillis - h.seat.Now())
	h.press(finesse.Key{Button: core.HardDrop})
}

// steer takes the piece to the best move in reach. Gravity may spoil a route, and then it looks for another.
func (h *hands) steer() {
	const tries = 3
	game := h.seat.Game()
	moves := h.choose(game)
	for try := 0; try < tries && len(moves) > 0 && h.inPlay(); {
		keys, found := finesse.Route(game, moves[0].Piece, moves[0].Spin)
		switch {
		case !found:
			moves = moves[1:]
			continue
		case len(keys) == 0:
			return
		}
		for _, key := range keys {
			h.press(key)
		}
		try++
	}
}

// press taps a key, or holds it until the piece can go no further.
func (h *hands) press(key finesse.Key) {
	if !h.inPlay() {
		return
	}
	h.session.Apply(0, seat.Command{Verb: seat.Press, Button: key.Button})
	h.session.Advance(tapTime)
	for key.Held && h.inPlay() && canMove(*h.seat.Game(), key.Button) {
		h.wait(1)
	}
	h.session.Apply(0, seat.Command{Verb: seat.Release, Button: key.Button})
	h.wait(restTime)
}

func canMove(game core.Game, button core.Button) bool {
	before, _ := game.Piece()
	switch button {
	case core.Left:
		game.Do(core.MoveLeft, nil)
	case core.Right:
		game.Do(core.MoveRight, nil)
	default:
		game.Do(core.MoveSonic, nil)
	}
	after, _ := game.Piece()
	return after != before
}

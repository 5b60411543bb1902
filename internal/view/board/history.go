package board

import (
	"slices"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
)

// undoDepth is how many pieces can be taken back.
const undoDepth = 500

// history holds the battle as each piece spawned.
type history struct {
	// start is the first piece's, and spawned that of the piece in play, or during a delay the last one's.
	start, spawned battle.Battle
	// past[i] is from before locks[i]. future is what undo has taken back, the nearest last.
	past   []*battle.Battle
	locks  []Lock
	future []undone
}

type undone struct {
	lock  Lock
	after *battle.Battle
}

func copyOf(b *battle.Battle) *battle.Battle {
	c := new(battle.Battle)
	c.CopyFrom(b)
	return c
}

func (h *history) push(lock Lock) *Lock {
	if len(h.locks) == undoDepth {
		h.past, h.locks = slices.Delete(h.past, 0, 1), slices.Delete(h.locks, 0, 1)
	}
	h.past, h.locks, h.future = append(h.past, copyOf(&h.spawned)), append(h.locks, lock), nil
	return &lock
}

// follow takes a copy when a piece has spawned after a lock.
func (h *history) follow(b *battle.Battle) {
	if _, inPlay := b.Seat(0).Game().Piece(); inPlay && b.Seat(0).Stats().Pieces != h.spawned.Seat(0).Stats().Pieces {
		h.spawned.CopyFrom(b)
	}
}

// Locks returns the pieces placed since the start, up to the latest 500. The caller must not change it.
func (b *Board) Locks() []Lock { return b.locks }

// CanUndo reports whether there is a piece to take back.
func (b *Board) CanUndo() bool { return len(b.past) > 0 }

// CanRedo reports whether there is a piece to put back.
func (b *Board) CanRedo() bool { return len(b.future) > 0 }

// Undo takes back the last piece.
func (b *Board) Undo() {
	last := len(b.past) - 1
	if last < 0 {
		return
	}
	after := &b.spawned
	if _, inPlay := b.Game().Piece(); !inPlay {
		after = b.battle
	}
	b.future = append(b.future, undone{b.locks[last], copyOf(after)})
	before := b.past[last]
	b.past, b.locks = b.past[:last], b.locks[:last]
	b.restore(before)
}

// Redo puts back the piece that Undo took.
func (b *Board) Redo() {
	last := len(b.future) - 1
	if last < 0 {
		return
	}
	next := b.future[last]
	b.past, b.locks, b.future = append(b.past, copyOf(&b.spawned)), append(b.locks, next.lock), b.future[:last]
	b.restore(next.after)
	if _, inPlay := b.Game().Piece(); !inPlay {
		b.spawned.CopyFrom(b.past[len(b.past)-1])
	}
}

// Respawn puts the piece in play back where it spawned, takes back a hold, and ends any demonstration.
func (b *Board) Respawn() {
	b.demo = demonstration{}
	if _, inPlay := b.Game().Piece(); inPlay {
		b.restore(&b.spawned)
	}
}

// Rewind takes pieces back until at most so many of [Board.Locks] are left, and then respawns.
func (b *Board) Rewind(locks int) {
	for len(b.locks) > locks && b.CanUndo() {
		b.Undo()
	}
	b.Respawn()
}

// Retry goes back to the start.
func (b *Board) Retry() {
	b.past, b.locks, b.future = nil, nil, nil
	b.restore(&b.start)
}

// restore goes to a moment as jump does, and also ends every effect on screen.
func (b *Board) restore(to *battle.Battle) {
	b.jump(to)
	b.view.Reset()
}

// jump goes to a moment, unfrozen and with every button released.
func (b *Board) jump(to *battle.Battle) {
	b.battle.CopyFrom(to)
	for button := core.Left; button <= core.Hold; button++ {
		b.battle.Apply(0, seat.Command{Verb: seat.Release, Button: button}, &b.log)
	}
	b.battle.Apply(0, seat.Command{Verb: seat.SetHandling, Handling: *b.player.Handling}, &b.log)
	b.log.Reset()
	b.spawned.CopyFrom(b.battle)
	b.keys, b.demo, b.Frozen = nil, demonstration{}, false
}

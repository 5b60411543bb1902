package board

import (
	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
)

// history is what a board needs besides its seat's own undo. A copy of a battle carries that undo with it.
type history struct {
	// start is the battle as the first piece spawned, and spawned as the latest one did.
	start, spawned battle.Battle
	// ending is a finished game that Undo has left. A seat that is over takes no commands, so only a copy can do this.
	ending *battle.Battle
	// locks begins with the pieces that are placed. The rest have been taken back, and can be redone.
	locks  []Lock
	placed int
}

// startFrom forgets the history, and makes a battle the moment that Retry goes back to.
func (b *Board) startFrom(fresh *battle.Battle) {
	b.start.CopyFrom(fresh)
	b.start.Apply(0, seat.Command{Verb: seat.TakeOver}, &b.log) // which turns undo on, in any mode
	b.toStart()
}

func (b *Board) toStart() {
	b.locks, b.ending = nil, nil
	b.battle.CopyFrom(&b.start)
	b.spawned.CopyFrom(&b.start)
	b.handOver()
}

func (h *history) push(lock Lock) {
	h.locks, h.ending = append(h.locks[:h.placed], lock), nil
	h.placed++
}

// Locks returns the pieces placed since the start. It is good until the next lock, and the caller must not change it.
func (b *Board) Locks() []Lock { return b.locks[:b.placed] }

// GameAfter returns the game as it stood when so many pieces had been placed, and the next had spawned.
func (b *Board) GameAfter(locks int) core.Game {
	past := *b.spawned.Seat(0)
	for past.Stats().Pieces > locks && past.CanUndo() {
		past.Apply(seat.Command{Verb: seat.Undo}, nil)
	}
	return *past.Game()
}

// Undo takes back the last piece.
func (b *Board) Undo() {
	if b.placed == 0 {
		return
	}
	if b.battle.Over() {
		b.ending = new(battle.Battle)
		b.ending.CopyFrom(b.battle)
		b.battle.CopyFrom(&b.spawned)
	}
	if b.seat().Stats().Pieces == b.placed {
		b.battle.Apply(0, seat.Command{Verb: seat.Undo}, &b.log)
		b.placed = b.seat().Stats().Pieces
		b.takeReply() // the seat took its snapshot before the reply came
	}
	b.arrive()
}

// Redo puts back the piece that Undo took.
func (b *Board) Redo() {
	switch {
	case b.placed == len(b.locks):
		return
	case b.placed+1 == len(b.locks) && b.ending != nil:
		b.battle.CopyFrom(b.ending)
	default:
		b.battle.Apply(0, seat.Command{Verb: seat.Redo}, &b.log)
		b.placed = b.seat().Stats().Pieces
		b.takeReply()
	}
	b.arrive()
}

// Respawn puts the piece in play back where it spawned, takes back a hold, and ends any demonstration.
func (b *Board) Respawn() {
	b.demo = demonstration{}
	if b.inPlay() {
		b.battle.CopyFrom(&b.spawned)
		b.arrive()
	}
}

// Rewind takes pieces back until at most so many of [Board.Locks] are left, and then respawns.
func (b *Board) Rewind(locks int) {
	for range b.placed - locks {
		b.Undo()
	}
	b.Respawn()
}

// Retry goes back to the start.
func (b *Board) Retry() {
	b.toStart()
	b.view.Reset()
}

// arrive is handOver, and also ends every effect on screen.
func (b *Board) arrive() {
	b.handOver()
	b.view.Reset()
}

// handOver readies the board at another moment: unfrozen, and with every button released.
func (b *Board) handOver() {
	for button := core.Left; button <= core.Hold; button++ {
		b.battle.Apply(0, seat.Command{Verb: seat.Release, Button: button}, &b.log)
	}
	b.battle.Apply(0, seat.Command{Verb: seat.SetHandling, Handling: *b.player.Handling}, &b.log)
	b.log.Reset()
	if b.inPlay() {
		b.spawned.CopyFrom(b.battle)
	}
	b.placed = b.seat().Stats().Pieces
	b.keys, b.demo, b.Frozen = nil, demonstration{}, false
}

package board

import (
	"minofall/core"
)

// The pauses of a demonstration, in milliseconds: after a move, after a row of soft drop, and around a lock.
const movePause, rowPause, lockPause = 170, 25, 550

type demonstration struct {
	moves []core.Move
	wait  int // until the next move; zero when there is no demonstration
	done  func()
}

// Demonstrate plays moves from where the game stands, slowly enough to follow, and then calls done
// if it is not nil. OnLock hears nothing of them. Undo, Retry and Load cut it short, without calling done.
func (b *Board) Demonstrate(moves []core.Move, done func()) {
	b.ReleaseAll()
	b.demo = demonstration{moves: moves, wait: lockPause, done: done}
}

// Demonstrating reports whether the board is playing by itself.
func (b *Board) Demonstrating() bool { return b.demo.wait > 0 }

func (b *Board) advanceDemonstration(ms int) {
	d := &b.demo
	d.wait -= ms
	if d.wait > 0 {
		return
	}
	if len(d.moves) == 0 {
		done := d.done
		*d = demonstration{}
		if done != nil {
			done()
		}
		return
	}
	// The player's last piece may have left a delay running.
	for !b.inPlay() && !b.battle.Over() {
		b.battle.Step(b.battle.Now()+1, &b.log)
	}
	move := d.moves[0]
	d.moves, d.wait = d.moves[1:], movePause
	switch {
	case move == core.MoveHard:
		d.wait = lockPause
	case move == core.MoveDown && len(d.moves) > 0 && d.moves[0] == core.MoveDown:
		d.wait = rowPause
	}
	b.log[0] = b.seat().Do(move, b.log[0])
	b.react()
}

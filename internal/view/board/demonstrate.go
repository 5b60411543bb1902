package board

import (
	"slices"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/finesse"
)

// pace is a demonstration's pauses, in milliseconds: after a move, between two of the same shift,
// after a turn that kicked, and around a lock.
type pace struct{ move, repeat, kick, lock int }

// rowPause is the pause between two rows of a soft drop, at any pace.
const rowPause = 25

// briskPace shows where pieces go, and learnersPace how they get there.
func briskPace() pace    { return pace{move: 170, repeat: 170, kick: 170, lock: 550} }
func learnersPace() pace { return pace{move: 750, repeat: 300, kick: 1800, lock: 900} }

type demonstration struct {
	moves []core.Move
	// keys has the key for each move.
	keys []finesse.Key
	pace pace
	wait int // until the next move; zero when there is no demonstration
	// paused stops the clock, so that it goes on only step by step.
	paused bool
	done   func()

	progress
	// past has the moment before each step that has been made.
	past []*moment
}

// progress is how far a demonstration has got.
type progress struct {
	made int
	kick kick
}

// kick is a turn that did not fit where the piece stood. Its zero value is none.
type kick struct{ blocked, landed core.Piece }

type moment struct {
	progress
	battle, spawned battle.Battle
	placed          int
}

// Demonstrate plays moves from where the game stands, slowly enough to follow, and then calls done
// if it is not nil. OnLock hears nothing of them. Undo, Retry and Load cut it short, without calling done.
func (b *Board) Demonstrate(moves []core.Move, done func()) { b.demonstrate(moves, briskPace(), done) }

func (b *Board) demonstrate(moves []core.Move, p pace, done func()) {
	b.ReleaseAll()
	b.demo = demonstration{moves: moves, keys: keysFor(*b.Game(), moves), pace: p, wait: p.lock, done: done}
}

// Demonstrating reports whether the board is playing by itself.
func (b *Board) Demonstrating() bool { return b.demo.wait > 0 }

func (b *Board) advanceDemonstration(ms int) {
	switch d := &b.demo; {
	case d.paused:
	case ms < d.wait:
		d.wait -= ms
	default:
		b.makeNextMove()
	}
}

// midDrop reports whether the demonstration is between two rows of one soft drop, which count as a single step.
func (d *demonstration) midDrop() bool {
	return d.made > 0 && d.made < len(d.moves) && d.moves[d.made-1] == core.MoveDown && d.moves[d.made] == core.MoveDown
}

// makeNextMove ends the demonstration if it has none left.
func (b *Board) makeNextMove() {
	d := &b.demo
	if d.made == len(d.moves) {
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
	if !d.midDrop() {
		m := &moment{progress: d.progress, placed: b.placed}
		m.battle.CopyFrom(b.battle)
		m.spawned.CopyFrom(&b.spawned)
		d.past = append(d.past, m)
	}
	move := d.moves[d.made]
	before, _ := b.Game().Piece()
	b.log[0] = b.seat().Do(move, b.log[0])
	d.progress = progress{d.made + 1, kickIn(b.log[0], before)}
	switch {
	case move == core.MoveHard:
		d.wait = d.pace.lock
	case d.kick != kick{}:
		d.wait = d.pace.kick
	case d.midDrop():
		d.wait = rowPause
	case isShift(move) && d.made < len(d.moves) && d.moves[d.made] == move:
		d.wait = d.pace.repeat
	default:
		d.wait = d.pace.move
	}
	b.react()
}

// kickIn returns the kick among a move's events, given the piece before the move.
func kickIn(events []core.Event, before core.Piece) kick {
	i := slices.IndexFunc(events, func(e core.Event) bool { return e.Type == core.Turned })
	if i < 0 {
		return kick{}
	}
	landed := events[i].Piece
	before.Rotation = landed.Rotation
	if before == landed {
		return kick{}
	}
	return kick{before, landed}
}

// stepOn pauses the demonstration, and makes its next step.
func (b *Board) stepOn() {
	b.demo.paused = true
	b.makeNextMove()
	for b.demo.midDrop() {
		b.makeNextMove()
	}
}

// stepBack pauses the demonstration, and takes back its latest step.
func (b *Board) stepBack() {
	d := &b.demo
	d.paused, d.wait = true, d.pace.move
	if len(d.past) == 0 {
		return
	}
	m := d.past[len(d.past)-1]
	d.past, d.progress, b.placed = d.past[:len(d.past)-1], m.progress, m.placed
	b.battle.CopyFrom(&m.battle)
	b.spawned.CopyFrom(&m.spawned)
	b.view.Reset()
}

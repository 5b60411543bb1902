package play

import (
	"minofall/core"
	"minofall/internal/game/finesse"
	"minofall/internal/game/seat"
)

// Keying is how the player's hands placed one piece. Its times are in milliseconds.
type Keying struct {
	// Keys counts the presses since the lock before.
	Keys int
	// Fault says that fewer shifts and turns would have done, and ExtraKeys how many fewer.
	Fault     bool
	ExtraKeys int
	// Millis is the time since the lock before.
	Millis int
	// Idle is the time with the piece in play and no key down, up to its last press.
	Idle int
	// Gap is the mean time from one press to the next, or zero if there was only one.
	Gap int
	// First marks the first piece of a round, or after an undo or a take-over. Its time includes getting ready.
	First bool
}

// keyWatcher works out a Keying for each of a seat's pieces.
type keyWatcher struct {
	now          int // as of the latest step
	keys, faults int // the seat's totals before this piece
	piece        presses
}

// presses is what has been done with the piece in play.
type presses struct {
	began   int
	isFirst bool
	// count is all the presses, and steps those that shift or turn.
	count, steps int
	first, last  int // the times of the first press and the latest
	// waited is idle time that no press has followed yet. If none does, the piece was only falling.
	idle, waited int
}

// restart begins a piece that follows no lock.
func (w *keyWatcher) restart(now int) { w.now, w.piece = now, presses{began: now, isFirst: true} }

func (w *keyWatcher) startFrom(stats *seat.Stats) { w.keys, w.faults = stats.Keys, stats.Faults }

func (w *keyWatcher) timePassed(s *seat.Seat, inPlay bool) {
	// The other keys do nothing more for being held.
	keyDown := s.Pressed(core.Left) || s.Pressed(core.Right) || s.Pressed(core.SoftDrop)
	if inPlay && !keyDown {
		w.piece.waited += s.Now() - w.now
	}
	w.now = s.Now()
}

func (w *keyWatcher) commanded(s *seat.Seat, c *seat.Command, inPlay bool) {
	switch p := &w.piece; {
	case c.Verb == seat.StartRound || c.Verb == seat.Undo || c.Verb == seat.Redo || c.Verb == seat.TakeOver:
		w.restart(w.now)
	case c.Verb == seat.Press && inPlay:
		if p.count == 0 {
			p.first = w.now
		}
		p.count++
		p.last = w.now
		p.idle, p.waited = p.idle+p.waited, 0
		drops := c.Button == core.SoftDrop || (c.Button == core.HardDrop && !s.Game().Rules().Traits().HardDropTurns)
		if !drops && c.Button != core.Hold {
			p.steps++
		}
	}
}

// lock returns the keying of a piece that has just locked, and begins the next.
func (w *keyWatcher) lock(s *seat.Seat, piece core.Piece) Keying {
	p, stats, rules := w.piece, s.Stats(), s.Game().Rules()
	k := Keying{Keys: stats.Keys - w.keys, Millis: w.now - p.began, Idle: p.idle, First: p.isFirst}
	if p.count > 1 {
		k.Gap = (p.last - p.first) / (p.count - 1)
	}
	// The seat decides what is a fault, so that a review agrees with the result's count.
	if stats.Faults > w.faults {
		k.Fault, k.ExtraKeys = true, max(p.steps-finesse.Fewest(rules, rules.Entry(piece.Kind), piece), 1)
		w.faults++
	}
	w.piece = presses{began: w.now}
	return k
}

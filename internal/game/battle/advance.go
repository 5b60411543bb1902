package battle

import (
	"minofall/internal/game/seat"
)

// driver is all that differs between a solo game, a match on one machine and a match online.
// It has no state of its own, so that copying a battle copies everything.
type driver interface {
	step(b *Battle, ms int, from source, log *Log)
	playBack(b *Battle, index int, c seat.Command, log *Log)
	running(b *Battle) bool
	target(b *Battle, index int) int
}

// source says where the seats get the referee's commands: from the battle, or from their journals.
type source bool

const (
	live     source = true
	playback source = false
)

// Apply carries out a player's command at the current time. Stop stops every seat.
// A command that is the referee's, or that makes no sense at the moment, does nothing.
func (b *Battle) Apply(index int, c seat.Command, log *Log) {
	if index < 0 || index >= len(b.seats) || !c.Valid() || c.Verb.FromReferee() || b.Over() {
		return
	}
	if c.Verb == seat.Stop {
		b.stopped = true
		b.giveAll(c, log)
		return
	}
	b.give(index, c, log)
	if c.Verb == seat.Forfeit && b.hasRounds() && b.seatsLeft() <= 1 {
		local{}.endMillisecond(b, live, log)
	}
}

// AdvanceTo lets time pass in live play until the clock reads ms.
func (b *Battle) AdvanceTo(ms int, log *Log) {
	for b.Now() < ms && !b.Over() {
		b.Step(ms, log)
	}
}

// Step is AdvanceTo, except that it stops early after a millisecond in which a piece locks.
func (b *Battle) Step(ms int, log *Log) { b.driver.step(b, ms, live, log) }

// PlayBack gives one seat a command from its journal, the referee's included.
// Within a millisecond, every seat's other commands must come before any for which EndsMillisecond is true.
func (b *Battle) PlayBack(index int, c seat.Command, log *Log) { b.driver.playBack(b, index, c, log) }

// PlayBackStep is Step for playback.
func (b *Battle) PlayBackStep(ms int, log *Log) { b.driver.step(b, ms, playback, log) }

// EndsMillisecond reports whether a battle gives commands with this verb at the very end of their millisecond.
func EndsMillisecond(v seat.Verb) bool { return v.FromReferee() && v != seat.StartRound }

func (b *Battle) seatsLeft() (n int) {
	for i := range b.seats {
		if !b.seats[i].Over() {
			n++
		}
	}
	return n
}

func (b *Battle) giveAll(c seat.Command, log *Log) {
	for i := range b.seats {
		b.give(i, c, log)
	}
}

func (b *Battle) give(index int, c seat.Command, log *Log) {
	s := &b.seats[index]
	if s.Over() {
		return
	}
	if b.record != nil {
		b.record(index, c)
	}
	log[index] = s.Apply(c, log[index])
}

// Idle returns how many milliseconds, up to a limit, can pass before something happens if nobody
// presses anything. It finds out by playing ahead in a scratch battle and log, which it overwrites.
func (b *Battle) Idle(limit int, ahead *Battle, log *Log) int {
	ahead.CopyFrom(b)
	log.Reset()
	for ms := 1; ms < limit; ms++ {
		ahead.AdvanceTo(ahead.Now()+1, log)
		if log.Count(len(b.seats)) > 0 || ahead.Over() || ahead.InBreak() != b.InBreak() {
			return ms
		}
	}
	return limit
}

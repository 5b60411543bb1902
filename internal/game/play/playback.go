package play

import (
	"math"

	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// endOfJournal is a time after every record.
const endOfJournal = math.MaxInt

// playback is a battle part of the way through its journal. Opening a game, watching
// it and listing its placements all play it this way, each with an observer of its own.
type playback struct {
	journal *replay.Journal // in the current format
	battle  *battle.Battle
	cursor  replay.Cursor
	log     battle.Log // the observer empties it
	// record is the one that time is passing towards, or that has just been played.
	record replay.Record
}

// observer is told of each step of a playback. An error from it stops the playback.
type observer interface {
	// nextStop returns the latest time that the next step may reach. A step also ends at a lock.
	nextStop() int
	timePassed() error
	recordPlayed(r *replay.Record) error
}

// playRecords plays the records up to a time, and checks their hashes. It stops where live
// play would: after the players' commands of that millisecond, and before the referee's.
func (p *playback) playRecords(until int, o observer) error {
	for r, after := range p.journal.Records(p.cursor) {
		if r.At > until || (r.At == until && r.EndsMillisecond()) {
			break
		}
		p.record = r
		if err := p.passTime(r.At, o); err != nil {
			return err
		}
		apply := func(c seat.Command) { p.battle.PlayBack(r.Seat, c, &p.log) }
		if err := r.Play(p.battle.Seat(r.Seat), apply); err != nil {
			return err
		}
		p.cursor[r.Seat] = after
		if err := o.recordPlayed(&p.record); err != nil {
			return err
		}
	}
	return nil
}

func (p *playback) passTime(until int, o observer) error {
	for p.battle.Now() < until && p.battle.Running() {
		p.battle.PlayBackStep(min(until, o.nextStop()), &p.log)
		if err := o.timePassed(); err != nil {
			return err
		}
	}
	return nil
}

// playTo goes on to a moment of a game of a known duration. Its last millisecond is played whole.
func (p *playback) playTo(ms, duration int, o observer) error {
	if ms >= duration {
		return p.playRecords(endOfJournal, o)
	}
	if err := p.playRecords(ms, o); err != nil {
		return err
	}
	return p.passTime(ms, o)
}

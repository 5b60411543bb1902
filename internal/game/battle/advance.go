package battle

import (
	"minofall/internal/game/seat"
)

// The referee hears from the seats only when a millisecond ends. Nothing passes between
// them before that, so it cannot matter which of them acted first within it.
//
// In live play the referee's rulings are given to the seats. In playback the seats get
// them from their journals instead, and so show what each player saw. The referee still
// hears every report, to keep the score and so that live play can go on from any moment.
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
		b.endMillisecond(live, log)
	}
}

// AdvanceTo lets time pass in live play until the clock reads ms.
func (b *Battle) AdvanceTo(ms int, log *Log) {
	for b.Now() < ms && !b.Over() {
		b.Step(ms, log)
	}
}

// Step is AdvanceTo, except that it stops early after a millisecond in which a piece locks.
func (b *Battle) Step(ms int, log *Log) { b.step(ms, live, log) }

// PlayBack gives one seat a command from its journal, the referee's included.
// Within a millisecond, every seat's other commands must come before any for which EndsMillisecond is true.
func (b *Battle) PlayBack(index int, c seat.Command, log *Log) {
	if b.referee.online {
		b.giveOnline(index, &c, log)
		return
	}
	if b.hasRounds() && !b.Over() {
		if EndsMillisecond(c.Verb) {
			b.endMillisecond(playback, log)
		}
		b.stopped = c.Verb == seat.Stop
	}
	log[index] = b.seats[index].Apply(c, log[index])
}

// PlayBackStep is Step for playback.
func (b *Battle) PlayBackStep(ms int, log *Log) { b.step(ms, playback, log) }

// EndsMillisecond reports whether a battle gives commands with this verb at the very end of their millisecond.
func EndsMillisecond(v seat.Verb) bool { return v.FromReferee() && v != seat.StartRound }

func (b *Battle) step(ms int, from source, log *Log) {
	if !b.hasRounds() {
		log[0] = b.seats[0].Step(ms, log[0])
		return
	}
	if b.referee.online {
		b.stepOnline(ms, log)
		return
	}
	for locked := false; b.now < ms && !locked && !b.Over(); {
		if b.hasNews() {
			if b.endMillisecond(from, log); b.Over() {
				return
			}
		}
		b.now++
		for i := range b.seats {
			s := &b.seats[i]
			pieces := s.Stats().Pieces
			log[i] = s.Step(b.now, log[i])
			locked = locked || s.Stats().Pieces != pieces
		}
		if b.now == b.breakEnd {
			b.breakEnd = 0
			if from == live {
				b.giveAll(seat.Command{Verb: seat.StartRound}, log)
			}
			return // a held soft drop may have locked the first piece
		}
	}
}

// hasNews reports whether the referee could have anything to decide.
func (b *Battle) hasNews() bool {
	for i := range b.seats {
		if s := &b.seats[i]; s.Sent() != s.reported || s.Over() || s.Game().Over() {
			return true
		}
	}
	return false
}

// endMillisecond reports on every seat and takes the referee's rulings. Repeating it changes nothing.
func (b *Battle) endMillisecond(from source, log *Log) {
	for i := range b.seats {
		s := &b.seats[i]
		report := Report{Seat: i, Round: s.Round(), At: b.now, Attack: s.Sent() - s.reported, Status: StatusOf(&s.Seat)}
		for part, rows := range s.Stats().SurgesSent {
			report.Surge[part] = rows - s.reportedSurges[part]
		}
		b.referee.Report(report)
		s.reported, s.reportedSurges = s.Sent(), s.Stats().SurgesSent
	}
	rounds := b.Rounds()
	b.rulings = b.referee.Decide(b.rulings[:0])
	if b.Rounds() > rounds && !b.Over() {
		b.breakEnd = b.now + RoundBreak
	}
	if from == live {
		for _, ruling := range b.rulings {
			b.give(ruling.Seat, ruling.Command, log)
		}
	}
}

// StatusOf returns the status to report for a seat.
func StatusOf(m *seat.Seat) Status {
	switch game := m.Game(); {
	case m.Outcome() == seat.Forfeited:
		return Forfeited
	case !game.Over():
		return Playing
	case game.Status().Completed:
		return Completed
	default:
		return ToppedOut
	}
}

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

func (b *Battle) give(seat int, c seat.Command, log *Log) {
	s := &b.seats[seat]
	if s.Over() {
		return
	}
	if b.record != nil {
		b.record(seat, c)
	}
	log[seat] = s.Apply(c, log[seat])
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

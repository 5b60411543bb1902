package battle

import (
	"math/bits"

	"minofall/internal/game/seat"
)

// In an online battle the referee is on the server, and each seat has a clock of its own. The battle
// decides nothing. It keeps the score from the results that the seats' journals say were announced.

// SetClock sets the time that an online battle shows. It moves no seat.
func (b *Battle) SetClock(ms int) { b.now = ms }

// AdvanceSeat lets time pass for one seat of an online battle, until its own clock reads ms.
func (b *Battle) AdvanceSeat(seat, ms int, log *Log) {
	for s := &b.seats[seat]; s.Now() < ms && !s.Over(); log.Trim(seat) {
		from, in := s.Now(), !s.InBreak() && !s.Game().Over()
		if log[seat] = s.Step(ms, log[seat]); in {
			s.played += s.Now() - from
		}
		b.noteIfOut(seat)
	}
}

// PlayedBy is Played for one seat. Online it leaves out the time for which the seat was out and others played on.
func (b *Battle) PlayedBy(seat int) int {
	if b.referee.online {
		return b.seats[seat].played
	}
	return b.Played()
}

// Running reports whether time can still pass. An online battle that has been decided
// runs on until every seat has heard.
func (b *Battle) Running() bool {
	if b.referee.online {
		return b.seatsLeft() > 0
	}
	return !b.Over()
}

// stepOnline plays every seat to the same time, as a replay does.
func (b *Battle) stepOnline(ms int, log *Log) {
	for locked := false; b.now < ms && !locked && b.Running(); {
		b.now++
		for i := range b.seats {
			pieces := b.seats[i].Stats().Pieces
			b.AdvanceSeat(i, b.now, log)
			locked = locked || b.seats[i].Stats().Pieces != pieces
		}
	}
}

func (b *Battle) giveOnline(index int, c *seat.Command, log *Log) {
	s, r := &b.seats[index], &b.referee
	switch {
	case s.Over() || b.Over():
	case c.Verb == seat.EndRound && s.Round() == r.rounds:
		r.adopt(&c.Result)
		r.countRound()
		r.beginRound()
		b.breakEnd = b.now + RoundBreak
	case c.Verb == seat.StartRound && s.Round()+1 == r.rounds:
		b.breakEnd = 0
	case c.Verb == seat.EndMatch:
		r.adopt(&c.Result)
		r.outcome, b.breakEnd = seat.Forfeited, 0
		if r.winner != Nobody && r.seats[r.winner].wins >= r.goal {
			r.outcome = seat.Reached
		} else if r.draws == mostDraws {
			r.outcome = seat.ToppedOut
		}
	}
	log[index] = s.Apply(*c, log[index])
	b.noteIfOut(index)
	if !b.Running() && !b.Over() {
		// No seat heard a result: each gave up, or was stopped where its journal broke off.
		r.outcome, r.winner, b.breakEnd = seat.Forfeited, Nobody, 0
		for i := range b.seats {
			b.stopped = b.stopped || b.seats[i].Outcome() == seat.Stopped
		}
	}
}

// noteIfOut keeps the order of the knockouts, for Standing.
func (b *Battle) noteIfOut(index int) {
	m, s := b.Seat(index), &b.referee.seats[index]
	switch {
	case m.Outcome() == seat.Forfeited:
		s.forfeitAt, s.outAt = m.Now(), min(s.outAt, m.Now())
	case m.Game().Over() && s.outAt == never && !m.Over() && !m.InBreak() && m.Round() == b.referee.rounds:
		s.outAt, s.completed = m.Now(), StatusOf(m) == Completed
	}
}

// adopt takes the result that another referee announced.
func (r *Referee) adopt(result *seat.Result) {
	r.winner = Nobody
	if first := bits.TrailingZeros(uint(result.Winners)); first < len(r.seats) {
		r.winner = r.seats[first].side
	}
	for i := range r.seats {
		r.seats[i].place = min(int(result.Places[i]), len(r.seats))
	}
}

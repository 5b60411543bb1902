package battle

import (
	"math/bits"

	"minofall/internal/game/seat"
)

// online drives a match whose referee is on the server, and whose seats each have a clock of their own.
// It decides nothing. It keeps the score from the results that the seats' journals say were announced.
type online struct{}

// SetClock sets the time that an online battle shows. It moves no seat.
func (b *Battle) SetClock(ms int) { b.now = ms }

// AdvanceSeat lets time pass for one seat of an online battle, until its own clock reads ms.
func (b *Battle) AdvanceSeat(index, ms int, log *Log) {
	for s := &b.seats[index]; s.Now() < ms && !s.Over(); {
		log[index] = s.Step(ms, log[index])
		log.Trim(index)
		b.score.noteIfOut(index, &s.Seat)
	}
}

func (online) running(b *Battle) bool { return b.seatsLeft() > 0 }

func (online) target(b *Battle, index int) int { return b.seats[index].Aim().Target }

// step plays every seat to the same time, as a replay does.
func (o online) step(b *Battle, ms int, _ source, log *Log) {
	for locked := false; b.now < ms && !locked && o.running(b); {
		b.now++
		for i := range b.seats {
			pieces := b.seats[i].Stats().Pieces
			b.AdvanceSeat(i, b.now, log)
			locked = locked || b.seats[i].Stats().Pieces != pieces
		}
	}
}

func (o online) playBack(b *Battle, index int, c seat.Command, log *Log) {
	s, score := &b.seats[index], &b.score
	switch {
	case s.Over() || b.Over():
	case c.Verb == seat.EndRound && s.Round() == score.rounds:
		score.adopt(&c.Result)
		score.countRound()
		score.beginRound()
		b.breakEnd = b.now + RoundBreak
	case c.Verb == seat.StartRound && s.Round()+1 == score.rounds:
		b.breakEnd = 0
	case c.Verb == seat.EndMatch:
		score.adopt(&c.Result)
		score.outcome, b.breakEnd = score.announcedOutcome(), 0
	}
	log[index] = s.Apply(c, log[index])
	score.noteIfOut(index, &s.Seat)
	if !o.running(b) && !b.Over() {
		// No seat heard a result: each gave up, or was stopped where its journal broke off.
		score.outcome, score.winner, b.breakEnd = seat.Forfeited, Nobody, 0
		for i := range b.seats {
			b.stopped = b.stopped || b.seats[i].Outcome() == seat.Stopped
		}
	}
}

// noteIfOut keeps the order of the knockouts, for [Battle.Standing].
func (b *scoreboard) noteIfOut(index int, s *seat.Seat) {
	switch known := &b.seats[index]; {
	case s.Outcome() == seat.Forfeited:
		known.forfeitAt, known.outAt = s.Now(), min(known.outAt, s.Now())
	case s.Out() && known.outAt == never && !s.Over() && !s.InBreak() && s.Round() == b.rounds:
		known.outAt, known.completed = s.Now(), StatusOf(s) == Completed
	}
}

// adopt takes the result that the server's referee announced.
func (b *scoreboard) adopt(result *seat.Result) {
	b.winner = Nobody
	if first := bits.TrailingZeros(uint(result.Winners)); first < len(b.seats) {
		b.winner = b.seats[first].side
	}
	for i := range b.seats {
		b.seats[i].place = min(int(result.Places[i]), len(b.seats))
	}
}

// announcedOutcome works out why the server's referee ended the match, which it does not say.
func (b *scoreboard) announcedOutcome() seat.Outcome {
	switch {
	case b.goalReached():
		return seat.Reached
	case b.draws == mostDraws:
		return seat.ToppedOut
	case b.winner == Nobody:
		return seat.Stopped // whoever is told of a forfeit has won by it
	default:
		return seat.Forfeited
	}
}

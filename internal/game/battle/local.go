package battle

import "minofall/internal/game/seat"

// local drives a match on one machine. The seats share a clock, and the battle is its own referee.
//
// It rules only when a millisecond ends. Nothing passes between the seats before that, so it cannot
// matter which of them acted first within it. In playback the seats get the rulings from their journals
// instead. The battle still works them out, to keep the score and so that live play can go on from any moment.
type local struct{}

func (local) running(b *Battle) bool { return !b.Over() }

func (local) target(b *Battle, index int) int { return b.seats[index].sender.target }

func (l local) playBack(b *Battle, index int, c seat.Command, log *Log) {
	if !b.Over() {
		if EndsMillisecond(c.Verb) {
			l.endMillisecond(b, playback, log)
		}
		b.stopped = c.Verb == seat.Stop
	}
	log[index] = b.seats[index].Apply(c, log[index])
}

func (l local) step(b *Battle, ms int, from source, log *Log) {
	for locked := false; b.now < ms && !locked && !b.Over(); {
		if l.hasNews(b) {
			l.endMillisecond(b, from, log)
		}
		if b.Over() {
			return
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

// hasNews reports whether there could be anything to rule on.
func (local) hasNews(b *Battle) bool {
	for i := range b.seats {
		if s := &b.seats[i]; s.Sent() != s.sender.sent || s.Over() || s.Game().Over() {
			return true
		}
	}
	return false
}

// endMillisecond passes on the millisecond's attacks, and ends the round if it is over. Repeating it changes nothing.
func (l local) endMillisecond(b *Battle, from source, log *Log) {
	tell := func(index int, c seat.Command) {
		if from == live {
			b.give(index, c, log)
		}
	}
	var attacks attacks
	for i := range b.seats {
		s := &b.seats[i]
		rows := s.sender.takeAttack(s.Stats())
		wasPlaying := b.score.Report(Report{Seat: i, Round: s.Round(), At: b.now, Status: StatusOf(&s.Seat)})
		if wasPlaying {
			attacks[i].rows = rows
		}
	}
	attacks.route(b, tell)
	if end, known := b.score.roundEnd(); known {
		l.endRound(&b.score, end, tell)
		if !b.Over() {
			b.breakEnd = b.now + RoundBreak
		}
	}
}

func (local) endRound(score *scoreboard, end int, tell func(index int, c seat.Command)) {
	outcome := seat.Forfeited
	if !score.deserted(end) {
		score.placeRound(end)
		score.announce(seat.EndRound, end, tell)
		if !score.goalReached() {
			score.beginRound()
			return
		}
		outcome = seat.Reached
	}
	score.placeMatch(outcome, end, seat.Result{})
	score.announce(seat.EndMatch, end, tell)
}

// solo drives a game with no rounds. Its one seat keeps the clock, and says when the game is over.
type solo struct{ local }

func (solo) playBack(b *Battle, index int, c seat.Command, log *Log) {
	log[index] = b.seats[index].Apply(c, log[index])
}

func (solo) step(b *Battle, ms int, _ source, log *Log) { log[0] = b.seats[0].Step(ms, log[0]) }

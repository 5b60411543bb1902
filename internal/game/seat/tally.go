package seat

// Tally is what a seat did over a stretch of play. The counts are as in [Stats].
type Tally struct {
	// Millis leaves out the breaks, and the time for which the seat was out while others played on.
	Millis                         int
	Pieces, Attack, Sent, Received int
}

// Total returns the tally of every round so far.
func (s *Seat) Total() Tally {
	return Tally{s.played, s.stats.Pieces, s.stats.Attack, s.stats.Sent, s.stats.Received}
}

// ThisRound returns the tally of the round being played or just ended.
func (s *Seat) ThisRound() Tally { return s.Total().plus(s.earlierRounds, -1) }

// Plus returns the sum of two tallies.
func (t Tally) Plus(other Tally) Tally { return t.plus(other, 1) }

func (t Tally) plus(other Tally, times int) Tally {
	return Tally{
		Millis: t.Millis + times*other.Millis, Pieces: t.Pieces + times*other.Pieces,
		Attack: t.Attack + times*other.Attack, Sent: t.Sent + times*other.Sent,
		Received: t.Received + times*other.Received,
	}
}

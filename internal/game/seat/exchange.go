package seat

import "minofall/core"

// This file is a seat's side of the attacks in an online match. Its player and the server each
// work it out from the seat's journal, so they agree, and neither has to trust the other.

const (
	// mostBonus caps the extra rows of a seat that many others attack.
	mostBonus = 4
	// mostSent caps the rows of one clear. It is several wells full, and keeps every count
	// within what a record can hold.
	mostSent = 255
)

// exchange counts the rows between a seat and one opponent in a round.
type exchange struct {
	// sent counts the rows sent there. The first settled of them have arrived or been cancelled.
	sent, settled int32
	received      int32 // before any were cancelled
}

// Aim returns whom the seat attacks in an online match.
func (s *Seat) Aim() Aim { return s.aim }

// Bonus returns the rows that are added to each of the seat's attacks: one for each attacker after the first.
func (a Aim) Bonus() int { return min(max(a.Attackers-1, 0), mostBonus) }

// Seen returns how many rows have arrived from an opponent in this round, cancelled or not.
func (s *Seat) Seen(from int) int { return int(s.exchanges[from].received) }

func (s *Seat) isOpponent(seat int) bool {
	return seat >= 0 && seat < len(s.setup.Players) && !s.setup.Allies(seat, s.index)
}

// firstTarget is the next opponent in the order of the seats.
func (s *Seat) firstTarget() int {
	for step := range len(s.setup.Players) {
		if seat := (s.index + step) % len(s.setup.Players); s.isOpponent(seat) {
			return seat
		}
	}
	return s.index
}

func (s *Seat) cancels() bool { return s.setup.Rules.Traits().Cancels }

// sendAttack adds a row to a clear's attack for each attacker after the first, and notes what is sent.
func (s *Seat) sendAttack(c *core.Clear) {
	if bonus := s.aim.Bonus(); bonus > 0 && c.Attack > 0 {
		c.Attack += bonus
		if s.cancels() {
			bonus = s.game.Cancel(bonus)
		}
		c.Sent += bonus
	}
	c.Sent = min(c.Sent, mostSent)
	s.exchanges[s.aim.Target].sent += int32(c.Sent)
}

// receiveAttack cancels an attack against this seat's own rows that its sender had not yet seen.
// The sender does the same when those arrive, so both cancel the same number whatever the delay.
func (s *Seat) receiveAttack(g Garbage) {
	e, rows := &s.exchanges[g.From], int32(g.Rows)
	e.received += rows
	e.settled = min(max(e.settled, int32(g.Seen)), e.sent)
	var crossed int32
	if s.cancels() {
		crossed = min(rows, e.sent-e.settled)
	}
	e.settled += crossed
	s.stats.Sent -= int(crossed)
	s.stats.Crossed += int(crossed)
	s.stats.Received += int(rows - crossed)
	s.game.Receive(int(rows - crossed))
}

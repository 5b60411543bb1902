package seat

import "minofall/core"

// This file is a seat's side of the attacks in an online match. Its player and the server each
// work it out from the seat's journal, so they agree without either claiming anything.

const (
	// mostBonus caps the extra rows of a seat that many others attack.
	mostBonus = 4
	// mostSent caps the rows of one clear. It is several wells full, and keeps every count within what a record can hold.
	mostSent = 255
)

// exchange counts the rows between a seat and one opponent in a round.
type exchange struct {
	// sent counts the rows sent there. The first settled of them have arrived or been cancelled.
	sent, settled int32
	received      int32 // before any were cancelled
}

// Aim returns whom the seat attacks in an online match.
func (m *Seat) Aim() Aim { return m.aim }

// Bonus returns the rows that are added to each of the seat's attacks: one for each attacker after the first.
func (a Aim) Bonus() int { return min(max(a.Attackers-1, 0), mostBonus) }

// Seen returns how many rows have arrived from an opponent in this round, cancelled or not.
func (m *Seat) Seen(from int) int { return int(m.exchanges[from].received) }

func (m *Seat) isOpponent(seat int) bool {
	return seat >= 0 && seat < len(m.setup.Players) && !m.setup.Allies(seat, m.seat)
}

// firstTarget is the next opponent in the order of the seats.
func (m *Seat) firstTarget() int {
	for step := range len(m.setup.Players) {
		if seat := (m.seat + step) % len(m.setup.Players); m.isOpponent(seat) {
			return seat
		}
	}
	return m.seat
}

// sendAttack adds a row to a clear's attack for each attacker after the first, and notes what is sent.
func (m *Seat) sendAttack(c *core.Clear) {
	if bonus := m.aim.Bonus(); bonus > 0 && c.Attack > 0 {
		c.Attack += bonus
		c.Sent += m.game.Cancel(bonus)
	}
	c.Sent = min(c.Sent, mostSent)
	m.exchanges[m.aim.Target].sent += int32(c.Sent)
}

// receiveAttack cancels an attack against this seat's own rows that its sender had not yet seen.
// The sender does the same when those arrive, so both cancel the same number whatever the delay.
func (m *Seat) receiveAttack(g Garbage) {
	e, rows := &m.exchanges[g.From], int32(g.Rows)
	e.received += rows
	e.settled = min(max(e.settled, int32(g.Seen)), e.sent)
	crossed := min(rows, e.sent-e.settled)
	e.settled += crossed
	m.stats.Sent -= int(crossed)
	m.stats.Crossed += int(crossed)
	m.stats.Received += int(rows - crossed)
	m.game.Receive(int(rows - crossed))
}

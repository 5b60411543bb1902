package seat

import "minofall/core"

// RiseInterval returns the milliseconds from one row of Survival's garbage to the next, once so many
// have risen. The pace doubles about every two minutes. Replays depend on it: it must never change.
func RiseInterval(risen int) int {
	const first, rowsToDouble = 6000, 30
	return max(first*rowsToDouble/(rowsToDouble+risen), 1)
}

// Risen returns how many rows of garbage the clock has raised.
func (m *Seat) Risen() int { return m.risen }

// NextRise returns the time at which the clock next raises a row, or zero if it never does.
func (m *Seat) NextRise() int { return m.nextRise }

func (m *Seat) rise(events []core.Event) []core.Event {
	m.risen++
	m.nextRise += RiseInterval(m.risen)
	from := len(events)
	events = m.game.Raise(1, events)
	m.observe(events[from:])
	return events
}

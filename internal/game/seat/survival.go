package seat

import "minofall/core"

// RiseInterval returns the milliseconds from one row of Survival's garbage to the next, once so many
// have risen. The pace doubles about every two minutes. Replays depend on it: it must never change.
func RiseInterval(risen int) int {
	const first, rowsToDouble = 6000, 30
	return max(first*rowsToDouble/(rowsToDouble+risen), 1)
}

// Risen returns how many rows of garbage the clock has raised.
func (s *Seat) Risen() int { return s.risen }

// NextRise returns the time at which the clock next raises a row, or zero if it never does.
func (s *Seat) NextRise() int { return s.nextRise }

func (s *Seat) rise(events []core.Event) []core.Event {
	s.risen++
	s.nextRise += RiseInterval(s.risen)
	from := len(events)
	events = s.game.Raise(1, events)
	s.observe(events[from:])
	return events
}

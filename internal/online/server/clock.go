package server

import "time"

const (
	// longStall is a gap between two ticks that the clients would not get through as a cut.
	longStall = 8 * time.Second
	// shortestSuspend is the least time for which a computer is taken to have been suspended.
	shortestSuspend = time.Second
)

// roomClock is a room's clock. It leaves out the time for which the server slept.
type roomClock struct {
	// last is the latest reading, at which the room's time was elapsed.
	last    time.Time
	elapsed time.Duration
	// suspends says that the computer is one that people put to sleep. Its monotonic
	// clock may stand still meanwhile, so that only the wall clock shows the gap.
	suspends bool
}

// read returns the room's time in milliseconds, and whether the server has slept since the last reading.
func (c *roomClock) read(now time.Time) (ms int, slept bool) {
	if !c.last.IsZero() {
		gap, wallGap := now.Sub(c.last), now.Round(0).Sub(c.last.Round(0))
		slept = gap >= longStall || (c.suspends && wallGap-gap >= shortestSuspend)
		if !slept {
			c.elapsed += gap
		}
	}
	c.last = now
	return int(c.elapsed.Milliseconds()), slept
}

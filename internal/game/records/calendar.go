package records

import (
	"time"

	"minofall/internal/game/seat"
)

// Calendar holds the days on which the daily game was tried, each with its ranked score, or zero if none is known.
type Calendar map[seat.Day]int64

// Calendar joins the days that were tried with the scores that the records hold. It may be called on nil.
func (r *Records) Calendar(tried []seat.Day) Calendar {
	days := Calendar{}
	for _, day := range tried {
		days[day] = 0
	}
	if r == nil {
		return days
	}
	for _, t := range r.Tables {
		if t.Mode.Spec().OncePerDay {
			for _, p := range t.History {
				days[seat.DayOf(time.Unix(p.At, 0))] = p.Result
			}
		}
	}
	return days
}

// Tried reports whether a day's first try has been used.
func (c Calendar) Tried(day seat.Day) bool {
	_, tried := c[day]
	return tried
}

// Streak returns how many days in a row have been tried, up to today. A streak that reaches
// yesterday is still alive, since today's game can yet be played.
func (c Calendar) Streak(today seat.Day) int {
	if !c.Tried(today) {
		today--
	}
	return c.runTo(today)
}

// LongestStreak returns the most days in a row that were ever tried.
func (c Calendar) LongestStreak() (longest int) {
	for day := range c {
		if !c.Tried(day + 1) {
			longest = max(longest, c.runTo(day))
		}
	}
	return longest
}

func (c Calendar) runTo(last seat.Day) (days int) {
	for c.Tried(last - seat.Day(days)) {
		days++
	}
	return days
}

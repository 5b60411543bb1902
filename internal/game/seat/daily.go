package seat

import (
	"fmt"
	"time"
)

// DailyRules names the built-in rule set that everyone plays the daily game by.
const DailyRules = "modern"

// Day is a date in UTC, counted in days from 1 January 1970.
type Day int

const secondsPerDay = 24 * 60 * 60

// DayOf returns the day of a moment, which is the same in every time zone.
func DayOf(t time.Time) Day { return Day(t.Truncate(secondsPerDay*time.Second).Unix() / secondsPerDay) }

// ParseDay reads a date such as 2026-03-14.
func ParseDay(date string) (Day, error) {
	t, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return 0, fmt.Errorf("%.40q is not a date such as 2026-03-14", date)
	}
	return DayOf(t), nil
}

// Start returns the day's first moment, in UTC.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// String writes the day as ParseDay reads it.
func (d Day) String() string { return d.Start().Format(time.DateOnly) }

// Seed returns the seed of the day's game: its date as a number, such as 20260314.
func (d Day) Seed() uint64 {
	year, month, day := d.Start().Date()
	return uint64(year*10_000 + int(month)*100 + day)
}

package store

import (
	"strings"

	"minofall/internal/base/disk"
	"minofall/internal/game/seat"
)

// dailyFile lists the days whose first try has been used, a date to a line. It is apart from
// the records, so that deleting a replay or rebuilding them gives no day a second ranked try.
type dailyFile string

func dailyFormat() format[dailyFile] {
	return format[dailyFile]{
		maxBytes: 1 << 20,
		decode: func(data []byte, into *dailyFile) error {
			*into = dailyFile(data)
			return nil
		},
		encode:     func(file *dailyFile) ([]byte, error) { return []byte(*file), nil },
		appendOnly: true,
	}
}

// days passes over lines that are not dates.
func (f *dailyFile) days() (days []seat.Day) {
	for line := range strings.Lines(strings.TrimPrefix(string(*f), "\ufeff")) {
		if day, err := seat.ParseDay(strings.TrimSpace(line)); err == nil {
			days = append(days, day)
		}
	}
	return days
}

// TriedDays returns the days whose first try has been used. It waits for the disk.
func (s *Store) TriedDays() []seat.Day {
	s.writer.Do(s.daily.sync)
	return s.daily.latest.Load().days()
}

// ClaimDay uses up a day's first try, and reports whether it was still there. It waits until that is
// on disk, so that no way of leaving the game gives the try back.
func (s *Store) ClaimDay(day seat.Day) (first bool) {
	s.writer.Do(func() {
		disk.WithLock(s.dirs.Data, func() {
			s.daily.syncLocked()
			first = !s.Records().Calendar(s.daily.latest.Load().days()).Tried(day)
			if first {
				// The leading newline ends a line that a crash or an editor left open.
				s.daily.changes = append(s.daily.changes, func(f *dailyFile) { *f += dailyFile("\n" + day.String()) })
				s.daily.syncLocked()
			}
		})
	})
	return first
}

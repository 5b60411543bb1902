package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minofall/internal/base/disk"
	"minofall/internal/game/seat"
)

// The daily file lists the days whose first try has been used, a date to a line. It is apart from
// the records, so that deleting a replay or rebuilding them gives no day a second ranked try.

const maxDailyBytes = 1 << 20

var errDailyTooLarge = errors.New("the file is over the limit of 1 MB")

func (s *Store) dailyPath() string { return filepath.Join(s.dirs.Data, "daily.txt") }

// TriedDays returns the days whose first try has been used. It waits for the disk.
func (s *Store) TriedDays() (days []seat.Day) {
	s.writer.Do(func() { days = s.readTriedDays() })
	return days
}

// ClaimDay uses up a day's first try, and reports whether it was still there. It waits until that is
// on disk, so that no way of leaving the game gives the try back.
func (s *Store) ClaimDay(day seat.Day) (first bool) {
	s.writer.Do(func() {
		disk.WithLock(s.dirs.Data, func() {
			if first = !s.Records().Calendar(s.readTriedDays()).Tried(day); first {
				s.claimedDays = append(s.claimedDays, day)
				// The leading newline ends a line that a crash or an editor left open.
				s.writer.CheckWrite(s.dailyPath(), appendSynced(s.dailyPath(), "\n"+day.String()))
			}
		})
	})
	return first
}

// readTriedDays passes over lines that are not dates. It includes the days that this run failed to write.
func (s *Store) readTriedDays() []seat.Day {
	days := slices.Clone(s.claimedDays)
	data, err := disk.ReadAtMost(s.dailyPath(), maxDailyBytes, errDailyTooLarge)
	if err != nil && !disk.IsMissing(s.dailyPath(), err) {
		s.writer.ReportUnreadable(s.dailyPath(), err)
	}
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		if day, err := seat.ParseDay(strings.TrimSpace(string(line))); err == nil {
			days = append(days, day)
		}
	}
	return days
}

func appendSynced(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Sync(), file.Close())
}

package friends

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"minofall/internal/game/seat"
)

// The limits of a log. Beyond them, the oldest go.
const (
	// MaxSeats counts the seats of all the matches, so it allows 5,000 matches of two.
	MaxSeats     = 10_000
	maxForgotten = 1000
)

// Log is the matches that this computer has seen. Once tidied, it does not depend on the order in which they came.
type Log struct {
	// Matches has the oldest first.
	Matches []Match `json:"matches"`
	// Forgotten has, by key, the start of the last match that a person has been taken out of.
	Forgotten map[string]time.Time `json:"forgotten,omitempty"`
}

// Add adds a match, with the name of its replay. Tidy drops it again if the log already has it.
func (l *Log) Add(m Match, file string) {
	m.File, m.Players = file, slices.Clone(m.Players)
	l.Matches = append(l.Matches, m)
}

// Unlink notes that replays have been deleted. Their results stay.
func (l *Log) Unlink(files []string) {
	for i := range l.Matches {
		if m := &l.Matches[i]; slices.Contains(files, m.File) {
			m.File = ""
		}
	}
}

// Forget takes a person out of the matches up to a time, even if those are added again. A later one starts afresh.
func (l *Log) Forget(key string, until time.Time) {
	if l.Forgotten == nil {
		l.Forgotten = map[string]time.Time{}
	}
	if until.After(l.Forgotten[key]) || l.Forgotten[key].IsZero() {
		l.Forgotten[key] = until
	}
}

// Tidy leaves one copy of each match, in order, without the people who are forgotten, and within the limits.
func (l *Log) Tidy() {
	for i := range l.Matches {
		l.eraseForgotten(&l.Matches[i])
	}
	l.Matches = slices.DeleteFunc(l.Matches, func(m Match) bool {
		return !m.isMeeting() || len(m.Players) > seat.MaxPlayers
	})
	slices.SortFunc(l.Matches, func(a, b Match) int { return cmp.Or(cmp.Compare(a.ID, b.ID), fullestFirst(&a, &b)) })
	l.Matches = slices.CompactFunc(l.Matches, func(a, b Match) bool { return a.ID == b.ID })
	slices.SortStableFunc(l.Matches, func(a, b Match) int { return a.Started.Compare(b.Started) })

	seats := 0
	for i, m := range slices.Backward(l.Matches) {
		seats += len(m.Players)
		if seats > MaxSeats {
			l.Matches = l.Matches[i+1:]
			break
		}
	}
	if excess := len(l.Forgotten) - maxForgotten; excess > 0 {
		keys := slices.Sorted(maps.Keys(l.Forgotten))
		slices.SortStableFunc(keys, func(a, b string) int { return l.Forgotten[a].Compare(l.Forgotten[b]) })
		for _, key := range keys[:excess] {
			delete(l.Forgotten, key)
		}
	}
}

func (l *Log) eraseForgotten(m *Match) {
	for i := range m.Players {
		p := &m.Players[i]
		if until, ok := l.Forgotten[p.Key]; ok && !m.Started.After(until) {
			p.Key, p.Name = "", ""
		}
	}
}

// fullestFirst orders the replays of one match. A player who crashes and comes back has a part of it, and the whole.
func fullestFirst(a, b *Match) int {
	lacks := func(m *Match) (faults int) {
		if m.Stopped() {
			faults += 2
		}
		if m.File == "" {
			faults++
		}
		return faults
	}
	return cmp.Or(lacks(a)-lacks(b), b.Millis-a.Millis, cmp.Compare(a.File, b.File))
}

package play

import (
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/match"
	"minofall/internal/replay"
)

// keyframeEvery bounds how much a seek has to play, in milliseconds of the game.
const keyframeEvery = 10_000

// Viewer plays a journal back, and can go to any moment of it. It never changes the journal.
type Viewer struct {
	journal   *replay.Journal
	end       *ending
	keyframes []position
	locks     []int // when any seat locked a piece

	position
	log      match.Log
	litUntil [match.MaxSeats][core.Hold + 1]int
}

// Watch plays a journal through once, keeping a copy of the match every few
// seconds, and returns a viewer at its start.
func Watch(journal *replay.Journal) (*Viewer, error) {
	start, err := match.New(journal.Header.Setup)
	if err != nil {
		return nil, err
	}
	v := &Viewer{journal: journal, keyframes: []position{{match: start}}}
	v.end, err = runThrough(journal, func(p *position, log *match.Log) {
		if p.match.Now() >= v.keyframes[len(v.keyframes)-1].match.Now()+keyframeEvery {
			v.keyframes = append(v.keyframes, *p)
		}
		for seat, events := range log {
			if slices.ContainsFunc(events, func(e core.Event) bool { return e.Type == core.Locked }) {
				v.locks = append(v.locks, p.match.Stats(seat).LastLock)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	slices.Sort(v.locks)
	v.Seek(0)
	return v, nil
}

// Match returns the match at the current moment, for reading.
func (v *Viewer) Match() *match.Match { return &v.match }

// Header returns the journal's header.
func (v *Viewer) Header() *replay.Header { return &v.journal.Header }

// Log returns the events since the caller last reset it.
func (v *Viewer) Log() *match.Log { return &v.log }

// Duration returns the length of the game in milliseconds.
func (v *Viewer) Duration() int { return v.end.match.Now() }

// shortestLight keeps a tap on show long enough to be seen, in milliseconds.
const shortestLight = 70

// Lit reports whether a seat is pressing a button, or did a moment ago.
func (v *Viewer) Lit(seat int, b core.Button) bool {
	return v.match.Pressed(seat, b) || v.match.Now() < v.litUntil[seat][b]
}

// Advance plays on by ms milliseconds, or to the end.
func (v *Viewer) Advance(ms int) {
	to := v.match.Now() + ms
	if to >= v.Duration() {
		to = v.journal.Duration()
	}
	for {
		record, next, ok := v.journal.Next(v.cursor)
		if !ok || record.At > to {
			break
		}
		v.cursor = next
		if record.Kind == replay.Commanded {
			v.match.AdvanceTo(record.At, &v.log)
			v.match.Apply(record.Command, &v.log)
			if c := record.Command; c.Verb == match.Press {
				v.litUntil[c.Seat][c.Button] = record.At + shortestLight
			}
		}
	}
	v.match.AdvanceTo(to, &v.log)
}

// Seek goes to a moment, after everything that happened in its millisecond.
func (v *Viewer) Seek(ms int) {
	ms = min(max(ms, 0), v.Duration())
	// It starts early enough to see the taps that are still lit.
	from := max(ms-shortestLight, 0)
	after, _ := slices.BinarySearchFunc(v.keyframes, from+1, func(p position, ms int) int { return p.match.Now() - ms })
	v.position = v.keyframes[after-1]
	clear(v.litUntil[:])
	v.Advance(ms - v.match.Now())
	v.log.Reset()
}

// StepPiece goes to the next lock, or back to the one before.
func (v *Viewer) StepPiece(forward bool) {
	now := v.match.Now()
	earlier, _ := slices.BinarySearch(v.locks, now)
	later, _ := slices.BinarySearch(v.locks, now+1)
	switch {
	case forward && later < len(v.locks):
		v.Seek(v.locks[later])
	case forward:
		v.Seek(v.Duration())
	case earlier > 0:
		v.Seek(v.locks[earlier-1])
	default:
		v.Seek(0)
	}
}

// CanTakeOver reports whether there is a game to play on from the current moment.
func (v *Viewer) CanTakeOver() bool { return !v.match.Over() }

// TakeOver returns a new game that goes on from the current moment.
// The player takes the person's seat, or the first if there was no person.
func (v *Viewer) TakeOver(handling core.Handling, now time.Time) (*Session, error) {
	journal := v.journal.Prefix(v.cursor)
	journal.Append(replay.Record{At: v.match.Now(), Kind: replay.Heartbeat})
	h := &journal.Header
	h.Started, h.TakenOver, h.Players = now, true, slices.Clone(h.Players)
	seat := h.OwnSeat()
	h.Players[seat].Strength, h.Players[seat].Name = 0, ""
	s, err := Resume(journal)
	if err != nil {
		return nil, err
	}
	s.Apply(match.Command{Verb: match.Rehandle, Seat: seat, Handling: handling})
	return s, nil
}

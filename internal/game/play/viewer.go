package play

import (
	"context"
	"slices"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// shortestLight keeps a tap on show long enough to be seen, in milliseconds.
const shortestLight = 70

// Viewer plays a journal back, and can go to any moment of it. It never changes the journal.
type Viewer struct {
	journal   *replay.Journal
	duration  int
	keyframes keyframes
	locks     [battle.MaxSeats][]int // when each seat locked a piece, in order

	battle   *battle.Battle
	cursor   replay.Cursor
	log      battle.Log
	litUntil [battle.MaxSeats][core.Hold + 1]int
	// stepped, if set, is called after each command and each millisecond.
	stepped func()
}

// Watch plays a journal through once, keeping a keyframe every few seconds, and returns a viewer at its start.
func Watch(journal *replay.Journal) (*Viewer, error) {
	return WatchContext(context.Background(), journal)
}

// WatchContext is Watch for a goroutine of its own. It reports its progress to the context's job,
// and returns the context's error soon after that is cancelled.
func WatchContext(ctx context.Context, journal *replay.Journal) (*Viewer, error) {
	start, err := battle.New(journal.Header.Setup)
	if err != nil {
		return nil, err
	}
	v := &Viewer{battle: start, keyframes: newKeyframes(start, journal.Duration())}
	end, err := playThrough(ctx, journal, v.index)
	if err != nil {
		return nil, err
	}
	v.journal, v.duration = end.journal, end.battle.Now()
	v.Seek(0)
	return v, nil
}

// index notes the keyframes and locks as the journal is first played through.
func (v *Viewer) index(p *playback, log *battle.Log) {
	if at, ok := p.battle.Seat(0).RestoredFrom(); ok && p.rewound {
		v.keyframes.needHistoryFrom(at)
	}
	v.keyframes.follow(p.battle, &p.cursor)
	for seat := range p.battle.Seats() {
		if !slices.ContainsFunc(log[seat], func(e core.Event) bool { return e.Type == core.Locked }) {
			continue
		}
		at := p.battle.Seat(seat).Stats().LastLock
		if i, known := slices.BinarySearch(v.locks[seat], at); !known {
			v.locks[seat] = slices.Insert(v.locks[seat], i, at)
		}
	}
}

// Battle returns the battle at the current moment, for reading. It and its seats stay at the same addresses.
func (v *Viewer) Battle() *battle.Battle { return v.battle }

// Journal returns the journal, for reading.
func (v *Viewer) Journal() *replay.Journal { return v.journal }

// Header returns the journal's header.
func (v *Viewer) Header() *replay.Header { return &v.journal.Header }

// Log returns the events since the caller last reset it, or the latest few thousand of them.
func (v *Viewer) Log() *battle.Log { return &v.log }

// Duration returns the length of the game in milliseconds.
func (v *Viewer) Duration() int { return v.duration }

// Lit reports whether a seat is pressing a button, or did a moment ago.
func (v *Viewer) Lit(seat int, b core.Button) bool {
	return v.battle.Seat(seat).Pressed(b) || v.battle.Now() < v.litUntil[seat][b]
}

// Advance plays on by ms milliseconds, or to the end. Short of the end it stops where live
// play would: after the players' commands of that millisecond, and before the referee's.
func (v *Viewer) Advance(ms int) {
	to := v.battle.Now() + ms
	toEnd := to >= v.duration
	var record replay.Record
	for {
		after, ok := v.journal.Next(&v.cursor, &record)
		if !ok || (!toEnd && (record.At > to || (record.At == to && record.EndsMillisecond()))) {
			break
		}
		v.cursor[record.Seat] = after
		if record.Kind == replay.Commanded {
			v.playTo(record.At)
			v.battle.PlayBack(record.Seat, record.Command, &v.log)
			v.log.Trim(record.Seat)
			v.noteStep()
			if c := &record.Command; c.Verb == seat.Press {
				v.litUntil[record.Seat][c.Button] = record.At + shortestLight
			}
		}
	}
	v.playTo(min(to, v.duration))
}

func (v *Viewer) playTo(ms int) {
	for v.battle.Now() < ms && v.battle.Running() {
		until := ms
		if v.stepped != nil {
			until = v.battle.Now() + 1
		}
		v.battle.PlayBackStep(until, &v.log)
		for seat := range v.battle.Seats() {
			v.log.Trim(seat)
		}
		v.noteStep()
	}
}

func (v *Viewer) noteStep() {
	if v.stepped != nil {
		v.stepped()
	}
}

// Seek goes to a moment, as if Advance had got there.
func (v *Viewer) Seek(ms int) {
	ms = min(max(ms, 0), v.duration)
	// It starts early enough to see the taps that are still lit.
	k := v.keyframes.latest(max(ms-shortestLight, 0))
	v.battle.CopyFrom(&k.battle)
	v.cursor = k.cursor
	clear(v.litUntil[:])
	v.Advance(ms - v.battle.Now())
	v.log.Reset()
}

// StepPiece goes to the next lock of any seat, or back to the one before.
func (v *Viewer) StepPiece(forward bool) { v.stepAmong(v.locks[:], forward) }

// StepPieceOf is StepPiece for the locks of one seat.
func (v *Viewer) StepPieceOf(seat int, forward bool) { v.stepAmong(v.locks[seat:seat+1], forward) }

func (v *Viewer) stepAmong(seats [][]int, forward bool) {
	now, earlier, later := v.battle.Now(), 0, v.duration
	for _, locks := range seats {
		if i, _ := slices.BinarySearch(locks, now); i > 0 {
			earlier = max(earlier, locks[i-1])
		}
		if i, _ := slices.BinarySearch(locks, now+1); i < len(locks) {
			later = min(later, locks[i])
		}
	}
	if forward {
		v.Seek(later)
	} else {
		v.Seek(earlier)
	}
}

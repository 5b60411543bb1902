package play

import (
	"context"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// shortestLight keeps a tap on show long enough to be seen, in milliseconds.
const shortestLight = 70

// Viewer plays a journal back, and can go to any moment of it. It never changes the journal.
type Viewer struct {
	playback
	*index
	duration int
	// seat is the one that a take-over of an import takes.
	seat     int
	litUntil [battle.MaxSeats][core.Hold + 1]int
}

// Watch plays a journal through once, keeping a keyframe every few seconds, and returns a viewer at its start.
func Watch(journal *replay.Journal) (*Viewer, error) {
	return WatchContext(context.Background(), journal)
}

// WatchContext is Watch for a goroutine of its own. It reports its progress to the context's job,
// and returns the context's error soon after that is cancelled.
func WatchContext(ctx context.Context, journal *replay.Journal) (*Viewer, error) {
	x := new(index)
	end, err := playThrough(ctx, journal, x)
	if err != nil {
		return nil, err
	}
	v := newViewer(end.journal, x, end.battle.Now())
	v.Seek(0)
	return v, nil
}

// newViewer returns a viewer that has played nothing yet, not even the records at time zero.
func newViewer(journal *replay.Journal, x *index, duration int) *Viewer {
	v := &Viewer{playback: playback{journal: journal, battle: new(battle.Battle)}, index: x, duration: duration}
	v.seat = journal.Header.OwnSeat()
	v.battle.CopyFrom(&x.keyframes.list[0].battle)
	return v
}

// Fork returns another viewer of the same journal, which has yet to play even the records at time zero.
// Each may be used on a goroutine of its own.
func (v *Viewer) Fork() *Viewer { return newViewer(v.journal, v.index, v.duration) }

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
	_ = v.playTo(v.battle.Now()+ms, v.duration, v) // the first pass has checked every hash
}

func (v *Viewer) nextStop() int { return endOfJournal }

func (v *Viewer) timePassed() error {
	for i := range v.battle.Seats() {
		v.log.Trim(i)
	}
	return nil
}

func (v *Viewer) recordPlayed(r *replay.Record) error {
	v.log.Trim(r.Seat)
	if r.Is(seat.Press) {
		v.litUntil[r.Seat][r.Command.Button] = r.At + shortestLight
	}
	return nil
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

func (v *Viewer) stepAmong(seats []locks, forward bool) {
	now, earlier, later := v.battle.Now(), 0, v.duration
	for _, l := range seats {
		if before := l.upTo(now - 1); before > 0 {
			earlier = max(earlier, l.times[before-1])
		}
		if next := l.upTo(now); next < len(l.times) {
			later = min(later, l.times[next])
		}
	}
	if forward {
		v.Seek(later)
	} else {
		v.Seek(earlier)
	}
}

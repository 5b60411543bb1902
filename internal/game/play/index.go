package play

import (
	"slices"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// index is what a Viewer learns from the first pass over its journal. It never changes afterwards.
type index struct {
	keyframes keyframes
	locks     [battle.MaxSeats]locks
}

// locks is every piece that a seat locked, with those that were taken back.
type locks struct {
	times []int // in order
	// kept has the numbers, in times, of the locks that led to the board. Those that a redo would
	// bring back follow them, and pieces says where they begin.
	kept   []int
	pieces int
	// copied counts the locks before the latest take-over.
	copied int
}

func (x *index) noteRecord(b *battle.Battle, r *replay.Record) {
	switch {
	case r.Is(seat.TakeOver):
		x.locks[r.Seat].copied = len(x.locks[r.Seat].times)
	case r.Is(seat.Undo) || r.Is(seat.Redo):
		if at, ok := b.Seat(0).RestoredFrom(); ok {
			x.keyframes.needHistoryFrom(at)
		}
	}
}

func (x *index) noteStep(p *playback) {
	x.keyframes.follow(p.battle, &p.cursor)
	for i := range p.battle.Seats() {
		x.locks[i].note(p.log[i], p.battle.Seat(i).Stats())
	}
}

func (l *locks) note(events []core.Event, stats *seat.Stats) {
	for i := range events {
		if events[i].Type == core.Locked {
			l.kept = append(l.kept[:l.pieces], len(l.times))
			l.times = append(l.times, stats.LastLock)
			l.pieces++
		}
	}
	l.pieces = stats.Pieces // an undo or a redo changes it too
}

// upTo counts the locks at or before a time.
func (l *locks) upTo(ms int) int {
	count, _ := slices.BinarySearch(l.times, ms+1)
	return count
}

// takenBack reports whether a lock was undone, and not redone.
func (l *locks) takenBack(number int) bool {
	_, kept := slices.BinarySearch(l.kept[:l.pieces], number)
	return !kept
}

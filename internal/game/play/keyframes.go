package play

import (
	"slices"

	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
)

const (
	// keyframeEvery bounds how much a seek has to play, in milliseconds of the game.
	keyframeEvery = 10_000
	// keyframeEveryRecords does the same where a journal crowds its records into little time.
	keyframeEveryRecords = 100_000
	// mostKeptSeats bounds the keyframes' memory, at that of twelve hours of one seat. A
	// replay that would exceed it has its keyframes further apart.
	mostKeptSeats = replay.MaxMillis / 2 / keyframeEvery
	// mostKeptSnapshots bounds the undo history that all the keyframes hold between them.
	mostKeptSnapshots = 2000
)

// keyframe is a copy of the battle, and how far through the journal it was.
type keyframe struct {
	battle battle.Battle
	cursor replay.Cursor
	// hasHistory is false if the undo history was left out, to save memory.
	hasHistory bool
}

// keyframes are the moments from which a seek can start, in order.
//
// The undo history is far larger than the rest of a battle, so a keyframe keeps it only when
// it adds little to what earlier ones hold. A keyframe without it is good unless a later undo
// or redo needs that history, and is dropped as soon as one does.
type keyframes struct {
	list     []*keyframe
	duration int
	spacing  int

	lastAt, lastHistoryAt int // the times of the latest keyframe, and the latest with history
	steps                 int // since the latest keyframe
}

func newKeyframes(start *battle.Battle, duration int) keyframes {
	k := keyframes{duration: duration, spacing: max(keyframeEvery, duration/mostKeptSeats*start.Seats())}
	k.add(start, &replay.Cursor{}, true)
	return k
}

// follow is called after each step of the first play through a journal.
func (k *keyframes) follow(b *battle.Battle, cursor *replay.Cursor) {
	k.steps++
	if b.Now() < k.lastAt+k.spacing && k.steps < keyframeEveryRecords {
		return
	}
	// Each stretch of the game gets its share of the snapshots. Only a lone seat can undo.
	share := int64(b.Now()-k.lastHistoryAt) * mostKeptSnapshots / int64(k.duration+1)
	k.add(b, cursor, int64(b.Seat(0).SnapshotsSince(k.lastHistoryAt)) <= share)
}

func (k *keyframes) add(b *battle.Battle, cursor *replay.Cursor, withHistory bool) {
	frame := &keyframe{cursor: *cursor, hasHistory: withHistory}
	frame.battle.CopyFrom(b)
	if withHistory {
		k.lastHistoryAt = b.Now()
	} else {
		frame.battle.ForgetHistory()
	}
	k.list, k.lastAt, k.steps = append(k.list, frame), b.Now(), 0
}

// needHistoryFrom drops the keyframes that lack a snapshot taken at a time.
func (k *keyframes) needHistoryFrom(ms int) {
	first := k.firstFrom(ms)
	kept := slices.DeleteFunc(k.list[first:], func(frame *keyframe) bool { return !frame.hasHistory })
	k.list = k.list[:first+len(kept)]
}

// latest returns the last keyframe that is not after a time.
func (k *keyframes) latest(ms int) *keyframe { return k.list[k.firstFrom(ms+1)-1] }

// firstFrom returns the index of the first keyframe that is not before a time.
func (k *keyframes) firstFrom(ms int) int {
	i, _ := slices.BinarySearchFunc(k.list, ms, func(frame *keyframe, ms int) int { return frame.battle.Now() - ms })
	return i
}

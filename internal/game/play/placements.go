package play

import (
	"context"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
)

// Placement is one piece of a replay.
type Placement struct {
	// Spawned is the game as the piece came into play, and Before as it was about to lock.
	Spawned, Before core.Game
	// Latest is Spawned or, if garbage has risen under the piece, the game just after it last did.
	Latest core.Game
	Piece  core.Piece
	Clear  core.Clear
	// Round counts from 0. SpawnedAt and LockedAt are in milliseconds.
	Round, SpawnedAt, LockedAt int
	// MillisLeft is the time that a timed game had left at the spawn, or zero.
	MillisLeft int
	// Keys counts the presses since the lock before, and Fault is whether they had a finesse fault.
	Keys  int
	Fault bool
}

// Placements calls visit for each piece that a seat locks after one moment and up to another, until
// it returns false. It returns the game as it then stands. It plays a copy, so the viewer stays where
// it is and may be used meanwhile. From a moment before zero, it also visits pieces that lock at zero.
func (v *Viewer) Placements(ctx context.Context, seat, from, to int, visit func(*Placement) bool) (*core.Game, error) {
	const stride = 250 // milliseconds between looks at the context
	fork := &Viewer{journal: v.journal, duration: v.duration, keyframes: v.keyframes, battle: new(battle.Battle)}
	if from < 0 {
		fork.battle.CopyFrom(&v.keyframes.list[0].battle)
	} else {
		fork.Seek(from)
	}
	f := follower{match: fork.battle.Seat(seat), visit: visit, wanted: true}
	f.count()
	f.spawn()
	// Several pieces can lock within one millisecond, so every step of the playback is looked at.
	fork.stepped = func() {
		f.step(fork.log[seat])
		fork.log.Reset()
	}
	to = min(to, v.duration)
	for now := from; now < to && f.wanted && ctx.Err() == nil; now += stride {
		fork.Advance(min(now+stride, to) - fork.battle.Now())
	}
	return f.match.Game(), ctx.Err()
}

// follower fills in a Placement as a seat is played back.
type follower struct {
	Placement
	match  *seat.Seat
	visit  func(*Placement) bool
	wanted bool
	// These are the seat's totals after the latest lock or undo.
	pieces, keys, faults int
}

func (f *follower) step(events []core.Event) {
	game, stats := f.match.Game(), f.match.Stats()
	for _, e := range events {
		switch {
		case e.Type == core.Locked && f.wanted:
			f.Piece, f.Clear, f.LockedAt = e.Piece, e.Clear, stats.LastLock
			f.Keys, f.Fault = stats.Keys-f.keys, stats.Faults > f.faults
			f.wanted = f.visit(&f.Placement)
		case e.Type == core.Rose || e.Type == core.Wiped:
			f.Latest = *game
		}
	}
	if _, inPlay := f.Spawned.Piece(); !inPlay || stats.Pieces != f.pieces || f.match.Round() != f.Round {
		f.spawn()
	}
	if stats.Pieces != f.pieces {
		f.count()
	}
	f.Before = *game
}

func (f *follower) count() {
	stats := f.match.Stats()
	f.pieces, f.keys, f.faults = stats.Pieces, stats.Keys, stats.Faults
}

func (f *follower) spawn() {
	game := f.match.Game()
	f.Spawned, f.Before, f.Latest = *game, *game, *game
	f.Round, f.SpawnedAt, f.MillisLeft = f.match.Round(), f.match.Now(), max(f.match.Deadline()-f.match.Now(), 0)
}

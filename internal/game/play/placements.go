package play

import (
	"context"
	"errors"

	"minofall/core"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// Placement is one piece of a game: what the player saw, where the piece went, and how it got there.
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
	// TakenBack says that the piece was undone, and not redone.
	TakenBack bool
	// Copied says that it comes from the replay that the game was taken over from.
	Copied bool
	Keying
}

// errEnough stops a playback once no more placements are wanted.
var errEnough = errors.New("no more placements are wanted")

// Placements calls visit for each piece that a seat locks after one moment and up to another, until
// it returns false. It returns the game as it then stands. It plays a copy, so the viewer stays where
// it is and may be used meanwhile. From a moment before zero, it also visits pieces that lock at zero.
func (v *Viewer) Placements(ctx context.Context, seat, from, to int, visit func(*Placement) bool) (*core.Game, error) {
	fork := v.Fork()
	if from >= 0 {
		fork.Seek(from)
	}
	f := &follower{
		playback: &fork.playback, seatIndex: seat, seat: fork.battle.Seat(seat),
		visit: visit, cancelled: ctx.Err, locks: &v.locks[seat], number: v.locks[seat].upTo(from),
	}
	f.keys.restart(f.seat.Now())
	f.keys.startFrom(f.seat.Stats())
	f.pieces = f.seat.Stats().Pieces
	f.spawn()
	err := fork.playTo(to, v.duration, f)
	if errors.Is(err, errEnough) {
		err = nil
	}
	return f.seat.Game(), err
}

// follower fills in a Placement as one seat is played back.
type follower struct {
	*playback
	seatIndex int
	seat      *seat.Seat
	visit     func(*Placement) bool
	cancelled func() error

	next   Placement
	keys   keyWatcher
	locks  *locks
	number int // of the next lock, among locks
	pieces int // on the board after the latest step
}

// nextStop has every millisecond looked at, since a piece can spawn or garbage rise in any of them.
func (f *follower) nextStop() int { return f.battle.Now() + 1 }

func (f *follower) timePassed() error {
	f.keys.timePassed(f.seat, f.wasInPlay())
	return f.endStep()
}

func (f *follower) recordPlayed(r *replay.Record) error {
	if r.Seat == f.seatIndex && r.Kind == replay.Commanded {
		f.keys.commanded(f.seat, &r.Command, f.wasInPlay())
	}
	return f.endStep()
}

// wasInPlay reports whether the seat had a piece in play before the latest step.
func (f *follower) wasInPlay() bool {
	_, inPlay := f.next.Before.Piece()
	return inPlay
}

func (f *follower) endStep() error {
	game, stats := f.seat.Game(), f.seat.Stats()
	for _, e := range f.log[f.seatIndex] {
		switch e.Type {
		case core.Rose, core.Wiped:
			f.next.Latest = *game
		case core.Locked:
			f.lock(&e)
			wantsMore := f.visit(&f.next)
			if !wantsMore {
				return errEnough
			}
		default:
		}
	}
	f.log.Reset()
	_, hasSpawned := f.next.Spawned.Piece()
	if !hasSpawned || stats.Pieces != f.pieces || f.seat.Round() != f.next.Round {
		f.spawn()
	}
	if stats.Pieces != f.pieces { // a lock, an undo or a redo
		f.pieces = stats.Pieces
		f.keys.startFrom(stats)
	}
	f.next.Before = *game
	return f.cancelled()
}

func (f *follower) spawn() {
	p, game, now := &f.next, f.seat.Game(), f.seat.Now()
	p.Spawned, p.Before, p.Latest = *game, *game, *game
	p.Round, p.SpawnedAt, p.MillisLeft = f.seat.Round(), now, max(f.seat.Deadline()-now, 0)
}

func (f *follower) lock(e *core.Event) {
	p := &f.next
	p.Piece, p.Clear, p.LockedAt = e.Piece, e.Clear, f.seat.Stats().LastLock
	p.TakenBack, p.Copied = f.locks.takenBack(f.number), f.number < f.locks.copied
	p.Keying = f.keys.lock(f.seat, e.Piece)
	f.number++
}

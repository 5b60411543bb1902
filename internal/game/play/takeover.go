package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

var errNotTakenOver = errors.New("the game has no take-over to return to")

// CanTakeOver reports whether there is a game to play on from the current moment.
func (v *Viewer) CanTakeOver() bool {
	return !v.Header().Online && !v.battle.Over() && !v.battle.Seat(v.Header().OwnSeat()).Over()
}

// TakeOver returns a new game that goes on from the current moment.
// The player takes the first person's seat, or the first seat if only bots played.
func (v *Viewer) TakeOver(handling core.Handling, now time.Time) (*Session, error) {
	return v.PrepareTakeOver(handling, now)(context.Background())
}

// PrepareTakeOver notes the current moment, and returns the slow part of TakeOver, to be run once
// as ResumeContext is. That part never touches the viewer, which may go on being used meanwhile.
func (v *Viewer) PrepareTakeOver(handling core.Handling, now time.Time) func(context.Context) (*Session, error) {
	journal := v.journal.Prefix(&v.cursor)
	for index := range v.battle.Seats() {
		journal.Append(replay.Record{Seat: index, At: v.battle.Seat(index).Now(), Command: seat.Command{Verb: seat.TakeOver}})
	}
	h := &journal.Header
	h.TakenOver, h.FirstTry, h.Players = true, false, slices.Clone(h.Players)
	seat := h.OwnSeat()
	h.Players[seat].Strength, h.Players[seat].Name = 0, ""
	return func(ctx context.Context) (*Session, error) {
		return playOn(ctx, journal, handling, now)
	}
}

// PrepareRestart is PrepareTakeOver for the moment at which a journal's game was last taken over.
// The journal may go on being added to meanwhile.
func PrepareRestart(journal *replay.Journal, handling core.Handling, now time.Time) func(context.Context) (*Session, error) {
	whole := *journal
	return func(ctx context.Context) (*Session, error) {
		var end replay.Cursor
		var record replay.Record
		for index := range whole.Header.Players {
			for at, ok := whole.NextOf(index, replay.Offset{}, &record); ok; at, ok = whole.NextOf(index, at, &record) {
				if record.Kind == replay.Commanded && record.Command.Verb == seat.TakeOver {
					end[index] = at
				}
			}
		}
		if end == (replay.Cursor{}) {
			return nil, errNotTakenOver
		}
		return playOn(ctx, whole.Prefix(&end), handling, now)
	}
}

// playOn makes a new game of a journal that ends at a take-over.
func playOn(ctx context.Context, journal *replay.Journal, handling core.Handling, now time.Time) (*Session, error) {
	journal.Header.Started = now
	s, err := ResumeContext(ctx, journal)
	if err != nil {
		return nil, err
	}
	s.Apply(journal.Header.OwnSeat(), seat.Command{Verb: seat.SetHandling, Handling: handling})
	return s, nil
}

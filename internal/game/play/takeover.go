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

// Preparation is the slow part of starting a game, to be run once, as ResumeContext is.
type Preparation = func(context.Context) (*Session, error)

// standInStrength is that of the computer, which plays on for the opponent of an imported match.
const standInStrength = 6

var errNotTakenOver = errors.New("the game has no take-over to return to")

// CanTakeOver reports whether there is a game to play on from the current moment.
func (v *Viewer) CanTakeOver() bool {
	return !v.Header().Online && !v.battle.Over() && !v.battle.Seat(v.Header().OwnSeat()).Over()
}

// ChooseSeat says which seat a take-over takes, if the game is an import. In any other it is the player's own.
func (v *Viewer) ChooseSeat(index int) { v.seat = index }

// PrepareTakeOver notes the current moment, and prepares a new game from there.
// The player takes the first person's seat, or the first seat if only bots played. The preparation
// never touches the viewer, which may go on being used meanwhile.
func (v *Viewer) PrepareTakeOver(handling core.Handling, now time.Time) Preparation {
	journal := v.journal.Prefix(&v.cursor)
	for index := range v.battle.Seats() {
		at := v.battle.Seat(index).Now()
		journal.Append(replay.Record{Seat: index, At: at, Command: seat.Command{Verb: seat.TakeOver}})
	}
	h := &journal.Header
	h.TakenOver, h.FirstTry, h.Rival, h.Players = true, false, nil, slices.Clone(h.Players)
	if h.Import != nil {
		h.Seat, h.Watched = v.seat, false
		for index := range h.Players {
			h.Players[index].Strength, h.Players[index].Name = standInStrength, ""
		}
	}
	own := &h.Players[h.OwnSeat()]
	own.Strength, own.Name = 0, ""
	return func(ctx context.Context) (*Session, error) {
		return playOn(ctx, journal, handling, now)
	}
}

// PrepareRestart is PrepareTakeOver for the moment at which a journal's game was last taken over.
// The journal may go on being added to meanwhile.
func PrepareRestart(journal *replay.Journal, handling core.Handling, now time.Time) Preparation {
	whole := *journal
	return func(ctx context.Context) (*Session, error) {
		var end replay.Cursor
		for r, after := range whole.Records(replay.Cursor{}) {
			if r.Is(seat.TakeOver) {
				end[r.Seat] = after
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

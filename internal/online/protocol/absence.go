package protocol

import (
	"cmp"

	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// How long someone who is away is waited for, in milliseconds.
const (
	// PlaceKept is how long a room keeps their name, seat, score and star.
	PlaceKept = 3 * 60 * 60 * 1000
	// DesertedKept is how long a room lasts when everyone in it is away.
	DesertedKept = 30 * 60 * 1000
	// LongWait is how long a match that cannot go on without them waits. Then they forfeit.
	LongWait = 60_000
	// ShortWait is how long any other match waits, once. Then it goes on, and they may join any later round.
	ShortWait = 10_000
)

// The types of the messages about identity and absence.
const (
	tagChallenge byte = iota + 20
	tagProof
	tagWait
)

// Wait says why the next round has not begun. Each replaces the last.
type Wait struct {
	Match int `json:"match"`
	// Seats are those that the match waits for. With none, Left is the countdown to the round.
	Seats []int `json:"seats,omitempty"`
	// Left is in milliseconds. It is zero once the wait is over.
	Left int `json:"left,omitempty"`
	// Forfeits says that the Seats forfeit when the time runs out.
	Forfeits bool `json:"forfeits,omitempty"`
}

func (*Wait) tag() byte { return tagWait }

func (w *Wait) check() error {
	return cmp.Or(
		checkRange("the number of seats", len(w.Seats), 0, seat.MaxPlayers),
		checkRange("the time left", w.Left, 0, LongWait),
	)
}

// Restore is in a Start for a player who has come back, and lacks their own journal as the server has it.
// That follows as Records, and the player goes on from its end.
type Restore struct {
	// Bytes is its length, and Rulings how many of those it holds.
	Bytes   int `json:"bytes"`
	Rulings int `json:"rulings"`
	// BreakEnd is when its latest break ends, by the seat's clock.
	BreakEnd int `json:"break_end"`
	// Absences goes into the client's [Progress].
	Absences int `json:"absences"`
}

func (r *Restore) check() error {
	if r == nil {
		return nil
	}
	return cmp.Or(
		checkRange("the bytes to restore", r.Bytes, 1, replay.MaxBytes),
		checkRange("the break's end", r.BreakEnd, 0, replay.MaxMillis),
	)
}

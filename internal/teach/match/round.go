// Package match analyses a match: what happened to each seat in each round, and the moments that decided it.
// Package review grades the moves.
package match

import (
	"context"
	"math"
	"slices"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/seat"
	"minofall/internal/teach/review"
)

// SampleMillis is the time between two samples of a seat's pressure.
const SampleMillis = 500

// Round is what happened to every seat in one round of a match. It holds facts, and no grades.
type Round struct {
	Seats []SeatRound
	// Decided is false for a round that was broken off.
	Decided bool
	// attacks are in the order in which they arrived.
	attacks []delivery
}

// Ending is how a seat's part in a round ended.
type Ending uint8

// The endings.
const (
	StayedIn Ending = iota
	KnockedOut
	GaveUp
)

// SeatRound is one seat's part in a round. It is zero for a seat that had left the match.
type SeatRound struct {
	// Start and End are moments of the replay, in milliseconds.
	Start, End int
	Ending     Ending
	// Won is true for every seat of the team that won. Wins counts the rounds won, with this one.
	Won  bool
	Wins int
	// Place counts from 1, and a team shares one. It is zero in a round that was not decided.
	Place int
	// Pressure is the height of the stack plus the garbage that waits, as a mean over each SampleMillis.
	Pressure []float32
	Figures

	// knockedOutBy counts the seats from 1, so that zero is nobody.
	knockedOutBy int
	locks        []lock
	// earlier counts the seat's pieces in the rounds before.
	earlier int
}

// lock is a piece that a seat placed.
type lock struct {
	at int
	// attack is the rows that it earned, and cancelled those of them that cancelled waiting garbage.
	attack, cancelled int
	// rose is the rows of garbage that rose after it and before the next, and pressure is as it left that.
	rose, pressure int
}

// delivery is an attack: some rows of garbage that reached a seat, and what became of them.
type delivery struct {
	from, to, at          int
	rows, rose, cancelled int
}

func (a *delivery) waiting() int { return a.rows - a.rose - a.cancelled }

// KnockedOutBy returns the opponent who is credited with the seat's top-out: the one whose garbage rose last.
// Nobody is if the seat gave up, or had cleared all its garbage.
func (s *SeatRound) KnockedOutBy() (seat int, credited bool) {
	return s.knockedOutBy - 1, s.knockedOutBy > 0
}

// place ranks the sides of a round by how long they lasted. Seats that had left the match have no place.
func (r *Round) place(setup *seat.Setup) {
	lasted := make([]int, len(r.Seats)) // by side
	for i := range r.Seats {
		s, side := &r.Seats[i], setup.Side(i)
		lasted[side] = max(lasted[side], s.End)
		if s.Won {
			lasted[side] = math.MaxInt
		}
	}
	for i := range r.Seats {
		if s := &r.Seats[i]; s.Pressure != nil {
			s.Place = 1
			for _, other := range lasted {
				if other > lasted[setup.Side(i)] {
					s.Place++
				}
			}
		}
	}
}

// moveAt returns the move that was being made at a moment, or else the last.
func (s *SeatRound) moveAt(ms int) int {
	i, _ := slices.BinarySearchFunc(s.locks, ms, func(l lock, ms int) int { return l.at - ms })
	return min(i, len(s.locks)-1)
}

// Game returns a seat's part in the round, to be graded by itself. Its moves are those of [review.GameOf].
func (r *Round) Game(ctx context.Context, viewer *play.Viewer, seat int) review.Game {
	own := &r.Seats[seat]
	placements := func(yield func(*play.Placement) bool) {
		if len(own.locks) == 0 {
			return
		}
		// It begins in the break, so as to see the first piece spawn. The only error is the context's.
		from, to := own.Start-1, own.locks[len(own.locks)-1].at+1
		_, _ = viewer.Placements(ctx, seat, from, to, yield)
	}
	return review.Game{
		Setup: &viewer.Header().Setup, Duration: own.End - own.Start, Placements: placements,
		Earlier: own.earlier, Start: own.Start,
	}
}

// Rival returns the opponent who mattered most to a seat at a moment: the one with whom it traded most rows around
// then. Attacks on the seat count double. With no trade to go by, it is the opponent who lasted longest.
func (r *Round) Rival(allies func(a, b int) bool, seat, at int) int {
	const halfWeightMillis = 2000
	traded := make([]float64, len(r.Seats))
	for _, a := range r.attacks {
		apart := float64(a.at-at) / halfWeightMillis
		weight := float64(a.rows) / (1 + apart*apart)
		switch seat {
		case a.to:
			traded[a.from] += 2 * weight
		case a.from:
			traded[a.to] += weight
		}
	}
	rival := -1
	for other := range r.Seats {
		if !allies(seat, other) && (rival < 0 || r.mattersMore(other, rival, at, traded)) {
			rival = other
		}
	}
	return rival
}

func (r *Round) mattersMore(a, b, at int, traded []float64) bool {
	first, second := &r.Seats[a], &r.Seats[b]
	switch {
	case (first.End >= at) != (second.End >= at):
		return first.End >= at
	case traded[a] != traded[b]:
		return traded[a] > traded[b]
	default:
		return first.End > second.End
	}
}

func pressureOn(game *core.Game) int {
	waiting, _ := game.Incoming()
	return game.StackHeight() + waiting
}

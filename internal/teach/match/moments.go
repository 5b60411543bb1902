package match

import (
	"cmp"
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/review"
)

// MomentKind is what happened at a moment.
type MomentKind uint8

// The kinds.
const (
	// Fault is a flagged move.
	Fault MomentKind = iota
	// SpikeTaken is an opponent's attacks on the seat, in quick succession, of which some rose.
	SpikeTaken
	// SpikeLanded is the same from the seat.
	SpikeLanded
	// SpikeCancelled is the seat's attacks, of which the opponent cancelled every row.
	SpikeCancelled
	// Defence is the seat's clears, in quick succession, that cancelled waiting garbage.
	Defence
)

// Moment is a turning point of a round. Its figures say what followed, and do not claim that it was the cause.
type Moment struct {
	Kind MomentKind
	// Move is the seat's move at which it began, as an index among those of the round.
	Move int
	// Other is the opponent who sent or received a spike.
	Other int
	// Rows is the size of a spike, or what a defence cancelled.
	Rows int
	// Rose is the rows of a spike that rose, or those that rose in the AftermathPieces from a fault on.
	Rose int
	// Forgone is how many more rows of attack a fault's better line has than as many of the player's pieces had.
	Forgone int
	// TopsOut says that the seat, or the target of its spike, topped out soon after, and After how many pieces later.
	// Only the weightiest such moment of a round says so.
	TopsOut bool
	After   int

	// weight is roughly in rows of attack.
	weight float64
}

const (
	// MostMoments is how many moments a round has at most.
	MostMoments = 3
	// AftermathPieces is how long garbage is counted after a fault.
	AftermathPieces = 10
	// A top-out is soon if it comes within soonPieces.
	soonPieces = 20
	// A spike or a defence lasts spikeMillis at most, and has leastSpike rows or more.
	spikeMillis, leastSpike = 3000, 4
	// Two moments are at least apartMillis and apartPieces from each other, or they would tell of the same thing.
	apartMillis, apartPieces = spikeMillis + 1000, 5
	// againstResult is the weight of a moment that went well in a round that was lost, or badly in one that was won.
	againstResult = 0.35
	// leastWeight leaves out what was too slight to decide anything.
	leastWeight = 1
)

// Moments returns what decided the round for a seat, weightiest first. moves is the review of [Round.Game].
func (r *Round) Moments(rules *core.Rules, seat int, moves []review.Move) (chosen []Moment) {
	own := &r.Seats[seat]
	if len(moves) == 0 || len(moves) != len(own.locks) {
		return nil
	}
	height := rules.Traits().Height
	all := slices.Concat(own.faults(moves, height), r.spikes(seat), own.defences(height))
	for i := range all {
		if m := &all[i]; r.Decided && m.WentWell() != own.Won {
			m.weight *= againstResult
		}
	}
	slices.SortStableFunc(all, func(a, b Moment) int { return cmp.Compare(b.weight, a.weight) })
	for _, m := range all {
		// A player can do little about the opponent's attacks, so one of those is enough.
		repeats := func(other Moment) bool {
			return own.areNear(m.Move, other.Move) || (m.Kind == SpikeTaken && other.Kind == SpikeTaken)
		}
		if len(chosen) == MostMoments || m.weight < leastWeight || slices.ContainsFunc(chosen, repeats) {
			continue
		}
		if slices.ContainsFunc(chosen, func(other Moment) bool { return other.TopsOut }) {
			m.TopsOut, m.After = false, 0
		}
		chosen = append(chosen, m)
	}
	return chosen
}

// WentWell reports whether the moment was in the seat's favour.
func (m *Moment) WentWell() bool { return m.Kind == SpikeLanded || m.Kind == Defence }

// IsSpike reports whether the moment is about attacks between the seat and Other.
func (m *Moment) IsSpike() bool { return m.Kind != Fault && m.Kind != Defence }

func (s *SeatRound) areNear(a, b int) bool {
	a, b = min(a, b), max(a, b)
	return b-a < apartPieces || s.locks[b].at-s.locks[a].at < apartMillis
}

// noteTopOut says in a moment whether the seat topped out soon after one of its moves.
// It returns how near that was, from 0 if it was not soon to 1 if it was at once.
func (s *SeatRound) noteTopOut(m *Moment, move int) (nearness float64) {
	after := len(s.locks) - 1 - move
	if s.Ending != KnockedOut || after > soonPieces {
		return 0
	}
	m.TopsOut, m.After = true, after
	return 1 - float64(after)/(2*soonPieces)
}

// faults weighs each flagged move's loss by what followed it.
func (s *SeatRound) faults(moves []review.Move, height int) (found []Moment) {
	// A fault weighs double if so many rows rise after it, or if it forgoes so many.
	const doublingRose, doublingForgone = 8, 8
	for i := range moves {
		move := &moves[i]
		if !move.Flagged() {
			continue
		}
		m := Moment{Kind: Fault, Move: i, Forgone: s.forgone(move, i)}
		for _, l := range s.locks[i:min(i+AftermathPieces, len(s.locks))] {
			m.Rose += l.rose
		}
		followed := 1 + float64(m.Rose)/doublingRose + float64(m.Forgone)/doublingForgone + 2*s.noteTopOut(&m, i)
		// Losses grow without bound near the top, where the round was mostly lost already.
		m.weight = float64(min(move.Loss, 3*review.Blunder.LeastLoss()/2)) / review.Row * followed
		if i > 0 && s.locks[i-1].pressure >= height {
			m.weight /= 3
		}
		found = append(found, m)
	}
	return found
}

// forgone plays a move's better line, and compares its attack with that of as many pieces as they were played.
func (s *SeatRound) forgone(move *review.Move, index int) int {
	if move.Decision == nil {
		return 0
	}
	game := move.Decision.Game
	waiting, _ := game.Incoming()
	game.Cancel(waiting) // the line takes no account of it
	rows := -game.Status().Attack
	for i, placement := range move.Line[:min(len(move.Line), len(s.locks)-index)] {
		movegen.AwaitPiece(&game)
		steps, reached := movegen.MovesFor(game, []movegen.Move{placement})
		if !reached {
			break
		}
		for _, step := range steps {
			game.Do(step, nil)
		}
		rows -= s.locks[index+i].attack
	}
	return max(rows+game.Status().Attack, 0)
}

// spikes returns a moment for each attack to or from a seat that begins a spike.
func (r *Round) spikes(seat int) (found []Moment) {
	own := &r.Seats[seat]
	for i, first := range r.attacks {
		if first.from != seat && first.to != seat {
			continue
		}
		spike := r.spikeFrom(i)
		target := &r.Seats[spike.to]
		m := Moment{Rows: spike.rows, Rose: spike.rose}
		m.Kind, m.Move, m.Other = SpikeLanded, own.senderAt(spike.at), spike.to
		if spike.to == seat {
			m.Kind, m.Move, m.Other = SpikeTaken, own.moveAt(spike.at), spike.from
		}
		switch {
		case spike.rows < leastSpike || m.Move < 0:
			continue
		case spike.rose > 0:
			m.weight = float64(spike.rose) / 2 * (1 + 2*target.noteTopOut(&m, target.moveAt(spike.at)))
		case spike.cancelled == spike.rows && spike.from == seat:
			m.Kind, m.weight = SpikeCancelled, float64(spike.rows)/3
		default:
			continue
		}
		found = append(found, m)
	}
	return found
}

// spikeFrom sums an attack and those between the same two seats that soon follow it.
func (r *Round) spikeFrom(first int) delivery {
	sum := r.attacks[first]
	for _, a := range r.attacks[first+1:] {
		if a.at-sum.at > spikeMillis {
			break
		}
		if a.from == sum.from && a.to == sum.to {
			sum.rows, sum.rose, sum.cancelled = sum.rows+a.rows, sum.rose+a.rose, sum.cancelled+a.cancelled
		}
	}
	return sum
}

// senderAt returns the latest move that sent rows by the time that an attack arrived, or -1.
func (s *SeatRound) senderAt(ms int) int {
	for i := s.moveAt(ms); i >= 0; i-- {
		if l := s.locks[i]; l.at <= ms && l.attack > l.cancelled {
			return i
		}
	}
	return -1
}

// defences returns a moment for each clear that begins a defence.
// It weighs more the higher those rows would have reached.
func (s *SeatRound) defences(height int) (found []Moment) {
	for i, first := range s.locks {
		if first.cancelled == 0 {
			continue
		}
		m := Moment{Kind: Defence, Move: i}
		for _, l := range s.locks[i:] {
			if l.at-first.at > spikeMillis {
				break
			}
			m.Rows += l.cancelled
		}
		if m.Rows >= leastSpike {
			m.weight = float64(m.Rows) * float64(first.pressure+first.cancelled) / float64(height)
			found = append(found, m)
		}
	}
	return found
}

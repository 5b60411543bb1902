// Package tetrio turns TETR.IO's replays into journals.
//
// Such a replay holds a seed, options, key presses and incoming attacks, but no placements. So each player's round,
// a stream, is simulated with TETR.IO's own timing, and checked against the counts that the file states. What
// happened is then written down as facts, which the rules follow without any timing of their own.
package tetrio

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"

	"minofall/core"
	"minofall/internal/game/diagram"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// Replay is a file's game.
type Replay struct {
	// Journal has every round that could be imported. Its header's Import names those that could not.
	Journal *replay.Journal
	// Results has an entry for each player of each round in the journal, in the file's order.
	Results []Result
}

// Result is how one player ended one round.
type Result struct {
	// Round and Position are places in the file, from 0. A player's position may change between rounds.
	Round, Position int
	Name            string
	// Game is the player's game as the journal leaves it.
	Game core.Game
}

// round is one round of the file, and then its simulation.
type round struct {
	number  int
	streams []*stream // by seat
	played  []*simulation
	err     error // why it is left out
}

// Read converts a .ttr or .ttrm file, which may be compressed with gzip. It fails if no round can be imported.
func Read(ctx context.Context, data []byte) (*Replay, error) {
	f, err := parse(data)
	if err != nil {
		return nil, err
	}
	shapes, err := core.Builtin("league")
	if err != nil {
		return nil, err
	}
	rounds := f.seatRounds()
	left := allowance{frames: maxFrames, pieces: maxPieces, records: maxRecords}
	var first *options
	for _, r := range rounds {
		if r.err == nil {
			r.err = r.simulate(shapes, f, first, &left)
		}
		if r.err == nil && first == nil {
			first = r.played[0].options
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	if first == nil {
		return nil, f.refusal(rounds)
	}
	return write(f, rounds)
}

// seatRounds gives each player one seat for the whole match, as they sat in its first round of two.
func (f *file) seatRounds() []*round {
	var rounds []*round
	var players []string
	for number, streams := range f.rounds {
		r := &round{number: number, streams: slices.Clone(streams)}
		rounds = append(rounds, r)
		if f.solo {
			continue
		}
		if len(streams) != 2 {
			r.err = fmt.Errorf("only rounds of two players can be imported, and it has %d", len(streams))
			continue
		}
		ids := []string{streams[0].id, streams[1].id}
		if players == nil {
			players = ids
		}
		switch {
		case slices.Equal(ids, players):
		case ids[0] == players[1] && ids[1] == players[0]:
			slices.Reverse(r.streams)
		default:
			r.err = errors.New("its players are not those of the first round")
		}
	}
	return rounds
}

// simulate plays and checks both streams. A journal has one rule set, so their field must be that of first, if given.
func (r *round) simulate(shapes *core.Rules, f *file, first *options, left *allowance) error {
	for _, s := range r.streams {
		sim, err := simulate(shapes, s, f.date, left)
		if err == nil {
			first = cmp.Or(first, sim.options)
			err = cmp.Or(sim.sameField(first), sim.check(s))
		}
		switch {
		case err != nil && f.solo:
			return err
		case err != nil:
			return fmt.Errorf("%s: %w", s.name, err)
		}
		r.played = append(r.played, sim)
	}
	return left.spendPieces(r.queues())
}

// queues returns each seat's pieces, or just the longer queue if that begins with the other.
func (r *round) queues() []string {
	first, last := diagram.Letters(r.played[0].bag.pieces), diagram.Letters(r.played[len(r.played)-1].bag.pieces)
	if shared := min(len(first), len(last)); first[:shared] == last[:shared] {
		return []string{max(first, last)}
	}
	return []string{first, last}
}

// winner returns the seat that won, or false for a draw.
func (r *round) winner() (seat int, ok bool) {
	if len(r.streams) != 2 || r.streams[0].won == r.streams[1].won {
		return 0, false
	}
	return slices.IndexFunc(r.streams, func(s *stream) bool { return s.won }), true
}

// refusal says why a file has nothing to import.
func (f *file) refusal(rounds []*round) error {
	switch {
	case len(rounds) == 0:
		return errors.New("it has no rounds")
	case f.solo:
		return rounds[0].err
	default:
		return fmt.Errorf("no round can be imported; round 1: %w", rounds[0].err)
	}
}

// describe returns what a journal's header says of the file.
func (f *file) describe(rounds []*round, seats []*stream) *seat.Import {
	about := &seat.Import{ID: f.id()}
	if f.solo {
		about.Score = int64(seats[0].stats.Score.value)
	} else {
		about.Wins = make([]int, len(seats))
	}
	for _, r := range rounds {
		if r.err == nil {
			about.Rounds = append(about.Rounds, seat.ImportedRound{Number: r.number, Queues: r.queues()})
		} else {
			about.LeftOut = append(about.LeftOut, seat.LeftOut{Number: r.number, Reason: r.err.Error()})
		}
		if winner, ok := r.winner(); ok && r.streams[winner].id == seats[winner].id {
			about.Wins[winner]++
		}
	}
	return about
}

// id names the game by its players, seeds and keys, however the file is spaced or compressed.
// It is stored, so its recipe must never change.
func (f *file) id() string {
	sum := fnv.New64a()
	var line []byte
	for _, s := range slices.Concat(f.rounds...) {
		line = fmt.Appendln(line[:0], s.name, s.options["seed"], len(s.events))
		for i := range s.events {
			if e := &s.events[i]; e.isKey() {
				line = fmt.Appendln(line, e.frame, e.subframe, e.kind, e.key)
			}
		}
		sum.Write(line)
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}

package tetrio

import (
	"errors"
	"math"
	"slices"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// writer builds a journal, and plays it as it grows, to check it and to hash it.
type writer struct {
	Replay
	battle *battle.Battle
	played replay.Cursor
	log    battle.Log
}

// write makes the journal of the rounds that were simulated.
func write(f *file, rounds []*round) (*Replay, error) {
	kept := slices.DeleteFunc(slices.Clone(rounds), func(r *round) bool { return r.err != nil })
	if len(kept) == 0 {
		return nil, f.refusal(rounds)
	}
	header, err := newHeader(f, kept)
	if err != nil {
		return nil, err
	}
	header.Import = f.describe(rounds, kept[0].streams)
	b, err := battle.New(header.Setup)
	if err != nil {
		return nil, err
	}
	w := &writer{Replay: Replay{Journal: &replay.Journal{Header: header}}, battle: b}
	for i, r := range kept {
		if f.solo {
			w.writeSolo(r)
		} else {
			w.writeRound(r, i == len(kept)-1)
		}
		if r.err != nil {
			return write(f, rounds) // without that round
		}
	}
	w.writeHashes(b.Now())
	return &w.Replay, nil
}

func newHeader(f *file, kept []*round) (replay.Header, error) {
	first := kept[0].played[0]
	rules, err := first.rules()
	// Nobody here has played it, until the player says which name is theirs.
	setup := seat.Setup{Rules: rules, Seed: uint64(newRandom(first.seed)), Watched: true}
	for i, s := range kept[0].streams {
		player := seat.Player{Name: s.name, Handling: kept[0].played[i].handling.inMillis()}
		setup.Players = append(setup.Players, player)
	}
	if f.solo {
		setup.Mode, setup.Goal = first.soloMode()
		setup.NoGravity = !first.levels.on && first.gravity.value == 0
		setup.Level = onlyIf(first.levels.on, first.levels.first)
	} else {
		setup.Mode, setup.Goal, setup.CarryIn = seat.Versus, goalOf(kept), true
	}
	return replay.Header{Setup: setup, RulesID: rulesID, Started: f.date}, err
}

const (
	minute = 60_000
	// grace is how far from its time limit a timed game's last event may be, in milliseconds.
	grace = 1000
)

// soloMode returns the mode and the goal that end a game where its stream does.
func (s *simulation) soloMode() (seat.Mode, int) {
	minutes := s.goalMillis / minute
	switch {
	case seat.Sprint.AllowsGoal(s.goalLines) && s.levels.on:
		return seat.Marathon, s.goalLines
	case seat.Sprint.AllowsGoal(s.goalLines):
		return seat.Sprint, s.goalLines
	case seat.Ultra.AllowsGoal(minutes) && millis(s.now) <= minutes*minute+grace:
		return seat.Ultra, minutes
	default:
		return seat.Marathon, 0
	}
}

// goalOf returns the wins at which the match ends with its last round, or else a number that nobody reaches.
func goalOf(kept []*round) int {
	var wins [2]int
	decided := false
	for _, r := range kept {
		winner, won := r.winner()
		if won {
			wins[winner]++
		}
		decided = won && wins[winner] > wins[1-winner]
	}
	return max(wins[0], wins[1]) + onlyIf(!decided, 1)
}

func (w *writer) writeSolo(r *round) {
	s, deadline := r.played[0], w.battle.Seat(0).Deadline()
	end, latest := millis(s.now), math.MaxInt
	if deadline > 0 {
		latest = deadline - 1 // the seat takes no command once its time is up
	}
	w.writeStream(0, s, 0, latest)
	switch {
	case s.over:
		w.command(0, min(end, latest), topOut()) // it does nothing if the goal is met
	case deadline > 0 && end >= deadline-grace:
		end = deadline
	default:
		w.command(0, end, seat.Command{Verb: seat.Stop})
	}
	w.playTo(end)
	w.noteResults(r)
}

func topOut() seat.Command { return seat.Command{Verb: seat.Enact, Fact: core.Fact{Type: core.Ended}} }

// writeRound writes a round and the break after it. Each player had a clock of their own, so the winner may lock a
// piece after the loser's last frame. The loser's game therefore ends only when both streams have.
func (w *writer) writeRound(r *round, isLast bool) {
	start := w.battle.Now()
	end := start + 1 + millis(max(r.played[0].now, r.played[1].now))
	winner, won := r.winner()
	for index, s := range r.played {
		w.writeStream(index, s, start, end)
		for b, down := range s.keys.down {
			if down {
				w.command(index, start+millis(s.now), seat.Command{Verb: seat.Release, Button: core.Button(b)})
			}
		}
		if !won || index != winner {
			w.command(index, end, topOut())
		}
	}
	w.playTo(end)
	w.noteResults(r)
	w.writeHashes(end)

	announce := func(verb seat.Verb) {
		for index := range r.played {
			lost := won && index != winner
			w.command(index, end, seat.Command{Verb: verb, Place: 1 + onlyIf(lost, 1), Won: won && !lost})
		}
		w.playTo(end)
	}
	announce(seat.EndRound)
	switch {
	case w.battle.Over():
		announce(seat.EndMatch)
	case isLast:
		w.commandAll(end+1, seat.Stop)
	default:
		w.commandAll(end+battle.RoundBreak, seat.StartRound)
	}
}

func (w *writer) writeStream(index int, s *simulation, start, latest int) {
	for i := range s.records {
		w.command(index, min(start+s.records[i].At, latest), s.records[i].Command)
	}
}

func (w *writer) command(index, at int, c seat.Command) {
	w.Journal.Append(replay.Record{Seat: index, At: at, Command: c})
}

func (w *writer) commandAll(at int, verb seat.Verb) {
	for index := range w.battle.Seats() {
		w.command(index, at, seat.Command{Verb: verb})
	}
	w.playTo(at)
}

func (w *writer) writeHashes(at int) {
	for index := range w.battle.Seats() {
		w.Journal.Append(replay.Record{Seat: index, At: at, Kind: replay.Hashed, Hash: w.battle.Seat(index).Hash()})
	}
}

// playTo plays the commands that have been added, and goes on to a time.
func (w *writer) playTo(end int) {
	passTime := func(until int) {
		for w.battle.Now() < until && w.battle.Running() {
			w.battle.PlayBackStep(until, &w.log)
		}
		w.log.Reset()
	}
	for r, after := range w.Journal.Records(w.played) {
		passTime(r.At)
		if r.Kind == replay.Commanded {
			w.battle.PlayBack(r.Seat, r.Command, &w.log)
		}
		w.played[r.Seat] = after
	}
	passTime(end)
}

// noteResults takes each seat's game at the end of a round. It leaves the round out if one has not followed its stream.
func (w *writer) noteResults(r *round) {
	results := make([]Result, len(r.streams))
	for index, s := range r.streams {
		game := w.battle.Seat(index).Game()
		if !r.played[index].isFollowedBy(game) {
			r.err = errors.New("it goes beyond what a journal holds: a stack of 64 rows, or an attack of 10000")
		}
		results[s.position] = Result{Round: r.number, Position: s.position, Name: s.name, Game: *game}
	}
	w.Results = append(w.Results, results...)
}

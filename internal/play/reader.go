package play

import (
	"fmt"

	"minofall/internal/match"
	"minofall/internal/replay"
)

// position is a match part of the way through its journal.
type position struct {
	match  match.Match
	cursor replay.Cursor
}

// ending is a journal played through.
type ending struct {
	position
	trace    Trace
	assisted bool
}

// runThrough plays a whole journal and checks its hashes. visit, if not nil, sees
// the position after each record, with the events that led to it.
func runThrough(journal *replay.Journal, visit func(*position, *match.Log)) (*ending, error) {
	m, err := match.New(journal.Header.Setup)
	if err != nil {
		return nil, err
	}
	end := &ending{position: position{match: m}}
	var log match.Log
	for {
		record, next, ok := journal.Next(end.cursor)
		if !ok {
			return end, nil
		}
		log.Reset()
		end.trace.advance(&end.match, record.At, &log)
		switch record.Kind {
		case replay.Commanded:
			end.assisted = end.assisted || record.Command.Verb == match.Undo
			end.match.Apply(record.Command, &log)
			end.trace.follow(&end.match)
		case replay.Hashed:
			if record.Hash != end.match.Hash() {
				return nil, fmt.Errorf("%w: at %d ms it no longer plays as it was recorded", replay.ErrDamaged, record.At)
			}
		case replay.Heartbeat:
		}
		end.cursor = next
		if visit != nil {
			visit(&end.position, &log)
		}
	}
}

// Finish plays a journal to its end, and fails if it does not play as it was recorded.
func Finish(journal *replay.Journal) (Result, error) {
	end, err := runThrough(journal, nil)
	if err != nil {
		return Result{}, err
	}
	return Result{&journal.Header, &end.match, &end.trace, end.assisted}, nil
}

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
// the position after each lock and each record, with the events that led to it.
func runThrough(journal *replay.Journal, visit func(*position, *match.Log)) (*ending, error) {
	m, err := match.New(journal.Header.Setup)
	if err != nil {
		return nil, err
	}
	end := &ending{position: position{match: m}}
	var log match.Log
	for {
		record, next, ok := journal.Next(end.cursor)
		switch {
		case !ok:
			return end, nil
		case end.match.Now() < record.At && !end.match.Over():
			end.trace.advance(&end.match, record.At, &log)
		case record.Kind == replay.Hashed && record.Hash != end.match.Hash():
			return nil, fmt.Errorf("%w: at %d ms it no longer plays as it was recorded", replay.ErrDamaged, record.At)
		default:
			end.cursor = next
			if record.Kind == replay.Commanded {
				end.assisted = end.assisted || assists(record.Command)
				end.match.Apply(record.Command, &log)
				end.trace.follow(&end.match)
			}
		}
		if visit != nil {
			visit(&end.position, &log)
		}
		log.Reset()
	}
}

func assists(c match.Command) bool { return c.Verb == match.Undo || c.Verb == match.Consult }

// Finish plays a journal to its end, and fails if it does not play as it was recorded.
func Finish(journal *replay.Journal) (Result, error) {
	end, err := runThrough(journal, nil)
	if err != nil {
		return Result{}, err
	}
	return Result{&journal.Header, &end.match, &end.trace, end.assisted}, nil
}

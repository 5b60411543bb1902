// Package tetriotest writes replays in TETR.IO's two layouts, for tests.
package tetriotest

import (
	"encoding/json"
	"maps"
	"math"
	"strings"
)

// Seed deals Z I J T O L S first.
const Seed = 1926877712

// Object is a JSON object.
type Object = map[string]any

// Stream is one player's round. Its counts are what the file will claim.
type Stream struct {
	Name string
	// Options and Handling add to, or replace, those of a player with a DAS of 10 frames and an ARR of 2.
	Options, Handling Object
	Reason            string
	Pieces, Lines     int
	// Garbage, if set, has the counts "attack", "sent" and "cleared". Board, if set, is the final one.
	Garbage Object
	Board   [][]any

	events []event
	frame  float64
}

type event struct {
	frame int
	kind  string
	data  Object
}

// Wait lets frames pass, in tenths.
func (s *Stream) Wait(frames float64) *Stream {
	s.frame = math.Round((s.frame+frames)*10) / 10
	return s
}

// Keys adds key events at the present moment. A key after + goes down, after ^ is held from the
// countdown, and after - comes up. One with no sign is tapped, and a frame passes.
func (s *Stream) Keys(keys string) *Stream {
	for word := range strings.FieldsSeq(keys) {
		key := strings.TrimLeft(word, "+^-")
		data := Object{"key": key, "subframe": math.Round(math.Mod(s.frame, 1)*10) / 10, "hoisted": word[0] == '^'}
		if word[0] != '-' {
			s.events = append(s.events, event{int(s.frame), "keydown", data})
		}
		if word[0] == '-' || word == key {
			s.events = append(s.events, event{int(s.frame), "keyup", data})
		}
		if word == key {
			s.Wait(1)
		}
	}
	return s
}

// Message adds one from the server about an attack. Its kind is "interaction" or "interaction_confirm".
func (s *Stream) Message(kind string, attack Object) *Stream {
	contents := Object{"type": "garbage"}
	maps.Copy(contents, attack)
	s.events = append(s.events, event{int(s.frame), "ige", Object{"type": kind, "data": contents}})
	return s
}

// Attack announces an attack, and confirms it at once.
func (s *Stream) Attack(attack Object) *Stream {
	return s.Message("interaction", attack).Message("interaction_confirm", attack)
}

// Drops returns a stream that drops up to nine pieces where they spawn, two a second.
func Drops(name string, pieces int, reason string) *Stream {
	s := &Stream{Name: name, Reason: reason, Pieces: pieces}
	for range pieces {
		s.Wait(29).Keys("hardDrop")
	}
	return s
}

// Duel returns a match in the new layout, which the second player wins by two rounds to one.
func Duel(loser, winner string) []byte {
	return New("2026-01-02T03:04:05Z",
		[]*Stream{Drops(loser, 8, "topout"), Drops(winner, 5, "winner")},
		[]*Stream{Drops(winner, 7, "topout"), Drops(loser, 4, "winner")},
		[]*Stream{Drops(loser, 9, "topout"), Drops(winner, 6, "winner")})
}

func (s *Stream) options(version int) Object {
	handling := Object{"das": 10, "arr": 2, "dcd": 0, "sdf": 6}
	maps.Copy(handling, s.Handling)
	options := Object{"version": version, "seed": Seed, "handling": handling, "username": s.Name}
	maps.Copy(options, s.Options)
	return options
}

func (s *Stream) ending() Object {
	stats := Object{"piecesplaced": s.Pieces, "lines": s.Lines, "garbage": s.Garbage}
	return Object{"gameoverreason": s.Reason, "stats": stats, "game": Object{"board": s.Board}}
}

// allEvents returns the stream's events between a first and a last. The old layout wraps each message once more.
func (s *Stream) allEvents(first, end Object, old bool) []Object {
	all := []Object{{"frame": 0, "type": "start", "data": []any{}}, {"frame": 0, "type": "full", "data": first}}
	for _, e := range s.events {
		if old && e.kind == "ige" {
			e.data = Object{"type": "ige", "data": e.data}
		}
		all = append(all, Object{"frame": e.frame, "type": e.kind, "data": e.data})
	}
	return append(all, Object{"frame": int(s.frame), "type": "end", "data": end})
}

func (s *Stream) inNewLayout() Object {
	return Object{"events": s.allEvents(nil, s.ending(), false), "options": s.options(19), "results": s.ending()}
}

func (s *Stream) inOldLayout() Object {
	end := Object{"reason": s.Reason, "export": s.ending()}
	return Object{"events": s.allEvents(Object{"options": s.options(15)}, end, true)}
}

// New returns a file in the new layout. One round of one stream makes a solo game.
func New(date string, rounds ...[]*Stream) []byte {
	if solo := rounds[0][0]; len(rounds) == 1 && len(rounds[0]) == 1 {
		return encode(Object{"ts": date, "users": []Object{{"username": solo.Name}}, "replay": solo.inNewLayout()})
	}
	all := make([][]Object, len(rounds))
	for i, round := range rounds {
		for _, s := range round {
			all[i] = append(all[i], Object{
				"id": "id-" + s.Name, "username": s.Name, "alive": s.Reason == "winner", "replay": s.inNewLayout(),
			})
		}
	}
	return encode(Object{"ts": date, "version": 1, "replay": Object{"rounds": all}})
}

// Old is New for the old layout.
func Old(date string, rounds ...[]*Stream) []byte {
	if solo := rounds[0][0]; len(rounds) == 1 && len(rounds[0]) == 1 {
		return encode(Object{"ts": date, "user": Object{"username": solo.Name}, "data": solo.inOldLayout()})
	}
	var all []Object
	for _, round := range rounds {
		var streams []Object
		for _, s := range round {
			streams = append(streams, s.inOldLayout())
		}
		all = append(all, Object{"replays": streams})
	}
	return encode(Object{"ts": date, "data": all})
}

func encode(file Object) []byte {
	text, err := json.Marshal(file)
	if err != nil {
		panic(err) // a test has put something other than JSON in an option
	}
	return text
}

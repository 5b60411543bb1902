package tetrio

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"minofall/internal/game/seat"
)

// file is a replay in either of TETR.IO's two layouts.
type file struct {
	date   time.Time // zero if the file has none
	solo   bool
	rounds [][]*stream
}

// stream is one player's record of one round.
type stream struct {
	position int // in its round
	id, name string
	options  map[string]any
	events   []event
	won      bool
	// These are how the file says that it ended. board is the top row first, and may be missing.
	reason string
	stats  stats
	board  [][]string
	err    error // why it cannot be read
}

type stats struct {
	PiecesPlaced, Lines, Score number
	Garbage                    struct{ Attack, Sent, Cleared number }
}

// number is one that may be unset, which old files write as false or null.
type number struct {
	value float64
	set   bool
}

// largest is the greatest whole number that JavaScript holds exactly.
const largest = 1 << 53

// UnmarshalJSON leaves the number unset for any value but a number that is not beyond largest.
func (n *number) UnmarshalJSON(text []byte) error {
	if value, err := strconv.ParseFloat(string(text), 64); err == nil && max(value, -value) <= largest {
		*n = number{value, true}
	}
	return nil
}

func (n number) whole() int { return int(n.value) }

type user struct{ Username string }

// The new layout has Replay, and the old has Data. Each holds a stream or the rounds.
type fileJSON struct {
	TS           string
	User         user
	Users        []user
	Replay, Data json.RawMessage
}

type streamJSON struct {
	Events  []eventJSON
	Options map[string]any
	Results ending
}

// ending is what a stream says of its end, in its results or in its last event.
type ending struct {
	Reason, GameOverReason string
	Stats                  stats
	Game                   struct{ Board [][]string }
	Export                 *ending // in the old layout
}

// decode reads JSON, and passes over values of a type that was not expected. Old files have many, such as
// an empty list for an empty object. Anything that matters and is missing fails a later check.
func decode(text []byte, into any) error {
	var mismatch *json.UnmarshalTypeError
	if err := json.Unmarshal(text, into); err != nil && !errors.As(err, &mismatch) {
		return err
	}
	return nil
}

// part is decode for a part of a file, which is known to be sound JSON or missing.
func part[T any](text json.RawMessage) (value T) {
	_ = decode(text, &value)
	return value
}

func parse(data []byte) (*file, error) {
	text, err := plainText(data)
	if err != nil {
		return nil, err
	}
	var top fileJSON
	if err := decode(text, &top); err != nil {
		return nil, fmt.Errorf("%w: its JSON is damaged or cut short: %w", ErrNotReplay, err)
	}
	f := new(file)
	f.date, _ = time.Parse(time.RFC3339, top.TS)
	if top.Replay != nil {
		f.readNewLayout(&top)
	} else {
		f.readOldLayout(&top)
	}
	switch {
	case f.rounds == nil:
		return nil, ErrNotReplay
	case len(f.rounds) > maxRounds:
		return nil, fmt.Errorf("the file is over the limit of %d rounds", maxRounds)
	}
	return f, nil
}

func (f *file) readNewLayout(top *fileJSON) {
	replay := part[struct {
		streamJSON
		Rounds [][]json.RawMessage
	}](top.Replay)
	if replay.Events != nil {
		f.addSolo(&replay.streamJSON, append(top.Users, user{})[0])
		return
	}
	f.addRounds(replay.Rounds, func(text json.RawMessage) *stream {
		player := part[struct {
			ID, Username string
			Alive        bool
			Replay       streamJSON
		}](text)
		s := newStream(&player.Replay, player.Username)
		s.id, s.won = cmp.Or(player.ID, s.id), player.Alive
		return s
	})
}

func (f *file) readOldLayout(top *fileJSON) {
	if solo := part[streamJSON](top.Data); solo.Events != nil {
		f.addSolo(&solo, top.User)
		return
	}
	var rounds [][]json.RawMessage
	for _, r := range part[[]struct{ Replays []json.RawMessage }](top.Data) {
		if r.Replays != nil {
			rounds = append(rounds, r.Replays)
		}
	}
	f.addRounds(rounds, func(text json.RawMessage) *stream {
		raw := part[streamJSON](text)
		return newStream(&raw, "")
	})
}

func (f *file) addSolo(raw *streamJSON, player user) {
	f.solo, f.rounds = true, [][]*stream{{newStream(raw, player.Username)}}
}

// addRounds reads no more than it takes to see that a limit is passed.
func (f *file) addRounds(rounds [][]json.RawMessage, read func(json.RawMessage) *stream) {
	const mostPlayers = 1000
	for _, players := range rounds[:min(len(rounds), maxRounds+1)] {
		var streams []*stream
		for position, text := range players[:min(len(players), mostPlayers)] {
			s := read(text)
			s.position = position
			streams = append(streams, s)
		}
		f.rounds = append(f.rounds, streams)
	}
}

func newStream(raw *streamJSON, name string) *stream {
	s := &stream{options: raw.Options}
	s.noteEnding(&raw.Results)
	for i := range raw.Events {
		switch e := &raw.Events[i]; {
		case e.Type == "full" && s.options == nil:
			s.options = part[struct{ Options map[string]any }](e.Data).Options
		case e.Type == "end":
			end := part[ending](e.Data)
			s.noteEnding(&end)
		}
		s.addEvent(&raw.Events[i])
	}
	inOptions, _ := s.options["username"].(string)
	s.id = cmp.Or(name, inOptions)
	s.name, s.won = seat.Player{Name: s.id}.ShortName(), s.reason == "winner"
	return s
}

// noteEnding takes from an ending whatever the stream has not said yet.
func (s *stream) noteEnding(end *ending) {
	s.reason = cmp.Or(s.reason, end.Reason, end.GameOverReason)
	if !s.stats.PiecesPlaced.set {
		s.stats = end.Stats
	}
	if s.board == nil {
		s.board = end.Game.Board
	}
	if end.Export != nil {
		s.noteEnding(end.Export)
	}
}

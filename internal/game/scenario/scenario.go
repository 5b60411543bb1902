// Package scenario plays short scripts of moves, the form in which a bug report
// becomes a test. docs/reference/commands.md describes them.
package scenario

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"minofall/core"
	"minofall/internal/game/seat"
)

// Scenario is a starting position and the moves to play from it.
type Scenario struct {
	Name     json.RawMessage `json:"name"`
	Rules    string          `json:"rules"`
	Board    []string        `json:"board"`
	Queue    string          `json:"queue"`
	Seed     seed            `json:"seed"`
	Level    int             `json:"level"`
	Handling core.Handling   `json:"handling"`
	Moves    string          `json:"moves"`
}

// seed takes any 64-bit whole number, signed or not.
type seed uint64

func (s *seed) UnmarshalJSON(text []byte) error {
	var signed int64
	if json.Unmarshal(text, &signed) == nil {
		*s = seed(signed)
		return nil
	}
	return json.Unmarshal(text, (*uint64)(s))
}

// Parse reads one JSON object. Even with an error it returns the name, if there was one.
func Parse(line []byte) (Scenario, error) {
	s := Scenario{Handling: core.DefaultHandling()}
	name, err := Decode(line, &s)
	s.Name = name
	return s, err
}

// Decode reads one JSON object into a struct, with errors in plain words.
// It returns the object's name, even with an error.
func Decode(line []byte, into any) (name json.RawMessage, err error) {
	if !bytes.HasPrefix(bytes.TrimSpace(line), []byte("{")) {
		return nil, errors.New("the line is not a JSON object")
	}
	var named struct{ Name json.RawMessage }
	if err := json.Unmarshal(line, &named); err != nil {
		return nil, fmt.Errorf("the line is not valid JSON: %w", err)
	}
	err = json.Unmarshal(line, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("%s: expected %s, found %s", wrong.Field, describe(wrong.Type), wrong.Value)
	}
	return named.Name, err
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text"
	case reflect.Slice:
		return "a list"
	case reflect.Struct:
		return "an object"
	case reflect.Bool:
		return "true or false"
	default:
		return "a whole number"
	}
}

// Play runs the scenario as an endless marathon. findRules turns a name or a path into rules.
func (s *Scenario) Play(findRules func(string) (*core.Rules, error)) (State, error) {
	steps, err := parseMoves(s.Moves)
	if err != nil {
		return State{}, err
	}
	rules, err := findRules(cmp.Or(s.Rules, "modern"))
	if err != nil {
		return State{}, err
	}
	player, err := seat.New(seat.Setup{
		Mode: seat.Marathon, Rules: rules, Seed: uint64(s.Seed), Level: s.Level,
		Board: s.Board, Queue: s.Queue, Players: []seat.Player{{Handling: s.Handling}},
	}, 0)
	if err != nil {
		return State{}, err
	}
	var events []core.Event
	for _, step := range steps {
		events = step(&player, events[:0])
	}
	state := StateOf(&player)
	state.Name = s.Name
	return state, nil
}

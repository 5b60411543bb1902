// Package scenario plays short scripts of moves, the form in which a bug report
// becomes a test. docs/reference/commands.md describes them.
package scenario

import (
	"cmp"
	"encoding/json"

	"minofall/core"
	"minofall/internal/game/diagram"
	"minofall/internal/game/seat"
)

// Scenario is a starting position and the moves to play from it.
type Scenario struct {
	Name     json.RawMessage `json:"name"`
	Rules    string          `json:"rules"`
	Board    []string        `json:"board"`
	Queue    string          `json:"queue"`
	Hold     string          `json:"hold"`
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
// It refuses a misspelt key. Other unknown keys are ignored, which scripts have been promised.
func Parse(line []byte) (Scenario, error) {
	s := Scenario{Handling: core.DefaultHandling()}
	name, err := decode(line, &s, isMisspelt)
	s.Name = name
	return s, err
}

// Play runs the scenario as an endless marathon, or for the rules' goal if they have one.
// findRules turns a name or a path into rules.
func (s *Scenario) Play(findRules func(string) (*core.Rules, error)) (State, error) {
	steps, err := parseMoves(s.Moves)
	if err != nil {
		return State{}, err
	}
	rules, err := findRules(cmp.Or(s.Rules, "modern"))
	if err != nil {
		return State{}, err
	}
	setup := seat.Practice(core.Setup{
		Rules: rules, Handling: s.Handling, Seed: uint64(s.Seed), Level: s.Level,
		Board: s.Board, Queue: s.Queue, Hold: diagram.Diagram{Hold: s.Hold}.Held(),
	})
	if rules.Goal().IsSet() {
		setup.Mode = seat.Custom
	}
	player, err := seat.New(setup, 0)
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

// Package drill makes exercises without end. Each is a moment of a bot's game, with a goal, a solution and a rating.
package drill

import (
	"fmt"
	"strings"
)

// Kind is what a drill trains.
type Kind uint8

// The kinds.
const (
	FindSpin Kind = iota
	BuildSpin
	Dig
	Stack
	Repair
	Decide
	AnswerAttack
	PerfectClear
)

// Kinds returns every kind, in the order in which they are offered.
func Kinds() []Kind {
	return []Kind{FindSpin, BuildSpin, Dig, Stack, Repair, Decide, AnswerAttack, PerfectClear}
}

// ID names the kind in commands and stored files.
func (k Kind) ID() string {
	return [...]string{"spin", "build-spin", "dig", "stack", "repair", "decide", "attack", "perfect-clear"}[k]
}

// ParseKind returns the kind that has an ID.
func ParseKind(id string) (Kind, error) {
	var ids []string
	for _, kind := range Kinds() {
		if kind.ID() == id {
			return kind, nil
		}
		ids = append(ids, kind.ID())
	}
	return 0, fmt.Errorf("%q is not a kind of drill: choose from %s", id, strings.Join(ids, ", "))
}

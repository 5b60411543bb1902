package scenario

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"minofall/core"
	"minofall/internal/game/seat"
)

const maxWait = 24 * 60 * 60 * 1000

var errTooLong = errors.New("the waits add up to more than the limit of 24 hours")

// step plays one word of a script, and appends what happened to events.
type step func(s *seat.Seat, events []core.Event) []core.Event

// parseMoves reads every word before any is played, so that a bad script costs nothing.
func parseMoves(script string) ([]step, error) {
	var steps []step
	waited := 0
	for word := range strings.FieldsSeq(script) {
		number, isWait := strings.CutPrefix(word, "wait:")
		if !isWait {
			next, err := parseAction(word)
			if err != nil {
				return nil, err
			}
			steps = append(steps, next)
			continue
		}
		ms, err := strconv.ParseUint(number, 10, 31)
		switch {
		case errors.Is(err, strconv.ErrRange) || ms > uint64(maxWait-waited):
			return nil, errTooLong
		case err != nil:
			return nil, fmt.Errorf("%.40q needs a whole number of milliseconds, as in wait:250", word)
		}
		waited += int(ms)
		steps = append(steps, func(s *seat.Seat, events []core.Event) []core.Event {
			return s.AdvanceTo(s.Now()+int(ms), events)
		})
	}
	return steps, nil
}

func parseAction(word string) (step, error) {
	if move, ok := core.ParseMove(word); ok {
		return func(s *seat.Seat, events []core.Event) []core.Event { return s.Do(move, events) }, nil
	}
	if word[0] != '+' && word[0] != '-' {
		var moves []string
		for move := range core.MoveHold + 1 {
			moves = append(moves, move.String())
		}
		known := strings.Join(moves, ", ")
		return nil, fmt.Errorf("unknown move %.40q; use %s, +BUTTON, -BUTTON or wait:MS", word, known)
	}
	command := seat.Command{Verb: seat.Press}
	if word[0] == '-' {
		command.Verb = seat.Release
	}
	for ; command.Button <= core.Hold; command.Button++ {
		if command.Button.String() == word[1:] {
			return func(s *seat.Seat, events []core.Event) []core.Event { return s.Apply(command, events) }, nil
		}
	}
	return nil, fmt.Errorf("unknown button in %.40q; use left, right, soft, hard, cw, ccw, flip or hold", word)
}

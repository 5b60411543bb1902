package seat

import (
	"errors"
	"strings"

	"minofall/core"
)

// Import marks a game that another program played. Until it is taken over, its buttons are only
// shown and counted: the pieces move by Enact, and garbage comes by ReceiveWithHole.
type Import struct {
	// ID names the game by its content.
	ID     string          `json:"id"`
	Rounds []ImportedRound `json:"rounds"`
	// LeftOut is the rounds of the original that could not be imported.
	LeftOut []LeftOut `json:"left_out,omitempty"`
	// Wins is each seat's wins in the original, counting the rounds that were left out.
	Wins []int `json:"wins,omitempty"`
	// Score is the original's own score of a solo game.
	Score int64 `json:"score,omitempty"`
}

// ImportedRound is one round of an import. A solo game has one.
type ImportedRound struct {
	// Number is its place in the original, from 0.
	Number int `json:"number"`
	// Queues has the pieces of each seat, or just one queue if they share it.
	Queues []string `json:"queues"`
}

// LeftOut says why a round was not imported. Number is its place in the original, from 0.
type LeftOut struct {
	Number int    `json:"number"`
	Reason string `json:"reason"`
}

func (i *Import) check() error {
	if i == nil {
		return nil
	}
	for _, round := range i.Rounds {
		if len(round.Queues) == 0 || strings.Trim(strings.Join(round.Queues, ""), "IOTSZJL") != "" {
			return errors.New("an imported round has no queue of pieces")
		}
	}
	return nil
}

// queue returns the letters of a seat's first pieces in a round.
func (s *Setup) queue(seat, round int) string {
	if s.Import == nil || round >= len(s.Import.Rounds) {
		return s.Queue
	}
	queues := s.Import.Rounds[round].Queues
	return queues[min(seat, len(queues)-1)]
}

// RoundNumber counts the rounds from 1. An import keeps the numbers of its original, of which some may be missing.
func (s *Setup) RoundNumber(round int) int {
	if s.Import != nil && round < len(s.Import.Rounds) {
		return s.Import.Rounds[round].Number + 1
	}
	return round + 1
}

// SeatNamed returns the first seat whose player has a name, in any letter case.
func (s *Setup) SeatNamed(name string) (seat int, found bool) {
	for seat, p := range s.Players {
		if name != "" && strings.EqualFold(p.Name, name) {
			return seat, true
		}
	}
	return 0, false
}

// Claim makes the seat with a name the player's own, if this is an import that has one.
func (s *Setup) Claim(name string) {
	if seat, found := s.SeatNamed(name); found && s.Import != nil {
		s.Seat, s.Watched = seat, false
	}
}

// followsImport reports whether the game still does only what its journal's facts say.
func (s *Seat) followsImport() bool { return s.setup.Import != nil && !s.takenOver }

func (s *Seat) obeyImport(c *Command, events []core.Event) []core.Event {
	if !s.followsImport() || s.inBreak {
		return events
	}
	s.untouched = false
	if c.Verb == ReceiveWithHole {
		s.game.ReceiveWithHole(c.Garbage.Rows, c.Garbage.Hole, c.Garbage.Wait)
		s.stats.Received += c.Garbage.Rows
		return events
	}
	return s.game.Enact(c.Fact, events)
}

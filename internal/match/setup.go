package match

import (
	"errors"
	"fmt"
	"slices"

	"minofall/core"
)

// Mode is what a match is played for.
type Mode string

// The modes. Each says what Setup.Goal counts.
const (
	Marathon Mode = "marathon" // lines; 0 plays to the rules' own end
	Sprint   Mode = "sprint"   // lines
	Ultra    Mode = "ultra"    // minutes
	Dig      Mode = "dig"      // rows of garbage
	Zen      Mode = "zen"      // nothing
	Versus   Mode = "versus"   // rounds to win
)

// SoloModes returns the modes for one player, in menu order.
func SoloModes() []Mode { return []Mode{Marathon, Sprint, Ultra, Dig, Zen} }

// Goals returns the goals that menus offer for a mode.
func (m Mode) Goals() []int {
	switch m {
	case Marathon:
		return []int{150, 0}
	case Sprint:
		return []int{20, 40, 100}
	case Ultra:
		return []int{2, 3}
	case Dig:
		return []int{10, 18, 100}
	case Versus:
		return []int{1, 2, 3, 5, 7}
	default:
		return []int{0}
	}
}

// UsualGoal returns the goal of a player who has not chosen one.
func (m Mode) UsualGoal(rules *core.Rules) int {
	switch m {
	case Marathon:
		return rules.Traits().MarathonLines
	case Sprint:
		return 40
	case Ultra, Versus:
		return 2
	case Dig:
		return 10
	default:
		return 0
	}
}

// IsRace reports whether the mode is a race, in which less time beats more points.
func (m Mode) IsRace() bool { return m == Sprint || m == Dig }

// HasStartOptions is false for the modes whose records only compare if everyone starts alike.
func (m Mode) HasStartOptions() bool { return m == Marathon || m == Zen }

// MaxSeats is the most players that a match has.
const MaxSeats = 2

const maxGoal = 10_000

// Setup is everything that a match starts from. It is stored in replays.
type Setup struct {
	Mode      Mode        `json:"mode"`
	Rules     *core.Rules `json:"-"`
	Goal      int         `json:"goal"`
	Seed      uint64      `json:"seed"`
	Level     int         `json:"level"`
	NoGravity bool        `json:"no_gravity,omitempty"`
	Board     []string    `json:"board,omitempty"`
	Queue     string      `json:"queue,omitempty"`
	Players   []Player    `json:"players"`
}

// Player is whoever sits in one seat.
type Player struct {
	Handling core.Handling `json:"handling"`
	// Rubble is the rows of garbage that the player starts each round on.
	Rubble int `json:"rubble,omitempty"`
	// Strength is that of the computer player, or zero for a person.
	Strength int `json:"strength,omitempty"`
	// Name picks an outside bot from the player's settings. It is never a command itself.
	Name string `json:"name,omitempty"`
}

// IsBot reports whether a program plays this seat.
func (p Player) IsBot() bool { return p.Strength > 0 }

// OwnSeat returns the first seat that a person plays, or the first of all if none does.
func (s *Setup) OwnSeat() int {
	return max(slices.IndexFunc(s.Players, func(p Player) bool { return !p.IsBot() }), 0)
}

func (s *Setup) check() error {
	seats := 1
	if s.Mode == Versus {
		seats = MaxSeats
	}
	switch {
	case s.Mode != Versus && !slices.Contains(SoloModes(), s.Mode):
		return fmt.Errorf("unknown mode %q", s.Mode)
	case len(s.Players) != seats:
		return fmt.Errorf("%s takes %d players, not %d", s.Mode, seats, len(s.Players))
	case s.Goal < 0 || s.Goal > maxGoal:
		return fmt.Errorf("the goal must be from 0 to %d, not %d", maxGoal, s.Goal)
	case s.Goal == 0 && s.Mode != Marathon && s.Mode != Zen:
		return errors.New(string(s.Mode) + " needs a goal")
	}
	return nil
}

// game returns one seat's setup for a round. Every seat gets the same seed, and so the same pieces.
func (s *Setup) game(seat, round int, handling core.Handling) core.Setup {
	setup := core.Setup{
		Rules: s.Rules, Handling: handling, Seed: s.Seed + uint64(round)<<32, Level: s.Level,
		Queue: s.Queue, Board: s.Board, Rubble: s.Players[seat].Rubble,
		NoGravity: s.NoGravity, NoTopOut: s.Mode == Zen,
	}
	if s.Mode == Dig {
		setup.Dig = s.Goal
	}
	return setup
}

package seat

import (
	"errors"
	"fmt"
	"slices"

	"minofall/core"
)

// Setup is everything that a game starts from. It is stored in replays.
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
	// CarryIn has the buttons held through a break act on the next round as core.Game.CarryIn says.
	// Without it a held direction or soft drop is simply pressed again, and the rest do nothing.
	CarryIn bool `json:"carry_in,omitempty"`
	// FirstTry marks the one game of its day that is ranked, in a mode that is played once a day.
	FirstTry bool `json:"first_try,omitempty"`
	// Online says that each seat was played on its own machine and clock, with a server as the referee.
	Online bool `json:"online,omitempty"`
	// Import is set if another program played the game, or its start.
	Import *Import `json:"import,omitempty"`
	// Seat is, online or in an import, the one that this machine's player played. Watched says that none was.
	Seat    int  `json:"seat,omitempty"`
	Watched bool `json:"watched,omitempty"`
	// Start, if set, is the game to play in place of the mode's. It is never stored.
	Start *core.Setup `json:"-"`
	// From, if set, is a game under way to go on with instead. It is never stored.
	From *core.Game `json:"-"`
}

// Practice returns a setup that plays a game as given, with no goal. It cannot be recorded.
func Practice(game core.Setup) Setup {
	return Setup{
		Mode: Marathon, Rules: game.Rules, NoGravity: game.NoGravity,
		Players: []Player{{Handling: game.Handling}}, Start: &game,
	}
}

// PracticeFrom is Practice for a copy of a game under way.
func PracticeFrom(game core.Game, handling core.Handling) Setup {
	return Setup{Mode: Marathon, Rules: game.Rules(), Players: []Player{{Handling: handling}}, From: &game}
}

// Player is whoever sits in one seat.
type Player struct {
	Handling core.Handling `json:"handling"`
	// Rubble is the rows of garbage that the player starts each round on.
	Rubble int `json:"rubble,omitempty"`
	// Attack is the percent of the usual attack that the player sends and cancels with. Zero means 100.
	Attack int `json:"attack,omitempty"`
	// Strength is that of the computer player, or zero for a person.
	Strength int `json:"strength,omitempty"`
	// Name is a person's name online, or picks an outside bot from the player's settings. It is never a command itself.
	Name string `json:"name,omitempty"`
	// Key is a person's public key online, which stays the same when their name changes. It may be empty.
	Key string `json:"key,omitempty"`
	// Team is 1 or 2, or zero for a player who is against all the others.
	Team int `json:"team,omitempty"`
}

// Allies reports whether two seats are the same, or in one team.
func (s *Setup) Allies(a, b int) bool {
	return a == b || (s.Players[a].Team != 0 && s.Players[a].Team == s.Players[b].Team)
}

// Side returns the first of a seat's allies, which stands for them all.
func (s *Setup) Side(seat int) (first int) {
	for !s.Allies(first, seat) {
		first++
	}
	return first
}

func (s *Setup) hasOpponents() bool {
	for seat := range s.Players {
		if !s.Allies(0, seat) {
			return true
		}
	}
	return false
}

// ScalesAttacks reports whether any player's attack is more or less than the usual.
func (s *Setup) ScalesAttacks() bool {
	return slices.ContainsFunc(s.Players, func(p Player) bool { return p.Attack != 0 })
}

// IsBot reports whether a program plays this seat.
func (p Player) IsBot() bool { return p.Strength > 0 }

// ShortName returns as much of the name as is ever shown. One from a replay's file may be of any length.
func (p Player) ShortName() string {
	const mostCharacters = 32
	count := 0
	for end := range p.Name {
		count++
		if count > mostCharacters {
			return p.Name[:end]
		}
	}
	return p.Name
}

// PlayedHere reports whether a seat is the one whose play counts as that of this machine's player.
func (s *Setup) PlayedHere(seat int) bool {
	return seat == s.OwnSeat() && !s.Players[seat].IsBot() && !s.Watched
}

// OwnSeat returns the first seat that a person plays, or the first of all if none does.
// Online or in an import, it is Seat.
func (s *Setup) OwnSeat() int {
	if s.Online || s.Import != nil {
		return s.Seat
	}
	return max(slices.IndexFunc(s.Players, func(p Player) bool { return !p.IsBot() }), 0)
}

func (s *Setup) check() error {
	spec, players := s.Mode.row(), len(s.Players)
	switch {
	case spec == nil:
		return fmt.Errorf("unknown mode %q", s.Mode)
	case players != spec.MinSeats && spec.MinSeats == spec.MaxSeats:
		return fmt.Errorf("%s takes %d players, not %d", s.Mode, spec.MinSeats, players)
	case players < spec.MinSeats || players > spec.MaxSeats:
		return fmt.Errorf("%s takes %d to %d players, not %d", s.Mode, spec.MinSeats, spec.MaxSeats, players)
	case s.Goal < 0 || s.Goal > MaxGoal:
		return fmt.Errorf("the goal must be from 0 to %d, not %d", MaxGoal, s.Goal)
	case s.Goal == 0 && !spec.Endless:
		return fmt.Errorf("%s needs a goal", s.Mode)
	case s.Seat < 0 || s.Seat >= players:
		return fmt.Errorf("there is no seat %d among %d", s.Seat, players)
	case s.Online && spec.Unit != Rounds:
		return fmt.Errorf("%s cannot be played online", s.Mode)
	case s.Online && s.Import != nil:
		return errors.New("an imported game cannot be played online")
	case spec.Unit == Rounds && !s.hasOpponents():
		return errors.New("every player is in the same team")
	}
	return s.Import.check()
}

// game returns one seat's setup for a round. Every seat gets the same seed, and so the same pieces.
func (s *Setup) game(seat, round int, handling core.Handling) core.Setup {
	if s.Start != nil {
		start := *s.Start
		start.Handling, start.ForGoal = handling, s.Mode.Spec().Custom
		if start.ForGoal && len(start.Board) == 0 {
			start.Dig = rowsToDig(s.Rules)
		}
		return start
	}
	spec := s.Mode.row()
	setup := core.Setup{
		Rules: s.Rules, Handling: handling, Seed: s.Seed + uint64(round)<<32, Level: s.Level,
		Queue: s.queue(seat, round), Board: s.Board, Rubble: s.Players[seat].Rubble,
		AttackPercent: s.Players[seat].Attack,
		NoGravity:     s.NoGravity, NoTopOut: spec.Practice, Race: spec.Ranking == ByTime, Versus: spec.Unit == Rounds,
		ForGoal: spec.Custom,
	}
	if len(setup.Board) == 0 {
		setup.Board = spec.board
	}
	if spec.Unit == Rows {
		setup.Dig = s.Goal
	}
	if spec.Custom {
		setup.Dig = rowsToDig(s.Rules)
	}
	return setup
}

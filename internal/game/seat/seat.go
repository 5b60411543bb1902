// Package seat is one place in a game: a player's game, with its own clock, goal, stats and
// undo. A seat knows nothing of any other. Whatever they do to it arrives as a Command.
package seat

import (
	"fmt"

	"minofall/core"
	"minofall/internal/game/finesse"
)

// Outcome is how a game ended.
type Outcome string

// The outcomes. They are stored with the records.
const (
	Playing   Outcome = ""
	Reached   Outcome = "reached" // the goal
	ToppedOut Outcome = "topped-out"
	Failed    Outcome = "failed" // the rules' goal; see Failure
	Stopped   Outcome = "stopped"
	Forfeited Outcome = "forfeited"
)

// Seat is one player's place in a game. Assigning it makes an independent copy, because nothing that it
// points to is ever changed.
type Seat struct {
	setup *Setup
	spec  *Spec
	judge *finesse.Judge
	index int // in setup.Players

	now      int
	deadline int
	outcome  Outcome
	handling core.Handling
	buttons  buttons
	// untouched is set until time passes in the first game, or a command acts on it. CarryIn does not count.
	untouched bool

	risen, nextRise int // in a mode whose garbage rises by the clock

	takenOver bool
	copied    Copied

	inBreak            bool
	absent, noShow     bool
	round, wins, place int
	nextGame           *core.Game // dealt for NextGame, when first asked for in a break
	played             int        // the milliseconds for which it has been in a round
	earlierRounds      Tally

	aim       Aim // online
	exchanges [MaxPlayers]exchange

	game    core.Game
	stats   Stats
	fading  *Fading
	history history
}

// New starts the game of one of the setup's players.
func New(setup Setup, index int) (Seat, error) {
	if err := setup.check(); err != nil {
		return Seat{}, err
	}
	if index < 0 || index >= len(setup.Players) {
		return Seat{}, fmt.Errorf("there is no seat %d among %d", index, len(setup.Players))
	}
	rules, err := setup.Mode.RulesFor(setup.Rules)
	if err != nil {
		return Seat{}, err
	}
	setup.Rules, setup.Mode = rules, setup.Mode.For(rules)
	s := Seat{setup: &setup, spec: setup.Mode.row(), index: index, untouched: true}
	s.handling = setup.Players[index].Handling
	s.deadline = s.TimeAllowed()
	s.aim.Target = s.firstTarget()
	if s.spec.Rising {
		s.nextRise = RiseInterval(0)
	}
	if err := s.deal(); err != nil {
		return Seat{}, err
	}
	switch {
	case s.spec.Practice:
		s.history.remember(&s)
	case s.game.Over() && !s.HasRounds():
		s.outcome = ToppedOut // the starting board left no room
	}
	return s, nil
}

// deal starts the game of the current round.
func (s *Seat) deal() error {
	game, err := core.New(s.setup.game(s.index, s.round, s.handling))
	if err != nil {
		return err
	}
	if s.setup.From != nil {
		game = *s.setup.From
	}
	s.game, s.fading = game, nil
	first, _ := game.Piece()
	if s.judge == nil { // made only now, since core.New has checked the rules
		s.judge = finesse.NewJudge(s.setup.Rules, s.setup.NoGravity)
	}
	s.stats.finesse = finesse.Counter{}
	s.stats.splits.sectionTarget, _ = game.Section()
	s.judge.Spawn(&s.stats.finesse, first, &s.game, s.now)
	return nil
}

// Setup returns what the seat started from, with the rules as its mode plays them. The caller must not change it.
func (s *Seat) Setup() *Setup { return s.setup }

// Game returns the game, for reading.
func (s *Seat) Game() *core.Game { return &s.game }

// Stats returns the totals over all rounds.
func (s *Seat) Stats() *Stats { return &s.stats }

// Handling returns the handling in force.
func (s *Seat) Handling() core.Handling { return s.handling }

// Now returns the seat's clock, in milliseconds.
func (s *Seat) Now() int { return s.now }

// TimeAllowed returns how many milliseconds the game may last, or zero if the clock does not end it.
func (s *Seat) TimeAllowed() int {
	switch {
	case s.spec.Custom:
		return customDeadline(s.setup.Rules.Goal())
	case s.spec.Unit == Minutes:
		return s.setup.Goal * 60_000
	default:
		return 0
	}
}

// Deadline returns the time at which the game ends, or zero if the clock does not end it.
func (s *Seat) Deadline() int { return s.deadline }

// Outcome returns how play ended for this seat, or Playing.
func (s *Seat) Outcome() Outcome { return s.outcome }

// Over reports whether play has ended for this seat. Its clock stops there.
func (s *Seat) Over() bool { return s.outcome != Playing }

// AdvanceTo lets time pass until the clock reads ms, and appends what happened to events.
func (s *Seat) AdvanceTo(ms int, events []core.Event) []core.Event {
	for s.now < ms && s.outcome == Playing {
		events = s.Step(ms, events)
	}
	return events
}

// Step is AdvanceTo, except that it stops early after a millisecond in which a piece locks or the game ends.
// It goes a millisecond at a time, so that the clock stops exactly when the goal is met.
func (s *Seat) Step(ms int, events []core.Event) []core.Event {
	waiting := s.isIdle() || (s.game.Over() && s.HasRounds() && !s.untouched)
	if waiting && !s.Over() {
		s.now = max(s.now, ms)
	}
	for pieces := s.stats.Pieces; s.now < ms && s.outcome == Playing && s.stats.Pieces == pieces; {
		s.now++
		s.played++
		s.untouched = false
		from := len(events)
		if s.followsImport() {
			s.game.Wait(1)
		} else {
			events = s.game.Advance(1, events)
		}
		if len(events) > from {
			s.observe(events[from:])
		}
		if s.now == s.nextRise && s.outcome == Playing {
			events = s.rise(events)
		}
		if s.now == s.deadline && s.outcome == Playing {
			s.outcome = s.atLimit(OutOfTime, s.spec.Ranking == ByTime)
		}
		if s.game.Over() {
			break
		}
	}
	return events
}

// observe counts the game's newest events, and checks whether they end the seat's play.
func (s *Seat) observe(events []core.Event) {
	if len(events) == 0 {
		return
	}
	s.fading = s.fading.After(&s.game, events)
	locked := false
	for i := range events {
		e := &events[i]
		s.count(e, events[i+1:])
		locked = locked || e.Type == core.Locked
	}
	switch {
	case s.HasRounds():
		// Only the referee can end the match.
	case s.spec.Custom:
		s.outcome = s.customOutcome()
	case locked && s.spec.goalMet(s):
		s.outcome = Reached
	case s.game.Over():
		s.outcome = ToppedOut
	}
	if s.outcome == Playing && s.AllowsUndo() {
		s.history.follow(s)
	}
}

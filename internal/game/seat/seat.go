// Package seat is one place in a game: a player's game, with its own clock, goal, stats and
// undo. A seat knows nothing of any other. Whatever they do to it arrives as a Command.
package seat

import (
	"fmt"

	"minofall/core"
	"minofall/internal/game/finesse"
)

// Outcome is how a match ended.
type Outcome string

// The outcomes. They are stored with the records.
const (
	Playing   Outcome = ""
	Reached   Outcome = "reached" // the goal
	ToppedOut Outcome = "topped-out"
	Stopped   Outcome = "stopped"
	Forfeited Outcome = "forfeited"
)

// Seat is one seat. Assigning it makes an independent copy, because nothing that it
// points to is ever changed.
type Seat struct {
	setup *Setup
	spec  *Spec
	judge *finesse.Judge
	seat  int // in setup.Players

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
	round, wins, place int
	nextGame           *core.Game // dealt for NextGame, when first asked for in a break

	aim       Aim // online
	exchanges [MaxPlayers]exchange

	game    core.Game
	stats   Stats
	history history
}

// New starts the match of one of the setup's players.
func New(setup Setup, seat int) (Seat, error) {
	if err := setup.check(); err != nil {
		return Seat{}, err
	}
	if seat < 0 || seat >= len(setup.Players) {
		return Seat{}, fmt.Errorf("there is no seat %d among %d", seat, len(setup.Players))
	}
	var err error
	if setup.Rules, err = setup.Mode.RulesFor(setup.Rules); err != nil {
		return Seat{}, err
	}
	m := Seat{setup: &setup, spec: setup.Mode.row(), seat: seat, handling: setup.Players[seat].Handling, untouched: true}
	if m.spec.Unit == Minutes {
		m.deadline = setup.Goal * 60_000
	}
	m.aim.Target = m.firstTarget()
	if m.spec.Rising {
		m.nextRise = RiseInterval(0)
	}
	if err := m.deal(); err != nil {
		return Seat{}, err
	}
	switch {
	case m.spec.Practice:
		m.history.remember(&m)
	case m.game.Over() && !m.HasRounds():
		m.outcome = ToppedOut // the starting board left no room
	}
	return m, nil
}

// deal starts the game of the current round.
func (m *Seat) deal() error {
	game, err := core.New(m.setup.game(m.seat, m.round, m.handling))
	if err != nil {
		return err
	}
	if m.setup.From != nil {
		game = *m.setup.From
	}
	m.game = game
	first, _ := game.Piece()
	if m.judge == nil { // only core.New can tell that the rules are there to be read
		m.judge = finesse.NewJudge(m.setup.Rules, m.setup.NoGravity)
	}
	m.stats.finesse = finesse.Counter{}
	m.stats.splits.sectionTarget, _ = game.Section()
	m.judge.Spawn(&m.stats.finesse, first, &m.game, m.now)
	return nil
}

// Setup returns what the match started from, with the rules as its mode plays them. The caller must not change it.
func (m *Seat) Setup() *Setup { return m.setup }

// Game returns the game, for reading.
func (m *Seat) Game() *core.Game { return &m.game }

// Stats returns the totals over all rounds.
func (m *Seat) Stats() *Stats { return &m.stats }

// Handling returns the handling in force.
func (m *Seat) Handling() core.Handling { return m.handling }

// Now returns the seat's clock, in milliseconds.
func (m *Seat) Now() int { return m.now }

// Deadline returns the time at which the match ends, or zero if the clock does not end it.
func (m *Seat) Deadline() int { return m.deadline }

// Outcome returns how the match ended for this seat, or Playing.
func (m *Seat) Outcome() Outcome { return m.outcome }

// Over reports whether the match has ended for this seat. Its clock stops there.
func (m *Seat) Over() bool { return m.outcome != Playing }

// AdvanceTo lets time pass until the clock reads ms, and appends what happened to events.
func (m *Seat) AdvanceTo(ms int, events []core.Event) []core.Event {
	for m.now < ms && m.outcome == Playing {
		events = m.Step(ms, events)
	}
	return events
}

// Step is AdvanceTo, except that it stops early after a millisecond in which a piece locks or the game ends.
// It goes a millisecond at a time, so that the clock stops exactly when the goal is met.
func (m *Seat) Step(ms int, events []core.Event) []core.Event {
	if waiting := m.inBreak || (m.game.Over() && m.HasRounds() && !m.untouched); waiting && !m.Over() {
		m.now = max(m.now, ms)
	}
	for pieces := m.stats.Pieces; m.now < ms && m.outcome == Playing && m.stats.Pieces == pieces; {
		m.now++
		m.untouched = false
		from := len(events)
		if events = m.game.Advance(1, events); len(events) > from {
			m.observe(events[from:])
		}
		if m.now == m.nextRise && m.outcome == Playing {
			events = m.rise(events)
		}
		if m.now == m.deadline && m.outcome == Playing {
			m.outcome = Reached
		}
		if m.game.Over() {
			break
		}
	}
	return events
}

// observe counts the game's newest events, and checks whether they end the match.
func (m *Seat) observe(events []core.Event) {
	if len(events) == 0 {
		return
	}
	locked := false
	for i := range events {
		e := &events[i]
		m.count(e, events[i+1:])
		locked = locked || e.Type == core.Locked
	}
	switch {
	case m.HasRounds():
		// Only the referee can end the match.
	case locked && m.spec.goalMet(m):
		m.outcome = Reached
	case m.game.Over():
		m.outcome = ToppedOut
	case m.AllowsUndo():
		m.history.follow(m)
	}
}

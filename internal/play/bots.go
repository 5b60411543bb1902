package play

import (
	"context"
	"fmt"
	"time"

	"minofall/internal/bot"
	"minofall/internal/match"
)

// closeWait is how long Close waits for the minds to let go of what they hold. It outlasts
// the time that an outside bot is given to quit, so none is left behind when the game ends.
const closeWait = 400 * time.Millisecond

// Pace is how fast a bot plays.
type Pace struct {
	// PiecesPerSecond is what it aims at; zero is as fast as it can. It plays faster
	// when gravity would take the piece from it, and slower when the rules hold it up.
	PiecesPerSecond float64
	// Thinking is the real time allowed for each move. Zero leaves that to the mind's own budget.
	Thinking time.Duration
}

// PaceOf returns the pace of the built-in bot at a strength, which is brought into range.
func PaceOf(strength int) Pace {
	paces := [bot.MaxStrength]float64{0.35, 0.5, 0.7, 0.9, 1.15, 1.45, 1.8, 2.25, 2.8, 3.5}
	return Pace{PiecesPerSecond: paces[min(max(strength, 1), bot.MaxStrength)-1]}
}

func (p Pace) millisPerPiece() int {
	if p.PiecesPerSecond > 0 {
		return int(min(max(1000/p.PiecesPerSecond+0.5, 1), 60_000))
	}
	return 1
}

// crew is the bots of one match.
type crew struct {
	pilots   [match.MaxSeats]*pilot
	headless bool
	fault    error
}

// controls is all that a bot may do with a match: look at it, and send commands.
type controls interface {
	Match() *match.Match
	Apply(match.Command)
}

// Seat gives a seat to a mind, which then plays it by pressing buttons. The seat's
// player should have [bot.Handling]. The session closes the mind in Close.
func (s *Session) Seat(seat int, mind bot.Mind, pace Pace) {
	if old := s.crew.pilots[seat]; old != nil {
		old.thinker.dismiss()
	}
	s.crew.pilots[seat] = newPilot(seat, mind, pace)
}

// Headless makes Advance wait for each thought, which then takes no game time, so that a run repeats exactly.
func (s *Session) Headless() { s.crew.headless = true }

// Fault returns why a bot forfeited, or nil if none has.
func (s *Session) Fault() error { return s.crew.fault }

// Close stops the bots and closes their minds. One that is slow about it is left
// to finish in the background, unless the session is headless.
func (s *Session) Close() { s.crew.dismiss() }

func (c *crew) dismiss() {
	var closing []<-chan struct{}
	for seat, p := range c.pilots {
		if p != nil {
			closing, c.pilots[seat] = append(closing, p.thinker.dismiss()), nil
		}
	}
	patience := context.Background()
	if !c.headless {
		var cancel context.CancelFunc
		patience, cancel = context.WithTimeout(patience, closeWait)
		defer cancel()
	}
	for _, closed := range closing {
		select {
		case <-closed:
		case <-patience.Done():
		}
	}
}

// act lets each bot do what is due in this millisecond.
func (c *crew) act(game controls) {
	for seat, p := range c.pilots {
		if p == nil || game.Match().Over() {
			continue
		}
		if err := p.act(game, c.headless); err != nil {
			c.fault = err
			game.Apply(match.Command{Verb: match.Forfeit, Seat: seat})
		}
	}
}

// stride returns how far the match may go, up to ms, before the bots look at it again.
func (c *crew) stride(ms int) int {
	if c.pilots != [match.MaxSeats]*pilot{} {
		return 1
	}
	return ms
}

// idle returns how many milliseconds, up to limit, pass before a bot may do something.
func (c *crew) idle(m *match.Match, limit int) int {
	for _, p := range c.pilots {
		if p != nil && !m.Over() && !m.InBreak() {
			limit = min(limit, p.idle(m, limit))
		}
	}
	return limit
}

// unrecorded is a match without a journal.
type unrecorded struct {
	match match.Match
	log   match.Log
}

func (u *unrecorded) Match() *match.Match   { return &u.match }
func (u *unrecorded) Apply(c match.Command) { u.match.Apply(c, &u.log) }

// Rehearse has a mind play a solo match, headless, until it ends or enough says so
// after a piece. No journal is kept, so its limits do not apply. The mind is closed.
func Rehearse(setup match.Setup, mind bot.Mind, pace Pace, enough func(*match.Match) bool) (*match.Match, error) {
	c := crew{headless: true}
	c.pilots[0] = newPilot(0, mind, pace)
	defer c.dismiss()
	m, err := match.New(setup)
	if err != nil {
		return nil, fmt.Errorf("setting up the game: %w", err)
	}
	u := &unrecorded{match: m}
	for asked := -1; !u.match.Over(); c.act(u) {
		if pieces := u.match.Stats(0).Pieces; pieces != asked {
			asked = pieces
			if enough(&u.match) {
				break
			}
		}
		u.log.Reset()
		u.match.AdvanceTo(u.match.Now()+1, &u.log)
	}
	return &u.match, c.fault
}

// BotPlayer returns the player for a seat that a bot of some strength will take.
func BotPlayer(strength int) match.Player {
	return match.Player{Handling: bot.Handling(), Strength: strength}
}

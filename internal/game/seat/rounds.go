package seat

import "minofall/core"

// HasRounds reports whether a referee decides the match, round by round. A top-out
// then ends only the game, and the seat waits to be told what follows.
func (m *Seat) HasRounds() bool { return m.spec.Unit == Rounds }

// Round returns the number of the round being played or just ended, from 0.
func (m *Seat) Round() int { return m.round }

// InBreak reports whether the seat's round has ended and its next has not begun.
func (m *Seat) InBreak() bool { return m.inBreak }

// Wins returns how many rounds the seat has won.
func (m *Seat) Wins() int { return m.wins }

// Place returns the seat's place in the latest round, or in the match once that is decided.
// It is 0 until the first round ends.
func (m *Seat) Place() int { return m.place }

// Sent returns the rows of garbage that the seat has sent in all, after cancelling.
func (m *Seat) Sent() int { return m.stats.Sent }

// NextGame returns the coming round's game as it will be dealt, for reading. Outside a break it
// returns the game in play. It allocates only the first time in each break.
func (m *Seat) NextGame() *core.Game {
	if !m.inBreak {
		return &m.game
	}
	if m.nextGame == nil {
		game, _ := core.New(m.setup.game(m.seat, m.round+1, m.handling)) // the first round has proved the setup good
		m.nextGame = &game
	}
	return m.nextGame
}

func (m *Seat) obeyReferee(c *Command, events []core.Event) []core.Event {
	switch {
	case !m.HasRounds():
	case c.Verb == ReceiveGarbage && !m.inBreak:
		m.untouched = false
		m.game.Receive(c.Garbage.Rows)
	case c.Verb == ReceiveAttack && !m.inBreak && m.isOpponent(c.Garbage.From):
		m.untouched = false
		m.receiveAttack(c.Garbage)
	case c.Verb == Retarget && m.isOpponent(c.Aim.Target):
		m.aim = c.Aim
	case c.Verb == EndRound && !m.inBreak:
		m.untouched, m.inBreak, m.place = false, true, c.Place
		if c.Won {
			m.wins++
		}
	case c.Verb == StartRound && m.inBreak:
		return m.startRound(events)
	case c.Verb == EndMatch:
		m.inBreak, m.place, m.outcome = false, c.Place, Reached
	}
	return events
}

// startRound deals a new game. See Setup.CarryIn for the buttons that are still held.
func (m *Seat) startRound(events []core.Event) []core.Event {
	m.inBreak, m.nextGame = false, nil
	m.round++
	clear(m.exchanges[:])
	_ = m.deal() // the first round has proved the setup good
	if m.setup.CarryIn {
		return m.beginWithHeldButtons(events)
	}
	for _, b := range [...]core.Button{core.Left, core.Right, core.SoftDrop} {
		if m.Pressed(b) {
			events = m.Apply(Command{Verb: Press, Button: b}, events)
		}
	}
	return events
}

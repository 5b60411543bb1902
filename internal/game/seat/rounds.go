package seat

import "minofall/core"

// HasRounds reports whether a referee decides the match, round by round. A top-out
// then ends only the game, and the seat waits to be told what follows.
func (s *Seat) HasRounds() bool { return s.spec.Unit == Rounds }

// Round returns the number of the round being played or just ended, from 0.
func (s *Seat) Round() int { return s.round }

// InBreak reports whether the seat's round has ended and its next has not begun.
func (s *Seat) InBreak() bool { return s.inBreak }

// Absent reports whether the seat's player lost the server during the round being played or just ended.
func (s *Seat) Absent() bool { return s.absent }

// NoShow reports whether the seat forfeited because its player did not come back in time.
func (s *Seat) NoShow() bool { return s.noShow }

// Out reports whether the seat has no more part in its round: its game is over, or it is absent.
func (s *Seat) Out() bool { return s.absent || s.game.Over() }

// isIdle reports whether the game stands still until the next round. Buttons are only noted meanwhile.
func (s *Seat) isIdle() bool { return s.inBreak || s.absent }

func (s *Seat) markAbsent(verb Verb) {
	if !s.setup.Online {
		return
	}
	s.absent, s.untouched, s.buttons.down = true, false, 0
	if verb == NoShow {
		s.outcome, s.noShow = Forfeited, true
	}
}

// Wins returns how many rounds the seat has won.
func (s *Seat) Wins() int { return s.wins }

// Place returns the seat's place in the latest round, or in the match once that is decided.
// It is 0 until the first round ends.
func (s *Seat) Place() int { return s.place }

// Sent returns the rows of garbage that the seat has sent in all, after cancelling.
func (s *Seat) Sent() int { return s.stats.Sent }

// NextGame returns the coming round's game as it will be dealt, for reading. Outside a break it
// returns the game in play. It allocates only the first time in each break.
func (s *Seat) NextGame() *core.Game {
	if !s.inBreak {
		return &s.game
	}
	if s.nextGame == nil {
		game, _ := core.New(s.setup.game(s.index, s.round+1, s.handling)) // the first round has proved the setup good
		s.nextGame = &game
	}
	return s.nextGame
}

func (s *Seat) obeyReferee(c *Command, events []core.Event) []core.Event {
	switch {
	case !s.HasRounds():
	case c.Verb == ReceiveGarbage && !s.inBreak:
		s.untouched = false
		s.game.Receive(c.Garbage.Rows)
		s.stats.Received += c.Garbage.Rows
	case c.Verb == ReceiveAttack && !s.isIdle() && s.isOpponent(c.Garbage.From):
		s.untouched = false
		s.receiveAttack(c.Garbage)
	case c.Verb == Retarget && s.isOpponent(c.Aim.Target):
		s.aim = c.Aim
	case c.Verb == EndRound && !s.inBreak:
		s.untouched, s.inBreak, s.place = false, true, c.Place
		if c.Won {
			s.wins++
		}
	case c.Verb == StartRound && s.inBreak:
		return s.startRound(events)
	case c.Verb == EndMatch:
		s.inBreak, s.place, s.outcome = false, c.Place, Reached
	}
	return events
}

// startRound deals a new game. See Setup.CarryIn for the buttons that are still held.
func (s *Seat) startRound(events []core.Event) []core.Event {
	s.inBreak, s.absent, s.nextGame = false, false, nil
	s.round++
	s.earlierRounds = s.Total()
	clear(s.exchanges[:])
	_ = s.deal() // the first round has proved the setup good
	if s.setup.CarryIn {
		return s.beginWithHeldButtons(events)
	}
	for _, b := range [...]core.Button{core.Left, core.Right, core.SoftDrop} {
		if s.Pressed(b) {
			events = s.Apply(Command{Verb: Press, Button: b}, events)
		}
	}
	return events
}

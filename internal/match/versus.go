package match

import "minofall/core"

// Nobody is the winner of a draw, and of anything not yet decided.
const Nobody = -1

// roundBreak is the pause between two rounds, in milliseconds.
const roundBreak = 3000

type rounds struct {
	played   int
	wins     [MaxSeats]int
	winner   int // of the latest round, and so in the end of the match
	breakEnd int // zero while a round is on
}

// Wins returns how many rounds a seat has won.
func (m *Match) Wins(seat int) int { return m.rounds.wins[seat] }

// Rounds returns how many rounds have been decided.
func (m *Match) Rounds() int { return m.rounds.played }

// Winner returns the seat that won the latest round or the match, or Nobody.
func (m *Match) Winner() int { return m.rounds.winner }

// InBreak reports whether the match is between two rounds.
func (m *Match) InBreak() bool { return m.rounds.breakEnd > 0 }

// BreakLeft returns the milliseconds until the next round.
func (m *Match) BreakLeft() int { return max(m.rounds.breakEnd-m.now, 0) }

// Played returns the milliseconds of the match, less the breaks between rounds.
func (m *Match) Played() int {
	breaks := m.rounds.played
	if m.outcome == Reached && breaks > 0 {
		breaks-- // none follows the deciding round
	}
	return m.now - breaks*roundBreak + m.BreakLeft()
}

// referee closes a millisecond of versus, and reports whether the games go on
// into the next. Nothing passes between the seats before this point, so it
// cannot matter which of them acted first.
func (m *Match) referee(log *Log) bool {
	if m.InBreak() {
		m.now++
		if m.now == m.rounds.breakEnd {
			m.startRound(log)
		}
		return false
	}
	a, b := &m.seats[0], &m.seats[1]
	if a.sending+b.sending > 0 {
		a.game.Receive(b.sending)
		b.game.Receive(a.sending)
		a.sending, b.sending = 0, 0
	}
	if !a.game.Over() && !b.game.Over() {
		return true
	}
	m.endRound(standing(&a.game) - standing(&b.game))
	return false
}

// standing ranks a game that completed its last level over one still running, and that over a top-out.
func standing(g *core.Game) int {
	switch {
	case !g.Over():
		return 0
	case g.Status().Completed:
		return 1
	default:
		return -1
	}
}

func (m *Match) endRound(lead int) {
	r := &m.rounds
	r.played++
	switch {
	case lead > 0:
		r.winner = 0
	case lead < 0:
		r.winner = 1
	default:
		r.winner = Nobody
	}
	if r.winner != Nobody {
		r.wins[r.winner]++
		if r.wins[r.winner] == m.setup.Goal {
			m.outcome = Reached
			return
		}
	}
	r.breakEnd = m.now + roundBreak
}

func (m *Match) startRound(log *Log) {
	m.rounds.breakEnd = 0
	_ = m.deal() // the first round has proved the setup good
	for i := range m.Seats() {
		for _, b := range [...]core.Button{core.Left, core.Right, core.SoftDrop} {
			if m.Pressed(i, b) {
				m.Apply(Command{Verb: Press, Seat: i, Button: b}, log)
			}
		}
	}
}

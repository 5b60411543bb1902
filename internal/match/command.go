package match

import "minofall/core"

// Verb is what a Command does.
type Verb uint8

// The verbs. Their numbers are stored in replays.
const (
	Press Verb = iota
	Release
	Undo
	Redo
	// Stop ends the match where it stands.
	Stop
	// Forfeit gives the match to the other seat.
	Forfeit
	// Rehandle changes the seat's handling.
	Rehandle
	// Consult notes that the player asked for a hint. The match goes on unchanged.
	Consult
)

// Command is the one thing that a player, a bot or a replay can do to a match.
type Command struct {
	Verb     Verb
	Seat     int
	Button   core.Button   // for Press and Release
	Handling core.Handling // for Rehandle
}

// Apply carries out a command at the current time. One that makes no sense now does nothing.
func (m *Match) Apply(c Command, log *Log) {
	if m.Over() || c.Seat < 0 || c.Seat >= m.Seats() {
		return
	}
	s, events := &m.seats[c.Seat], &log[c.Seat]
	from := len(*events)
	switch c.Verb {
	case Press:
		s.down |= 1 << c.Button
		if !m.InBreak() {
			s.stats.press(c.Button)
			*events = s.game.Press(c.Button, *events)
		}
	case Release:
		s.down &^= 1 << c.Button
		if !m.InBreak() {
			*events = s.game.Release(c.Button, *events)
		}
	case Undo:
		m.history.undo(s)
	case Redo:
		m.history.redo(s)
	case Stop:
		m.outcome, m.rounds.winner = Stopped, Nobody
	case Forfeit:
		m.outcome, m.rounds.winner = Forfeited, 1-c.Seat
	case Rehandle:
		if s.game.SetHandling(c.Handling) == nil {
			s.handling = c.Handling
		}
	case Consult:
	}
	if len(*events) > from {
		m.observe(c.Seat, (*events)[from:])
	}
}

// Do makes an untimed move for the first seat. Scenarios use it; journals never do.
func (m *Match) Do(move core.Move, log *Log) {
	if from := len(log[0]); !m.Over() {
		log[0] = m.seats[0].game.Do(move, log[0])
		m.observe(0, log[0][from:])
	}
}

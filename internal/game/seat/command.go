package seat

import "minofall/core"

// Verb is what a Command does.
type Verb uint8

// The verbs. Their numbers are stored in replays, so new ones go at the end.
const (
	Press Verb = iota
	Release
	Undo
	Redo
	// Stop ends the game where it stands.
	Stop
	// Forfeit gives the game up.
	Forfeit
	// SetHandling changes DAS, ARR and the rest.
	SetHandling
	// HintUsed notes that the player asked for a hint. The game is unchanged.
	HintUsed

	// ReceiveGarbage queues another seat's attack.
	ReceiveGarbage
	// EndRound freezes the game until StartRound.
	EndRound
	// StartRound deals a new game.
	StartRound
	// EndMatch says that the match has been decided.
	EndMatch

	// CarryIn is Press for a button that was held through a countdown. Several come in the order pressed. Before
	// the first piece a direction arrives with DAS charged, and a turn or Hold acts by IRS or IHS. After a pause
	// a direction or soft drop is simply pressed, and a turn or Hold does nothing. A hard drop never acts.
	CarryIn

	// TakeOver marks the moment from which a person plays on from a replay. Every seat gets it.
	TakeOver

	// ReceiveAttack is ReceiveGarbage online, where rows that crossed in flight cancel first.
	ReceiveAttack
	// Retarget tells a seat online whom it attacks, and how many attack it.
	Retarget

	// Enact moves, holds or places a piece of an imported game, as its Fact says.
	Enact
	// ReceiveWithHole queues an attack of an imported game.
	ReceiveWithHole

	// Absent puts a seat out of its round, because its player has lost the server. Only the server writes it.
	Absent
	// NoShow is the Forfeit of an absent player who has not come back in time. Only the server writes it.
	NoShow

	verbCount
)

// FromReferee reports whether the verb is one that only a referee may send.
func (v Verb) FromReferee() bool {
	return v == ReceiveGarbage || v == EndRound || v == StartRound || v == EndMatch ||
		v == ReceiveAttack || v == Retarget
}

// OnlinePlayers reports whether the verb is one that a player may use online.
func (v Verb) OnlinePlayers() bool {
	return v == Press || v == Release || v == CarryIn || v == SetHandling || v == Forfeit
}

// Command is the only way in which a player, a bot, a referee or a replay changes a seat.
type Command struct {
	Verb     Verb
	Button   core.Button   // for Press, Release and CarryIn
	HeldFor  int           // for CarryIn, in milliseconds
	Won      bool          // for EndRound and EndMatch: the seat is alone in first place
	Place    int           // for EndRound and EndMatch, from 1
	Result   Result        // for EndRound and EndMatch online
	Garbage  Garbage       // for ReceiveGarbage, ReceiveAttack and ReceiveWithHole
	Aim      Aim           // for Retarget
	Handling core.Handling // for SetHandling
	Fact     core.Fact     // for Enact
}

// Garbage is one attack. From and Number together identify it within a match.
type Garbage struct {
	Rows int
	// From is the seat that sent it, and Number counts that seat's attacks from 1.
	From, Number int
	// Seen is for ReceiveAttack: how many of the receiver's rows had reached the sender in this round.
	Seen int
	// Hole and Wait are for ReceiveWithHole: a column, and the milliseconds before the rows may rise.
	Hole, Wait int
}

// Aim is whom a seat attacks, and how many others attack it.
type Aim struct{ Target, Attackers int }

// Result is how every seat came out of a round or a match. It is zero in a game on one machine.
type Result struct {
	Places [MaxPlayers]uint8
	// Winners has bit s set if seat s won. It is zero for a draw.
	Winners int
}

// Valid reports whether the command has a known verb and button, and a time that a journal can hold.
func (c *Command) Valid() bool {
	return c.Verb < verbCount && c.Button <= core.Hold && c.HeldFor >= 0
}

// Apply carries out a command at the current time, and appends what happened to events.
// A command that makes no sense at the moment does nothing.
func (s *Seat) Apply(c Command, events []core.Event) []core.Event {
	if s.Over() {
		return events
	}
	from := len(events)
	switch c.Verb {
	case Press:
		events = s.press(c.Button, events)
	case Release:
		events = s.release(c.Button, events)
	case CarryIn:
		return s.carryIn(c.Button, c.HeldFor, events)
	case Undo:
		s.history.undo(s)
	case Redo:
		s.history.redo(s)
	case Stop:
		s.outcome = Stopped
	case Forfeit:
		s.outcome = Forfeited
	case Absent, NoShow:
		s.markAbsent(c.Verb)
	case SetHandling:
		if err := s.game.SetHandling(c.Handling); err == nil {
			s.handling = c.Handling
		}
	case TakeOver:
		s.takeOver()
	case Enact, ReceiveWithHole:
		events = s.obeyImport(&c, events)
	case HintUsed:
	default:
		return s.obeyReferee(&c, events)
	}
	s.observe(events[from:])
	return events
}

// Do makes an untimed move. Scenarios use it; journals never do.
func (s *Seat) Do(move core.Move, events []core.Event) []core.Event {
	if s.Over() {
		return events
	}
	from := len(events)
	s.untouched = false
	events = s.game.Do(move, events)
	s.observe(events[from:])
	return events
}

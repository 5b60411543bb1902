package room

import (
	"errors"
	"slices"

	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

// ruling is a command that a seat must put into its journal, and the match's clock when it was made.
type ruling struct {
	command seat.Command
	at      int
}

func (m *match) rule(i int, command seat.Command, now int) {
	if s := &m.seats[i]; !s.Over() {
		s.rulings = append(s.rulings, ruling{command, now})
	}
}

// pending returns the rulings that are not yet in the seat's journal.
func (s *seatState) pending() []ruling { return s.rulings[s.obeyed:] }

// obey checks that a record holds the seat's next ruling. Once the match is decided the seat need not
// wait for a break to end, and may pass over a round that has no result.
func (s *seatState) obey(r *replay.Record) error {
	pending := s.pending()
	decided := len(pending) > 0 && pending[len(pending)-1].command.Verb == seat.EndMatch
	endsRound := func(p ruling) bool { return p.command.Verb == seat.EndRound }
	if decided && r.Command.Verb == seat.EndMatch && s.InBreak() && !slices.ContainsFunc(pending, endsRound) {
		pending = pending[len(pending)-1:]
	}
	switch {
	case len(pending) == 0 || pending[0].command != r.Command:
		return errors.New("the journal holds a ruling that was not made")
	case r.Command.Verb == seat.StartRound && r.At < s.breakEnd && !decided:
		return refusal(protocol.Ahead)
	case r.Command.Verb == seat.EndRound:
		s.breakEnd = r.At + battle.RoundBreak
	}
	s.obeyed = len(s.rulings) - len(pending) + 1
	return nil
}

// withholds reports whether a seat that has answered the ping sent at pingedAt has yet to journal an earlier ruling.
// Messages keep their order, so it has received that ruling, and only a countdown or a break excuses the delay.
func (s *seatState) withholds(pingedAt int) bool {
	pending := s.pending()
	return len(pending) > 0 && pending[0].at < pingedAt && s.Now() > s.breakEnd && !s.Over() && !s.catchingUp
}

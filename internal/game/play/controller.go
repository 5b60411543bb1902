package play

import (
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
)

// Controls is all that a controller may do with a game: look at it, and send commands.
type Controls interface {
	Battle() *battle.Battle
	Apply(seat int, c seat.Command)
}

// Controller plays a seat in place of a person.
type Controller interface {
	// Act is called once in every millisecond of play. An error forfeits the seat.
	Act(game Controls, seat int) error
	// Idle returns how many milliseconds, up to limit, will pass before Act may do anything.
	Idle(b *battle.Battle, seat, limit int) int
	// Stop starts to shut the controller down, and returns at once. Act is not called again.
	Stop()
	// Wait follows Stop, and returns when the controller has shut down or been given up on.
	Wait()
}

// SetController gives a seat to a controller, and stops any that had it before.
func (s *Session) SetController(seat int, c Controller) {
	if s.controllers == nil {
		s.controllers = make([]Controller, s.battle.Seats())
	}
	if old := s.controllers[seat]; old != nil {
		old.Stop()
	}
	s.controllers[seat] = c
}

// Fault returns the error for which a controller forfeited, or nil if none has.
func (s *Session) Fault() error { return s.fault }

// Close shuts all the controllers down, side by side. The session itself can still be played.
func (s *Session) Close() {
	for _, c := range s.controllers {
		if c != nil {
			c.Stop()
		}
	}
	for _, c := range s.controllers {
		if c != nil {
			c.Wait()
		}
	}
	s.controllers = nil
}

// runControllers lets each controller do what is due in this millisecond.
func (s *Session) runControllers() {
	for index, c := range s.controllers {
		if c == nil || s.battle.Seat(index).Over() {
			continue
		}
		if err := c.Act(s, index); err != nil {
			s.fault = err
			s.Apply(index, seat.Command{Verb: seat.Forfeit})
		}
	}
}

// controllersIdle returns how many milliseconds, up to limit, will pass before any controller may act.
func (s *Session) controllersIdle(limit int) int {
	for seat, c := range s.controllers {
		if c != nil && !s.battle.Seat(seat).Over() {
			limit = min(limit, c.Idle(s.battle, seat, limit))
		}
	}
	return limit
}

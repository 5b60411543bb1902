package match

import (
	"minofall/internal/game/battle"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
)

// This file decides whose well is the large one, for a spectator and for a player who is out.

// lingerTime is how long a well stays large after its seat has gone out, in milliseconds.
const lingerTime = 1500

// noteKnockouts sounds each knockout, and keeps the large well on someone who is playing.
func (r *Run) noteKnockouts() {
	b, now := r.Battle(), r.env.Now
	for seat := range b.Seats() {
		in := r.view.IsIn(seat)
		if r.wasIn[seat] && !in && r.endedAt == 0 {
			r.knockedOut(seat)
		}
		r.wasIn[seat] = in
	}
	switch {
	case r.isPlaying():
		r.view.Main, r.moveOnAt = r.Seat, 0
	case r.moveOnAt != 0 && now >= r.moveOnAt && !b.Over():
		r.moveOnAt = 0
		if !r.view.IsIn(r.view.Main) && b.Seats() > 2 {
			r.watch(r.nextToWatch())
		}
	}
}

func (r *Run) knockedOut(seat int) {
	if seat == r.view.Main {
		r.moveOnAt = r.env.Now + lingerTime
	}
	switch b := r.Battle(); {
	case !b.Seat(seat).Game().Over():
	case seat == r.Seat:
		r.env.Log.Info("knocked out")
		r.driver.Cue(sound.GameOver)
	case !b.Over():
		r.driver.Cue(sound.Success)
	}
}

// nextToWatch prefers an ally of the seat that has gone out.
func (r *Run) nextToWatch() int {
	main := r.view.Main
	isAlly := func(seat int) bool { return r.view.IsIn(seat) && r.Battle().Setup().Allies(main, seat) }
	if ally := r.seatAfter(main, 1, isAlly); ally != battle.Nobody {
		return ally
	}
	return r.seatAfter(main, 1, r.view.IsIn)
}

// isWatching reports whether the player's keys choose whom to watch. For a moment after
// the player goes out they do not, since those keys were still meant for a piece.
func (r *Run) isWatching() bool {
	justOut := r.moveOnAt != 0 && r.view.Main == r.Seat
	return r.IsSpectator() || (r.Battle().Seats() > 2 && !r.wasIn[r.Seat] && !justOut)
}

func (r *Run) watch(seat int) {
	if seat != battle.Nobody {
		r.view.Main, r.moveOnAt = seat, 0
	}
}

func (s *screen) handleWatching(in control.Input) {
	r, before := s.run, s.run.view.Main
	switch {
	case r.Battle().Seats() == 2:
	case in.IsLeftClick():
		r.watch(s.smallWellAt(in))
	case in.Control == 0: // a held key's repeat
	case in.Is(control.Left), in.Does(control.PreviousTarget):
		r.watch(r.seatAfter(before, -1, r.view.IsIn))
	case in.Is(control.Right), in.Does(control.NextTarget):
		r.watch(r.seatAfter(before, 1, r.view.IsIn))
	}
	if r.view.Main != before {
		s.env.Feedback.Cue(sound.MenuMove)
	}
}

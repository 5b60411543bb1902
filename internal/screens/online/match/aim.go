package match

import (
	"minofall/internal/base/i18n"
	"minofall/internal/game/battle"
	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
)

// aimEvery is the least time between two messages about the target, in milliseconds.
const aimEvery = 100

// aiming is the player's choice of whom to attack.
type aiming struct {
	strategy protocol.Strategy
	// chosen, unless it is battle.Nobody, overrides the strategy until that seat is out.
	chosen int
	// unsent says that the room has not been told. It last was at sentAt, by Env.Now.
	unsent bool
	sentAt int
}

func (a *aiming) name() i18n.Msg {
	if a.chosen != battle.Nobody {
		return "Target: chosen"
	}
	return [...]i18n.Msg{
		protocol.InTurn: "Target: in turn", protocol.Payback: "Target: attackers",
		protocol.Knockout: "Target: highest", protocol.Leader: "Target: leader",
	}[a.strategy]
}

// canAim reports whether the player has a choice of target.
func (r *Run) canAim() bool { return r.Battle().Seats() > 2 && r.isPlaying() }

func (r *Run) canTarget(seat int) bool {
	return r.view.IsIn(seat) && !r.Battle().Setup().Allies(r.Seat, seat)
}

// target returns the seat to mark as the large well's target.
// The player's own choice is marked before the room has confirmed it.
func (r *Run) target() int {
	switch main := r.view.Main; {
	case !r.view.IsIn(main) || r.Battle().Over():
		return battle.Nobody
	case main == r.Seat && r.aim.chosen != battle.Nobody:
		return r.aim.chosen
	default:
		return r.Battle().Target(main)
	}
}

func (r *Run) handleAim(in control.Input) {
	switch {
	case !r.canAim():
	case in.Does(control.Strategy):
		r.nextStrategy()
	case in.Does(control.PreviousTarget):
		r.choose(r.seatAfter(r.target(), -1, r.canTarget))
	case in.Does(control.NextTarget):
		r.choose(r.seatAfter(r.target(), 1, r.canTarget))
	}
}

// nextStrategy goes back to the strategy if a seat was chosen, and otherwise on to the next.
func (r *Run) nextStrategy() {
	if r.aim.chosen == battle.Nobody {
		r.aim.strategy = (r.aim.strategy + 1) % protocol.Chosen
	}
	r.aim.chosen = battle.Nobody
	r.aimChanged()
}

func (r *Run) choose(seat int) {
	if seat != battle.Nobody && r.canTarget(seat) {
		r.aim.chosen = seat
		r.aimChanged()
	}
}

func (r *Run) aimChanged() {
	r.env.Feedback.Cue(sound.MenuMove)
	r.aim.unsent = true
	r.sendAim()
}

// sendAim tells the room of a change. After a lost connection it does so again, in case the message was lost too.
func (r *Run) sendAim() {
	a := &r.aim
	if a.chosen != battle.Nobody && !r.view.IsIn(a.chosen) {
		a.chosen, a.unsent = battle.Nobody, true
	}
	switch {
	case !r.session.InRoom():
		a.unsent = true
	case a.unsent && r.hasSeat() && r.env.Now >= a.sentAt+aimEvery:
		aim := protocol.Aim{Strategy: a.strategy}
		if a.chosen != battle.Nobody {
			aim = protocol.Aim{Strategy: protocol.Chosen, Seat: a.chosen}
		}
		r.session.Send(&aim)
		a.unsent, a.sentAt = false, r.env.Now
	}
}

// seatAfter returns the nearest seat that suits, going round from another in steps of 1 or -1, or battle.Nobody.
func (r *Run) seatAfter(from, step int, suits func(seat int) bool) int {
	seats := r.Battle().Seats()
	for n := 1; n <= seats; n++ {
		if seat := (max(from, 0) + n*step + seats) % seats; suits(seat) {
			return seat
		}
	}
	return battle.Nobody
}

// smallWellAt returns the seat of the small well under the mouse, or battle.Nobody.
func (s *screen) smallWellAt(in control.Input) int {
	for seat, area := range s.smallWells {
		if area.Contains(in.X, in.Y) {
			return seat
		}
	}
	return battle.Nobody
}

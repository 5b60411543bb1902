package online

import (
	"minofall/internal/game/battle"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// matchScreen shows a match, and passes the player's input to it. Nothing that happens here stops its clock.
type matchScreen struct {
	ui.Base
	room *roomScreen
	env  *ui.Env
	run  *matchRun
	// smallWells is where each seat that is not large was last drawn.
	smallWells [battle.MaxSeats]scene.Rect
}

// OpenMatch opens the latest match of a screen for which IsRoom holds.
func OpenMatch(room ui.Screen) ui.Request { return room.(*roomScreen).openMatch() }

func (s *roomScreen) openMatch() ui.Request {
	return ui.Push(&matchScreen{room: s, env: s.env, run: s.session.run})
}

func (s *matchScreen) Name() string { return "match" }

// resultAt returns when the animation of a match that has ended is over.
func (s *matchScreen) resultAt() int {
	const bannerTime = 600
	return s.run.endedAt + s.run.view.EndingTime() + bannerTime
}

func (s *matchScreen) Update(int) ui.Request {
	s.run.controlled = true
	return s.updateShown()
}

// updateShown is called while the match can be seen, here or under its menu. It opens the result once that is due.
func (s *matchScreen) updateShown() ui.Request {
	r := s.run
	r.driver.Covered, r.view.Target = false, r.target()
	for index := range r.Battle().Seats() {
		r.view.Captions[index] = r.caption(index)
	}
	if r.endedAt == 0 || s.env.Now < s.resultAt() {
		return ui.Stay()
	}
	return ui.Unasked(ui.PopThen(ui.Push(newResult(s.room, r))))
}

func (s *matchScreen) Handle(in control.Input) ui.Request {
	switch r := s.run; {
	case r.endedAt != 0:
		// The match has just ended, and the player is still pressing keys.
	case in.Interrupts():
		r.releaseAll()
		if in.Kind == control.PadRemoved && r.hasSeat() {
			s.env.Notices.Inform(s.env.Tr("A pad was unplugged"))
		}
	case in.Does(control.Pause), r.isSpectator() && in.IsBack():
		r.releaseAll()
		return ui.Push(&matchMenu{match: s})
	case r.isWatching():
		if in.Device.Kind != control.Mouse {
			r.driver.Handle(in) // so that the next round knows what is held
		}
		s.handleWatching(in)
	case r.canAim() && in.IsLeftClick() && s.smallWellAt(in) != battle.Nobody:
		r.choose(s.smallWellAt(in))
	default:
		r.driver.Handle(in)
		r.handleAim(in)
	}
	s.run.driver.React()
	return ui.Stay()
}

// Package match is the screens of an online match while it is played.
package match

import (
	"minofall/internal/game/battle"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// screen shows a match, and passes the player's input to it. Nothing that happens here stops its clock.
type screen struct {
	ui.Base
	env *ui.Env
	run *Run
	// result makes the screen that follows.
	result func(*session.Session, *Run) ui.Screen
	// smallWells is where each seat that is not large was last drawn.
	smallWells [battle.MaxSeats]scene.Rect
}

// Open opens a match's screen, which gives way to the one that result makes once the match has ended.
func Open(run *Run, result func(*session.Session, *Run) ui.Screen) ui.Request {
	run.session.Opened = run.Match
	return ui.Push(&screen{env: run.env, run: run, result: result})
}

func (s *screen) Name() string { return "match" }

// resultAt returns when the animation of a match that has ended is over.
func (s *screen) resultAt() int {
	const bannerTime = 600
	return s.run.endedAt + s.run.view.EndingTime() + bannerTime
}

func (s *screen) Update(int) ui.Request {
	s.run.controlled = true
	return s.updateShown()
}

// updateShown is called while the match can be seen, here or under its menu. It opens the result once that is due.
func (s *screen) updateShown() ui.Request {
	r := s.run
	r.driver.Covered, r.view.Target = false, r.target()
	r.view.RoundIn = r.untilRound()
	for index := range r.Battle().Seats() {
		r.view.Captions[index] = r.caption(index)
	}
	if r.endedAt == 0 || s.env.Now < s.resultAt() {
		return ui.Stay()
	}
	if r.otherPair {
		return s.afterOtherPair()
	}
	return ui.Unasked(ui.PopThen(ui.Push(s.result(r.session, r))))
}

func (s *screen) Handle(in control.Input) ui.Request {
	switch r := s.run; {
	case r.otherPair && r.session.Call() != nil && in.Is(control.Confirm) && in.Device.Kind != control.Mouse:
		r.session.SetReady(true)
		return ui.Pop()
	case r.otherPair && r.endedAt != 0 && (in.IsBack() || in.Does(control.Pause)):
		return ui.Back(s.env)
	case r.endedAt != 0:
		// The match has just ended, and the player is still pressing keys.
	case in.Interrupts():
		r.releaseAll()
		if in.Kind == control.PadRemoved && r.hasSeat() {
			s.env.Notices.Inform(s.env.Tr("A pad was unplugged"))
		}
	case in.Does(control.Pause), r.IsSpectator() && in.IsBack():
		r.releaseAll()
		return ui.Push(&menuScreen{match: s})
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

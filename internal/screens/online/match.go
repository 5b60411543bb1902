package online

import (
	"minofall/internal/game/battle"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/board"
	"minofall/internal/view/ui"
)

// matchScreen shows a match, and passes the player's input to it. Nothing that happens here stops its clock.
type matchScreen struct {
	ui.Base
	room  *roomScreen
	env   *ui.Env
	run   *matchRun
	mouse board.Mouse
	// smallWells is where each seat that is not large was last drawn.
	smallWells [battle.MaxSeats]scene.Rect
}

// OpenMatch opens the latest match of a screen for which IsRoom holds.
func OpenMatch(room ui.Screen) ui.Request {
	if s, ok := room.(*roomScreen); ok {
		return ui.Push(&matchScreen{room: s, env: s.env, run: s.session.run})
	}
	return ui.Stay()
}

func (s *matchScreen) Name() string { return "match" }

// resultAt returns when the animation of a match that has ended is over.
func (s *matchScreen) resultAt() int {
	const bannerTime = 600
	return s.run.endedAt + s.run.view.EndingTime() + bannerTime
}

func (s *matchScreen) Update(int) ui.Request {
	s.run.controlled = true
	return s.advanceShown()
}

// advanceShown gives way to the result once it is due.
func (s *matchScreen) advanceShown() ui.Request {
	if s.run.shown = true; s.run.endedAt == 0 || s.env.Now < s.resultAt() {
		return ui.Stay()
	}
	opening := instead(ui.Push(newResult(s.room, s.run)))
	opening.Unasked = true
	return opening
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
		r.pressButton(in) // so that the next round knows what is held
		s.handleWatching(in)
	default:
		s.play(in)
	}
	s.run.react()
	return ui.Stay()
}

func (s *matchScreen) play(in control.Input) {
	r := s.run
	r.pressButton(in)
	if r.canAim() {
		r.handleAim(in)
		if seat := s.smallWellAt(in); seat != battle.Nobody && in.IsLeftClick() {
			r.choose(seat)
			return
		}
	}
	if r.Countdown() == 0 {
		s.mouse.Handle(in, r.Battle().Seat(r.Seat), r.apply)
	}
}

package game

import (
	"minofall/internal/scene/control"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// stopwatchStep is how often, in milliseconds, running hundredths are redrawn. Nobody can read them faster.
const stopwatchStep = 47

func (s *playScreen) Draw(c *ui.Canvas) {
	r, own := s.run, s.run.header().OwnSeat()
	b := r.Session.Battle()
	r.view.Resuming, r.view.HideFigures = r.countdown > 0, !r.Look.SideFigures
	area := c.Body()
	if r.Look.HintBar {
		area.H -= s.drawHints(c)
	}
	s.hinter.Follow(b.Seat(own).Game(), s.run.env.Jobs)
	r.view.ShowAdvice(c, own, &s.hinter)
	if r.hidesPieces() {
		r.view.DrawHidden(c, area)
	} else {
		r.view.Draw(c, area)
	}
	s.hold.draw(c)
	c.Scene.KeepAwake, c.Scene.Urgent, c.Scene.SplitKeyboard = true, true, r.Seating.SplitsKeyboard()
	if c.Devices.Pointing {
		s.drawButtons(c)
	}

	switch {
	case r.outcome != nil:
		c.WakeIn(s.resultsAt() - c.Now)
	case r.lacksDevices():
		c.WakeIn(1)
	case r.countdown > 0:
		r.view.DrawCountdown(c, r.countdown)
		c.WakeIn((r.countdown-1)%hud.CountdownBeat + 1)
	default:
		r.view.PlayMusic(c, r.inDanger())
		// Idle is at most half a second, which is enough for a clock that shows whole seconds.
		c.WakeIn(r.Session.Idle())
		if (r.header().Mode.IsTimed() && r.Look.SideFigures) || b.InBreak() {
			c.WakeIn(stopwatchStep)
		}
		if r.view.ChargingDAS() {
			c.WakeIn(r.view.Traits().TickMillis)
		}
	}
	s.mouse.NoteLayout(c, r.view, own)
}

// drawButtons shows, along the top, the actions that a mouse has no button of its own for.
func (s *playScreen) drawButtons(c *ui.Canvas) {
	const width = 96
	add := func(x float32, a control.Action) {
		c.ActionButton(ui.BoxAt(x, 24, width, 28), label.Action(c.Translator, a), a)
	}
	add(c.W-12-width, control.Pause)
	if s.offersHints() {
		c.ActionButton(ui.BoxAt(c.W-38-2*width, 24, width+20, 28), c.Tr(hud.HintKeyLabel(&s.hinter)), control.Hint)
	}
	if s.run.Session.Battle().Seat(0).AllowsUndo() && !s.hold.held && c.Now >= s.hold.promptEnd { // the prompt takes their place
		add(12, control.Undo)
		add(18+width, control.Redo)
	}
}

// drawHints returns how much more height they took than the hint bar has.
func (s *playScreen) drawHints(c *ui.Canvas) (extra float32) {
	r := s.run
	switch alone := len(r.people) == 1; {
	case alone && c.Devices.Last.Kind == control.Mouse:
		board.DrawMouseHints(c, r.view.Traits())
		return 0
	case alone:
		hud.DrawPlayHints(c, r.view.Traits())
	case r.Seating.Full():
		bar := c.Units(c.Scene.Hints.Rect)
		if c.W < 1200 { // each player's take two lines
			extra = max(54-bar.H, 0)
		}
		hud.DrawSharedHints(c, bar.Row(-extra, bar.H+extra), r.view.Traits(), &r.Seating.Devices)
	}
	if r.Session.Battle().Seat(0).AllowsUndo() {
		c.HintAction("Undo", control.Undo, control.NoAction)
		if r.Session.Battle().Seat(0).CanRedo() {
			c.HintAction("Redo", control.Redo, control.NoAction)
		}
	}
	if s.offersHints() {
		c.HintAction("Hint", control.Hint, control.NoAction)
	}
	if len(r.people) == 1 {
		c.HintAction("Restart", control.Restart, control.NoAction)
	}
	c.HintAction("Pause", control.Pause, control.NoAction)
	return extra
}

package game

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/driver"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// stopwatchStep is how often, in milliseconds, running hundredths are redrawn. Nobody can read them faster.
const stopwatchStep = 47

func (s *playScreen) Draw(c *ui.Canvas) {
	r, view, area := s.run, s.run.driver.View, c.Body()
	if r.Look.HintBar {
		area.CutBottom(s.drawHints(c), 0)
	}
	view.Resuming = r.countdown > 0
	view.ShowAdvice(c, r.header().OwnSeat(), &s.hinter)
	r.driver.Draw(c, area, r.hidesPieces())
	s.hold.draw(c)
	if c.Devices.Pointing {
		s.drawButtons(c)
	}
	if r.outcome != nil {
		c.WakeIn(s.resultsAt() - c.Now)
		return
	}
	r.driver.CountDownOrPlayMusic(c, r.countdown)
	if r.countdown == 0 {
		r.wakeForPlay(c)
	}
}

// wakeForPlay asks for a frame when the picture next changes by itself.
func (r *Run) wakeForPlay(c *ui.Canvas) {
	// Idle is at most half a second, which is enough for a clock that shows whole seconds.
	idle := r.Session.Idle()
	if r.Rival != nil {
		idle = r.Rival.Idle(idle)
	}
	c.WakeIn(idle)
	if (r.header().Mode.IsTimed() && r.Look.SideFigures) || r.Session.Battle().InBreak() {
		c.WakeIn(stopwatchStep)
	}
	if view := r.driver.View; view.ChargingDAS() {
		c.WakeIn(view.Traits().TickMillis)
	}
}

func (s *playScreen) drawButtons(c *ui.Canvas) {
	row := driver.ButtonRow(c)
	c.InlineAction(&row, scene.AlignRight, label.Action(c.Translator, control.Pause), control.Pause)
	if s.offersHints() {
		c.InlineAction(&row, scene.AlignRight, c.Tr(hud.HintKeyLabel(&s.hinter)), control.Hint)
	}
	prompting := s.hold.held || c.Now < s.hold.promptEnd // in the same corner
	if s.run.Session.Battle().Seat(0).AllowsUndo() && !prompting {
		c.InlineAction(&row, scene.AlignLeft, label.Action(c.Translator, control.Undo), control.Undo)
		c.InlineAction(&row, scene.AlignLeft, label.Action(c.Translator, control.Redo), control.Redo)
	}
}

// drawHints returns how much more height they took than the hint bar has.
func (s *playScreen) drawHints(c *ui.Canvas) (extra float32) {
	first, alone := s.run.Session.Battle().Seat(0), len(s.run.driver.People) == 1
	extra = s.run.driver.DrawHints(c)
	if alone && c.Devices.Last.Kind == control.Mouse {
		return extra // the mouse has buttons for the rest
	}
	if first.AllowsUndo() {
		c.HintAction("Undo", control.Undo, control.NoAction)
		if first.CanRedo() {
			c.HintAction("Redo", control.Redo, control.NoAction)
		}
	}
	if s.offersHints() {
		c.HintAction("Hint", control.Hint, control.NoAction)
	}
	if alone {
		c.HintAction("Restart", control.Restart, control.NoAction)
	}
	c.HintAction("Pause", control.Pause, control.NoAction)
	return extra
}

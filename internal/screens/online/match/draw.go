package match

import (
	"minofall/internal/online/link"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/chat"
	"minofall/internal/view/driver"
	"minofall/internal/view/ui"
)

// phraseTime is how long a phrase is shown during a match, in milliseconds.
const phraseTime = 3000

func (s *screen) Draw(c *ui.Canvas) {
	s.drawMatch(c)
	r := s.run
	if r.canAim() {
		c.ActionButton(r.view.Strip(), c.Tr(r.aim.name()), control.Strategy)
	}
	if row := driver.ButtonRow(c); c.Devices.Pointing {
		c.InlineAction(&row, scene.AlignLeft, c.Tr(r.pauseLabel()), control.Pause)
	}
	news := s.drawNews(c)
	if !news && (r.session.Deps.Look.HintBar || r.isWatching()) {
		s.drawHints(c)
	}
	s.drawSwitch(c, !news)
}

// drawMatch draws the wells, and asks for the frames and the music that they need.
func (s *screen) drawMatch(c *ui.Canvas) {
	r := s.run
	r.driver.Draw(c, c.Body(), false)
	clear(s.smallWells[:])
	for seat := range r.Battle().Seats() {
		if r.Battle().Seats() > 2 && seat != r.view.Main {
			s.smallWells[seat] = c.Rect(r.view.Bounds(seat))
		}
	}
	if r.endedAt != 0 {
		if c.Now < s.resultAt() {
			c.WakeIn(s.resultAt() - c.Now)
		}
		r.drawBrokenOff(c)
		return
	}
	if strip := r.view.Strip(); r.isWatching() {
		c.Pill(&strip, scene.AlignLeft, c.Tr("Spectating"), scene.Ink)
	}
	if r.isWaiting() {
		r.drawWait(c)
		return
	}
	r.driver.CountDownOrPlayMusic(c, r.Countdown())
}

// drawNews shows a lost connection, or else what has just been said, in place of the hints. There it covers no well.
// Typed lines are shown only to those who have no seat.
func (s *screen) drawNews(c *ui.Canvas) (shown bool) {
	const widest, height = 600, 36
	session, bar := s.run.session, c.Units(c.Scene.Hints.Rect).Within(widest, height)
	switch said, room := session.LastSaid(!s.run.hasSeat()), bar.Inset(ui.Gap, 0); {
	case session.State() == link.Cut:
		c.RoundedRect(bar, scene.Danger, ui.ButtonRadius)
		style := ui.Body().In(scene.Background).Strong().Centred()
		if session.Reply() != "" {
			c.Text(room, session.ReplyWords(), style)
		} else {
			words, left := session.CutWords(s.run.hasSeat())
			c.Number(room, words, left, style)
		}
	case s.drawCall(c, bar):
	case said != nil && said.Age < phraseTime:
		c.Plate(bar, ui.ButtonRadius)
		c.Text(room.CutLeft(room.W/3, ui.Gap), said.Name, ui.Body().In(scene.Muted).Strong().Right())
		c.Text(room, chat.Words(c.Translator, said), ui.Body())
		c.WakeIn(phraseTime - said.Age)
	default:
		return false
	}
	return true
}

func (s *screen) drawHints(c *ui.Canvas) {
	r, byMouse := s.run, c.Devices.Last.Kind == control.Mouse
	switch {
	case !r.isWatching():
		r.driver.DrawHints(c)
	case r.Battle().Seats() == 2:
	case byMouse:
		c.HintKeys("Switch player", c.Tr("Click a board"), "")
	default:
		c.HintPair("Switch player", control.Left, control.Right)
	}
	switch {
	case !r.canAim():
	case byMouse:
		c.HintKeys("Target", c.Tr("Click a board"), "")
	default:
		c.HintAction("Target", control.PreviousTarget, control.NextTarget)
		c.HintAction("Strategy", control.Strategy, control.NoAction)
	}
	c.HintAction(r.pauseLabel(), control.Pause, control.NoAction)
}

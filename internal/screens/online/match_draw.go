package online

import (
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// phraseTime is how long a phrase is shown during a match, in milliseconds.
const phraseTime = 3000

func (s *matchScreen) Draw(c *ui.Canvas) {
	s.drawMatch(c)
	r := s.run
	if strip := r.view.Strip(); r.canAim() {
		c.ActionButton(strip, c.Tr(r.aim.name()), control.Strategy)
	}
	if c.Devices.Pointing {
		c.ActionButton(ui.BoxAt(12, 14, 96, 30), c.Tr("Menu"), control.Pause)
	}
	if !s.drawNews(c) && (s.room.Look.HintBar || r.isWatching()) {
		s.drawHints(c)
	}
}

// drawMatch draws the wells, and asks for the frames and the music that they need.
func (s *matchScreen) drawMatch(c *ui.Canvas) {
	r := s.run
	b, view := r.Battle(), r.view
	for seat := range b.Seats() {
		view.Captions[seat] = r.caption(c, seat)
	}
	view.Target, view.HideFigures = r.target(), !s.room.Look.SideFigures
	view.Draw(c, c.Body())
	c.Scene.KeepAwake, c.Scene.Urgent = true, true

	for seat := range b.Seats() {
		if s.smallWells[seat] = (scene.Rect{}); b.Seats() > 2 && seat != view.Main {
			s.smallWells[seat] = c.Rect(view.Bounds(seat))
		}
	}
	if !r.isSpectator() {
		s.mouse.NoteLayout(c, view, r.Seat)
	}
	if r.isWatching() && r.endedAt == 0 {
		c.PillIn(view.Strip(), c.Tr("Spectating"), scene.Ink)
	}

	switch {
	case r.endedAt != 0:
		c.WakeIn(s.resultAt() - c.Now)
	case r.Countdown() > 0:
		view.DrawCountdown(c, r.Countdown())
		c.WakeIn((r.Countdown()-1)%hud.CountdownBeat + 1)
	default:
		view.PlayMusic(c, r.isPlaying() && view.InDanger(r.Seat))
	}
}

// drawNews shows a cut, or else a fresh phrase, in place of the hints. There it covers no well.
func (s *matchScreen) drawNews(c *ui.Canvas) (shown bool) {
	session := s.room.session
	bar := c.Units(c.Scene.Hints.Rect)
	bar = bar.Centred(min(bar.W, 600), 36)
	switch chat := session.Chat; {
	case session.State() == client.Cut:
		words := ui.Style{Size: 18, Tone: scene.Background, Align: scene.AlignCentre, Bold: true}
		c.RoundedRect(bar, scene.Danger, 10)
		if s.run.hasSeat() {
			c.Number(bar.Inset(12, 0), "The connection is cut. Play on: {{.}} s to get it back", scene.Count(session.SecondsLeft()), words)
		} else {
			c.Number(bar.Inset(12, 0), "The connection is cut. Trying for {{.}} s more…", scene.Count(session.SecondsLeft()), words)
		}
	case len(chat) > 0 && chat[len(chat)-1].Age < phraseTime:
		said := &chat[len(chat)-1]
		c.Plate(bar, 10)
		c.Text(bar.Inset(12, 0).Share(0, 2, 14), said.Name, ui.Style{Size: 17, Tone: scene.Muted, Align: scene.AlignRight, Bold: true})
		c.Text(bar.Inset(12, 0).Share(1, 2, 14), c.Tr(protocol.Phrases()[said.Phrase]), ui.Style{Size: 17})
		c.WakeIn(phraseTime - said.Age)
	default:
		return false
	}
	return true
}

func (s *matchScreen) drawHints(c *ui.Canvas) {
	r, byMouse := s.run, c.Devices.Last.Kind == control.Mouse
	switch {
	case r.isWatching() && r.Battle().Seats() == 2:
	case r.isWatching() && byMouse:
		c.HintKeys("Switch player", c.Tr("Click a board"), "")
	case r.isWatching():
		c.HintPair("Switch player", control.Left, control.Right)
	case byMouse:
		board.DrawMouseHints(c, r.view.Traits())
	default:
		hud.DrawPlayHints(c, r.view.Traits())
	}
	switch {
	case !r.canAim():
	case byMouse:
		c.HintKeys("Target", c.Tr("Click a board"), "")
	default:
		c.HintAction("Target", control.PreviousTarget, control.NextTarget)
		c.HintAction("Strategy", control.Strategy, control.NoAction)
	}
	c.HintAction("Menu", control.Pause, control.NoAction)
}

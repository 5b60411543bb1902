package match

import (
	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/driver"
	"minofall/internal/view/ui"
)

// This file is about the matches of other pairs, which the room sends to whoever waits.

// IsWatched reports whether a screen shows a match in which the player has no seat.
func IsWatched(s ui.Screen) bool {
	shown, ok := s.(*screen)
	return ok && shown.run.IsSpectator()
}

// isKept reports whether the match is to be among the player's replays.
// Another pair's is only if it was followed to its end, or each switch would leave a fragment.
func (r *Run) isKept() bool {
	return !r.otherPair || (r.Battle().Over() && r.Battle().Outcome() != seat.Stopped)
}

// afterOtherPair stays for the next match while the format goes on, and then goes back to the room.
func (s *screen) afterOtherPair() ui.Request {
	if stay := s.run.session; stay.Evening().Running && stay.WhyEnded() == "" {
		return ui.Stay()
	}
	return ui.Unasked(ui.Pop())
}

// pauseLabel says what the pause key does. Once another pair's match has ended, it goes back to the room.
func (r *Run) pauseLabel() i18n.Msg {
	if r.otherPair && r.endedAt != 0 {
		return "Back"
	}
	return "Menu"
}

// drawBrokenOff says why another pair's wells stand still with no winner, since no result follows them.
func (r *Run) drawBrokenOff(c *ui.Canvas) {
	const widest, tallest = 460, 70
	if !r.otherPair || r.Battle().Outcome() != seat.Stopped {
		return
	}
	area := c.Body().Inset(ui.Padding, 0).Within(widest, tallest)
	c.Cover(area, ui.CardRadius)
	c.Text(area.Inset(ui.Padding, 0), c.Tr("The match was broken off"), ui.Large().Strong().Centred())
}

// drawSwitch offers the room's other matches, to one who is watching.
func (s *screen) drawSwitch(c *ui.Canvas, hinted bool) {
	stay := s.run.session
	if !s.run.IsSpectator() || !stay.CanSwitch() {
		return
	}
	if hinted {
		c.ShortcutPair("Other match", control.PageUp, control.PageDown, stay.Switch)
	} else {
		c.ShortcutPair("", control.PageUp, control.PageDown, stay.Switch)
	}
	if row := driver.ButtonRow(c); c.Devices.Pointing {
		c.InlineButton(&row, scene.AlignRight, c.Tr("Other match"), control.PageDown)
	}
}

// drawCall tells a watcher of their own call, in a bar. It reports whether there is one.
func (s *screen) drawCall(c *ui.Canvas, bar ui.Box) bool {
	stay := s.run.session
	if !s.run.IsSpectator() || stay.Call() == nil {
		return false
	}
	status, _ := stay.WaitingFor()
	style, words := ui.Body().In(scene.Background).Strong().Centred(), bar.Inset(ui.Gap, 0)
	c.RoundedRect(bar, scene.Gold, ui.ButtonRadius)
	c.Text(words, c.Shorten(status, style, words.W), style)
	return true
}

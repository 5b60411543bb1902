package learn

import (
	"cmp"

	"minofall/internal/game/finesse"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// keyPitch is the height of a row of keys with the gap under it.
const keyPitch = hud.KeyRowHeight + 4

// countsKeys reports whether extra keys fail the exercise. The mouse cannot hold a direction, so it is let off.
func (s *exerciseScreen) countsKeys() bool {
	return s.current.Goal.FewestKeys && s.env.Devices.Last.Kind != control.Mouse
}

// findBestKeys works out the fewest keys for each of the solution's placements.
func (s *exerciseScreen) findBestKeys() {
	s.bestKeys = nil
	if s.current.Goal.FewestKeys {
		for _, placed := range s.solution {
			s.bestKeys = append(s.bestKeys, finesse.Best(s.deps.Rules, placed.Piece))
		}
	}
}

// keysHeight returns the room that drawKeys needs.
func (s *exerciseScreen) keysHeight() float32 {
	if s.current.Goal.FewestKeys {
		return 2 * keyPitch
	}
	return float32(len(s.current.actions)) * (keyPitch - 6)
}

// drawKeys shows the player's own keys for the task's actions, or their presses beside the best ones.
func (s *exerciseScreen) drawKeys(c *ui.Canvas, room ui.Box) {
	if s.current.Goal.FewestKeys {
		s.compareKeys(c, room)
		return
	}
	const capWidth = 104
	device := c.Devices.Last
	for i, action := range s.current.actions {
		row, key := room.Row(float32(i)*(keyPitch-6), keyPitch-10), c.Devices.ActionLabel(device, action)
		if device.Kind == control.Mouse {
			key = c.Tr(board.PracticeGesture(action))
		}
		c.KeyCap(row.Column(0, capWidth), cmp.Or(key, c.Tr("No key")), scene.Ink)
		c.Text(row.Column(capWidth+10, row.W-capWidth-10), label.Action(c.Translator, action), ui.Style{Size: 16, Tone: scene.Muted})
	}
}

// compareKeys is about the piece in play, or about the last one once the attempt is over.
func (s *exerciseScreen) compareKeys(c *ui.Canvas, room ui.Box) {
	if !s.countsKeys() {
		c.Text(room, c.Tr("The mouse has no keys to count, so only the places matter."), ui.Style{Size: 15, Tone: scene.Muted, Wrap: true})
		return
	}
	locks := s.board.Locks()
	piece, pressed, tone := len(locks), s.board.Keys(), scene.Muted
	if s.verdict != lesson.Playing {
		piece--
		if pressed, tone = locks[piece].Keys, scene.Good; s.verdict.Failed() {
			tone = scene.Danger
		}
	}
	if you := room.Row(0, hud.KeyRowHeight); len(pressed) > 0 {
		hud.DrawKeys(c, you, "YOU", pressed, tone)
	} else {
		c.Text(you, c.Tr("YOU"), ui.Label())
	}
	hud.DrawKeys(c, room.Row(keyPitch, hud.KeyRowHeight), "BEST", s.bestKeys[min(piece, len(s.bestKeys)-1)], scene.Good)
}

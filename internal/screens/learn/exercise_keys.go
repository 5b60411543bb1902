package learn

import (
	"cmp"

	"minofall/internal/game/diagram"
	"minofall/internal/game/finesse"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// cutKeyRow uses up the room for a row of keys.
func cutKeyRow(room *ui.Box) ui.Box { return room.CutTop(hud.KeyRowHeight, ui.SmallGap) }

// countsKeys reports whether extra keys fail the exercise. The mouse cannot hold a direction, so it is let off.
func (s *exerciseScreen) countsKeys() bool {
	return s.current.Goal.FewestKeys && s.env.Devices.Last.Kind != control.Mouse
}

// findBestKeys works out the fewest keys for each of the solution's placements.
func (s *exerciseScreen) findBestKeys() {
	s.bestKeys = nil
	if s.current.Goal.FewestKeys {
		for _, placed := range s.solution {
			s.bestKeys = append(s.bestKeys, finesse.Best(s.current.rules, placed.Piece))
		}
	}
}

// drawKeys shows the player's own keys for the exercise's actions, or their presses beside the best ones.
func (s *exerciseScreen) drawKeys(c *ui.Canvas, room ui.Box) ui.Box {
	const capWidth = 104
	if s.current.Goal.FewestKeys {
		s.compareKeys(c, &room)
		return room
	}
	if s.current.Dealt != "" {
		s.drawDealt(c, &room)
	}
	device := c.Devices.Last
	for _, action := range s.current.actions {
		row, key := room.CutTop(ui.Large().LineHeight(), ui.SmallGap), c.Devices.ActionLabel(device, action)
		if device.Kind == control.Mouse {
			key = c.Tr(board.PracticeGesture(action))
		}
		c.KeyCap(row.CutLeft(capWidth, ui.Gap), cmp.Or(key, c.Tr("No key")), scene.Ink)
		c.Text(row, label.Action(c.Translator, action), ui.Small())
	}
	return room
}

// compareKeys is about the piece in play, or about the last one once the attempt is over.
func (s *exerciseScreen) compareKeys(c *ui.Canvas, room *ui.Box) {
	if !s.countsKeys() {
		c.Paragraph(room, c.Tr("The mouse has no keys to count, so only the places matter."), ui.Small())
		return
	}
	piece, pressed, tone := s.Placed(), s.Board.Keys(), scene.Muted
	if outcome := s.Verdict().Outcome; outcome != board.Playing {
		piece--
		pressed, tone = s.Board.Locks()[piece].Keys, scene.Good
		if outcome == board.Failed {
			tone = scene.Danger
		}
	}
	if len(pressed) > 0 {
		hud.DrawKeys(c, cutKeyRow(room), "YOU", pressed, tone)
	} else {
		c.Text(cutKeyRow(room), c.Tr("YOU"), ui.Label())
	}
	if s.helps(piece) || tone != scene.Muted {
		hud.DrawKeys(c, cutKeyRow(room), "BEST", s.bestKeys[min(piece, len(s.bestKeys)-1)], scene.Good)
	}
}

// drawDealt shows the pieces that the bag gave before the position.
func (s *exerciseScreen) drawDealt(c *ui.Canvas, room *ui.Box) {
	c.Line(room, c.Tr("ALREADY DEALT FROM THIS BAG"), ui.Label())
	row, dealt := cutKeyRow(room), s.current.Dealt
	for i, letter := range dealt {
		box := c.Rect(row.Share(i, len(dealt), ui.SmallGap))
		piece := s.current.rules.Entry(diagram.KindOf(letter))
		c.Scene.Previews = append(c.Scene.Previews, playfield.PreviewOf(s.Board.Game(), piece, box, box.W/4))
	}
}

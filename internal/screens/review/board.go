package review

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/teach/review"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// The board's measures. A piece spawns up to spawnRows above the well.
const queueWidth, legendHeight, spawnRows = 72, 30, 2

// boardWidth returns the width that a board of some height needs.
func boardWidth(t *core.Traits, height float32) float32 {
	well := height - legendHeight - answersHeight - ui.SmallGap
	return well*float32(t.Width)/float32(t.Height+spawnRows) + ui.Gap + queueWidth
}

// drawBoard shows the position, with the hold and the queue beside it and a legend under it.
func (s *Screen) drawBoard(c *ui.Canvas, area ui.Box, t *core.Traits) {
	room := area
	room.CutBottom(legendHeight, 0)
	room.CutRight(queueWidth, ui.Gap)
	room.CutTop(spawnRows*min(room.H/float32(t.Height+spawnRows), room.W/float32(t.Width)), 0)
	m := s.shown
	if moves := s.report.Moves; m == nil && len(moves) > 0 {
		// Until there is a move to stay on, the board follows the grading.
		m = &shownMove{Move: moves[len(moves)-1], index: len(moves) - 1}
	}
	if m == nil || m.Decision == nil {
		playfield.Empty(c, room, t)
		return
	}

	game := &m.Decision.Game
	var w *scene.Well
	if s.line != nil {
		game = s.line.board.Game()
		w, _ = playfield.Empty(c, room, t)
	} else {
		w = playfield.DrawPicture(c, room, game)
	}
	well := playfield.BoundsOf(c, w)
	legend := ui.Box{X: area.X, Y: well.Bottom() + ui.SmallGap, W: area.W, H: legendHeight - ui.SmallGap}
	if s.line != nil {
		s.line.draw(c, w, legend)
	} else {
		s.drawChoices(c, w, legend, m)
		playfield.DrawIncoming(c, well, game)
	}
	drawQueue(c, ui.Box{X: well.Right() + ui.Gap, Y: well.Y, W: queueWidth, H: room.Bottom() - well.Y}, game, t)
}

// drawChoices shows the piece, outlines the move that was played and any better line, and says which is which.
func (s *Screen) drawChoices(c *ui.Canvas, w *scene.Well, legend ui.Box, m *shownMove) {
	rules, tone := m.Decision.Game.Rules(), scene.Ink
	if m.Grade >= review.Inaccuracy {
		tone = scene.Danger
	}
	piece, _ := m.Decision.Game.Piece()
	w.Piece = playfield.ShapeOf(rules, piece)
	w.Outlines[0] = scene.Outline{Shape: playfield.ShapeOf(rules, m.Played.Piece), Tone: tone, Dashed: true}
	drawLegend(c, &legend, c.Tr("Played"), w.Outlines[0])
	if len(m.better) > 0 && !s.hides(m.index) {
		copy(w.Outlines[1:], m.better)
		drawLegend(c, &legend, c.Tr("Better"), m.better[0])
	}
}

// drawLegend draws a square in the manner of an outline, with its name, and uses that up.
func drawLegend(c *ui.Canvas, row *ui.Box, name string, outline scene.Outline) {
	const side, thickness, dashes = 16, 2, 3
	square := row.CutLeft(side, ui.SmallGap).Centred(side, side)
	c.Inline(row, name, ui.Small().In(scene.Ink))
	if !outline.Dashed {
		c.Outline(square, outline.Tone, 3, thickness)
		return
	}
	for _, edge := range [...]float32{0, side - thickness} {
		for i := range dashes {
			c.RoundedRect(square.Row(edge, thickness).Share(i, dashes, thickness), outline.Tone, 0)
			c.RoundedRect(square.Column(edge, thickness).Cell(i, 1, dashes, thickness), outline.Tone, 0)
		}
	}
}

func drawQueue(c *ui.Canvas, column ui.Box, game *core.Game, t *core.Traits) {
	const tallestSlot, cell = 46, 14
	heading := ui.Label().Centred()
	frame := heading.LineHeight() + 2*ui.SmallGap // what a card takes besides its pieces
	slot := min((column.H-2*frame-ui.Gap)/float32(t.Previews+1), tallestSlot)
	card := func(name i18n.Msg, pieces []core.Piece, spent bool) {
		b := column.CutTop(frame+slot*float32(len(pieces)), ui.Gap)
		c.Plate(b, ui.CardRadius)
		b = b.Inset(ui.SmallGap, ui.SmallGap)
		c.Line(&b, c.Tr(name), heading)
		if look := scene.Look(t.Look); look != scene.StandardLook {
			c.Scene.Boxes = append(c.Scene.Boxes, scene.Box{Rect: c.Rect(b), Look: look})
		}
		for i, p := range pieces {
			if p.Kind != core.Empty {
				preview := playfield.PreviewOf(game, p, c.Rect(b.Cell(i, 1, len(pieces), 0)), c.Pixels(cell))
				preview.Spent = spent
				c.Scene.Previews = append(c.Scene.Previews, preview)
			}
		}
	}
	if held, usable := game.Held(); t.Hold {
		card("HOLD", []core.Piece{held}, !usable)
	}
	if t.Previews > 0 {
		next := make([]core.Piece, t.Previews)
		for i := range next {
			next[i], _ = game.Next(i)
		}
		card("NEXT", next, false)
	}
}

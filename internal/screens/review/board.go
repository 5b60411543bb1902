package review

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/bots/movegen"
	"minofall/internal/scene"
	"minofall/internal/teach/review"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// lineLinger is how long the end of a line stays on show, in milliseconds.
const lineLinger = 1500

// line is the better line, being played out.
type line struct {
	board *board.Board
	moves []movegen.Move
	// left is the time until it makes way for the move again, once it has ended.
	left int
}

func (s *Screen) showLine() {
	moves, game := s.shown.Line, s.shown.Decision.Game
	waiting, _ := game.Incoming()
	game.Cancel(waiting) // the line takes no account of it
	board, err := board.NewFrom(s.env, s.deps.Player, game)
	if err != nil {
		s.env.Warn(err.Error())
		return
	}
	route, _ := movegen.MovesFor(*board.Game(), moves) // in a dig, new rows can cut a line short
	board.Demonstrate(route, func() { board.Frozen = true })
	s.line = &line{board: board, moves: moves, left: lineLinger}
}

// Update implements [ui.Timed].
func (s *Screen) Update(ms int) ui.Request {
	switch l := s.line; {
	case l == nil:
	case l.board.Demonstrating():
		l.board.Advance(ms)
	case l.left > ms:
		l.left -= ms
	default:
		s.line = nil
	}
	return ui.Stay()
}

// The board's measures. A piece spawns up to spawnRows above the well.
const queueWidth, queueGap, legendHeight, spawnRows = 72, 10, 30, 2

// boardWidth returns the width that a board of some height needs.
func boardWidth(t *core.Traits, height float32) float32 {
	return (height-legendHeight)*float32(t.Width)/float32(t.Height+spawnRows) + queueGap + queueWidth
}

// drawBoard shows the position, with the hold and the queue beside it.
func (s *Screen) drawBoard(c *ui.Canvas, area ui.Box, t *core.Traits) {
	room := ui.BoxAt(area.X, area.Y, area.W-queueGap-queueWidth, area.H-legendHeight)
	headroom := spawnRows * min(room.H/float32(t.Height+spawnRows), room.W/float32(t.Width))
	room = room.Row(headroom, room.H-headroom)
	w, well := hud.EmptyWell(c, room, t)
	m := s.shown
	if moves := s.report.Moves; m == nil && len(moves) > 0 {
		m = &shownMove{Move: moves[len(moves)-1]} // until there is a move to stay on, the board follows the grading
	}
	if m == nil || m.Decision == nil {
		return
	}
	game, legend := &m.Decision.Game, ui.BoxAt(area.X, well.Bottom()+8, area.W, legendHeight-8)
	rules := game.Rules()
	if l := s.line; l != nil {
		game = l.board.Game()
		l.board.View().FillWell(c, w)
		placed := len(l.board.Locks())
		if placed < len(l.moves) && l.board.Demonstrating() && !game.Status().Clearing {
			w.Outlines[0] = scene.Outline{Shape: hud.ShapeOf(rules, l.moves[placed].Piece), Tone: scene.Good}
		}
		words := c.Trf("The better line: {{.At}} of {{.Count}}", i18n.Args{"At": min(placed+1, len(l.moves)), "Count": len(l.moves)})
		c.Text(legend, words, ui.Style{Size: 15, Tone: scene.Good, Bold: true})
		c.WakeIn(0)
	} else {
		c.Scene.Wells = c.Scene.Wells[:len(c.Scene.Wells)-1]
		w = hud.DrawPicture(c, room, game)
		piece, _ := game.Piece()
		w.Piece = hud.ShapeOf(rules, piece)
		drawChoices(c, w, legend, m)
	}
	drawQueue(c, ui.BoxAt(well.Right()+queueGap, well.Y, queueWidth, max(well.H, area.Bottom()-legendHeight-well.Y)), game, t)
}

// drawChoices outlines the move that was played and any better one, and says which is which.
func drawChoices(c *ui.Canvas, w *scene.Well, legend ui.Box, m *shownMove) {
	rules, tone := m.Decision.Game.Rules(), scene.Ink
	if m.Grade >= review.Inaccuracy {
		tone = scene.Danger
	}
	// key draws a swatch of an outline, with its name.
	key := func(b ui.Box, name i18n.Msg, tone scene.Tone, dashed bool) {
		swatch := b.Column(2, 16).Centred(16, 16)
		if dashed {
			for _, at := range [...]float32{0, 6, 12} {
				for _, side := range [...]float32{0, 14} {
					c.RoundedRect(swatch.Column(at, 4).Row(side, 2), tone, 0)
					c.RoundedRect(swatch.Row(at, 4).Column(side, 2), tone, 0)
				}
			}
		} else {
			c.Outline(swatch, tone, 3, 2)
		}
		c.Text(b.Column(24, b.W-24), c.Tr(name), ui.Style{Size: 15})
	}
	legend.W = min(legend.W, 220)
	w.Outlines[1] = scene.Outline{Shape: hud.ShapeOf(rules, m.Played.Piece), Tone: tone, Dashed: true}
	key(legend.Share(0, 2, 4), "Played", tone, true)
	if m.Grade > review.Best {
		w.Outlines[0] = scene.Outline{Shape: hud.ShapeOf(rules, m.Better.Piece), Tone: scene.Good}
		key(legend.Share(1, 2, 4), "Better", scene.Good, false)
	}
}

func drawQueue(c *ui.Canvas, column ui.Box, game *core.Game, t *core.Traits) {
	const heading, gap, tallestSlot = 26, 8, 46
	slot := min((column.H-2*heading-gap-8)/float32(t.Previews+1), tallestSlot)
	panel := func(name i18n.Msg, pieces []core.Piece, spent bool) {
		b := column.Row(0, heading+slot*float32(len(pieces))+4)
		column.Y += b.H + gap
		c.Plate(b, 10)
		if look := scene.Look(t.Look); look != scene.StandardLook {
			c.Scene.Boxes = append(c.Scene.Boxes, scene.Box{Rect: c.Rect(b.Row(heading, b.H-heading-4).Inset(4, 0)), Look: look})
		}
		c.Text(b.Row(4, 20).Inset(4, 0), c.Tr(name), ui.Label().Aligned(scene.AlignCentre))
		for i, p := range pieces {
			if p.Kind != core.Empty {
				preview := hud.PreviewOf(game, p, c.Rect(b.Row(heading+slot*float32(i), slot).Inset(6, 2)), c.Pixels(14))
				preview.Spent = spent
				c.Scene.Previews = append(c.Scene.Previews, preview)
			}
		}
	}
	if held, usable := game.Held(); t.Hold {
		panel("HOLD", []core.Piece{held}, !usable)
	}
	if t.Previews > 0 {
		next := make([]core.Piece, t.Previews)
		for i := range next {
			next[i], _ = game.Next(i)
		}
		panel("NEXT", next, false)
	}
}

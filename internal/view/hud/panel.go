package hud

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// This file draws the panels that hold pieces.

// pieceBoxWidth is the most that the hold and the queue take of a wider column.
const pieceBoxWidth = 124

// pieceBoxFrame is the height of a box for pieces, less the pieces.
const pieceBoxFrame = 38

// pieceBox draws a panel for pieces under a label, and returns the room for them.
func (v *View) pieceBox(c *ui.Canvas, col *column, b ui.Box, label i18n.Msg) ui.Box {
	col.drawLabel(c, col.open(c, b).Row(-2, 0), label, scene.AlignLeft)
	inside := b.Row(pieceBoxFrame-7, b.H-pieceBoxFrame).Inset(6, 0)
	// These pieces may show only against the colour of their own well.
	if look := scene.Look(v.traits.Look); look != scene.StandardLook {
		c.Scene.Boxes = append(c.Scene.Boxes,
			scene.Box{Rect: c.Rect(inside), Look: look, Radius: c.Pixels(col.style.radius / 2)})
	}
	return inside
}

// besideWell narrows a box for pieces, keeping the side that is next to the well.
func (v *View) besideWell(col *column, b ui.Box) ui.Box {
	switch width := min(b.W, pieceBoxWidth); {
	case v.hasOwnLayout():
		return b
	case col.align == scene.AlignRight:
		return b.CutRight(width, 0)
	default:
		return b.CutLeft(width, 0)
	}
}

func previewCell(col *column) float32 { return min(col.W/5.4, 23*col.scale) }

// slotHeight is the room for one piece. Rule sets with a single preview may spawn pieces upright, so theirs is taller.
func (v *View) slotHeight(col *column) float32 {
	if v.traits.Previews <= 1 {
		return previewCell(col) * 4.4
	}
	return previewCell(col) * 2.8
}

func (v *View) preview(c *ui.Canvas, b ui.Box, game *core.Game, p core.Piece, cell float32, spent bool) {
	preview := playfield.PreviewOf(game, p, c.Rect(b.Inset(2, 3)), c.Pixels(cell))
	preview.Spent = spent
	c.Scene.Previews = append(c.Scene.Previews, preview)
}

// drawHold puts the hold at the top of a column, if the rules have one.
func (v *View) drawHold(c *ui.Canvas, col *column, seat int) {
	if !v.traits.Hold {
		return
	}
	b, game := v.besideWell(col, col.CutTop(pieceBoxFrame+previewCell(col)*2.8, panelGap)), v.game(seat)
	inside := v.pieceBox(c, col, b, "HOLD")
	if held, usable := game.Held(); !v.hidden {
		v.preview(c, inside, game, held, previewCell(col), !usable)
	}
	v.seats[seat].hold = c.Rect(b)
}

// drawNext puts the queue at the top of a column, as tall as it needs or the column allows.
func (v *View) drawNext(c *ui.Canvas, col *column, game *core.Game) {
	if count := float32(v.traits.Previews); count > 0 {
		v.drawQueue(c, col, col.CutTop(min(pieceBoxFrame+v.slotHeight(col)*count, col.H), panelGap), game)
	}
}

func (v *View) drawQueue(c *ui.Canvas, col *column, b ui.Box, game *core.Game) {
	inside, cell := v.pieceBox(c, col, v.besideWell(col, b), "NEXT"), previewCell(col)
	slot := inside.H / float32(v.traits.Previews)
	for i := range v.traits.Previews {
		if next, _ := game.Next(i); !v.hidden {
			place := inside.CutTop(slot, 0)
			v.preview(c, place, game, next, cell, false)
			if game.DividerBefore(i) {
				c.RoundedRect(place.Row(-1, 2).Inset(4, 0), scene.Gold, 1)
			}
		}
		if i == 0 {
			cell *= 0.88 // the piece that comes next stands out
		}
	}
}

// lowestPieceCounts is the least height at which the counts can be read.
const lowestPieceCounts = 150

// drawPieceCounts shows how many of each piece have been placed.
func (v *View) drawPieceCounts(c *ui.Canvas, col *column, b ui.Box) {
	kinds := [...]core.Kind{core.T, core.J, core.Z, core.O, core.S, core.L, core.I}
	played, inside := v.battle.Seat(0), col.open(c, b)
	col.drawLabel(c, inside, "PIECES", scene.AlignLeft)
	inside.CutTop(labelHeight, ui.SmallGap)
	pieces, pitch := inside.Column(-4, inside.W*0.54), inside.H/float32(len(kinds))
	c.Scene.Boxes = append(c.Scene.Boxes, scene.Box{Rect: c.Rect(pieces), Look: scene.Look(v.traits.Look)})
	for i, kind := range kinds {
		y, game := pitch*float32(i), played.Game()
		if !v.hidden {
			v.preview(c, pieces.Row(y, pitch), game, game.Rules().Entry(kind), min(pieces.W/5, 17), false)
		}
		c.Number(inside.Row(y, pitch).Column(pieces.W, inside.W-pieces.W),
			"", scene.ThreeDigits(played.Stats().Placed[kind]),
			ui.Heading().AtMost(pitch*0.7).In(scene.Danger).Right())
	}
}

package hud

import (
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// isLarge reports whether a seat is drawn at full size.
func (v *View) isLarge(seat int) bool { return len(v.seats) <= 2 || seat == v.Main }

// LargeSeats returns the range of seats that are drawn at full size.
func (v *View) LargeSeats() (first, count int) {
	if len(v.seats) > 2 {
		return v.Main, 1
	}
	return 0, len(v.seats)
}

// The strip above the small wells has two places of up to this size.
const stripWidth, stripHeight = 200, 30

// drawCrowd shows the main seat large, and the others small beside it or, in a tall window, under it.
func (v *View) drawCrowd(c *ui.Canvas, area ui.Box) {
	var main ui.Box
	if area.H > area.W*1.2 {
		main = area.CutTop(area.H*0.6, 0)
	} else {
		main = area.CutLeft(ui.Clamp(area.W*0.52, 360, 640), 0)
	}
	area.CutTop(stripHeight+ui.Padding, 0)
	count := len(v.seats) - 1
	columns, tile := v.tiling(area, count)
	rows := (count + columns - 1) / columns
	grid := area.Centred(tile.W*float32(columns), tile.H*float32(rows))
	strip := area.Row(grid.Y-area.Y-stripHeight-4, stripHeight).Within(2*stripWidth+ui.Padding, stripHeight)
	v.strip = strip.CutLeft(strip.W*0.42, ui.SmallGap)
	v.drawAttackers(c, strip)
	for seat := range v.seats {
		if seat == v.Main {
			v.drawLargeSeat(c, main, seat, plainFigure("TIME", v.roundClock()))
			continue
		}
		v.drawOpponent(c, grid.Cell(v.placeInGrid(seat), columns, rows, 0), seat)
	}
}

// A small well has a margin. Its tile may be wider still, for the name.
const tileMargin, narrowestTile, roomyTile = 6, 77, 140

// captionHeight has room for a name, a line of figures, and any team.
func (v *View) captionHeight() float32 {
	lines := float32(2)
	if v.teamOf(0) != 0 {
		lines++
	}
	return lines*ui.Small().LineHeight() + 2
}

// tiling returns the number of columns for so many small wells in an area, and the size of each one's tile.
// It makes the wells as large as it can, but gives up some of that to leave their names room.
func (v *View) tiling(area ui.Box, count int) (columns int, tile ui.Box) {
	const largestCell, nameWidth = 20, 100
	width, height, tileCaption := float32(v.traits.Width), float32(v.traits.Height), v.captionHeight()
	var best, bestScore float32
	columns = 1
	for across := 1; across <= count && area.W/float32(across) >= narrowestTile; across++ {
		down := (count + across - 1) / across
		room := area.Cell(0, across, down, 0).Inset(tileMargin, tileMargin)
		cell := min(room.W/width, (room.H-tileCaption)/height, largestCell)
		if score := cell * min(room.W/nameWidth, 1); score > bestScore {
			bestScore, best, columns = score, cell, across
		}
	}
	tile.W = min(max(best*width+2*tileMargin, roomyTile), area.W/float32(columns))
	tile.H = best*height + tileCaption + 2*tileMargin
	return columns, tile
}

func (v *View) drawOpponent(c *ui.Canvas, tile ui.Box, seat int) {
	texts, caption := len(c.Scene.Texts), tile.CutBottom(v.captionHeight(), 0)
	well := v.drawWell(c, tile.Inset(tileMargin-1, tileMargin-1), seat)
	// There is no room above the well, and words or a ghost so small are only clutter.
	c.Scene.Texts = c.Scene.Texts[:texts]
	well.StackHeight, well.Ghost = min(well.StackHeight, well.Rows), scene.Shape{}
	for _, cell := range well.Piece.Cells {
		if cell.Y >= well.Rows {
			well.Piece = scene.Shape{}
		}
	}
	bounds := v.seats[seat].bounds
	caption = caption.Inset(2, 0)
	caption.Y = bounds.Bottom() + 4
	c.RoundedRect(caption, scene.Background, min(v.style.radius, 7)) // opaque, as small letters need a plain ground
	if seat == v.Target {
		well.Frame = scene.Gold
		c.Outline(caption.Inset(-2, -2), scene.Gold, min(v.style.radius, 9), 2) // outside, clear of the name
	}
	v.drawCaption(c, caption.Inset(3, 1), seat)
	if v.attacksMain(seat) { // an arrow towards the large well, as well as the name's colour
		mark := ui.BoxAt(bounds.X+3, bounds.Y+3, 20, 18)
		c.RoundedRect(mark, scene.Danger, 5)
		c.Text(mark, "←", ui.Small().In(scene.Background).Strong().Centred())
	}
	v.drawIncoming(c, bounds, seat, ui.Box{})
	v.drawOutcome(c, seat)
}

// drawCaption writes a small well's name, over its wins, its note and its team.
func (v *View) drawCaption(c *ui.Canvas, b ui.Box, seat int) {
	name, line := ui.Small().AtMost(b.W/5.8).In(scene.Ink).Strong().Centred(), ui.Small().LineHeight()
	if v.attacksMain(seat) {
		name.Tone = scene.Danger
	}
	v.drawName(c, b.CutTop(line, 0), seat, name)
	figures, align := b.CutTop(line, 0), scene.AlignCentre
	if wins := v.battle.Wins(seat); wins > 0 {
		c.Number(figures.CutLeft(figures.W*0.42, 0), "★ {{.}}", scene.Count(wins), ui.Small().In(scene.Gold))
		align = scene.AlignRight
	}
	v.drawNote(c, figures, seat, align)
	if v.teamOf(seat) != 0 {
		v.drawTeam(c, b.Inset(0, 1), seat)
	}
}

// drawPlacing shows where a seat came, once it is out.
func (v *View) drawPlacing(c *ui.Canvas, well ui.Box, place int) {
	if place == 0 {
		return
	}
	height := ui.Clamp(well.W*0.34, 22, 76)
	b, ink := well.CutTop(well.H*0.8, 0).Centred(height*1.9, height), ui.Display().AtMost(height*0.62).Centred()
	if place == 1 {
		ink.Tone = scene.Gold
	}
	c.RoundedRect(b, scene.Highlight, height/4)
	c.Number(b.Inset(3, 0), "#{{.}}", scene.Count(place), ink)
}

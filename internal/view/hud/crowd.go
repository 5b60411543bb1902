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
	width := ui.Clamp(area.W*0.52, 360, 640)
	main, others := area.Column(0, width), area.Column(width+8, area.W-width-16).Row(54, area.H-54)
	if area.H > area.W*1.2 {
		main = area.Row(0, area.H*0.6)
		others = area.Row(main.H+44, area.H-main.H-44).Inset(6, 0)
	}
	count := len(v.seats) - 1
	columns, tile := v.tiling(others, count)
	rows := (count + columns - 1) / columns
	grid := others.Centred(tile.W*float32(columns), tile.H*float32(rows))
	strip := others.Row(grid.Y-others.Y-stripHeight-4, stripHeight).Centred(min(others.W, 2*stripWidth+16), stripHeight)
	v.strip = strip.Column(0, strip.W*0.42)
	v.drawAttackers(c, strip.Column(v.strip.W+6, strip.W-v.strip.W-6))
	for seat := range v.seats { // in order, since drawAttacks finds the wells by their seats
		if seat == v.Main {
			v.drawContestant(c, main, seat, plainFigure("TIME", scene.Clock(v.battle.Played())))
			continue
		}
		i := v.placeInGrid(seat)
		tile.X, tile.Y = grid.X+tile.W*float32(i%columns), grid.Y+tile.H*float32(i/columns)
		v.drawOpponent(c, tile, seat)
	}
}

// The room that a small well needs around it.
const tileMargin, narrowestTile = 7, 77

// captionHeight has room for a name, a line of figures, and any team.
func (v *View) captionHeight() float32 {
	if v.teamOf(0) != 0 {
		return 62
	}
	return 42
}

// tiling returns the number of columns with which so many small wells are largest in an area, and the size of each one's tile.
func (v *View) tiling(area ui.Box, count int) (columns int, tile ui.Box) {
	const largestCell = 20
	width, height, tileCaption := float32(v.traits.Width), float32(v.traits.Height), v.captionHeight()
	var best float32
	columns = 1
	for across := 1; across <= count && area.W/float32(across) >= narrowestTile; across++ {
		down := (count + across - 1) / across
		cell := min((area.W/float32(across)-2*tileMargin)/width, (area.H/float32(down)-tileCaption-2*tileMargin)/height, largestCell)
		if cell > best {
			best, columns = cell, across
		}
	}
	return columns, ui.Box{W: max(best*width+2*tileMargin, narrowestTile), H: best*height + tileCaption + 2*tileMargin}
}

func (v *View) drawOpponent(c *ui.Canvas, tile ui.Box, seat int) {
	texts, tileCaption := len(c.Scene.Texts), v.captionHeight()
	well := v.drawWell(c, tile.Row(0, tile.H-tileCaption).Inset(tileMargin-1, tileMargin-1), seat)
	// There is no room above the well, and words or a ghost so small are only clutter.
	c.Scene.Texts = c.Scene.Texts[:texts]
	well.StackHeight, well.Ghost = min(well.StackHeight, well.Rows), scene.Shape{}
	for _, cell := range well.Piece.Cells {
		if cell.Y >= well.Rows {
			well.Piece = scene.Shape{}
		}
	}
	bounds := v.seats[seat].bounds
	caption := ui.BoxAt(tile.X, bounds.Bottom()+6, tile.W, tileCaption-4).Centred(max(bounds.W+4, narrowestTile-4), tileCaption-4)
	c.RoundedRect(caption, scene.Panel, min(v.style.radius, 7))
	if seat == v.Target {
		well.Frame = scene.Gold
		c.Outline(caption.Inset(-2, -2), scene.Gold, min(v.style.radius, 9), 2) // outside, clear of the name
	}
	caption = caption.Inset(5, 2)
	name := ui.Style{Size: ui.Clamp(caption.W/7, 12, 14), Bold: true}
	if v.attacksMain(seat) { // a pointer towards the large well, as well as a colour
		name.Tone = scene.Danger
		mark := ui.BoxAt(bounds.X+3, bounds.Y+3, 18, 16)
		c.RoundedRect(mark, scene.Danger, 5)
		c.Text(mark, "←", ui.Style{Size: 12, Tone: scene.Background, Align: scene.AlignCentre, Bold: true})
	}
	v.drawName(c, caption.Row(0, 18), seat, name)
	if v.teamOf(seat) != 0 {
		v.drawTeam(c, caption.Row(35, 17), seat)
	}
	below := caption.Row(18, 16)
	drawStars(c, below.Column(0, below.W*0.42), v.battle.Wins(seat))
	v.drawNote(c, below.Column(below.W*0.42, below.W*0.58), seat, 12)
	v.drawIncoming(c, bounds, seat, ui.Box{})
	v.drawOutcome(c, seat)
}

// drawStars shows a star for each win, or one star and their number if they would not fit.
func drawStars(c *ui.Canvas, b ui.Box, wins int) {
	const star, stars = "★", "★★★"
	ink := ui.Style{Size: 12, Tone: scene.Gold}
	if wins*len(star) <= len(stars) && float32(wins)*13 <= b.W {
		c.Text(b, stars[:wins*len(star)], ink)
	} else {
		c.Number(b, "★ {{.}}", scene.Count(wins), ink)
	}
}

// drawPlacing shows where a seat came, once it is out.
func (v *View) drawPlacing(c *ui.Canvas, well ui.Box, place int) {
	if place == 0 {
		return
	}
	height := ui.Clamp(well.W*0.34, 22, 76)
	b, ink := well.Row(0, well.H*0.8).Centred(height*1.9, height), ui.Style{Size: height * 0.62, Align: scene.AlignCentre, Bold: true}
	if place == 1 {
		ink.Tone = scene.Gold
	}
	c.RoundedRect(b, scene.Highlight, height/4)
	c.Number(b.Inset(3, 0), "#{{.}}", scene.Count(place), ink)
}

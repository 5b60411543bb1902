package library

import (
	"slices"

	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/scene/sound"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// This file is the viewer's choice of seat. The seat that it follows is drawn large, and is the one
// that is stepped through, marked, reviewed and taken diagrams of.

func (v *viewerScreen) seat() int { return v.view.Main }

// follow turns to a seat, counting round from the last to the first.
func (v *viewerScreen) follow(seat int) {
	seats := v.viewer.Battle().Seats()
	v.view.Main = (seat + seats) % seats
	v.marks = v.Marks(v.seat())
	v.env.Log.Info("following", "seat", v.seat())
}

// chooseSeat is follow with its sound.
func (v *viewerScreen) chooseSeat(seat int) {
	v.follow(seat)
	v.env.Feedback.Cue(sound.MenuMove)
}

// showsAllAlike reports whether the seats sat side by side at one machine, so that each one's moves are of interest.
func (v *viewerScreen) showsAllAlike() bool {
	return !v.viewer.Header().Online && v.viewer.Battle().Seats() <= 2
}

func (v *viewerScreen) audience(seat int) playfield.Audience {
	followed := seat == v.seat() || v.showsAllAlike()
	return playfield.Audience{
		Clears: v.speed <= 2*realTime && (followed || v.viewer.Battle().Seats() == 2),
		Moves:  v.speed <= realTime && followed,
	}
}

// drawSeats shows the keys under each large well, and notes where the wells are for the mouse.
func (v *viewerScreen) drawSeats(c *ui.Canvas, row ui.Box) {
	v.wells = v.wells[:0]
	for seat := range v.viewer.Battle().Seats() {
		v.wells = append(v.wells, c.Rect(v.view.Bounds(seat)))
	}
	first, count := v.view.LargeSeats()
	for seat := first; seat < first+count; seat++ {
		well := v.view.Bounds(seat)
		row.X, row.W = well.X, well.W
		keys := v.drawKeys(c, row, seat)
		if count > 1 && seat == v.seat() {
			c.Outline(keys.Inset(-3, -3), scene.Accent, 7, 1.5)
		}
	}
}

// drawKeys lights up what a seat was pressing, around the middle of a row, and returns the room that it took.
func (v *viewerScreen) drawKeys(c *ui.Canvas, row ui.Box, seat int) ui.Box {
	const keyWidth, gap = 38, 3
	type key struct {
		button core.Button
		name   string
		used   bool
	}
	t := v.view.Traits()
	keys := slices.DeleteFunc([]key{
		{core.Left, "←", true}, {core.Right, "→", true}, {core.SoftDrop, "↓", true},
		{core.HardDrop, c.Tr("Drop"), t.HardDrop || t.HardDropTurns},
		{core.TurnCCW, "↺", true}, {core.TurnCW, "↻", true}, {core.TurnHalf, "180°", t.HalfTurn},
		{core.Hold, c.Tr("Hold"), t.Hold},
	}, func(k key) bool { return !k.used })
	row = row.Centred(keyWidth*float32(len(keys)), row.H)
	for i, k := range keys {
		fill, ink := scene.Panel, ui.Small().Strong().Centred().AtMost(keyWidth/3)
		if v.viewer.Lit(seat, k.button) {
			fill, ink = scene.Accent, ink.In(scene.Background)
		}
		b := row.Share(i, len(keys), gap)
		c.RoundedRect(b, fill, 5)
		c.Text(b, k.name, ink)
	}
	return row
}

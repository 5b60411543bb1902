package library

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// This file is the viewer's choice of seat. The seat that it follows is drawn large, and is the one
// that is stepped through, marked, reviewed and taken diagrams of.

func (v *viewerScreen) seat() int { return v.view.Main }

// follow turns to a seat, counting round from the last to the first.
func (v *viewerScreen) follow(seat int) {
	seats := v.viewer.Battle().Seats()
	v.view.Main = (seat + seats) % seats
	v.env.Log.Info("following", "seat", v.seat())
}

// showsAllAlike reports whether the seats sat side by side at one machine, so that each one's moves are of interest.
func (v *viewerScreen) showsAllAlike() bool {
	return !v.viewer.Header().Online && v.viewer.Battle().Seats() <= 2
}

// handleSeats reports whether an input chose a seat. Online there is no take-over, so its key is free for this.
func (v *viewerScreen) handleSeats(in control.Input) bool {
	chosen := v.seat()
	if in.Is(control.Alternate) && v.viewer.Header().Online {
		chosen++
	}
	for seat, well := range v.wells {
		if in.IsLeftClick() && well.Contains(in.X, in.Y) {
			chosen = seat
		}
	}
	if chosen == v.seat() {
		return false
	}
	v.follow(chosen)
	v.env.Feedback.Cue(sound.MenuMove)
	return true
}

func (v *viewerScreen) audience(seat int) hud.Audience {
	followed := seat == v.seat() || v.showsAllAlike()
	return hud.Audience{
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
		keys := v.drawButtons(c, ui.BoxAt(well.X, row.Y, well.W, row.H).Centred(306, row.H), seat)
		if count > 1 && seat == v.seat() {
			c.Outline(keys.Inset(-3, -3), scene.Accent, 7, 1.5)
		}
	}
}

func (v *viewerScreen) seatName() string {
	const letters = 14
	return shortName(v.env.Translator, v.viewer.Header().Players[v.seat()], v.seat(), letters)
}

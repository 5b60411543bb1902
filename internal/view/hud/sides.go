package hud

import (
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// This file shows who is against whom: the teams, and those who attack the main seat.

// TeamTone returns the colour of team 1 or 2.
func TeamTone(team int) scene.Tone {
	if team == 1 {
		return scene.Accent
	}
	return scene.Violet
}

func (v *View) teamOf(seat int) int { return v.battle.Setup().Players[seat].Team }

// drawTeam names a seat's team, on a fill if that is the main seat's and in an outline if not.
func (v *View) drawTeam(c *ui.Canvas, b ui.Box, seat int) {
	team := v.teamOf(seat)
	ink := ui.Small().In(TeamTone(team)).Strong().Centred()
	if team == v.teamOf(v.Main) {
		c.RoundedRect(b, ink.Tone, b.H/2)
		ink.Tone = scene.Background
	} else {
		c.RoundedRect(b, scene.Panel, b.H/2)
		c.Outline(b, ink.Tone, b.H/2, 1.5)
	}
	c.Number(b.Inset(4, 0), "Team {{.}}", scene.Count(team), ink)
}

// placeInGrid returns the index of a seat's small well. The main seat's allies come first.
func (v *View) placeInGrid(seat int) (index int) {
	setup := v.battle.Setup()
	ally := setup.Allies(seat, v.Main)
	for other := range v.seats {
		also := setup.Allies(other, v.Main)
		if other != v.Main && ((also && !ally) || (also == ally && other < seat)) {
			index++
		}
	}
	return index
}

// IsIn reports whether a seat is still playing in the round on show.
func (v *View) IsIn(seat int) bool {
	s := v.battle.Seat(seat)
	return !s.Over() && !v.game(seat).Over() && (!s.Absent() || s.InBreak())
}

// attacksMain reports whether a seat's next attack will go to the main one. That is known only online.
func (v *View) attacksMain(seat int) bool {
	b := v.battle
	return b.Setup().Online && b.Target(seat) == v.Main && v.IsIn(seat) && v.IsIn(v.Main) && !b.InBreak() && !b.Over()
}

// drawAttackers says how many attack the main seat, and what that adds to its own attacks.
func (v *View) drawAttackers(c *ui.Canvas, b ui.Box) {
	aim := v.battle.Seat(v.Main).Aim()
	if aim.Bonus() == 0 || !v.IsIn(v.Main) || v.battle.InBreak() || v.battle.Over() {
		return
	}
	ink := ui.Small().In(scene.Background).Strong().Centred()
	bonus := b.CutRight(b.W*0.44, 4)
	c.RoundedRect(b, scene.Danger, 8)
	c.Number(b.Inset(5, 0), "{{.}} attackers", scene.Count(aim.Attackers), ink)
	c.RoundedRect(bonus, scene.Gold, 8)
	c.Number(bonus.Inset(5, 0), "Attack +{{.}}", scene.Count(aim.Bonus()), ink)
}

// Strip returns a place above the opponents' wells that the last frame of a match left free.
func (v *View) Strip() ui.Box { return v.strip }

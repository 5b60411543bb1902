package screens

import (
	"minofall/core"
	"minofall/internal/match"
	"minofall/internal/scene"
)

func (g *gameScreen) draw(c *canvas) {
	m := g.session.Match()
	g.table.views[0].suggestion = g.adviser.advice(m.Game(0))
	g.table.draw(c, c.body(), false)
	g.drawHints(c)
	c.scene.KeepAwake, c.scene.Urgent, c.scene.SplitKeyboard = true, true, g.seats.split()
	if c.pointing {
		c.button(box{c.w - 108, 24, 96, 34}, c.say("Pause"), button{action: scene.Pause})
	}

	switch {
	case g.results != nil:
		c.wakeIn(g.resultsAt - g.now)
	case g.needsSeating():
		c.wakeIn(1)
	case g.countdown > 0:
		for seat := range m.Seats() {
			c.banner(g.table.wells[seat], "", countdownFigure(g.countdown), scene.Ink)
		}
		c.wakeIn((g.countdown-1)%countdownBeat + 1)
	default:
		c.scene.Sound.Music, c.scene.Sound.Pace = true, g.table.pace()
		// The session wakes on every half second, which is enough for a clock of whole ones.
		if c.wakeIn(g.session.Idle()); g.setup().Mode.Timed() || m.InBreak() {
			c.wakeIn(stopwatchStep)
		}
	}
	g.steering.place(c, g.table)
}

// stopwatchStep is how often running hundredths are redrawn. No eye follows them faster.
const stopwatchStep = 47

func (g *gameScreen) drawHints(c *canvas) {
	t := &g.table.traits
	count, _ := people(g.setup().Players)
	switch {
	case count == 1 && c.device.Kind == scene.Mouse:
		drawMouseHints(c, t)
		return
	case count == 1:
		drawPlayHints(c, t)
	}
	if g.setup().Mode == match.Zen {
		c.hintAction("Undo", scene.Undo, scene.NoAction)
	}
	if g.offersHints() {
		c.hintAction("Hint", scene.Suggest, scene.NoAction)
	}
	c.hintAction("Pause", scene.Pause, scene.NoAction)
}

// drawPlayHints leaves out whatever the rules lack.
func drawPlayHints(c *canvas, t *core.Traits) {
	c.hintAction("Move", scene.MoveLeft, scene.MoveRight)
	c.hintAction("Soft drop", scene.SoftDrop, scene.NoAction)
	if t.HardDrop {
		c.hintAction("Drop", scene.HardDrop, scene.NoAction)
	}
	c.hintAction("Turn", scene.TurnCCW, scene.TurnCW)
	if t.Hold {
		c.hintAction("Hold", scene.Hold, scene.NoAction)
	}
}

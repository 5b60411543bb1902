package hud

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// DrawPlayHints names the controls of the moves that the rules have, on the device that was used last.
func DrawPlayHints(c *ui.Canvas, t *core.Traits) { drawMoveHints(c, t, c.Devices.Last) }

// DrawSharedHints names two players' controls, each on their own side of a bar. It leaves room
// between them for one more hint, and must come before that.
func DrawSharedHints(c *ui.Canvas, bar ui.Box, t *core.Traits, devices *[control.MaxPeople]control.Device) {
	const middle = 130
	all := &c.Scene.Hints
	for person, device := range devices {
		drawMoveHints(c, t, device)
		own := &c.Scene.PlayerHints[person]
		own.Rect = c.Rect(bar.Share(person, len(devices), middle))
		own.Size = all.Size
		own.Hints = append(own.Hints, all.Hints...)
		all.Hints = all.Hints[:0]
	}
	all.Rect = c.Rect(bar.Centred(middle, bar.H))
}

// drawMoveHints always says what the hard drop does, since players reach for it under any rules.
func drawMoveHints(c *ui.Canvas, t *core.Traits, device control.Device) {
	hint := func(name i18n.Msg, first, second control.Action) {
		c.HintKeys(name, c.Devices.ActionLabel(device, first), c.Devices.ActionLabel(device, second))
	}
	hint("Move", control.MoveLeft, control.MoveRight)
	hint("Soft drop", control.SoftDrop, control.NoAction)
	switch {
	case t.HardDrop:
		hint("Drop", control.HardDrop, control.NoAction)
	case t.HardDropTurns:
		hint("Also turns", control.HardDrop, control.NoAction)
	default:
		hint("Does nothing", control.HardDrop, control.NoAction)
	}
	hint("Turn", control.TurnCCW, control.TurnCW)
	if t.Hold {
		hint("Hold", control.Hold, control.NoAction)
	}
}

package board

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// Mouse plays a seat by pointing and clicking. It acts only while it is the device last used, so a bump
// to the desk never moves a keyboard player's piece.
type Mouse struct {
	// Practice makes the wheel, turned towards the player, lower the piece without locking it.
	// Tucks and spins need that.
	Practice bool

	well, hold scene.Rect
	traits     *core.Traits
	active     bool // the mouse was already in use in the last frame
}

// NoteLayout remembers where a view has just drawn a seat.
func (m *Mouse) NoteLayout(c *ui.Canvas, view *hud.View, seat int) {
	m.well, m.hold, m.traits = c.Rect(view.Bounds(seat)), view.HoldBox(seat), view.Traits()
	m.active = c.Devices.Last.Kind == control.Mouse
}

// Handle turns a mouse's input into commands, and has apply give them to the seat.
func (m *Mouse) Handle(in control.Input, s *seat.Seat, apply func(seat.Command)) {
	if in.Device.Kind != control.Mouse || in.Kind == control.Press || !m.active {
		return
	}
	m.follow(in, s, apply)
	switch {
	case in.Kind == control.Scroll && in.Notches < 0 && m.Practice:
		lower(s, apply)
	case in.Kind == control.Scroll && (in.Notches < 0 || m.Practice):
		tap(core.TurnCCW, apply)
	case in.Kind == control.Scroll, in.Kind == control.MouseDown && in.Control == control.MouseRight:
		tap(core.TurnCW, apply)
	case in.Kind == control.MouseDown && (in.Control == control.MouseMiddle || m.hold.Contains(in.X, in.Y)):
		tap(core.Hold, apply)
	case in.IsLeftClick() && m.traits.HardDrop:
		tap(core.HardDrop, apply)
	case in.IsLeftClick():
		apply(seat.Command{Verb: seat.Press, Button: core.SoftDrop})
	case in.Kind == control.MouseUp && in.Control == control.MouseLeft:
		apply(seat.Command{Verb: seat.Release, Button: core.SoftDrop})
	}
	m.follow(in, s, apply)
}

func tap(b core.Button, apply func(seat.Command)) {
	apply(seat.Command{Verb: seat.Press, Button: b})
	apply(seat.Command{Verb: seat.Release, Button: b})
}

// lower taps the soft drop until the piece rests.
func lower(seat *seat.Seat, apply func(seat.Command)) {
	game := seat.Game()
	piece, _ := game.Piece()
	ghost, _ := game.Ghost()
	for range piece.Y - ghost.Y {
		tap(core.SoftDrop, apply)
	}
}

// follow shifts the piece until its middle is under the pointer, or it is blocked.
func (m *Mouse) follow(in control.Input, seat *seat.Seat, apply func(seat.Command)) {
	game, width := seat.Game(), m.traits.Width
	// Positions are in eighths of a cell. Without the slack, a piece of even width would jump back and forth.
	const slack = 5
	pointer := (in.X - m.well.X) * 8 * width / max(m.well.W, 1)
	for range width {
		piece, inPlay := game.Piece()
		if !inPlay {
			return
		}
		left, right := width, 0
		for _, c := range game.Rules().Cells(piece) {
			left, right = min(left, c.X), max(right, c.X)
		}
		button := core.Right
		switch off := pointer - 4*(left+right+1); {
		case off <= -slack:
			button = core.Left
		case off < slack:
			return
		}
		// A tap that moves nothing would still count as a key, so it is tried on a copy first.
		trial := *game
		trial.Press(button, nil)
		if moved, _ := trial.Piece(); moved == piece || seat.InBreak() {
			return
		}
		tap(button, apply)
	}
}

// DrawMouseHints says in the hint bar what the mouse does.
func DrawMouseHints(c *ui.Canvas, t *core.Traits) {
	c.HintKeys("Move", c.Tr("Point"), "")
	c.HintKeys("Drop", c.Tr("Click"), "")
	c.HintKeys("Turn", c.Tr("Right click"), "")
	if t.Hold {
		c.HintKeys("Hold", c.Tr("Middle click"), "")
	}
}

// PracticeGesture names what does an action in practice, or returns "".
func PracticeGesture(a control.Action) i18n.Msg {
	return [control.LastAction + 1]i18n.Msg{
		control.MoveLeft: "Point", control.MoveRight: "Point",
		control.SoftDrop: "Wheel down", control.HardDrop: "Click",
		control.TurnCW: "Right click", control.TurnCCW: "Wheel up", control.Hold: "Middle click",
	}[a]
}

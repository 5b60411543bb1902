package input

import (
	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene/control"
)

func mouse(kind control.InputKind, x, y int32) control.Input {
	return control.Input{Kind: kind, Device: control.Device{Kind: control.Mouse}, X: int(x), Y: int(y)}
}

// windowSettles is how many milliseconds the mouse's motion is ignored after the window has moved.
const windowSettles = 150

// mouseMotion ignores a window that opens or moves under a resting pointer,
// which would otherwise move a menu's focus while the player is using the keys.
func (s *Source) mouseMotion(e *sdl.MouseMotionEvent) {
	at := sdl.Point{X: e.X, Y: e.Y}
	if at != s.pointer && s.now() >= s.settledAt {
		s.emit(mouse(control.MouseMove, e.X, e.Y))
	}
	s.pointer = at
}

func (s *Source) mouseButton(e *sdl.MouseButtonEvent) {
	if e.Button < sdl.BUTTON_LEFT || e.Button > sdl.BUTTON_RIGHT {
		return
	}
	in := mouse(control.MouseDown, e.X, e.Y)
	if e.State == sdl.RELEASED {
		in.Kind = control.MouseUp
	}
	in.Control = control.MouseLeft + control.Control(e.Button-sdl.BUTTON_LEFT)
	s.emit(in)
}

func (s *Source) mouseWheel(e *sdl.MouseWheelEvent) {
	if notches := int(e.Y); notches != 0 {
		x, y, _ := sdl.GetMouseState()
		in := mouse(control.Scroll, x, y)
		in.Notches = notches
		s.emit(in)
	}
}

package input

import (
	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene"
)

func mouse(kind scene.InputKind, x, y int32) scene.Input {
	return scene.Input{Kind: kind, Device: scene.Device{Kind: scene.Mouse}, X: int(x), Y: int(y)}
}

func (s *Source) mouseButton(e *sdl.MouseButtonEvent) {
	if e.Button < sdl.BUTTON_LEFT || e.Button > sdl.BUTTON_RIGHT {
		return
	}
	in := mouse(scene.Click, e.X, e.Y)
	if e.State == sdl.RELEASED {
		in.Kind = scene.Unclick
	}
	in.Control = scene.MouseLeft + scene.Control(e.Button-sdl.BUTTON_LEFT)
	s.emit(in)
}

func (s *Source) mouseWheel(e *sdl.MouseWheelEvent) {
	if notches := int(e.Y); notches != 0 {
		x, y, _ := sdl.GetMouseState()
		in := mouse(scene.Scroll, x, y)
		in.Notches = notches
		s.emit(in)
	}
}

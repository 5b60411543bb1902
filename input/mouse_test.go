package input

import (
	"testing"

	"minofall/internal/scene/control"

	"github.com/veandco/go-sdl2/sdl"
)

func (r *rig) point(x, y int32) { push(r, sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, X: x, Y: y}) }

func TestMouseButtons(t *testing.T) {
	r := newRig(t)
	for button, ctl := range map[uint8]control.Control{
		sdl.BUTTON_LEFT:   control.MouseLeft,
		sdl.BUTTON_MIDDLE: control.MouseMiddle,
		sdl.BUTTON_RIGHT:  control.MouseRight,
	} {
		push(r, sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONDOWN, State: sdl.PRESSED, Button: button, X: 3, Y: 4})
		push(r, sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONUP, State: sdl.RELEASED, Button: button, X: 5, Y: 6})
		device := control.Device{Kind: control.Mouse}
		r.wantInputs(
			control.Input{Kind: control.MouseDown, Device: device, Control: ctl, X: 3, Y: 4},
			control.Input{Kind: control.MouseUp, Device: device, Control: ctl, X: 5, Y: 6})
	}
	push(r, sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONDOWN, State: sdl.PRESSED, Button: sdl.BUTTON_X1})
	r.wantInputs()
}

func TestOnlyTheUprightWheelScrolls(t *testing.T) {
	r := newRig(t)
	push(r, sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, X: 1})
	push(r, sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, Y: -2})
	r.wantInputs(control.Input{Kind: control.Scroll, Device: control.Device{Kind: control.Mouse}, Notches: -2})
}

func TestAPointerThatTheWindowMovedUnderIsAtRest(t *testing.T) {
	for name, event := range map[string]uint8{
		"shown": sdl.WINDOWEVENT_SHOWN, "moved": sdl.WINDOWEVENT_MOVED, "resized": sdl.WINDOWEVENT_SIZE_CHANGED,
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.windowEvent(event)
			r.poll()
			r.point(100, 200)
			r.wantInputs()

			r.clock += windowSettles
			r.point(100, 200)
			r.wantInputs()
			r.point(101, 200)
			r.wantInputs(mouse(control.MouseMove, 101, 200))
		})
	}
}

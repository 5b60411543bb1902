// Package padtest gives tests virtual gamepads inside their own process. It
// needs SDL 2.0.14 or later, with the game controller subsystem running.
package padtest

/*
#cgo pkg-config: sdl2
#include <SDL.h>
*/
import "C"

import (
	"math"
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

// Pad is a virtual gamepad. SDL samples it on each poll, so the changes made
// between two polls arrive together, like one report from real hardware.
type Pad struct {
	t        testing.TB
	joystick *C.SDL_Joystick
}

// Plug attaches a pad with everything at rest. It lasts until Unplug, or until SDL quits.
func Plug(t testing.TB) *Pad {
	t.Helper()
	const buttons = C.SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1
	p := attach(t, C.SDL_JOYSTICK_TYPE_GAMECONTROLLER, C.SDL_CONTROLLER_AXIS_MAX, buttons, 0)
	p.Move(sdl.CONTROLLER_AXIS_TRIGGERLEFT, 0)
	p.Move(sdl.CONTROLLER_AXIS_TRIGGERRIGHT, 0)
	C.SDL_JoystickUpdate()
	return p
}

// PlugJoystick attaches a device that SDL has no mapping for. Its buttons go by their raw numbers.
func PlugJoystick(t testing.TB) *Pad {
	t.Helper()
	const axes, buttons, hats = 6, 15, 1
	return attach(t, C.SDL_JOYSTICK_TYPE_UNKNOWN, axes, buttons, hats)
}

func attach(t testing.TB, kind C.SDL_JoystickType, axes, buttons, hats C.int) *Pad {
	t.Helper()
	p := &Pad{t: t}
	index := C.SDL_JoystickAttachVirtual(kind, axes, buttons, hats)
	p.check(index >= 0)
	p.joystick = C.SDL_JoystickOpen(index)
	p.check(p.joystick != nil)
	return p
}

// Press holds a button down.
func (p *Pad) Press(button sdl.GameControllerButton) {
	p.t.Helper()
	p.check(C.SDL_JoystickSetVirtualButton(p.joystick, C.int(button), C.SDL_PRESSED) == 0)
}

// Release lets a button go.
func (p *Pad) Release(button sdl.GameControllerButton) {
	p.t.Helper()
	p.check(C.SDL_JoystickSetVirtualButton(p.joystick, C.int(button), C.SDL_RELEASED) == 0)
}

// Move holds an axis at a percentage of its travel: -100 to 100 for a stick, 0 to 100 for a trigger.
func (p *Pad) Move(axis sdl.GameControllerAxis, percent int) {
	p.t.Helper()
	if axis >= sdl.CONTROLLER_AXIS_TRIGGERLEFT {
		percent = 2*percent - 100 // The hardware spreads a trigger's travel over the whole range.
	}
	p.check(C.SDL_JoystickSetVirtualAxis(p.joystick, C.int(axis), C.Sint16(percent*math.MaxInt16/100)) == 0)
}

// Unplug removes the pad for good.
func (p *Pad) Unplug() {
	p.t.Helper()
	index, id := C.int(0), C.SDL_JoystickInstanceID(p.joystick)
	for index < C.SDL_NumJoysticks() && C.SDL_JoystickGetDeviceInstanceID(index) != id {
		index++
	}
	p.check(C.SDL_JoystickDetachVirtual(index) == 0)
	C.SDL_JoystickClose(p.joystick)
}

func (p *Pad) check(ok bool) {
	p.t.Helper()
	if !ok {
		p.t.Fatalf("virtual pad: %v", sdl.GetError())
	}
}

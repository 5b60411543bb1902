package input

import (
	"strings"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene/control"
)

// product is a device's USB vendor and product numbers.
type product struct{ vendor, model int }

// layout names a pad and says which of its inputs is which, as a line of gamecontrollerdb.txt does.
type layout struct{ name, inputs string }

// sonyDirectInput is how Windows numbers the inputs of Sony's pads.
const sonyDirectInput = "x:b0,a:b1,b:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9," +
	"leftstick:b10,rightstick:b11,guide:b12,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8," +
	"leftx:a0,lefty:a1,rightx:a2,lefttrigger:a3,righttrigger:a4,righty:a5,"

// extraLayouts returns the common pads that are newer than SDL 2.0.12, which the Windows build has. That
// version knows the Switch Pro and Stadia pads, and every Xbox pad through XInput.
func extraLayouts(system string) map[product]layout {
	if system != "windows" {
		return nil
	}
	return map[product]layout{
		{0x054c, 0x0ce6}: {"DualSense", sonyDirectInput},
		{0x054c, 0x0df2}: {"DualSense Edge", sonyDirectInput},
	}
}

// joystickAdded handles a device that neither SDL nor the player's file has a mapping for.
func (s *Source) joystickAdded(index int) {
	if index >= s.joysticks || sdl.IsGameController(index) {
		return // it has been unplugged, or SDL will announce it as a pad
	}
	model := modelOf(sdl.JoystickGetDeviceGUID(index))
	if l, known := s.layouts[product{sdl.JoystickGetDeviceVendor(index), sdl.JoystickGetDeviceProduct(index)}]; known {
		sdl.GameControllerAddMapping(model + "," + l.name + "," + l.inputs)
		if controller := sdl.GameControllerOpen(index); controller != nil {
			s.addPad(controller)
			return
		}
	}
	name := strings.ToValidUTF8(sdl.JoystickNameForIndex(index), "?")
	device := control.Device{Kind: control.Pad, Model: model, Name: name}
	s.emit(control.Input{Kind: control.PadUnmapped, Device: device})
}

package input

import (
	"strings"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene/control"
)

// joystickAdded handles a device that neither SDL nor the player's file has a mapping for.
func (s *Source) joystickAdded(index int) {
	if index >= s.joysticks || sdl.IsGameController(index) {
		return // it has been unplugged, or SDL will announce it as a pad
	}
	model := modelOf(sdl.JoystickGetDeviceGUID(index))
	name := strings.ToValidUTF8(sdl.JoystickNameForIndex(index), "?")
	device := control.Device{Kind: control.Pad, Model: model, Name: name}
	s.emit(control.Input{Kind: control.PadUnmapped, Device: device})
}

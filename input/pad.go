package input

import (
	"encoding/hex"
	"math"
	"os"
	"slices"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene/control"
)

// An axis is pressed past its threshold, and released only well back inside it,
// so that a finger wavering there makes one press.
const (
	triggerThreshold = 50 // percent of its travel
	releaseAt        = 70 // percent of the threshold
)

type pad struct {
	controller *sdl.GameController
	device     control.Device
	releases   [control.PadTouch - control.PadA + 1]buttonRelease
}

func (s *Source) startPads() {
	s.padsStarted = true
	// Buttons go by position on every make; the hints show each one's own label.
	sdl.SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
	if _, err := os.Stat(s.padFile); err == nil {
		sdl.SetHint("SDL_GAMECONTROLLERCONFIG_FILE", s.padFile)
	}
	// Without it the game is still playable. Pads already there arrive as events, like any other.
	_ = sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER)
}

// padPlug handles a pad that is added or removed. Which is a device index if it is added, and otherwise an instance ID.
func (s *Source) padPlug(e *sdl.ControllerDeviceEvent) {
	switch e.Type {
	case sdl.CONTROLLERDEVICEADDED:
		if controller := sdl.GameControllerOpen(int(e.Which)); controller != nil {
			s.addPad(controller)
		}
	case sdl.CONTROLLERDEVICEREMOVED:
		if p := s.pads[e.Which]; p != nil {
			s.releaseAll(func(d control.Device) bool { return d == p.device })
			p.controller.Close()
			delete(s.pads, e.Which)
			s.emit(control.Input{Kind: control.PadRemoved, Device: p.device})
		}
	}
}

func (s *Source) addPad(controller *sdl.GameController) {
	joystick := controller.Joystick()
	id := joystick.InstanceID()
	if s.pads[id] != nil {
		controller.Close() // it was open already, and SDL counts how often
		return
	}
	name := strings.ToValidUTF8(controller.Name(), "?")
	s.pads[id] = &pad{controller: controller, device: control.Device{
		Kind: control.Pad, ID: int(id), Model: modelOf(joystick.GUID()),
		Name: name, Family: familyOf(controller.Vendor(), name),
	}}
	s.emit(control.Input{Kind: control.PadAdded, Device: s.pads[id].device})
}

// modelOf spells a GUID as gamecontrollerdb.txt does. The binding's own
// JoystickGetGUIDString would cut it short, after 22 of its 32 digits.
func modelOf(guid sdl.JoystickGUID) string {
	bytes := (*[16]byte)(unsafe.Pointer(&guid))
	// Only newer SDLs put a checksum of the name here, and bindings must outlast an upgrade.
	bytes[2], bytes[3] = 0, 0
	return hex.EncodeToString(bytes[:])
}

func familyOf(vendor int, name string) control.PadFamily {
	const sony, nintendo = 0x054c, 0x057e
	name = strings.ToLower(name)
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
	}
	switch {
	case vendor == sony || has("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"):
		return control.PlayStation
	case vendor == nintendo || has("nintendo", "switch", "joy-con"):
		return control.Nintendo
	default:
		return control.Xbox
	}
}

func (s *Source) padButton(e *sdl.ControllerButtonEvent) {
	p, c := s.pads[e.Which], control.PadA+control.Control(e.Button)
	switch {
	case p == nil || c > control.PadTouch:
	case e.State == sdl.PRESSED:
		if !s.absorbBounce(p, c) {
			s.padPress(p, c)
		}
	default:
		s.releaseButton(p, c)
	}
}

func (s *Source) padPress(p *pad, c control.Control) {
	in := s.mapper.Meaning(p.device, c)
	if in.Action == control.HardDrop && s.onDiagonal(p, c) {
		in.Action = control.NoAction
	}
	s.press(in)
}

// onDiagonal reports whether up or down came with left or right, as when a thumb rolls over.
func (s *Source) onDiagonal(p *pad, c control.Control) bool {
	switch c {
	case control.PadUp, control.PadDown:
		// Both may be in one report, with the sideways press still in the queue.
		down := func(c control.Control) bool {
			return p.controller.Button(sdl.GameControllerButton(c-control.PadA)) != 0
		}
		return s.mapper.IsHeld(p.device, control.PadLeft) || s.mapper.IsHeld(p.device, control.PadRight) ||
			(down(c) && (down(control.PadLeft) || down(control.PadRight)))
	case control.StickUp, control.StickDown:
		return s.mapper.IsHeld(p.device, control.StickLeft) || s.mapper.IsHeld(p.device, control.StickRight)
	default:
		return false
	}
}

func (s *Source) padAxis(e *sdl.ControllerAxisEvent) {
	p, percent := s.pads[e.Which], int(e.Value)*100/math.MaxInt16
	switch axis := control.Control(e.Axis); {
	case p == nil || axis > sdl.CONTROLLER_AXIS_TRIGGERRIGHT:
	case axis >= sdl.CONTROLLER_AXIS_TRIGGERLEFT:
		s.axisAsButton(p, control.LeftTrigger+axis-sdl.CONTROLLER_AXIS_TRIGGERLEFT, percent, triggerThreshold)
	default:
		towards, away := control.StickLeft+2*axis+1, control.StickLeft+2*axis
		if percent < 0 {
			towards, away, percent = away, towards, -percent
		}
		s.release(p.device, away)
		s.axisAsButton(p, towards, percent, s.mapper.Controls.DeadZone)
	}
}

// axisAsButton treats one end of an axis as a button.
func (s *Source) axisAsButton(p *pad, c control.Control, percent, threshold int) {
	switch {
	case percent > threshold:
		s.padPress(p, c)
	case percent*100 < threshold*releaseAt:
		s.release(p.device, c)
	}
}

func (s *Source) rumble(r control.Rumble) {
	if p := s.pads[sdl.JoystickID(r.Pad)]; p != nil && s.mapper.Controls.Rumble {
		strength := uint16(min(r.Strength, 1) * math.MaxUint16)
		_ = p.controller.Rumble(strength, strength/2, uint32(r.Millis)) // many pads have no motors
	}
}

package ui

import (
	"slices"

	"minofall/internal/scene/control"
)

// Devices is the state of the keyboard, the mouse and the pads.
type Devices struct {
	Controls *control.Controls
	// KeyLabel returns what is printed on a key in the player's layout.
	KeyLabel func(control.Control) string

	// Last is the device that was used last. Hints follow it.
	Last control.Device
	Pads []control.Device
	// Held is the presses that have not been released.
	Held    []HeldPress
	Focused bool
	// Pointing says that the mouse has moved since the last press.
	Pointing bool
	// Capturing is set by a screen while it takes keys as they are. Then no letter is a shortcut, and nothing repeats.
	Capturing bool

	pointerX, pointerY int
	density            float32 // of the latest frame's viewport
}

// HeldPress is a press, and its time by Env.Now.
type HeldPress struct {
	control.Input
	Since int
}

// Track notes what an input says about the devices. It returns the input with any mouse position in pixels.
func (d *Devices) Track(in control.Input, now int) control.Input {
	switch in.Kind {
	case control.Press:
		d.Last, d.Pointing = in.Device, false
		d.Held = append(d.Held, HeldPress{in, now})
	case control.Release:
		d.Held = slices.DeleteFunc(d.Held, func(h HeldPress) bool {
			return h.Control == in.Control && h.Device == in.Device
		})
	case control.MouseMove, control.MouseDown, control.MouseUp, control.Scroll:
		in.X, in.Y = int(float32(in.X)*d.density), int(float32(in.Y)*d.density)
		d.pointerX, d.pointerY, d.Pointing = in.X, in.Y, true
		if in.Kind == control.MouseDown {
			d.Last = in.Device
		}
	case control.FocusGained, control.FocusLost:
		d.Focused = in.Kind == control.FocusGained
	case control.PadAdded:
		d.Pads = append(d.Pads, in.Device)
	case control.PadRemoved:
		d.Pads = slices.DeleteFunc(d.Pads, func(pad control.Device) bool { return pad == in.Device })
		if d.Last == in.Device {
			d.Last = control.Device{}
		}
	default:
	}
	return in
}

// Label returns what is printed on one of a device's controls.
func (d *Devices) Label(device control.Device, c control.Control) string {
	if c.OnPad() {
		return device.Family.Label(c)
	}
	return d.KeyLabel(c)
}

// ActionLabel returns the label of an action's first control on a device, or "".
func (d *Devices) ActionLabel(device control.Device, a control.Action) string {
	if bound := d.Controls.For(device).Of(a); len(bound) > 0 && a != control.Pause {
		return d.Label(device, bound[0])
	}
	return d.FixedLabel(device, a)
}

// FixedLabel returns the label of the control that does an action whatever the bindings, or "".
func (d *Devices) FixedLabel(device control.Device, a control.Action) string {
	switch onPad := device.Kind == control.Pad; {
	case a == control.Pause && onPad:
		return device.Family.Label(control.PadStart)
	case a == control.Pause:
		return d.KeyLabel(control.KeyEscape)
	case a == control.Undo && !onPad:
		return "Ctrl+Z"
	case a == control.Redo && !onPad:
		return "Ctrl+Y"
	default:
		return ""
	}
}

//go:build linux

package desktop

import (
	"math"
	"time"
)

// Button is a gamepad's button. The values are SDL's.
type Button int

// The buttons, named as on an Xbox pad.
const (
	ButtonA Button = iota
	ButtonB
	ButtonX
	ButtonY
	ButtonBack
	ButtonGuide
	ButtonStart
	ButtonLeftStick
	ButtonRightStick
	ButtonLeftShoulder
	ButtonRightShoulder
	ButtonUp
	ButtonDown
	ButtonLeft
	ButtonRight
)

// Axis is one direction of a stick, or a trigger. The values are SDL's.
type Axis int

// The axes. Sticks are positive to the right and downwards.
const (
	AxisLeftX Axis = iota
	AxisLeftY
	AxisRightX
	AxisRightY
	AxisLeftTrigger
	AxisRightTrigger
)

// Pad is a virtual gamepad. Each method returns once the event is in the program's queue.
type Pad struct {
	driver *PadDriver
	id     int // SDL's instance id.
}

// Press presses a button and keeps it held.
func (p *Pad) Press(button Button) error { return p.send("button", int(button), 1) }

// thumbTime is how long a button stays up between taps. Much less would be a bouncing contact.
const thumbTime = 40 * time.Millisecond

// Tap presses and releases each button in turn.
func (p *Pad) Tap(buttons ...Button) error {
	for _, button := range buttons {
		if err := p.send("tap", int(button), 0); err != nil {
			return err
		}
		time.Sleep(thumbTime)
	}
	return nil
}

// Move holds an axis at a position: -1 to 1 for a stick, 0 to 1 for a trigger. Both rest at 0.
func (p *Pad) Move(axis Axis, position float64) error {
	if axis >= AxisLeftTrigger {
		position = 2*position - 1 // The hardware spreads a trigger's travel over the whole range.
	}
	value := min(max(position*-math.MinInt16, math.MinInt16), math.MaxInt16)
	return p.send("axis", int(axis), int(value))
}

// Unplug removes the pad for good. Plugging in again makes a new one, as it does with a cable.
func (p *Pad) Unplug() error { return p.send("unplug", 0, 0) }

func (p *Pad) send(verb string, control, value int) error {
	_, err := p.driver.send(verb, p.id, control, value)
	return err
}

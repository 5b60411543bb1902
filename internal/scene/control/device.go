package control

// MaxPeople is how many people can play at one machine.
const MaxPeople = 2

// DeviceKind is a class of device.
type DeviceKind uint8

// The classes. The keyboard counts as two halves while Scene.SplitKeyboard is set.
const (
	Keyboard DeviceKind = iota
	LeftKeys
	RightKeys
	Mouse
	Pad
)

// Device is a keyboard, half of one, the mouse or a pad.
type Device struct {
	Kind DeviceKind
	// The rest is for pads. ID is new each time one is plugged in; Model is not.
	ID     int
	Model  string
	Name   string
	Family PadFamily
}

// IsKeyboardHalf reports whether the device is one side of a shared keyboard.
func (d Device) IsKeyboardHalf() bool { return d.Kind == LeftKeys || d.Kind == RightKeys }

// PadFamily is a make of pad, which decides what is printed on its buttons.
type PadFamily uint8

// The families. Unknown pads count as Xbox.
const (
	Xbox PadFamily = iota
	PlayStation
	Nintendo
)

// Rumble shakes a pad.
type Rumble struct {
	Pad      int // Device.ID
	Strength float32
	Millis   int
}

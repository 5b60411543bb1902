package control

import "slices"

// MaxBindings is how many controls one action can have.
const MaxBindings = 4

// Bindings gives each action its controls. Unused places hold zero.
type Bindings [actionCount][MaxBindings]Control

// Of returns an action's controls.
func (b *Bindings) Of(a Action) []Control {
	if n := slices.Index(b[a][:], 0); n >= 0 {
		return b[a][:n]
	}
	return b[a][:]
}

// Action returns what a control does. If it is bound twice, the earlier action wins.
func (b *Bindings) Action(c Control) Action {
	if c == KeyEscape || c == PadStart {
		return Pause
	}
	for a := MoveLeft; a < actionCount; a++ {
		if slices.Contains(b.Of(a), c) {
			return a
		}
	}
	return NoAction
}

// Bind adds a control to an action. If there is no room, it unbinds the oldest and returns that; otherwise zero.
func (b *Bindings) Bind(a Action, c Control) (displaced Control) {
	if len(b.Of(a)) == MaxBindings {
		displaced = b[a][0]
		b.Unbind(a, displaced)
	}
	b[a][len(b.Of(a))] = c
	return displaced
}

// Unbind takes a control off an action, and reports whether it was there.
func (b *Bindings) Unbind(a Action, c Control) bool {
	bound := b.Of(a)
	// DeleteFunc zeroes the places that it frees.
	return len(slices.DeleteFunc(bound, func(other Control) bool { return other == c })) < len(bound)
}

// Toggle unbinds a control from an action, or binds it if it was not there. It is part of package input's released API.
func (b *Bindings) Toggle(a Action, c Control) {
	if !b.Unbind(a, c) {
		b.Bind(a, c)
	}
}

// Rival returns another action that shares a control with a, or NoAction.
func (b *Bindings) Rival(a Action, c Control) Action {
	for other := MoveLeft; other < actionCount; other++ {
		if other != a && slices.Contains(b.Of(other), c) {
			return other
		}
	}
	return NoAction
}

// Controls is every binding, and how pads are read.
type Controls struct {
	Keyboard, LeftKeys, RightKeys Bindings
	// Pad serves every pad that has no entry in Pads, which is keyed by Device.Model.
	Pad  Bindings
	Pads map[string]*Bindings
	// DeadZone is the percentage of a stick's travel that does nothing.
	DeadZone int
	Rumble   bool
}

// DefaultControls returns what a new player gets.
func DefaultControls() Controls {
	return Controls{
		Keyboard: Bindings{
			MoveLeft: {KeyLeft, KeyA}, MoveRight: {KeyRight, KeyD}, SoftDrop: {KeyDown, KeyS}, HardDrop: {KeySpace},
			TurnCW: {KeyX, KeyUp, KeyW, KeyU}, TurnCCW: {KeyZ, KeyY}, TurnHalf: {KeyV},
			Hold: {KeyC, KeyLeftShift, KeyRightShift}, Pause: {KeyP, KeyEnter}, Restart: {KeyR}, Hint: {KeyH},
			Strategy: {KeyT}, PreviousTarget: {KeyQ}, NextTarget: {KeyE},
		},
		LeftKeys: Bindings{
			MoveLeft: {KeyA}, MoveRight: {KeyD}, SoftDrop: {KeyS}, HardDrop: {KeyW},
			TurnCW: {KeyG}, TurnCCW: {KeyF}, TurnHalf: {KeyV}, Hold: {KeyC}, Pause: {KeyP},
		},
		RightKeys: Bindings{
			MoveLeft: {KeyLeft}, MoveRight: {KeyRight}, SoftDrop: {KeyDown}, HardDrop: {KeyUp},
			TurnCW: {KeyPeriod}, TurnCCW: {KeyComma}, TurnHalf: {KeyL}, Hold: {KeySlash}, Pause: {KeyEnter},
		},
		Pad: Bindings{
			MoveLeft: {PadLeft, StickLeft}, MoveRight: {PadRight, StickRight},
			SoftDrop: {PadDown, StickDown}, HardDrop: {PadUp},
			TurnCW: {PadA}, TurnCCW: {PadB}, TurnHalf: {PadY}, Hold: {PadLeftShoulder, PadRightShoulder},
			Restart: {PadBack}, Undo: {LeftTrigger}, Redo: {RightTrigger}, Hint: {PadX},
			Strategy: {PadRightStick}, PreviousTarget: {RightStickUp}, NextTarget: {RightStickDown},
		},
		DeadZone: 50,
		Rumble:   true,
	}
}

// For returns the bindings in force for a device.
func (c *Controls) For(d Device) *Bindings {
	switch {
	case d.Kind == LeftKeys:
		return &c.LeftKeys
	case d.Kind == RightKeys:
		return &c.RightKeys
	case d.Kind != Pad:
		return &c.Keyboard
	case c.Pads[d.Model] != nil:
		return c.Pads[d.Model]
	default:
		return &c.Pad
	}
}

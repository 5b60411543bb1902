package scene

import "minofall/core"

// InputKind is what happened.
type InputKind uint8

// The kinds of input.
const (
	// Press and Release are of a key, a pad's button or a stick's direction.
	Press InputKind = iota + 1
	Release
	// Point, Click and Scroll are of the mouse, at X and Y.
	Point
	Click
	Unclick
	Scroll
	FocusLost
	FocusGained
	// Stalled says that the loop lost time, as when the machine was suspended.
	Stalled
	PadAdded
	PadRemoved
	// Resized gives the window's new size in X and Y.
	Resized
	// Exposed says that the picture on screen is lost, and DeviceReset that the textures are too.
	Exposed
	DeviceReset
	// Dropped says that a file was dropped on the window.
	Dropped
	Quit
)

// Input is one timed thing that the player or the system did. A press carries its
// meaning in play and its meaning in a menu; the screen takes the one it wants.
type Input struct {
	At      int64 // milliseconds, by the loop's clock
	Kind    InputKind
	Device  Device
	Control Control
	Action  Action
	Command Command
	// X and Y are in the window's own units. See Viewport.Density.
	X, Y int
	// Notches is how far the wheel turned, away from the player being positive.
	Notches int
	Path    string
}

// Time returns when the input arrived.
func (in Input) Time() int64 { return in.At }

// Is reports whether the input is a press that means a command.
func (in Input) Is(c Command) bool { return in.Kind == Press && in.Command == c }

// Does reports whether the input is a press that means an action.
func (in Input) Does(a Action) bool { return in.Kind == Press && in.Action == a }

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

// Device is one thing that a player holds.
type Device struct {
	Kind DeviceKind
	// The rest is for pads. ID is new each time one is plugged in; Model is not.
	ID     int
	Model  string
	Name   string
	Family PadFamily
}

// Action is what a control does in play. Players can rebind them all.
type Action uint8

// The actions. The first eight follow the order of core's buttons.
const (
	NoAction Action = iota
	MoveLeft
	MoveRight
	SoftDrop
	HardDrop
	TurnCW
	TurnCCW
	TurnHalf
	Hold
	Pause
	Restart
	Undo
	Redo
	Suggest
	actionCount
)

// Button returns the game's button that an action holds down, if it is one.
func (a Action) Button() (core.Button, bool) {
	return core.Button(a - MoveLeft), a >= MoveLeft && a <= Hold
}

// String returns the action's key in the settings file.
func (a Action) String() string {
	return [actionCount]string{
		"", "left", "right", "soft_drop", "hard_drop", "turn_cw", "turn_ccw", "turn_half", "hold",
		"pause", "restart", "undo", "redo", "hint",
	}[a]
}

// Command is what a control does in a menu. These cannot be rebound, so that no
// choice locks a player out.
type Command uint8

// The commands.
const (
	NoCommand Command = iota
	Up
	Down
	Left
	Right
	PageUp
	PageDown
	First
	Last
	Confirm
	Back
	Remove
	Alternate
	Leave
	ToggleFullscreen
	ToggleMute
	TakeScreenshot
)

// Repeats reports whether holding the command's control should repeat it.
func (c Command) Repeats() bool { return c >= Up && c <= PageDown }

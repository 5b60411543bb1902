package control

// InputKind is what happened.
type InputKind uint8

// The kinds of input.
const (
	// Press and Release are of a key, a pad's button or a stick's direction.
	Press InputKind = iota + 1
	Release
	// MouseMove, MouseDown, MouseUp and Scroll happen at X and Y.
	MouseMove
	MouseDown
	MouseUp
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
	// FileDropped says that a file was dropped on the window.
	FileDropped
	Quit
	// PadUnmapped says that a joystick was plugged in whose buttons are unknown, so that it cannot be used.
	PadUnmapped
	// Maximised says that the desktop made the window fill the screen. It comes just after the Resized that
	// this causes, and may come before it too.
	Maximised
	// Typed brings Text for the field that has the focus.
	Typed
	// Composing brings the Text that an input method is still working on, or "" once it has stopped.
	// X is its caret, in characters.
	Composing
)

// Input is one timed thing that the player or the system did. A press carries its
// meaning in play and its meaning in a menu; the screen takes the one it wants.
type Input struct {
	At      int64 // milliseconds, by the loop's clock
	Kind    InputKind
	Device  Device
	Control Control
	Action  Action
	Command MenuAction // the name is part of package input's released API
	// X and Y are in the window's own units. See Viewport.Density.
	X, Y int
	// Notches is how far the wheel turned, away from the player being positive.
	Notches int
	Path    string
	// Forced marks a Quit that comes from the system, when nobody is there to answer a question.
	Forced bool

	Text string
	// MayBeCut says that the system may have dropped the end of the text that was Typed.
	MayBeCut bool
	// Selecting and ByWord are the modifier keys of a press in a text field.
	Selecting, ByWord bool
}

// Time returns when the input arrived.
func (in Input) Time() int64 { return in.At }

// Is reports whether the input is a press that means a menu action.
func (in Input) Is(c MenuAction) bool { return in.Kind == Press && in.Command == c }

// Does reports whether the input is a press that means an action.
func (in Input) Does(a Action) bool { return in.Kind == Press && in.Action == a }

// DoesInMenu is Does for a screen with a menu. It is false if the control also moves about in the menu.
func (in Input) DoesInMenu(a Action) bool {
	return in.Does(a) && (in.Command == NoMenuAction || in.Command >= Review)
}

// IsLeftClick reports whether the left mouse button went down.
func (in Input) IsLeftClick() bool { return in.Kind == MouseDown && in.Control == MouseLeft }

// IsBack reports whether the input asks to leave a screen.
func (in Input) IsBack() bool {
	return in.Is(Back) || (in.Kind == MouseDown && in.Control == MouseRight)
}

// Interrupts reports whether the input means that the player cannot be playing.
func (in Input) Interrupts() bool {
	return in.Kind == FocusLost || in.Kind == Stalled || in.Kind == PadRemoved
}

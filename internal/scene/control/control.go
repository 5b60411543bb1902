// Package control describes what the player does, without SDL: keys and buttons,
// the input events that they make, and the bindings that give them a meaning.
package control

// Control is a key, by its position, or one part of a pad. A key's number is its
// USB usage, which is also its scancode in SDL.
type Control uint16

// The keys that the game refers to. Their names are those of a US keyboard.
const (
	KeyA Control = 4 + iota
	KeyB
	KeyC
	KeyD
	KeyE
	KeyF
	KeyG
	KeyH
	KeyI
	KeyJ
	KeyK
	KeyL
	KeyM
	KeyN
	KeyO
	KeyP
	KeyQ
	KeyR
	KeyS
	KeyT
	KeyU
	KeyV
	KeyW
	KeyX
	KeyY
	KeyZ

	KeyEnter        Control = 40
	KeyEscape       Control = 41
	KeyBackspace    Control = 42
	KeyTab          Control = 43
	KeySpace        Control = 44
	KeyLeftBracket  Control = 47
	KeyRightBracket Control = 48
	KeyComma        Control = 54
	KeyPeriod       Control = 55
	KeySlash        Control = 56
	KeyF11          Control = 68
	KeyF12          Control = 69
	KeyInsert       Control = 73
	KeyHome         Control = 74
	KeyPageUp       Control = 75
	KeyDelete       Control = 76
	KeyEnd          Control = 77
	KeyPageDown     Control = 78
	KeyRight        Control = 79
	KeyLeft         Control = 80
	KeyDown         Control = 81
	KeyUp           Control = 82
	KeyKeypadEnter  Control = 88
	KeyLeftCtrl     Control = 224
	KeyLeftShift    Control = 225
	KeyRightCtrl    Control = 228
	KeyRightShift   Control = 229
	KeyRightSuper   Control = 231
)

// The parts of a pad, by position: PadA is the lowest face button on every make.
// The buttons are in SDL's order, and then come the two ends of each of its axes.
const (
	PadA Control = 512 + iota
	PadB
	PadX
	PadY
	PadBack
	PadGuide
	PadStart
	PadLeftStick
	PadRightStick
	PadLeftShoulder
	PadRightShoulder
	PadUp
	PadDown
	PadLeft
	PadRight
	PadMisc
	PadPaddle1
	PadPaddle2
	PadPaddle3
	PadPaddle4
	PadTouch
	StickLeft
	StickRight
	StickUp
	StickDown
	RightStickLeft
	RightStickRight
	RightStickUp
	RightStickDown
	LeftTrigger
	RightTrigger

	MouseLeft
	MouseMiddle
	MouseRight
)

// OnPad reports whether the control is part of a pad.
func (c Control) OnPad() bool { return c >= PadA && c <= RightTrigger }

// Reserved reports whether the control has a fixed job that no binding may take.
func (c Control) Reserved() bool {
	return c == KeyEscape || c == KeyF11 || c == KeyF12 || c == PadStart
}

// Command returns what the control does in a menu.
func (c Control) Command() MenuAction {
	switch c {
	case KeyUp, KeyW, PadUp, StickUp:
		return Up
	case KeyDown, KeyS, PadDown, StickDown:
		return Down
	case KeyLeft, KeyA, PadLeft, StickLeft:
		return Left
	case KeyRight, KeyD, PadRight, StickRight:
		return Right
	case KeyPageUp, PadLeftShoulder:
		return PageUp
	case KeyPageDown, PadRightShoulder:
		return PageDown
	case KeyHome:
		return First
	case KeyEnd:
		return Last
	case KeyEnter, KeyKeypadEnter, KeySpace, PadA, PadStart:
		return Confirm
	case KeyEscape, KeyBackspace, PadB:
		return Back
	case KeyDelete, PadX:
		return Remove
	case KeyT, KeyTab, PadY:
		return Alternate
	case KeyQ:
		return Leave
	case KeyF11:
		return ToggleFullscreen
	case KeyF12:
		return TakeScreenshot
	case KeyM:
		return ToggleMute
	case KeyG, RightTrigger:
		return Review
	case KeyB, RightStickLeft:
		return PreviousMistake
	case KeyN, RightStickRight:
		return NextMistake
	case KeyR, LeftTrigger:
		return Rival
	case KeyF, PadLeftStick:
		return Figures
	default:
		return NoMenuAction
	}
}

// typingCommand is Command for when a text field has the focus, and keys that type must do nothing else.
func (c Control) typingCommand() MenuAction {
	switch {
	case c >= KeyA && c <= KeyZ, c == KeySpace:
		return NoMenuAction
	case c == KeyBackspace, c == PadX:
		return EraseBack
	case c == KeyDelete:
		return EraseForward
	default:
		return c.Command()
	}
}

// Digit returns the digit on a key of the top row or the keypad.
func (c Control) Digit() (int, bool) {
	// Each row runs from 1 to 9 and then 0.
	const topRow, keypad = 30, 89
	for _, one := range [...]Control{topRow, keypad} {
		if c >= one && c < one+10 {
			return int(c-one+1) % 10, true
		}
	}
	return 0, false
}

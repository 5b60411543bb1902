package scene

import (
	"strconv"
	"strings"
)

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

	KeyEnter       Control = 40
	KeyEscape      Control = 41
	KeyBackspace   Control = 42
	KeyTab         Control = 43
	KeySpace       Control = 44
	KeyComma       Control = 54
	KeyPeriod      Control = 55
	KeySlash       Control = 56
	KeyF11         Control = 68
	KeyF12         Control = 69
	KeyHome        Control = 74
	KeyPageUp      Control = 75
	KeyDelete      Control = 76
	KeyEnd         Control = 77
	KeyPageDown    Control = 78
	KeyRight       Control = 79
	KeyLeft        Control = 80
	KeyDown        Control = 81
	KeyUp          Control = 82
	KeyKeypadEnter Control = 88
	KeyLeftCtrl    Control = 224
	KeyLeftShift   Control = 225
	KeyRightCtrl   Control = 228
	KeyRightShift  Control = 229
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

const (
	keyNames = "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,1,2,3,4,5,6,7,8,9,0," +
		"Enter,Esc,Backspace,Tab,Space,Minus,Equals,LeftBracket,RightBracket,Backslash,Hash,Semicolon,Apostrophe,Grave," +
		"Comma,Period,Slash,CapsLock,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,F11,F12,PrintScreen,ScrollLock,Pause," +
		"Insert,Home,PageUp,Delete,End,PageDown,Right,Left,Down,Up,NumLock,NumSlash,NumStar,NumMinus,NumPlus,NumEnter," +
		"Num1,Num2,Num3,Num4,Num5,Num6,Num7,Num8,Num9,Num0,NumPeriod,Angle,Menu"
	modifierNames = "LeftCtrl,LeftShift,LeftAlt,LeftSuper,RightCtrl,RightShift,RightAlt,RightSuper"
	padNames      = "a,b,x,y,back,guide,start,leftstick,rightstick,leftshoulder,rightshoulder,dpup,dpdown,dpleft,dpright," +
		"misc1,paddle1,paddle2,paddle3,paddle4,touchpad,leftx-,leftx+,lefty-,lefty+,rightx-,rightx+,righty-,righty+," +
		"lefttrigger,righttrigger"
)

// nth returns one word of a comma-separated list, or "" past its end. A control from
// before the list's first wraps round to a large n, and so is past its end too.
func nth(list string, n Control) string {
	for word := range strings.SplitSeq(list, ",") {
		if n == 0 {
			return word
		}
		n--
	}
	return ""
}

func indexIn(list, name string) (Control, bool) {
	n := Control(0)
	for word := range strings.SplitSeq(list, ",") {
		if strings.EqualFold(word, name) {
			return n, true
		}
		n++
	}
	return 0, false
}

// OnPad reports whether the control is part of a pad.
func (c Control) OnPad() bool { return c >= PadA && c <= RightTrigger }

// String returns the control's name in the settings file.
func (c Control) String() string {
	name := nth(keyNames, c-KeyA)
	switch {
	case c.OnPad():
		name = nth(padNames, c-PadA)
	case c >= KeyLeftCtrl:
		name = nth(modifierNames, c-KeyLeftCtrl)
	}
	if name == "" {
		return "Key" + strconv.Itoa(int(c))
	}
	return name
}

// ParseControl is the reverse of String, in any letter case and with any spaces.
func ParseControl(name string, onPad bool) (Control, bool) {
	name = strings.ToLower(strings.ReplaceAll(name, " ", ""))
	if onPad {
		n, ok := indexIn(padNames, name)
		return PadA + n, ok
	}
	if n, ok := indexIn(keyNames, name); ok {
		return KeyA + n, true
	}
	if n, ok := indexIn(modifierNames, name); ok {
		return KeyLeftCtrl + n, true
	}
	number, numbered := strings.CutPrefix(name, "key")
	n, err := strconv.ParseUint(number, 10, 9)
	return Control(n), numbered && err == nil && n > 0
}

// Reserved reports whether the control has a fixed job that no binding may take.
func (c Control) Reserved() bool {
	return c == KeyEscape || c == KeyF11 || c == KeyF12 || c == PadStart
}

// Command returns what the control does in a menu.
func (c Control) Command() Command {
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
	default:
		return NoCommand
	}
}

// PadFamily is a make of pad, which decides what is printed on its buttons.
type PadFamily uint8

// The families. Unknown pads count as Xbox.
const (
	Xbox PadFamily = iota
	PlayStation
	Nintendo
)

// Label returns what a pad of this family calls one of its controls.
func (f PadFamily) Label(c Control) string {
	const common = "↑,↓,←,→,Misc,P1,P2,P3,P4,Touch,L←,L→,L↑,L↓,R←,R→,R↑,R↓,"
	return nth([...]string{
		Xbox:        "A,B,X,Y,View,Guide,Menu,LS,RS,LB,RB," + common + "LT,RT",
		PlayStation: "✗,○,□,△,Share,PS,Options,L3,R3,L1,R1," + common + "L2,R2",
		Nintendo:    "B,A,Y,X,−,Home,+,LS,RS,L,R," + common + "ZL,ZR",
	}[f], c-PadA)
}

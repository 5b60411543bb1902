package control

import (
	"strconv"
	"strings"
)

var keyNames = [...]string{ //nolint:gochecknoglobals // never written; building it for each key would slow the start
	KeyA: "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
	"N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
	"1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
	"Enter", "Esc", "Backspace", "Tab", "Space", "Minus", "Equals", "LeftBracket", "RightBracket",
	"Backslash", "Hash", "Semicolon", "Apostrophe", "Grave", "Comma", "Period", "Slash", "CapsLock",
	"F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "PrintScreen", "ScrollLock", "Pause",
	"Insert", "Home", "PageUp", "Delete", "End", "PageDown", "Right", "Left", "Down", "Up",
	"NumLock", "NumSlash", "NumStar", "NumMinus", "NumPlus", "NumEnter",
	"Num1", "Num2", "Num3", "Num4", "Num5", "Num6", "Num7", "Num8", "Num9", "Num0", "NumPeriod", "Angle", "Menu",
	KeyLeftCtrl: "LeftCtrl", "LeftShift", "LeftAlt", "LeftSuper", "RightCtrl", "RightShift", "RightAlt", "RightSuper",
}

// keyName returns a key's name in the settings file, or "" if it has only a number.
func keyName(key Control) string {
	if int(key) < len(keyNames) {
		return keyNames[key]
	}
	return ""
}

// padName is what a part of a pad is called in the settings file, and on each make of pad.
type padName struct{ setting, xbox, playStation, nintendo string }

func padNameOf(c Control) padName {
	if !c.OnPad() {
		return padName{}
	}
	return [...]padName{ // indexed from PadA
		0:                       {"a", "A", "✗", "B"},
		PadB - PadA:             {"b", "B", "○", "A"},
		PadX - PadA:             {"x", "X", "□", "Y"},
		PadY - PadA:             {"y", "Y", "△", "X"},
		PadBack - PadA:          {"back", "View", "Share", "−"},
		PadGuide - PadA:         {"guide", "Guide", "PS", "Home"},
		PadStart - PadA:         {"start", "Menu", "Options", "+"},
		PadLeftStick - PadA:     {"leftstick", "LS", "L3", "LS"},
		PadRightStick - PadA:    {"rightstick", "RS", "R3", "RS"},
		PadLeftShoulder - PadA:  {"leftshoulder", "LB", "L1", "L"},
		PadRightShoulder - PadA: {"rightshoulder", "RB", "R1", "R"},
		PadUp - PadA:            {"dpup", "↑", "↑", "↑"},
		PadDown - PadA:          {"dpdown", "↓", "↓", "↓"},
		PadLeft - PadA:          {"dpleft", "←", "←", "←"},
		PadRight - PadA:         {"dpright", "→", "→", "→"},
		PadMisc - PadA:          {"misc1", "Misc", "Misc", "Misc"},
		PadPaddle1 - PadA:       {"paddle1", "P1", "P1", "P1"},
		PadPaddle2 - PadA:       {"paddle2", "P2", "P2", "P2"},
		PadPaddle3 - PadA:       {"paddle3", "P3", "P3", "P3"},
		PadPaddle4 - PadA:       {"paddle4", "P4", "P4", "P4"},
		PadTouch - PadA:         {"touchpad", "Touch", "Touch", "Touch"},
		StickLeft - PadA:        {"leftx-", "L←", "L←", "L←"},
		StickRight - PadA:       {"leftx+", "L→", "L→", "L→"},
		StickUp - PadA:          {"lefty-", "L↑", "L↑", "L↑"},
		StickDown - PadA:        {"lefty+", "L↓", "L↓", "L↓"},
		RightStickLeft - PadA:   {"rightx-", "R←", "R←", "R←"},
		RightStickRight - PadA:  {"rightx+", "R→", "R→", "R→"},
		RightStickUp - PadA:     {"righty-", "R↑", "R↑", "R↑"},
		RightStickDown - PadA:   {"righty+", "R↓", "R↓", "R↓"},
		LeftTrigger - PadA:      {"lefttrigger", "LT", "L2", "ZL"},
		RightTrigger - PadA:     {"righttrigger", "RT", "R2", "ZR"},
	}[c-PadA]
}

// String returns the control's name in the settings file.
func (c Control) String() string {
	if c.OnPad() {
		return padNameOf(c).setting
	}
	if name := keyName(c); name != "" {
		return name
	}
	return "Key" + strconv.Itoa(int(c))
}

// Parse is the reverse of String, in any letter case and with any spaces.
func Parse(name string, onPad bool) (Control, bool) {
	name = strings.ToLower(strings.ReplaceAll(name, " ", ""))
	first, last := KeyA, KeyRightSuper
	if onPad {
		first, last = PadA, RightTrigger
	}
	for c := first; c <= last; c++ {
		if (onPad || keyName(c) != "") && strings.EqualFold(c.String(), name) {
			return c, true
		}
	}
	number, numbered := strings.CutPrefix(name, "key")
	n, err := strconv.ParseUint(number, 10, 9)
	return Control(n), !onPad && numbered && err == nil && n > 0
}

// Label returns what is printed on one of a pad's controls.
func (f PadFamily) Label(c Control) string {
	name := padNameOf(c)
	return [...]string{Xbox: name.xbox, PlayStation: name.playStation, Nintendo: name.nintendo}[f]
}

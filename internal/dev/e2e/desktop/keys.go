//go:build linux

package desktop

// Key is a place on the keyboard, whatever the layout prints there. Its name is
// the one on a US keyboard, and its value is X's evdev keycode.
type Key byte

// Letters.
const (
	KeyA Key = 38
	KeyB Key = 56
	KeyC Key = 54
	KeyD Key = 40
	KeyE Key = 26
	KeyF Key = 41
	KeyG Key = 42
	KeyH Key = 43
	KeyI Key = 31
	KeyJ Key = 44
	KeyK Key = 45
	KeyL Key = 46
	KeyM Key = 58
	KeyN Key = 57
	KeyO Key = 32
	KeyP Key = 33
	KeyQ Key = 24
	KeyR Key = 27
	KeyS Key = 39
	KeyT Key = 28
	KeyU Key = 30
	KeyV Key = 55
	KeyW Key = 25
	KeyX Key = 53
	KeyY Key = 29
	KeyZ Key = 52
)

// The row of digits.
const (
	Key1 Key = 10
	Key2 Key = 11
	Key3 Key = 12
	Key4 Key = 13
	Key5 Key = 14
	Key6 Key = 15
	Key7 Key = 16
	Key8 Key = 17
	Key9 Key = 18
	Key0 Key = 19
)

// Function keys.
const (
	KeyF1  Key = 67
	KeyF2  Key = 68
	KeyF3  Key = 69
	KeyF4  Key = 70
	KeyF5  Key = 71
	KeyF6  Key = 72
	KeyF7  Key = 73
	KeyF8  Key = 74
	KeyF9  Key = 75
	KeyF10 Key = 76
	KeyF11 Key = 95
	KeyF12 Key = 96
)

// Punctuation.
const (
	KeyBackquote    Key = 49
	KeyMinus        Key = 20
	KeyEquals       Key = 21
	KeyLeftBracket  Key = 34
	KeyRightBracket Key = 35
	KeyBackslash    Key = 51
	KeySemicolon    Key = 47
	KeyQuote        Key = 48
	KeyComma        Key = 59
	KeyFullStop     Key = 60
	KeySlash        Key = 61
)

// Editing and moving.
const (
	KeyEscape      Key = 9
	KeyBackspace   Key = 22
	KeyTab         Key = 23
	KeyEnter       Key = 36
	KeyKeypadEnter Key = 104
	KeySpace       Key = 65
	KeyLeft        Key = 113
	KeyRight       Key = 114
	KeyUp          Key = 111
	KeyDown        Key = 116
	KeyHome        Key = 110
	KeyEnd         Key = 115
	KeyPageUp      Key = 112
	KeyPageDown    Key = 117
	KeyInsert      Key = 118
	KeyDelete      Key = 119
)

// Modifiers.
const (
	KeyLeftShift  Key = 50
	KeyRightShift Key = 62
	KeyLeftCtrl   Key = 37
	KeyRightCtrl  Key = 105
	KeyLeftAlt    Key = 64
	KeyRightAlt   Key = 108
	KeyCapsLock   Key = 66
)

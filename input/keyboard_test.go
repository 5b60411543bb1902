package input

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene/control"
)

func TestDefaultKeys(t *testing.T) {
	// These are SDL's scancodes, so that the game's own numbering is checked too.
	for action, keys := range map[string][]control.Control{
		"left":      {sdl.SCANCODE_LEFT, sdl.SCANCODE_A},
		"right":     {sdl.SCANCODE_RIGHT, sdl.SCANCODE_D},
		"soft_drop": {sdl.SCANCODE_DOWN, sdl.SCANCODE_S},
		"hard_drop": {sdl.SCANCODE_SPACE},
		"turn_cw":   {sdl.SCANCODE_UP, sdl.SCANCODE_W, sdl.SCANCODE_X, sdl.SCANCODE_U},
		"turn_ccw":  {sdl.SCANCODE_Z, sdl.SCANCODE_Y},
		"turn_half": {sdl.SCANCODE_V},
		"hold":      {sdl.SCANCODE_C, sdl.SCANCODE_LSHIFT, sdl.SCANCODE_RSHIFT},
		"pause":     {sdl.SCANCODE_ESCAPE, sdl.SCANCODE_P, sdl.SCANCODE_RETURN},
		"restart":   {sdl.SCANCODE_R},
	} {
		t.Run(action, func(t *testing.T) {
			r := newRig(t)
			for _, key := range keys {
				r.tap(key)
				r.wantActions("+"+action, "-"+action)
			}
		})
	}
}

func TestMenuKeys(t *testing.T) {
	r := newRig(t)
	for key, want := range map[control.Control]control.MenuAction{
		sdl.SCANCODE_UP: control.Up, sdl.SCANCODE_DOWN: control.Down,
		sdl.SCANCODE_LEFT: control.Left, sdl.SCANCODE_RIGHT: control.Right,
		sdl.SCANCODE_RETURN: control.Confirm, sdl.SCANCODE_KP_ENTER: control.Confirm, sdl.SCANCODE_ESCAPE: control.Back,
		sdl.SCANCODE_HOME: control.First, sdl.SCANCODE_END: control.Last, sdl.SCANCODE_Q: control.Leave,
		sdl.SCANCODE_F11: control.ToggleFullscreen, sdl.SCANCODE_M: control.ToggleMute,
	} {
		r.down(key)
		if !r.one().Is(want) {
			t.Errorf("%v does not give command %d", key, want)
		}
	}
}

func TestEveryTapWithinOneFrameCountsInOrder(t *testing.T) {
	r := newRig(t)
	r.tap(control.KeyLeft, control.KeyLeft, control.KeyX, control.KeyLeft, control.KeySpace)
	r.wantActions(
		"+left", "-left", "+left", "-left", "+turn_cw", "-turn_cw", "+left", "-left", "+hard_drop", "-hard_drop",
	)
}

func TestLeftStaysHeldThroughATapOfRight(t *testing.T) {
	r := newRig(t)
	r.down(control.KeyLeft)
	r.tap(control.KeyRight)
	r.wantActions("+left", "+right", "-right")
	r.up(control.KeyLeft)
	r.wantActions("-left")
}

func TestAnActionLastsUntilItsLastKeyIsLetGo(t *testing.T) {
	r := newRig(t)
	r.down(control.KeyLeft)
	r.down(control.KeyA)
	r.up(control.KeyLeft)
	r.wantActions("+left", "+left")
	r.up(control.KeyA)
	r.wantActions("-left")
}

func TestKeyRepeatIsIgnored(t *testing.T) {
	r := newRig(t)
	repeat := sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Repeat: 1, Keysym: keysym(control.KeySpace)}
	r.down(control.KeySpace)
	push(r, repeat)
	r.wantActions("+hard_drop")

	// Nor does it press a key afresh once a loss of focus has let it go.
	r.windowEvent(sdl.WINDOWEVENT_FOCUS_LOST)
	push(r, repeat)
	r.wantActions("-hard_drop")
}

func TestAReleaseMeansWhatItsPressMeant(t *testing.T) {
	r := newRig(t)
	r.down(control.KeyA)
	r.wantActions("+left")

	r.scene.Controls.Keyboard = control.Bindings{control.Hold: {control.KeyA}}
	r.Apply(&r.scene)
	r.up(control.KeyA)
	r.tap(control.KeyA)
	r.wantActions("-left", "+hold", "-hold")
}

func TestKeysWorkByPosition(t *testing.T) {
	for layout, typed := range map[string][3]sdl.Keycode{
		"French":       {'z', 'q', 'w'},
		"Russian":      {'ц', 'ф', 'я'},
		"input method": {sdl.K_UNKNOWN, sdl.K_UNKNOWN, sdl.K_UNKNOWN},
	} {
		t.Run(layout, func(t *testing.T) {
			r := newRig(t)
			for i, place := range []sdl.Scancode{sdl.SCANCODE_W, sdl.SCANCODE_A, sdl.SCANCODE_Z} {
				r.downAs(sdl.Keysym{Scancode: place, Sym: typed[i]})
			}
			r.wantActions("+turn_cw", "+left", "+turn_ccw")
		})
	}
}

func TestLabelsAreTheLayoutsOwn(t *testing.T) {
	for _, c := range []struct {
		key   control.Control
		typed rune
		want  string
	}{
		{control.KeyW, 'w', "W"},
		{control.KeyW, 'z', "Z"},
		{control.KeyW, 'ц', "Ц"},
		{control.KeyZ, 'ζ', "Ζ"},
		{control.KeyComma, ';', ";"},
		{control.KeyW, 'ص', "W"}, // The font has no Arabic.
		{control.KeyW, 0, "W"},
		{control.KeySpace, ' ', "Space"},
		{control.KeyDelete, 0x7f, "Delete"},
		{control.KeyLeft, sdl.K_LEFT, "←"},
		{control.KeyUp, sdl.K_UP, "↑"},
		{control.KeyLeftShift, sdl.K_LSHIFT, "L Shift"},
		{control.KeyPageDown, sdl.K_PAGEDOWN, "PgDown"},
	} {
		if got := labelFor(c.key, c.typed); got != c.want {
			t.Errorf("%v typing %q: got %q, want %q", c.key, c.typed, got, c.want)
		}
	}
}

func TestAChangeOfLayoutRenewsTheLabels(t *testing.T) {
	r := newRig(t)
	r.labels[control.KeyW] = "Ц"
	push(r, sdl.CommonEvent{Type: sdl.KEYMAPCHANGED})
	r.wantInputs(control.Input{Kind: control.Exposed})
	if got := r.KeyLabel(control.KeyW); got != "W" {
		t.Errorf("got %q, want W", got)
	}
}

func TestOnlyTheChordActs(t *testing.T) {
	for _, c := range []struct {
		name    string
		key     control.Control
		typed   sdl.Keycode
		mod     uint16
		action  control.Action
		command control.MenuAction
	}{
		{"Ctrl+Z", control.KeyZ, 'z', sdl.KMOD_LCTRL, control.Undo, control.NoMenuAction},
		{"Ctrl+Y", control.KeyY, 'y', sdl.KMOD_RCTRL, control.Redo, control.NoMenuAction},
		{"Cmd+Z", control.KeyZ, 'z', sdl.KMOD_LGUI, control.Undo, control.NoMenuAction},
		{"French Ctrl+Z", control.KeyW, 'z', sdl.KMOD_LCTRL, control.Undo, control.NoMenuAction},
		{"German Ctrl+Z", control.KeyY, 'z', sdl.KMOD_LCTRL, control.Undo, control.NoMenuAction},
		{"Russian Ctrl+Z", control.KeyZ, 'я', sdl.KMOD_LCTRL, control.Undo, control.NoMenuAction},
		{"Alt+Enter", control.KeyEnter, sdl.K_RETURN, sdl.KMOD_LALT, control.NoAction, control.ToggleFullscreen},
		{
			"Alt+keypad Enter", control.KeyKeypadEnter, sdl.K_KP_ENTER,
			sdl.KMOD_RALT, control.NoAction, control.ToggleFullscreen,
		},
		{
			"Shift+Z is no chord", control.KeyZ, 'z',
			sdl.KMOD_LSHIFT | sdl.KMOD_CAPS, control.TurnCCW, control.NoMenuAction,
		},
		{"Ctrl+Left is no chord", control.KeyLeft, sdl.K_LEFT, sdl.KMOD_LCTRL, control.MoveLeft, control.Left},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t)
			r.downAs(sdl.Keysym{Scancode: sdl.Scancode(c.key), Sym: c.typed, Mod: c.mod})
			r.up(c.key) // The modifier has gone first.
			r.wantInputs(
				control.Input{Kind: control.Press, Control: c.key, Action: c.action, Command: c.command},
				control.Input{Kind: control.Release, Control: c.key, Action: c.action, Command: c.command})
		})
	}
}

func TestABoundMuteKeyDoesNotMute(t *testing.T) {
	r := newRig(t)
	r.scene.Controls.Keyboard.Toggle(control.Hold, control.KeyM)
	r.down(control.KeyM)
	r.wantInputs(control.Input{Kind: control.Press, Control: control.KeyM, Action: control.Hold})
}

func TestASplitKeyboardIsTwoDevices(t *testing.T) {
	r := newRig(t)
	r.scene.SplitKeyboard = true
	r.Apply(&r.scene)
	for half, keys := range map[control.DeviceKind][]control.Control{
		control.LeftKeys: {
			control.KeyA, control.KeyD, control.KeyS, control.KeyW,
			control.KeyG, control.KeyF, control.KeyV, control.KeyC,
		},
		control.RightKeys: {
			control.KeyLeft, control.KeyRight, control.KeyDown, control.KeyUp,
			control.KeyPeriod, control.KeyComma, control.KeyL, control.KeySlash,
		},
	} {
		for i, key := range keys {
			r.down(key)
			if in, want := r.one(), control.MoveLeft+control.Action(i); in.Device.Kind != half || !in.Does(want) {
				t.Errorf("%v: got %+v, want %v on half %d", key, in, want, half)
			}
		}
	}

	// One player's Left does not keep the other's held.
	r.up(control.KeyA)
	if in := r.one(); in.Device.Kind != control.LeftKeys || in.Action != control.MoveLeft {
		t.Errorf("got %+v, want the left half's release", in)
	}
}

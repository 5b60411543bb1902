package input

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene"
)

func TestDefaultKeys(t *testing.T) {
	// These are SDL's scancodes, so that the game's own numbering is checked too.
	for action, keys := range map[string][]scene.Control{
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
	for key, want := range map[scene.Control]scene.Command{
		sdl.SCANCODE_UP: scene.Up, sdl.SCANCODE_DOWN: scene.Down, sdl.SCANCODE_LEFT: scene.Left, sdl.SCANCODE_RIGHT: scene.Right,
		sdl.SCANCODE_RETURN: scene.Confirm, sdl.SCANCODE_KP_ENTER: scene.Confirm, sdl.SCANCODE_ESCAPE: scene.Back,
		sdl.SCANCODE_HOME: scene.First, sdl.SCANCODE_END: scene.Last, sdl.SCANCODE_Q: scene.Leave,
		sdl.SCANCODE_F11: scene.ToggleFullscreen, sdl.SCANCODE_M: scene.ToggleMute,
	} {
		r.down(key)
		if !r.one().Is(want) {
			t.Errorf("%v does not give command %d", key, want)
		}
	}
}

func TestEveryTapWithinOneFrameCountsInOrder(t *testing.T) {
	r := newRig(t)
	r.tap(scene.KeyLeft, scene.KeyLeft, scene.KeyX, scene.KeyLeft, scene.KeySpace)
	r.wantActions("+left", "-left", "+left", "-left", "+turn_cw", "-turn_cw", "+left", "-left", "+hard_drop", "-hard_drop")
}

func TestLeftStaysHeldThroughATapOfRight(t *testing.T) {
	r := newRig(t)
	r.down(scene.KeyLeft)
	r.tap(scene.KeyRight)
	r.wantActions("+left", "+right", "-right")
	r.up(scene.KeyLeft)
	r.wantActions("-left")
}

func TestAnActionLastsUntilItsLastKeyIsLetGo(t *testing.T) {
	r := newRig(t)
	r.down(scene.KeyLeft)
	r.down(scene.KeyA)
	r.up(scene.KeyLeft)
	r.wantActions("+left", "+left")
	r.up(scene.KeyA)
	r.wantActions("-left")
}

func TestKeyRepeatIsIgnored(t *testing.T) {
	r := newRig(t)
	repeat := sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Repeat: 1, Keysym: keysym(scene.KeySpace)}
	r.down(scene.KeySpace)
	push(r, repeat)
	r.wantActions("+hard_drop")

	// Nor does it press a key afresh once a loss of focus has let it go.
	r.windowEvent(sdl.WINDOWEVENT_FOCUS_LOST)
	push(r, repeat)
	r.wantActions("-hard_drop")
}

func TestAReleaseMeansWhatItsPressMeant(t *testing.T) {
	r := newRig(t)
	r.down(scene.KeyA)
	r.wantActions("+left")

	r.scene.Controls.Keyboard = scene.Bindings{scene.Hold: {scene.KeyA}}
	r.Apply(&r.scene)
	r.up(scene.KeyA)
	r.tap(scene.KeyA)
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
		key   scene.Control
		typed rune
		want  string
	}{
		{scene.KeyW, 'w', "W"},
		{scene.KeyW, 'z', "Z"},
		{scene.KeyW, 'ц', "Ц"},
		{scene.KeyZ, 'ζ', "Ζ"},
		{scene.KeyComma, ';', ";"},
		{scene.KeyW, 'ص', "W"}, // The font has no Arabic.
		{scene.KeyW, 0, "W"},
		{scene.KeySpace, ' ', "Space"},
		{scene.KeyDelete, 0x7f, "Delete"},
		{scene.KeyLeft, sdl.K_LEFT, "←"},
		{scene.KeyUp, sdl.K_UP, "↑"},
		{scene.KeyLeftShift, sdl.K_LSHIFT, "L Shift"},
		{scene.KeyPageDown, sdl.K_PAGEDOWN, "PgDown"},
	} {
		if got := labelFor(c.key, c.typed); got != c.want {
			t.Errorf("%v typing %q: got %q, want %q", c.key, c.typed, got, c.want)
		}
	}
}

func TestAChangeOfLayoutRenewsTheLabels(t *testing.T) {
	r := newRig(t)
	r.labels[scene.KeyW] = "Ц"
	push(r, sdl.CommonEvent{Type: sdl.KEYMAPCHANGED})
	r.wantInputs(scene.Input{Kind: scene.Exposed})
	if got := r.KeyLabel(scene.KeyW); got != "W" {
		t.Errorf("got %q, want W", got)
	}
}

func TestOnlyTheChordActs(t *testing.T) {
	for _, c := range []struct {
		name    string
		key     scene.Control
		typed   sdl.Keycode
		mod     uint16
		action  scene.Action
		command scene.Command
	}{
		{"Ctrl+Z", scene.KeyZ, 'z', sdl.KMOD_LCTRL, scene.Undo, scene.NoCommand},
		{"Ctrl+Y", scene.KeyY, 'y', sdl.KMOD_RCTRL, scene.Redo, scene.NoCommand},
		{"Cmd+Z", scene.KeyZ, 'z', sdl.KMOD_LGUI, scene.Undo, scene.NoCommand},
		{"French Ctrl+Z", scene.KeyW, 'z', sdl.KMOD_LCTRL, scene.Undo, scene.NoCommand},
		{"German Ctrl+Z", scene.KeyY, 'z', sdl.KMOD_LCTRL, scene.Undo, scene.NoCommand},
		{"Russian Ctrl+Z", scene.KeyZ, 'я', sdl.KMOD_LCTRL, scene.Undo, scene.NoCommand},
		{"Alt+Enter", scene.KeyEnter, sdl.K_RETURN, sdl.KMOD_LALT, scene.NoAction, scene.ToggleFullscreen},
		{"Alt+keypad Enter", scene.KeyKeypadEnter, sdl.K_KP_ENTER, sdl.KMOD_RALT, scene.NoAction, scene.ToggleFullscreen},
		{"Shift+Z is no chord", scene.KeyZ, 'z', sdl.KMOD_LSHIFT | sdl.KMOD_CAPS, scene.TurnCCW, scene.NoCommand},
		{"Ctrl+Left is no chord", scene.KeyLeft, sdl.K_LEFT, sdl.KMOD_LCTRL, scene.MoveLeft, scene.Left},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t)
			r.downAs(sdl.Keysym{Scancode: sdl.Scancode(c.key), Sym: c.typed, Mod: c.mod})
			r.up(c.key) // The modifier has gone first.
			r.wantInputs(
				scene.Input{Kind: scene.Press, Control: c.key, Action: c.action, Command: c.command},
				scene.Input{Kind: scene.Release, Control: c.key, Action: c.action, Command: c.command})
		})
	}
}

func TestABoundMuteKeyDoesNotMute(t *testing.T) {
	r := newRig(t)
	r.scene.Controls.Keyboard.Toggle(scene.Hold, scene.KeyM)
	r.down(scene.KeyM)
	r.wantInputs(scene.Input{Kind: scene.Press, Control: scene.KeyM, Action: scene.Hold})
}

func TestASplitKeyboardIsTwoDevices(t *testing.T) {
	r := newRig(t)
	r.scene.SplitKeyboard = true
	r.Apply(&r.scene)
	for half, keys := range map[scene.DeviceKind][]scene.Control{
		scene.LeftKeys:  {scene.KeyA, scene.KeyD, scene.KeyS, scene.KeyW, scene.KeyG, scene.KeyF, scene.KeyV, scene.KeyC},
		scene.RightKeys: {scene.KeyLeft, scene.KeyRight, scene.KeyDown, scene.KeyUp, scene.KeyPeriod, scene.KeyComma, scene.KeyL, scene.KeySlash},
	} {
		for i, key := range keys {
			r.down(key)
			if in, want := r.one(), scene.MoveLeft+scene.Action(i); in.Device.Kind != half || !in.Does(want) {
				t.Errorf("%v: got %+v, want %v on half %d", key, in, want, half)
			}
		}
	}

	// One player's Left does not keep the other's held.
	r.up(scene.KeyA)
	if in := r.one(); in.Device.Kind != scene.LeftKeys || in.Action != scene.MoveLeft {
		t.Errorf("got %+v, want the left half's release", in)
	}
}

package ui

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
)

// The keys that type, row after row, without and with shift.
const (
	plainKeys   = "1234567890-" + "qwertyuiop_" + "asdfghjkl:/" + "zxcvbnm.@?+"
	shiftedKeys = `!"#$%&'()*=` + "QWERTYUIOP~" + `ASDFGHJKL;\` + "ZXCVBNM,[]^"
	keyColumns  = 11
	keyRows     = 6
)

// The other keys, which follow those in the grid.
const (
	shiftKey = len(plainKeys) + iota
	spaceKey
	leftKey
	rightKey
	eraseKey
	pasteKey
	clearKey
	cancelKey
	doneKey
)

// shiftState is how long the shift key stays down. Each press moves to the next.
type shiftState uint8

const (
	unshifted shiftState = iota
	shiftedOnce
	shiftLocked
	shiftStates
)

// Keyboard is an on-screen keyboard, with which a pad or the mouse types into a field.
type Keyboard struct {
	// Verb, already translated, labels the key that finishes. It is "Done" unless set.
	Verb string

	grid  Grid
	shift shiftState
}

// Handle applies an input that the field did not take. It returns Confirm if the
// player has finished, Back if they have cancelled, and otherwise NoMenuAction.
func (k *Keyboard) Handle(env *Env, in control.Input, f *Field) control.MenuAction {
	switch onPad := in.Device.Kind == control.Pad; {
	case in.IsBack():
		return control.Back
	case in.Is(control.Confirm) && (!onPad || in.Control == control.PadStart):
		return control.Confirm
	case !onPad && in.Device.Kind != control.Mouse:
	case in.Is(control.Alternate):
		return k.strike(env, spaceKey, f)
	case in.Is(control.PageUp):
		return k.strike(env, leftKey, f)
	case in.Is(control.PageDown):
		return k.strike(env, rightKey, f)
	case in.Kind == control.Press && in.Control == control.LeftTrigger:
		return k.strike(env, shiftKey, f)
	case k.grid.Move(env, in):
		return k.strike(env, k.grid.Focus, f)
	}
	return control.NoMenuAction
}

func (k *Keyboard) strike(env *Env, key int, f *Field) control.MenuAction {
	press := func(action control.MenuAction) { f.press(env, control.Input{Kind: control.Press, Command: action}) }
	switch key {
	case shiftKey:
		k.shift = (k.shift + 1) % shiftStates
		env.Feedback.Cue(sound.MenuSelect)
	case spaceKey:
		f.insert(env, " ")
	case leftKey:
		press(control.Left)
	case rightKey:
		press(control.Right)
	case eraseKey:
		press(control.EraseBack)
	case pasteKey:
		press(control.Paste)
	case clearKey:
		press(control.SelectAll)
		press(control.EraseBack)
	case cancelKey:
		return control.Back
	case doneKey:
		return control.Confirm
	default:
		f.insert(env, k.character(key))
		if k.shift == shiftedOnce {
			k.shift = unshifted
		}
	}
	return control.NoMenuAction
}

func (k *Keyboard) character(key int) string {
	if k.shift != unshifted {
		return shiftedKeys[key : key+1]
	}
	return plainKeys[key : key+1]
}

// Draw lays the keys out in a box, which looks best about 600 by 330 units.
func (k *Keyboard) Draw(c *Canvas, b Box) {
	const gap = 6
	pitchX, pitchY := (b.W+gap)/keyColumns, (b.H+gap)/keyRows
	d := c.Devices
	showFocus := d.Last.Kind == control.Pad
	k.grid.Begin()
	cell := 0
	add := func(label string, columns int, lit scene.Tone) {
		key := BoxAt(b.X+float32(cell%keyColumns)*pitchX,
			b.Y+float32(cell/keyColumns)*pitchY, float32(columns)*pitchX-gap, pitchY-gap)
		cell += columns
		if k.grid.Add(c, key) && d.Pointing {
			showFocus = c.pointsAt(key)
		}
		c.drawButton(key, Button{Label: label, Tone: lit})
	}
	for key := range len(plainKeys) {
		add(k.character(key), 1, scene.NoTone)
	}
	shift, verb := c.Tr("Shift"), k.Verb
	if k.shift == shiftLocked {
		shift = c.Tr("Caps lock")
	}
	if verb == "" {
		verb = c.Tr("Done")
	}
	add(shift, 2, [shiftStates]scene.Tone{shiftedOnce: scene.Ink, shiftLocked: scene.Gold}[k.shift])
	add(c.Tr("Space"), 5, scene.NoTone)
	add("←", 1, scene.NoTone)
	add("→", 1, scene.NoTone)
	add(c.Tr("Delete"), 2, scene.NoTone)
	add(c.Tr("Paste"), 2, scene.NoTone)
	add(c.Tr("Erase all"), 3, scene.NoTone)
	add(c.Tr("Cancel"), 3, scene.NoTone)
	add(verb, 3, scene.Accent)
	if showFocus {
		k.grid.DrawFocus(c, ButtonRadius)
	}
	k.drawHints(c, verb)
}

func (k *Keyboard) drawHints(c *Canvas, verb string) {
	finish := c.MenuLabel(control.Confirm)
	switch device := c.Devices.Last; device.Kind {
	case control.Pad:
		c.Hint("Type", control.Confirm)
		c.Hint("Delete", control.EraseBack)
		c.Hint("Space", control.Alternate)
		c.HintKeys("Shift", device.Family.Label(control.LeftTrigger), "")
		c.HintPair("Cursor", control.PageUp, control.PageDown)
		finish = device.Family.Label(control.PadStart)
	case control.Mouse:
		c.Hint("Type", control.Confirm)
		finish = c.Devices.KeyLabel(control.KeyEnter)
	default:
		c.Hint("Paste", control.Paste)
	}
	c.Scene.Hints.Hints = append(c.Scene.Hints.Hints, scene.Hint{Keys: [2]string{finish}, Label: verb})
	c.Hint("Cancel", control.Back)
}

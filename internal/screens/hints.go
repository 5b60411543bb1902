package screens

import (
	"minofall/internal/i18n"
	"minofall/internal/scene"
)

// Hints follow the device that was used last, and show the player's real bindings.

func (k *kit) controlLabel(d scene.Device, control scene.Control) string {
	if control.OnPad() {
		return d.Family.Label(control)
	}
	return k.KeyLabel(control)
}

// actionKey returns the label of an action's first control on a device, or "".
func (k *kit) actionKey(d scene.Device, a scene.Action) string {
	if bound := k.Settings.Controls.For(d).Of(a); len(bound) > 0 && a != scene.Pause {
		return k.controlLabel(d, bound[0])
	}
	return fixedKey(k, d, a)
}

// fixedKey returns the label of what does an action whatever the bindings, or "".
func fixedKey(k *kit, d scene.Device, a scene.Action) string {
	switch {
	case a == scene.Pause && d.Kind == scene.Pad:
		return d.Family.Label(scene.PadStart)
	case a == scene.Pause:
		return k.KeyLabel(scene.KeyEscape)
	case a == scene.Undo && d.Kind != scene.Pad:
		return "Ctrl+Z"
	case a == scene.Redo && d.Kind != scene.Pad:
		return "Ctrl+Y"
	default:
		return ""
	}
}

// commandKey returns the label of a command's usual control on the last device, or "".
func (k *kit) commandKey(command scene.Command) string {
	usual := [...]struct{ key, pad scene.Control }{
		scene.Up: {scene.KeyUp, scene.PadUp}, scene.Down: {scene.KeyDown, scene.PadDown},
		scene.Left: {scene.KeyLeft, scene.PadLeft}, scene.Right: {scene.KeyRight, scene.PadRight},
		scene.PageUp: {scene.KeyPageUp, scene.PadLeftShoulder}, scene.PageDown: {scene.KeyPageDown, scene.PadRightShoulder},
		scene.Confirm: {scene.KeyEnter, scene.PadA}, scene.Back: {scene.KeyEscape, scene.PadB},
		scene.Remove: {scene.KeyDelete, scene.PadX}, scene.Alternate: {scene.KeyT, scene.PadY},
		scene.First: {key: scene.KeyHome},
		scene.Leave: {key: scene.KeyQ}, scene.ToggleFullscreen: {key: scene.KeyF11},
	}[command]
	switch {
	case k.device.Kind == scene.Mouse && command == scene.Confirm:
		return k.say("Click")
	case k.device.Kind == scene.Mouse && command == scene.Back:
		return k.say("Right click")
	case k.device.Kind == scene.Mouse || command == scene.NoCommand:
		return ""
	case k.device.Kind == scene.Pad:
		return k.device.Family.Label(usual.pad)
	default:
		return k.KeyLabel(usual.key)
	}
}

func (c *canvas) hintKeys(label i18n.Msg, first, second string) {
	if first == "" {
		first, second = second, ""
	}
	if first != "" {
		c.scene.Hints.Hints = append(c.scene.Hints.Hints, scene.Hint{Keys: [2]string{first, second}, Label: c.say(label)})
	}
}

func (c *canvas) hint(label i18n.Msg, command scene.Command) {
	c.hintPair(label, command, scene.NoCommand)
}

func (c *canvas) hintPair(label i18n.Msg, first, second scene.Command) {
	c.hintKeys(label, c.commandKey(first), c.commandKey(second))
}

func (c *canvas) hintAction(label i18n.Msg, first, second scene.Action) {
	c.hintKeys(label, c.actionKey(c.device, first), c.actionKey(c.device, second))
}

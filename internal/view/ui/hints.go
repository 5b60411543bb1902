package ui

import (
	"runtime"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// HintKeys adds to the hint bar what one or two labelled controls do. With no control, it adds nothing.
func (c *Canvas) HintKeys(label i18n.Msg, first, second string) {
	if first == "" {
		first, second = second, ""
	}
	if first != "" {
		c.Scene.Hints.Hints = append(c.Scene.Hints.Hints,
			scene.Hint{Keys: [2]string{first, second}, Label: c.Tr(label)})
	}
}

// Hint names the control of a menu action, on the device that was used last.
func (c *Canvas) Hint(label i18n.Msg, action control.MenuAction) {
	c.HintPair(label, action, control.NoMenuAction)
}

// HintPair is Hint for two opposite actions.
func (c *Canvas) HintPair(label i18n.Msg, first, second control.MenuAction) {
	c.HintKeys(label, c.MenuLabel(first), c.MenuLabel(second))
}

// HintAction is HintPair for actions in play, with the player's own bindings.
func (c *Canvas) HintAction(label i18n.Msg, first, second control.Action) {
	d := c.Devices
	c.HintKeys(label, d.ActionLabel(d.Last, first), d.ActionLabel(d.Last, second))
}

// MenuLabel returns the label of a menu action's usual control on the last device, or "".
func (c *Canvas) MenuLabel(action control.MenuAction) string {
	usual := [...]struct{ key, pad control.Control }{
		control.Up:               {control.KeyUp, control.PadUp},
		control.Down:             {control.KeyDown, control.PadDown},
		control.Left:             {control.KeyLeft, control.PadLeft},
		control.Right:            {control.KeyRight, control.PadRight},
		control.PageUp:           {control.KeyPageUp, control.PadLeftShoulder},
		control.PageDown:         {control.KeyPageDown, control.PadRightShoulder},
		control.Confirm:          {control.KeyEnter, control.PadA},
		control.Back:             {control.KeyEscape, control.PadB},
		control.Remove:           {control.KeyDelete, control.PadX},
		control.Alternate:        {control.KeyT, control.PadY},
		control.First:            {key: control.KeyHome},
		control.Leave:            {key: control.KeyQ},
		control.ToggleFullscreen: {key: control.KeyF11},
		control.EraseBack:        {control.KeyBackspace, control.PadX},
		control.EraseForward:     {key: control.KeyDelete},
		control.Review:           {control.KeyG, control.RightTrigger},
		control.PreviousMistake:  {control.KeyB, control.RightStickLeft},
		control.NextMistake:      {control.KeyN, control.RightStickRight},
		control.Rival:            {control.KeyR, control.LeftTrigger},
		control.Figures:          {control.KeyF, control.PadLeftStick},
	}[action]
	switch device := c.Devices.Last; {
	case device.Kind == control.Mouse && action == control.Confirm:
		return c.Tr("Click")
	case device.Kind == control.Mouse && action == control.Back:
		return c.Tr("Right click")
	case device.Kind == control.Mouse || action == control.NoMenuAction:
		return ""
	case device.Kind == control.Pad:
		return device.Family.Label(usual.pad)
	case action == control.Copy || action == control.Paste:
		return clipboardLabel(action, runtime.GOOS)
	default:
		return c.Devices.KeyLabel(usual.key)
	}
}

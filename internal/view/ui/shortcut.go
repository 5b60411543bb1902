package ui

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
)

// shortcut is what a control does on the screen that was last drawn. One with no label has no hint.
type shortcut struct {
	label i18n.Msg
	// menu is a menu action, or two opposite ones. Otherwise keys or action is set.
	menu   [2]control.MenuAction
	keys   [2]control.Control
	action control.Action
	do     func(step int) Request
}

// Shortcut makes a menu action do something on this screen, and names it in the hint bar. The screen's
// Handle never sees that press. Of two shortcuts that a control means, the one that was declared first wins.
func (c *Canvas) Shortcut(label i18n.Msg, action control.MenuAction, do func() Request) {
	c.ShortcutPair(label, action, control.NoMenuAction, func(int) Request { return do() })
}

// ShortcutPair is Shortcut for two opposite actions, which call do with −1 and 1.
func (c *Canvas) ShortcutPair(label i18n.Msg, first, second control.MenuAction, do func(step int) Request) {
	c.shortcuts = append(c.shortcuts, shortcut{label: label, menu: [2]control.MenuAction{first, second}, do: do})
}

// KeyShortcut is Shortcut for one key, or one button of a pad. It has a hint while that device is in use.
func (c *Canvas) KeyShortcut(label i18n.Msg, key control.Control, do func() Request) {
	c.KeyShortcutPair(label, key, 0, func(int) Request { return do() })
}

// KeyShortcutPair is ShortcutPair for two keys.
func (c *Canvas) KeyShortcutPair(label i18n.Msg, first, second control.Control, do func(step int) Request) {
	c.shortcuts = append(c.shortcuts, shortcut{label: label, keys: [2]control.Control{first, second}, do: do})
}

// ActionShortcut is Shortcut for the player's own binding of an action in play, unless that control works the menus.
func (c *Canvas) ActionShortcut(label i18n.Msg, action control.Action, do func() Request) {
	c.shortcuts = append(c.shortcuts, shortcut{label: label, action: action, do: func(int) Request { return do() }})
}

// OnBack says what Back and a right click do, in place of any earlier call. With no do, they go to the screen's Handle.
func (c *Canvas) OnBack(label i18n.Msg, do func() Request) {
	c.back = shortcut{label: label, menu: [2]control.MenuAction{control.Back}}
	if do != nil {
		c.back.do = func(int) Request { return do() }
	}
}

// Show draws a screen. The hints of its shortcuts follow those of its widgets, and Back comes last.
func (c *Canvas) Show(s Screen) {
	s.Draw(c)
	hints := &c.Scene.Hints
	for _, key := range c.shortcuts { // a widget never gets these presses, so its hints for them would be wrong
		named := c.controlLabels(key)
		hints.Hints = slices.DeleteFunc(hints.Hints, func(h scene.Hint) bool { return h.Keys == named })
	}
	for _, key := range c.shortcuts {
		c.hintShortcut(key)
	}
	c.hintShortcut(c.back)
}

func (c *Canvas) hintShortcut(key shortcut) {
	named := c.controlLabels(key)
	c.HintKeys(key.label, named[0], named[1])
}

// controlLabels names a shortcut's controls on the device that was used last, if it has a hint there.
func (c *Canvas) controlLabels(key shortcut) (named [2]string) {
	d := c.Devices
	switch {
	case key.label == "":
	case key.action != control.NoAction:
		named[0] = d.ActionLabel(d.Last, key.action)
	case key.keys[0] == 0:
		named = [2]string{c.MenuLabel(key.menu[0]), c.MenuLabel(key.menu[1])}
	case d.Last.Kind != control.Mouse && key.keys[0].OnPad() == (d.Last.Kind == control.Pad):
		named[0] = d.Label(d.Last, key.keys[0])
		if key.keys[1] != 0 {
			named[1] = d.Label(d.Last, key.keys[1])
		}
	}
	return named
}

// Deliver gives an input to the screen that was last shown: to one of its shortcuts, or else to its Handle.
func (c *Canvas) Deliver(env *Env, s Screen, in control.Input) Request {
	composing := c.Scene.Typing != nil && c.Scene.Typing.Composing != scene.Span{}
	if env.Devices.Capturing || composing {
		return s.Handle(in)
	}
	for _, key := range c.shortcuts {
		if key.action != control.NoAction && in.DoesInMenu(key.action) {
			return key.do(0)
		}
		for i, action := range key.menu {
			pressed := in.Kind == control.Press && in.Control != 0 && in.Control == key.keys[i]
			if pressed || (action != control.NoMenuAction && in.Is(action)) {
				return key.do(2*i - 1)
			}
		}
	}
	if in.IsBack() && c.back.do != nil {
		env.Feedback.Cue(sound.MenuBack)
		return c.back.do(0)
	}
	return s.Handle(in)
}

// StepOf returns −1 or 1 if an input steps through pages or pieces with the comma, the full stop or the wheel.
// Otherwise 0.
func StepOf(in control.Input) int {
	switch {
	case in.Kind == control.Scroll:
		return -Clamp(in.Notches, -1, 1)
	case in.Kind == control.Press && in.Control == control.KeyComma:
		return -1
	case in.Kind == control.Press && in.Control == control.KeyPeriod:
		return 1
	default:
		return 0
	}
}

package ui

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
)

// shortcut is what a control does on the screen that was last drawn. One with no label has no hint.
type shortcut struct {
	label i18n.Msg
	// menu is a menu action, or two opposite ones. Otherwise action is set.
	menu   [2]control.MenuAction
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
	for _, key := range c.shortcuts {
		c.hintShortcut(key)
	}
	c.hintShortcut(c.back)
}

func (c *Canvas) hintShortcut(key shortcut) {
	switch {
	case key.label == "":
	case key.action != control.NoAction:
		c.HintAction(key.label, key.action, control.NoAction)
	default:
		c.HintPair(key.label, key.menu[0], key.menu[1])
	}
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
			if action != control.NoMenuAction && in.Is(action) {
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

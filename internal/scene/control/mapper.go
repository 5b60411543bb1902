package control

import "slices"

// Mapper turns controls going down and up into inputs, by the bindings in force.
// It remembers each press until its release, because a release must mean what the
// press meant even if the bindings or the modifier keys have changed in between.
type Mapper struct {
	Controls *Controls
	// SplitKeyboard makes the keyboard two devices.
	SplitKeyboard bool
	// Typing says that a text field has the focus. Nothing has an action in play meanwhile.
	Typing bool

	held []Input
}

// Meaning returns the press of a control, with its action and its menu action.
func (m *Mapper) Meaning(d Device, c Control) Input {
	if m.Typing {
		return Input{Kind: Press, Device: d, Control: c, Command: c.typingCommand()}
	}
	if d.Kind == Keyboard && m.SplitKeyboard {
		d.Kind = RightKeys
		if m.Controls.LeftKeys.Action(c) != NoAction {
			d.Kind = LeftKeys
		}
	}
	in := Input{Kind: Press, Device: d, Control: c, Action: m.Controls.For(d).Action(c), Command: c.Command()}
	if in.Action != NoAction && in.Command == ToggleMute {
		in.Command = NoMenuAction // someone who plays with M does not want it to mute
	}
	return in
}

// Press notes a press. It reports false if the control was already down.
func (m *Mapper) Press(in Input) bool {
	if m.IsHeld(in.Device, in.Control) {
		return false
	}
	m.held = append(m.held, in)
	return true
}

// Release returns the input that ends a control's press, or false if it was not down.
func (m *Mapper) Release(d Device, c Control) (Input, bool) {
	at := m.index(d, c)
	if at < 0 {
		return Input{}, false
	}
	in := m.held[at]
	m.held = slices.Delete(m.held, at, at+1)
	// An action lasts until the last of its controls is let go.
	sameAction := func(other Input) bool { return other.Device == in.Device && other.Action == in.Action }
	if slices.ContainsFunc(m.held, sameAction) {
		in.Action = NoAction
	}
	in.Kind = Release
	return in, true
}

// Held returns the presses that have not been released, oldest first.
func (m *Mapper) Held() []Input { return m.held }

// IsHeld reports whether a control is down.
func (m *Mapper) IsHeld(d Device, c Control) bool { return m.index(d, c) >= 0 }

// index compares only the devices' IDs, so that a key is found whichever half of the keyboard it counted for.
func (m *Mapper) index(d Device, c Control) int {
	return slices.IndexFunc(m.held, func(in Input) bool { return in.Control == c && in.Device.ID == d.ID })
}

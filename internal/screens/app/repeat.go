package app

import "minofall/internal/scene/control"

// repeater repeats a held menu direction, the same way for keys, d-pads and sticks.
type repeater struct {
	press control.Input
	due   int // zero while nothing repeats
}

const repeatDelay, repeatEvery = 350, 60

func (r *repeater) follow(in control.Input, now int) {
	switch {
	case in.Kind == control.Press && in.Command.Repeats():
		// Only the menu action repeats. The control and its action in play are left out, so a game never sees a repeat.
		press := control.Input{
			Kind: control.Press, Device: in.Device, Command: in.Command, Selecting: in.Selecting, ByWord: in.ByWord,
		}
		*r = repeater{press, now + repeatDelay}
	case in.Kind == control.Press, in.Kind == control.Release && in.Command == r.press.Command:
		*r = repeater{}
	}
}

func (r *repeater) next(now int) (control.Input, bool) {
	if r.due == 0 || now < r.due {
		return control.Input{}, false
	}
	r.due = now + repeatEvery
	return r.press, true
}

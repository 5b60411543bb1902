package apptest

import (
	"minofall/internal/scene/control"
)

// tourOpeners starts and ends on the Learn screen.
func (r *Rig) tourOpeners(see func(screen, state string)) {
	r.Open("Openers")
	see("openers", "")
	r.Open("Any")
	see("opener", "any")
	r.Tap("Left Left Left Left X Right Space")
	see("opener", "mistake")
	r.Tap("Esc")
	r.Open("DT cannon")
	for range 9 {
		r.FillOutline(control.Device{}, r.Scene.Wells[0].Outlines[0].Shape)
	}
	see("opener", "second-bag")
	r.FollowOutlines(control.Device{})
	see("opener", "built")
	r.Wait(600)
	r.Open("Play on")
	see("opener", "playing-on")
	r.Tap("Esc")
	see("openers", "begun")
	r.Tap("Esc")
}

package app

import (
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// guardTime is how many milliseconds a screen that opened by itself ignores presses for.
const guardTime = 700

func (a *App) top() ui.Screen { return a.stack[len(a.stack)-1] }

// Screen returns the name of the screen on top, or "none" once the player has quit.
func (a *App) Screen() string {
	if a.Done() {
		return "none"
	}
	return a.top().Name()
}

// TakesPresses is false for a moment after a screen has opened by itself.
func (a *App) TakesPresses() bool { return a.guardEnd == 0 }

// guarded reports whether an input is a press, or anything from the mouse, that the top screen is not yet ready for.
func (a *App) guarded(in control.Input) bool {
	return !a.TakesPresses() && (in.Kind == control.Press || in.Device.Kind == control.Mouse)
}

func (a *App) advanceGuard() {
	if a.guardEnd != 0 && a.env.Now >= a.guardEnd {
		a.guardEnd = 0
		a.env.Log.Info(a.Screen() + " ready")
	}
}

// deliver gives an input to the top screen.
func (a *App) deliver(in control.Input) {
	if a.Done() {
		return
	}
	if a.viewport.Width == 0 { // before the first frame
		a.navigate(a.top().Handle(in))
		return
	}
	a.navigate(a.canvas.Deliver(&a.env, a.top(), in))
}

// layOutFor brings the buttons and shortcuts up to date for a press or a click. Since the last frame, other
// presses or an update may have changed the screen.
func (a *App) layOutFor(in control.Input) {
	if a.viewport.Width == 0 || (in.Kind != control.Press && in.Kind != control.MouseDown) {
		return
	}
	if in.Kind == control.Press && a.run != nil && a.run.Active() && a.laidOut == a.top() {
		return // a running game has no shortcuts, and its keys should not wait for a layout
	}
	a.unseen.Reset()
	a.canvas.Begin(&a.unseen, &a.env, a.viewport)
	a.showTop()
}

func (a *App) showTop() {
	a.laidOut = a.top()
	a.canvas.Show(a.laidOut)
}

// navigate changes the stack as a screen has asked.
func (a *App) navigate(r ui.Request) {
	if r.Leave == 0 && r.Open == nil {
		return
	}
	if r.Leave == ui.Everything && !a.quitConfirmed {
		r = a.checkedQuit()
	}
	keep := len(a.stack) - r.Leave
	switch r.Leave {
	case ui.AllButTitle:
		keep = 1
	case ui.Everything:
		keep = 0
	}
	for len(a.stack) > keep {
		a.top().Close()
		a.stack[len(a.stack)-1] = nil
		a.stack = a.stack[:len(a.stack)-1]
	}
	a.env.Notices.Dismiss()
	a.env.Devices.Capturing = false
	a.repeat, a.guardEnd, a.arrivedAt = repeater{}, 0, a.env.Now
	if r.Unasked {
		a.guardEnd = a.env.Now + guardTime
	}

	switch {
	case r.Open != nil:
		a.stack = append(a.stack, r.Open())
	case a.Done():
		return
	default:
		a.top().Resume()
	}
	a.env.Log.Info("screen", "name", a.Screen())
	a.advanceAnalyst()
	a.navigate(a.top().Update(0))
}

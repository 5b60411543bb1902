package apptest

import "time"

// patience bounds a wait in real time. It is long so that a busy machine causes no failure.
const patience = 2 * time.Minute

// Await draws a frame each time that another goroutine asks for one, until something holds. No game time passes.
func (r *Rig) Await(what string, holds func() bool) {
	r.Helper()
	for timeout := time.After(patience); !holds(); r.Draw() {
		select {
		case <-r.woken:
		case <-timeout:
			r.Fatalf("gave up waiting for %s; the screen shows %q", what, r.Words())
		}
	}
}

// Until lets time pass until something holds, and fails if that takes a minute.
func (r *Rig) Until(what string, holds func() bool) {
	r.Helper()
	const step, limit = 20, 60_000
	for waited := 0; !holds(); waited += step {
		if waited >= limit {
			r.Fatalf("gave up waiting for %s; %s shows %q", what, r.Screen(), r.Words())
		}
		r.Wait(step)
	}
}

// AwaitWords waits until some text of the frame contains part.
func (r *Rig) AwaitWords(part string) {
	r.Helper()
	r.Await(part, func() bool { return r.Shows(part) })
}

// AwaitScreen waits for a screen to open and take presses.
func (r *Rig) AwaitScreen(name string) {
	r.Helper()
	r.Await(name, func() bool { return r.Screen() == name })
	for !r.App.TakesPresses() {
		r.Wait(motionTime)
	}
}

// UntilScreen is AwaitScreen for a screen that opens only as time passes.
func (r *Rig) UntilScreen(name string) {
	r.Helper()
	r.Until(name+" to take presses", func() bool { return r.Screen() == name && r.App.TakesPresses() })
}

// AwaitResults waits until the results have come up and take input.
func (r *Rig) AwaitResults() {
	r.Helper()
	r.UntilScreen("results")
	r.Settle()
	r.Expect("results")
}

// AwaitMatchResult is AwaitResults for an online match.
func (r *Rig) AwaitMatchResult() {
	r.Helper()
	r.UntilScreen("match result")
	r.Settle()
}

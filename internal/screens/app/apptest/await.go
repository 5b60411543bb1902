package apptest

import (
	"time"
)

// Await draws a frame each time that another goroutine asks for one, until something holds. No game time passes.
func (r *Rig) Await(what string, holds func() bool) {
	r.Helper()
	for timeout := time.After(time.Minute); !holds(); r.Draw() {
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

// AwaitResults waits until the results have come up and take input.
func (r *Rig) AwaitResults() {
	r.Helper()
	r.Until("the results", func() bool { return r.Screen() == "results" && r.App.TakesPresses() })
	r.Settle()
	r.Expect("results")
}

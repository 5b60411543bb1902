package apptest

import (
	"time"

	"minofall/core"
	"minofall/internal/scene/sound"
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
	r.Wait(2600)
	r.Settle()
	r.Expect("results")
}

// AwaitHint waits until a hint is outlined in the first well.
func (r *Rig) AwaitHint() {
	r.Helper()
	r.Await("the hint", func() bool { return r.Scene.Wells[0].Suggestion.Kind != core.Empty })
}

// AwaitReview waits until the review on show is complete.
func (r *Rig) AwaitReview() {
	r.Helper()
	r.Expect("review")
	r.Await("the review", func() bool { return !r.Shows("…") })
}

// AwaitGrade waits until a move that was tried again has been graded.
func (r *Rig) AwaitGrade() {
	r.Helper()
	r.Await("the grade", func() bool {
		last := r.Cues[len(r.Cues)-1].Kind
		return last == sound.Success || last == sound.Fault
	})
}

// AwaitMistake waits until a mistake's position has been found, or its screen has closed.
func (r *Rig) AwaitMistake() {
	r.Helper()
	r.Await("the mistake", func() bool {
		r.Wait(1)
		return r.Screen() != "mistake" || (len(r.Scene.Wells) > 0 && !r.Shows("…"))
	})
}

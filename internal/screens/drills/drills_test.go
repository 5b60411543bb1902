package drills_test

import (
	"fmt"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/progress"
)

func openGallery(t *testing.T) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	r.Open("Learn")
	r.Open("Drills")
	r.Expect("drills", "Not rated yet")
	return r
}

// first returns the exercise that a run would now begin with. The rig's seed is always 7.
func first(t *testing.T, r *apptest.Rig, kind drill.Kind, skill progress.Skill) drill.Exercise {
	t.Helper()
	e, err := drill.New(t.Context(), kind, r.Store.Skills().ExerciseRating(skill), 7)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func dropAll(r *apptest.Rig, e *drill.Exercise) {
	r.TapMoves(control.Device{}, slices.Repeat([]core.Move{core.MoveHard}, e.Pieces()))
}

func expectMisses(t *testing.T, r *apptest.Rig, skill progress.Skill, misses int) {
	t.Helper()
	if got := r.Store.Skills().Profile().Drilled[skill]; got.Attempts != misses || got.Solved > 0 {
		t.Errorf("%s has %d of %d solved, want none of %d", skill, got.Solved, got.Attempts, misses)
	}
}

func TestSolvingEachKindWithTheKeysRaisesItsSkill(t *testing.T) {
	t.Parallel()
	r := openGallery(t)
	for _, c := range []struct {
		name  i18n.Msg
		kind  drill.Kind
		skill progress.Skill
	}{
		{"Find a spin", drill.FindSpin, progress.Spins},
		{"Build a spin", drill.BuildSpin, progress.Spins},
		{"Dig", drill.Dig, progress.Digging},
		{"Stack cleanly", drill.Stack, progress.Stacking},
		{"Repair a misdrop", drill.Repair, progress.Stacking},
		{"Answer an attack", drill.AnswerAttack, progress.Attack},
		{"Perfect clear", drill.PerfectClear, progress.PerfectClears},
	} {
		e, before := first(t, r, c.kind, c.skill), r.Store.Skills().Rating(c.skill)
		r.OpenDrill(c.name)
		r.Expect("exercises", "EXERCISE 1 · RATED "+scene.Count(e.Rating).String())
		r.TapMoves(control.Device{}, e.Solution)
		after := r.Store.Skills().Rating(c.skill)
		r.Expect("exercises", "Well done!", fmt.Sprint("+", after-before))
		r.Tap("Enter")
		r.AwaitWords("EXERCISE 2")
		r.Tap("Esc")
		r.Expect("drills", "Your rating: "+scene.Count(after).String())
	}
}

func TestAMissIsExplainedAndCountsOnce(t *testing.T) {
	t.Parallel()
	r := openGallery(t)
	e := first(t, r, drill.Dig, progress.Digging)
	r.OpenDrill("Dig")
	dropAll(r, &e)
	r.Expect("exercises", "Grey rows left: ", "−", "Next exercise")
	r.Tap("H")
	r.Until("the way to be shown", func() bool { return r.Shows("Goal: clear every grey row.") })
	r.Tap("R")
	r.TapMoves(control.Device{}, e.Solution)
	r.Expect("exercises", "Only the first try is rated.")
	expectMisses(t, r, progress.Digging, 1)
}

func TestHelpAndGoingBackAreMissesButLeavingIsNot(t *testing.T) {
	t.Parallel()
	r := openGallery(t)
	r.OpenDrill("Dig")
	r.Click("Retry")
	r.Tap("Esc")
	expectMisses(t, r, progress.Digging, 0)

	r.OpenDrill("Dig")
	r.TapMoves(control.Device{}, []core.Move{core.MoveHard})
	r.Click("Undo")
	r.Expect("exercises", "Going back counts as a miss.")
	r.Tap("Esc")
	r.OpenDrill("Dig")
	r.Tap("H")
	expectMisses(t, r, progress.Digging, 2)
}

func TestTheClockWaitsForStartAndEndsOnlyTheFirstTry(t *testing.T) {
	t.Parallel()
	r := openGallery(t)
	e := first(t, r, drill.Decide, progress.Speed)
	r.Open("Beat the clock")
	r.Wait(e.Millis)
	r.Tap("Enter")
	r.AwaitExercise()
	r.Wait(e.Millis - 200)
	expectMisses(t, r, progress.Speed, 0)
	r.Wait(200)
	r.Expect("exercises", "The time ran out.")
	r.Tap("R")
	r.Wait(e.Millis)
	r.TapMoves(control.Device{}, e.Solution)
	r.Expect("exercises", "That is the way.")
	expectMisses(t, r, progress.Speed, 1)
}

func TestARunFromTheCoachEndsAfterItsCount(t *testing.T) {
	t.Parallel()
	r := apptest.New(t, t.TempDir())
	r.Tap("G")
	r.Settle()
	r.OpenDrill("Digging")
	for number := 1; number < 5; number++ {
		r.Expect("exercises", fmt.Sprint(number, " OF 5"))
		r.Tap("H")
		r.Click("Next exercise")
		r.Settle()
	}
	r.Tap("H")
	r.Click("Finish")
	r.Expect("coach")
	expectMisses(t, r, progress.Digging, 5)
}

func TestFramesAllocateNothing(t *testing.T) {
	r := openGallery(t)
	r.Open("Beat the clock")
	r.Tap("Enter")
	r.AwaitExercise()
	r.Settle()
	if n := testing.AllocsPerRun(20, func() { r.App.Advance(16); r.App.Scene(r.Viewport) }); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

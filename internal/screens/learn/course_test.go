package learn_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
	"minofall/internal/teach/lesson"
)

func openLesson(t *testing.T, id string) (*apptest.Rig, *lesson.Lesson) {
	t.Helper()
	r, l := apptest.New(t, t.TempDir()), lessonWithID(t, id)
	r.Open("Learn")
	r.Open("Lessons")
	if slices.Index(lesson.IDs(), id) >= lesson.FirstCourse {
		r.Click("Second course")
	}
	r.Open(i18n.Msg(l.Title))
	return r, l
}

func TestWhoeverFinishedTheFirstCourseIsOfferedTheSecond(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	for _, id := range lesson.IDs()[:lesson.FirstCourse] {
		r.Store.Learning().Set("lesson."+id, 1)
	}
	r.Open("Learn")
	r.Expect("learn", "20 of 35 done")
	r.Open("Lessons")
	r.Tap("Enter")
	r.Expect("lesson", "LESSON 21 OF 35", "ALREADY DEALT")
}

func TestHelpFadesFromPositionToPosition(t *testing.T) {
	r, l := openLesson(t, "donation")
	for i, want := range [][2]string{{"solid", "solid"}, {"dashed", "none"}, {"none", "none"}} {
		solution := l.Positions[i].Solution
		first := slices.Index(solution, core.MoveHard) + 1
		for piece, moves := range [][]core.Move{solution[:first], solution[first:]} {
			outline, got := r.Scene.Wells[0].Outlines[0], "solid"
			if outline.Shape.Kind == core.Empty {
				got = "none"
			} else if outline.Dashed {
				got = "dashed"
			}
			if got != want[piece] {
				t.Errorf("position %d, piece %d: the outline is %s, want %s", i+1, piece+1, got, want[piece])
			}
			r.TapMoves(control.Device{}, moves)
		}
		r.Tap("Enter")
	}
	r.Expect("lesson", "Triple setups")
}

func TestShowMeStepsBothWaysAndDrawsTheKick(t *testing.T) {
	r, _ := openLesson(t, "spin-triple")
	r.Tap("H")
	r.Wait(3500)
	if r.Scene.Wells[0].StackHeight != 5 {
		t.Fatal("one piece is shown too quickly to follow")
	}
	r.Tap("R H Right Right Right")
	before := r.Scene.Wells[0].Piece
	r.Tap("Right")
	r.Wait(10_000)
	r.Expect("lesson", "Watch.", "kicks ←1 ↓2", "Resume")
	well := r.Scene.Wells[0]
	for i, blocked := range well.Outlines[0].Shape.Cells {
		if at := well.Piece.Cells[i]; at.X != blocked.X-1 || at.Y != blocked.Y-2 {
			t.Errorf("the piece is at %v, and its turn was blocked at %v", at, blocked)
		}
	}
	var lit []string
	for _, text := range r.Scene.Texts {
		if text.Tone == scene.Background {
			lit = append(lit, text.Words)
		}
	}
	if !slices.Equal(lit, []string{"X"}) {
		t.Errorf("the lit keys are %q, want the one that turns right", lit)
	}

	r.Tap("Right Left")
	r.Click("‹")
	if r.Scene.Wells[0].Piece != before || r.Scene.Wells[0].StackHeight != 5 || r.Shows("kicks ←") {
		t.Errorf("stepping back over the lock and the kick left %v", r.Scene.Wells[0].Piece)
	}
	r.Tap("Space")
	r.Wait(5000)
	r.Expect("lesson", "Goal: ")
}

func TestShowMeHoldsAKeyToTheWall(t *testing.T) {
	r, _ := openLesson(t, "finesse")
	r.Tap("H Right")
	r.Expect("lesson", "Watch.", "Hold ←")
	if r.Shows("×") {
		t.Errorf("the lesson on holding a key shows taps: %q", r.Words())
	}
}

func TestTheOpponentsAttackRisesAndSurvivesUndo(t *testing.T) {
	r, _ := openLesson(t, "opponent")
	r.Expect("lesson", "OPPONENT")
	theirs := r.Scene.Wells[1].StackHeight
	r.Tap("C Space Space")
	if got := r.Scene.Wells[1].StackHeight; got >= theirs {
		t.Errorf("after their quad the opponent has %d rows, from %d", got, theirs)
	}
	for range 2 {
		before := r.Scene.Wells[0].StackHeight
		r.Tap("Space")
		r.Expect("lesson", "the garbage came in")
		if got := r.Scene.Wells[0].StackHeight; got < before+4 {
			t.Errorf("the stack went from %d rows to %d", before, got)
		}
		r.Tap("Enter")
		r.Wait(600)
	}
	r.Tap("C Up Right Right Right Right Space")
	r.Expect("lesson", "less help")
}

func TestAMissedOutlineRisesWithTheStack(t *testing.T) {
	r, _ := openLesson(t, "cancel")
	want := r.Scene.Wells[0].Outlines[0].Shape
	for i := range want.Cells {
		want.Cells[i].Y += 4
	}
	r.Tap("Space")
	r.Expect("lesson", "the garbage came in")
	if got := r.Scene.Wells[0].Outlines[0].Shape; got != want {
		t.Errorf("the outline is at %v, want %v", got, want)
	}
}

func TestALostComboEndsTheAttempt(t *testing.T) {
	r, _ := openLesson(t, "combo")
	r.Tap("Left Left Left Space")
	r.Expect("lesson", "The combo broke")
}

func TestTheBackToBackBadgeStaysAfterTheLastPiece(t *testing.T) {
	r, l := openLesson(t, "back-to-back")
	r.TapMoves(control.Device{}, l.Positions[0].Solution)
	r.Expect("lesson", "B2B ×1")
}

func TestTheGhostIsGreyBesideAGreenOutline(t *testing.T) {
	r, _ := openLesson(t, "steps")
	if w := r.Scene.Wells[0]; w.Piece.Kind != core.S || !w.GreyGhost || w.Outlines[0].Tone != scene.Good {
		t.Errorf("the %v has the ghost %+v and the outline %+v", w.Piece.Kind, w.Ghost, w.Outlines[0])
	}
}

package game_test

import (
	"slices"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/app/apptest"
	"minofall/internal/view/playfield"
)

// figure returns the value under a label.
func figure(r *apptest.Rig, label string) string {
	r.Helper()
	r.Expect(r.Screen(), label)
	words := r.Words()
	return words[slices.Index(words, label)+1]
}

func TestArcadeShowsItsGoalsAndEndsOnItsGrade(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "arcade")
	r.Expect("game", "Target 100", "at 400", "SECTIONS", "999")
	if grade, next := figure(r, "GRADE"), figure(r, "NEXT GRADE"); grade != "9" || next != "8" {
		t.Errorf("grade %s, then %s", grade, next)
	}
	r.Tap("P Down Down Enter")
	r.AwaitResults()
	r.Expect("results", "Grade 9")
	if s := r.Scene; s.Backdrop != scene.Circuit || !s.Subdued {
		t.Errorf("the results stand on backdrop %d, subdued %t", s.Backdrop, s.Subdued)
	}
}

func TestTheDASMeterFillsInSixteenTicks(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "retro")
	r.Send(r.Input(control.Press, control.Device{}, control.KeyLeft))
	r.Wait(140) // the tick that reads the press, and seven or eight more
	lit := 0
	for _, b := range r.Scene.Boxes {
		if b.Fill == scene.Good {
			lit++
		}
	}
	if lit < 7 || lit > 8 || r.Scene.Due > 17 || r.Scene.Sound.Tune != sound.Chip {
		t.Errorf("%d segments are lit, the next frame is in %d ms, and the tune is %d",
			lit, r.Scene.Due, r.Scene.Sound.Tune)
	}
}

func TestRetroCountsSurviveContinue(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "retro")
	r.Wait(40_000) // two pieces fall 18 rows or so, at 0.8 s a row
	counts := func() []string {
		words := r.Words()
		at := slices.Index(words, "PIECES") + 1
		return append(words[at:at+7:at+7], figure(r, "DROUGHT"))
	}
	before := counts()
	if !slices.Contains(before, "001") && !slices.Contains(before, "002") {
		t.Fatalf("no piece was counted: %q", before)
	}
	r.Relaunch()
	r.Click("Continue")
	r.Settle()
	if after := counts(); !slices.Equal(after, before) {
		t.Errorf("the counts were %q, and are now %q", before, after)
	}
}

func TestTheHintBarAndTheFiguresCanBeTurnedOff(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Look.HintBar, r.Settings.Look.SideFigures = false, false
	r.Tap("Enter")
	r.Wait(apptest.Countdown)
	if words := slices.DeleteFunc(r.Words(),
		func(w string) bool { return w == "" }); !slices.Equal(words, []string{"HOLD", "NEXT"}) {
		t.Errorf("the game shows %q", words)
	}
	r.Tap("P")
	r.Expect("pause", "SCORE", ": Resume")
}

func TestTheMusicKnowsOfDanger(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	for r.Scene.Wells[0].StackHeight < 16 {
		if r.Scene.Sound.Danger {
			t.Fatalf("danger at %d rows", r.Scene.Wells[0].StackHeight)
		}
		r.Wait(100)
		r.Tap("Space")
	}
	if !r.Scene.Sound.Danger {
		t.Error("no danger at four fifths of the well")
	}
}

func TestAFallingPieceChangesNothingBesideTheWell(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"modern", "retro", "arcade", "paper"} {
		r := apptest.Playing(t, seat.Marathon, rules)
		falls := 0
		for range 5000 {
			piece, clock := r.Scene.Wells[0].Piece, figure(r, "TIME")
			boxes, words := slices.Clone(r.Scene.Boxes), r.Words()
			r.Wait(1)
			if r.Scene.Wells[0].Piece == piece {
				continue
			}
			falls++
			if !slices.Equal(r.Scene.Boxes, boxes) || (figure(r, "TIME") == clock && !slices.Equal(r.Words(), words)) {
				t.Errorf("%s: the panels changed at fall %d", rules, falls)
			}
		}
		if falls == 0 {
			t.Errorf("%s: the piece never fell", rules)
		}
	}
}

func TestBothPlayersKeysAreNamed(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Open("Versus")
	r.Tap("Down Left Left Left Enter")
	r.Wait(1)
	r.Tap("A Left")
	r.Wait(1500 + apptest.Countdown)
	r.Expect("game", "A D: Move", "← →: Move", "Esc: Pause", "APM")
}

func TestGoAppearsAsTheCountdownEnds(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Open("Play")
	showsGo := func() bool {
		return slices.ContainsFunc(r.Scene.Wells[0].Effects, func(e scene.Effect) bool { return e.Text.Words == "GO!" })
	}
	r.Wait(playfield.CountdownTime - 1)
	early := showsGo()
	r.Wait(1)
	if early || !showsGo() {
		t.Errorf("it shows before the end: %t, and at the end: %t", early, showsGo())
	}
}

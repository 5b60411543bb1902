package learn_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/base/disk"
	"minofall/internal/game/finesse"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/app/apptest"
	"minofall/internal/teach/lesson"
)

// eachPosition goes through both courses from the first lesson's screen. play must
// reach the goal, and next press the button that it is given.
func eachPosition(t *testing.T, r *apptest.Rig, play func(*lesson.Position, *core.Rules), next func(string)) {
	t.Helper()
	ids := lesson.IDs()
	for i, id := range ids {
		l := lessonWithID(t, id)
		rules, err := l.Rules()
		if err != nil {
			t.Fatal(err)
		}
		for at, p := range l.Positions {
			if at > 0 {
				next("Next position")
			}
			if r.Store.Learning().Get("lesson."+id) > 0 {
				t.Errorf("%s is done before its position %d", id, at+1)
			}
			label := fmt.Sprintf("LESSON %d OF %d", i+1, len(ids))
			r.Expect("lesson", label, l.Title, cmp.Or(p.Words, l.Words), "Goal: ")
			play(&p, rules)
		}
		r.Expect("lesson", l.Title, "Well done!")
		if i+1 < len(ids) {
			next("Next lesson")
		}
	}
}

func lessonWithID(t *testing.T, id string) *lesson.Lesson {
	t.Helper()
	l, err := lesson.Load(slices.Index(lesson.IDs(), id))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// pressFor holds down a device's first control for an action.
func pressFor(r *apptest.Rig, d control.Device, a control.Action, ms int) {
	in := r.Input(control.Press, d, r.Settings.Controls.For(d).Of(a)[0])
	r.Send(in)
	r.Wait(ms)
	in.Kind = control.Release
	r.Send(in)
}

func solveWithKeys(r *apptest.Rig, d control.Device, l *lesson.Position, rules *core.Rules) {
	if l.Goal.FewestKeys {
		solution, _ := l.Prove(rules)
		for _, placed := range solution {
			for _, key := range finesse.Best(rules, placed.Piece) {
				pressFor(r, d, control.MoveLeft+control.Action(key.Button), map[bool]int{true: 500}[key.Held])
			}
			pressFor(r, d, control.HardDrop, 0)
		}
		return
	}
	actions := map[core.Move]control.Action{
		core.MoveLeft: control.MoveLeft, core.MoveRight: control.MoveRight,
		core.MoveSonic: control.SoftDrop, core.MoveHard: control.HardDrop,
		core.MoveCW: control.TurnCW, core.MoveCCW: control.TurnCCW, core.MoveHold: control.Hold,
	}
	for _, move := range l.Solution {
		// A learner who soft drops then stops to think, for far longer than a game's lock delay.
		pressFor(r, d, actions[move], map[core.Move]int{core.MoveSonic: 3000}[move])
	}
}

func TestEveryLessonIsFailedOnceAndThenPlayedToItsGoal(t *testing.T) {
	for name, c := range map[string]struct {
		device      control.Device
		offer, next control.Control
	}{
		"keyboard": {control.Device{}, control.KeyT, control.KeyEnter},
		"pad":      {apptest.Pad(1), control.PadY, control.PadA},
	} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && name == "pad" {
				t.Skip("the keyboard plays the same positions")
			}
			r := apptest.New(t, t.TempDir())
			r.TapOn(c.device, c.offer)
			eachPosition(t, r, func(l *lesson.Position, rules *core.Rules) {
				r.Cues = nil
				for range l.Pieces() {
					pressFor(r, c.device, control.HardDrop, 0)
				}
				r.Wait(300)
				if !r.Heard(sound.Fault) || r.Heard(sound.Success) ||
					r.Shows("Goal: ") || r.Shows("Next ") || r.Shows("COMPLETE") {
					t.Fatalf("dropping every piece did not fail: %q", r.Words())
				}
				pressFor(r, c.device, control.Restart, 0)
				solveWithKeys(r, c.device, l, rules)
				if !r.Heard(sound.Success) {
					t.Fatalf("the solution did not succeed: %q", r.Words())
				}
			}, func(string) {
				r.Wait(600)
				r.TapOn(c.device, c.next)
			})
			r.Relaunch()
			r.Expect("title", "All 35 lessons done")
		})
	}
}

func TestEveryLessonCanBeFinishedWithTheMouse(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Click("New here? Try the first lesson")
	eachPosition(t, r, func(l *lesson.Position, rules *core.Rules) {
		game, err := l.Start(rules)
		if err != nil {
			t.Fatal(err)
		}
		// send points at the middle of where the solution has its piece.
		send := func(kind control.InputKind, button control.Control, notches int) {
			piece, _ := game.Piece()
			left, right, w := 10, 0, &r.Scene.Wells[0]
			for _, c := range rules.Cells(piece) {
				left, right = min(left, c.X), max(right, c.X)
			}
			r.Send(control.Input{
				Kind: kind, Device: control.Device{Kind: control.Mouse}, Control: button,
				Notches: notches, X: w.X + w.Cell*(left+right+1)/2, Y: w.Y + 5*w.Cell,
			})
		}
		for _, move := range l.Solution {
			switch move {
			case core.MoveHard:
				send(control.MouseDown, control.MouseLeft, 0)
			case core.MoveCW:
				send(control.MouseDown, control.MouseRight, 0)
			case core.MoveHold:
				send(control.MouseDown, control.MouseMiddle, 0)
			case core.MoveCCW:
				send(control.Scroll, 0, 1)
			case core.MoveSonic:
				send(control.Scroll, 0, -1)
			default:
			}
			game.Do(move, nil)
			send(control.MouseMove, 0, 0)
		}
	}, r.Click)
}

func TestTheFirstLessonIsOfferedBesidePlay(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Expect("title", "New here?", "Next: Moving · 1 of 35")
	r.Tap("T Left Left Left Space Right Right Space Esc")
	r.Expect("title", "Next: Turning · 2 of 35")
	if r.Shows("New here?") {
		t.Error("the offer stays after the lesson is done")
	}
	r = apptest.New(t, t.TempDir())
	r.Tap("Enter")
	r.Expect("game")
}

func TestMashingSkipsNoResult(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Tap("T Left Left Left Space Right Right Space")
	for _, pause := range []int{0, 100, 900, 3000} {
		r.Wait(pause)
		r.Tap("Space")
	}
	r.Expect("lesson", "Moving", "Well done!")
	// A pad's turn buttons are also Select and Back.
	r.Tap("R Left Left Left Space Right Right Space")
	for range 10 {
		r.TapOn(apptest.Pad(1), control.PadA, control.PadB)
		r.Wait(200)
	}
	r.Expect("lesson", "Moving", "Well done!")
	r.Tap("Enter Enter Enter Space")
	r.Expect("lesson", "Turning", "It faced the wrong way")
}

func TestUndoTakesBackOnlyTheFailedPiece(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Tap("T Left Left Left Space Space")
	r.Expect("lesson", "It missed the outline")
	r.Tap("Enter Right Right Space")
	r.Expect("lesson", "Well done!")
}

func TestShowMePlaysTheSolutionAndEarnsNothing(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Tap("T H")
	r.Expect("lesson", "Watch.")
	r.Wait(7000)
	r.Expect("lesson", "Goal: ")
	if !r.Heard(sound.Perfect) || r.Heard(sound.Success) || r.Scene.Wells[0].StackHeight != 2 {
		t.Errorf("the demonstration sounded %v, and left %d rows", r.Cues, r.Scene.Wells[0].StackHeight)
	}
	r.Tap("Esc")
	r.Expect("title", "1 of 35")
}

func TestExtraKeysAreShownBesideTheBest(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Open("Learn")
	r.Open("Lessons")
	r.Open("To the wall")
	r.Tap("Left Left Left Space")
	r.Expect("lesson", "fewer keys would do", "YOU", "BEST", "Hold ←")
}

func TestDamagedProgressIsSetAsideWithAMessage(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(disk.Locate(dir).Data, "learning.json")
	if err := disk.Replace(path, []byte("{oops")); err != nil {
		t.Fatal(err)
	}
	apptest.New(t, dir).Expect("title", "A damaged file was set aside as learning.json.damaged", "1 of 35")
	if kept, _ := os.ReadFile(path + ".damaged"); string(kept) != "{oops" {
		t.Errorf("kept %q", kept)
	}
}

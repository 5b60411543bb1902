package game_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/app/apptest"
)

func TestAHeldDropDoesNotSurviveTheCountdown(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Tap("Enter")
	r.Press(control.KeySpace)
	r.Press(control.KeyLeft)
	r.Wait(apptest.Countdown + 400)
	if x, cells := r.LeftEdge(0), r.CellsInStack(0); x != 0 || cells != 0 {
		t.Errorf("the piece is at column %d with %d cells locked, want 0 and 0", x, cells)
	}
}

func TestAnInterruptionPausesHidesTheWellAndLetsGo(t *testing.T) {
	for name, interrupt := range map[string]func(*apptest.Rig){
		"focus": func(r *apptest.Rig) { r.Send(control.Input{Kind: control.FocusLost}) },
		"pad":   func(r *apptest.Rig) { r.Send(control.Input{Kind: control.PadRemoved, Device: apptest.Pad(1)}) },
		"stall": func(r *apptest.Rig) { r.App.Stall(); r.Draw() },
		"key":   func(r *apptest.Rig) { r.Tap("P") },
	} {
		t.Run(name, func(t *testing.T) {
			r := apptest.Playing(t, seat.Marathon, "modern")
			r.Tap("Space C")
			r.Press(control.KeyLeft)
			x := r.LeftEdge(0)
			interrupt(r)
			r.Expect("pause", "Resume", "Restart", "End game", "Quit")
			if r.CellsInStack(0) > 0 || r.Scene.Wells[0].Piece.Kind != core.Empty || len(r.Scene.Previews) > 0 {
				t.Error("pieces are on show during the pause")
			}
			r.Wait(60_000)
			if r.Scene.Due != scene.Still || r.Scene.Sound.Music {
				t.Errorf("the pause is not at rest: due in %d ms", r.Scene.Due)
			}
			r.Release(control.KeyLeft)
			r.Tap("Enter")
			r.Wait(apptest.Countdown + 400)
			r.Expect("game", "0:01")
			if r.LeftEdge(0) != x {
				t.Errorf("the piece slid from column %d to %d", x, r.LeftEdge(0))
			}
		})
	}
}

func TestFullscreenDoesNotDisturbPlay(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.Tap("F11")
	r.App.Stall()
	r.Send(control.Input{Kind: control.FocusLost})
	r.Wait(100)
	r.Send(control.Input{Kind: control.FocusGained})
	r.Wait(2000)
	r.Expect("game")
	if !r.Scene.Video.Fullscreen {
		t.Error("not fullscreen")
	}

	r.Tap("F11")
	r.Send(control.Input{Kind: control.FocusLost})
	r.Wait(2000)
	r.Expect("pause") // the focus never came back
}

func TestResultsIgnoreMashingFor700ms(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.TopOut()
	for r.Screen() == "game" {
		r.Tap("Enter Esc R")
		r.Wait(1)
	}
	r.Wait(699)
	r.Tap("Enter Esc R")
	r.Expect("results", "Game over")
	r.Wait(1)
	r.Tap("Space") // the hard-drop key never starts a game from here
	r.Expect("results")
	r.Tap("Enter")
	r.Expect("game")
}

func TestHintsFollowTheRulesAndTheDevice(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.Expect("game", "Space: Drop", "C: Hold", "HOLD", "Z X: Turn")
	playStation := apptest.Pad(1)
	playStation.Family = control.PlayStation
	r.TapOn(playStation, control.PadLeft)
	r.Expect("game", "L1: Hold", "○ ✗: Turn", "Options: Pause")

	r = apptest.Playing(t, seat.Marathon, "retro")
	for _, absent := range []string{": Drop", "Hold", "HOLD"} {
		if r.Shows(absent) {
			t.Errorf("retro shows %q", absent)
		}
	}
}

func TestTheMouseAlonePlaysARound(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Click("Play")
	r.Wait(apptest.Countdown / 2)
	r.ClickAt(400, 300)
	r.Wait(apptest.Countdown / 2)
	well := r.Scene.Wells[0]
	r.Mouse(control.MouseMove, 0, well.X, well.Y)
	if x := r.LeftEdge(0); x != 0 {
		t.Errorf("the piece followed the pointer to column %d, want 0", x)
	}
	r.Mouse(control.MouseDown, control.MouseLeft, well.X, well.Y)
	if r.CellsInStack(0) != 4 {
		t.Error("a click did not drop the piece")
	}
	r.Click("Pause")
	r.Click("End game")
	r.AwaitResults()
	r.Click("Main menu")
	r.Click("Quit")
	r.Expect("none")
}

func TestANudgedMouseLeavesAKeyboardPlayerAlone(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.Tap("Right")
	x := r.LeftEdge(0)
	r.Mouse(control.MouseMove, 0, 0, 0)
	r.Mouse(control.MouseDown, control.MouseLeft, 0, 0) // as when clicking on the window to focus it
	if r.LeftEdge(0) != x || r.CellsInStack(0) != 0 {
		t.Error("the mouse moved the piece")
	}
}

func TestZenUndoesAndIsThenUnranked(t *testing.T) {
	r := apptest.Playing(t, seat.Zen, "modern")
	r.Tap("Space Space")
	for _, step := range []struct {
		action control.Action
		cells  int
	}{{control.Undo, 4}, {control.Undo, 0}, {control.Undo, 0}, {control.Redo, 4}} {
		r.Send(control.Input{Kind: control.Press, Action: step.action})
		if r.CellsInStack(0) != step.cells {
			t.Fatalf("after %s there are %d cells, want %d", step.action, r.CellsInStack(0), step.cells)
		}
	}
	r.Tap("P Down Down Enter")
	r.Expect("results", "Unranked")
}

func TestLadderClosesWithItsCurtain(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "ladder")
	for r.Scene.Sound.Music {
		r.Wait(100)
	}
	highest := 0
	for r.Screen() == "game" {
		well := &r.Scene.Wells[0]
		highest = max(highest, well.Curtain[1])
		if well.Curtain[1] < highest && well.StackHeight > 0 {
			t.Fatal("the stack is still there as the curtain clears")
		}
		r.Wait(10)
	}
	if highest != 20 {
		t.Errorf("the curtain rose %d rows, want 20", highest)
	}
}

func TestNothingFlashesMoreThanThreeTimesASecond(t *testing.T) {
	t.Parallel()
	r := apptest.Playing(t, seat.Zen, "modern")
	flashes := map[scene.EffectKind]int{}
	const seconds = 5
	for range seconds * 20 {
		r.Place()
		for _, e := range r.Scene.Wells[0].Effects {
			if e.Progress == 0 {
				flashes[e.Kind]++
			}
		}
		r.Wait(50)
	}
	for _, kind := range []scene.EffectKind{scene.Glint, scene.Sweep, scene.Glow} {
		if n := flashes[kind]; n > 3*seconds || (n == 0 && kind != scene.Glow) {
			t.Errorf("effect %d flashed %d times in %d seconds", kind, n, seconds)
		}
	}
}

func TestReducedMotionHasNoEffects(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.Settings.Look.ReducedMotion = true
	for range 12 {
		r.Place()
		if len(r.Scene.Wells[0].Effects) > 0 || r.Scene.Due == 0 {
			t.Fatal("something moves")
		}
	}
	r.Expect("game", "SINGLE") // the words stay
}

func TestPlayIsHeardUnlessMuted(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.Tap("C")
	r.Play(40)
	r.TopOut()
	for _, kind := range []sound.Kind{
		sound.Countdown, sound.Go, sound.Move, sound.Turn, sound.Hold, sound.Drop, sound.Lock,
		sound.Clear, sound.Level, sound.Danger, sound.GameOver,
	} {
		if !slices.ContainsFunc(r.Cues, func(c sound.Cue) bool { return c.Kind == kind }) {
			t.Errorf("cue %d was never heard", kind)
		}
	}
	r.Tap("M")
	if r.Scene.Sound.EffectsVolume+r.Scene.Sound.MusicVolume != 0 {
		t.Error("M did not mute")
	}
}

func TestThePauseLeadsHomeByKeyOrPad(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.Tap("P Delete")
	r.Expect("pause", "Home: Main menu")
	r.TapOn(apptest.Pad(1), control.PadX)
	r.Expect("title", "Continue")
	r.TapOn(apptest.Pad(1), control.PadA, control.PadStart)
	r.Expect("pause", "X: Main menu")
	r.Tap("Home")
	r.Expect("title", "Continue")
}

func TestAFrameOfPlayAllocatesNothing(t *testing.T) {
	r := apptest.Playing(t, seat.Zen, "modern")
	r.Mouse(control.MouseMove, 0, 1, 1) // which shows the mouse's buttons
	r.Settle()                          // since the disk's allocations would count too
	press := r.Input(control.Press, control.Device{}, control.KeyX)
	release := r.Input(control.Release, control.Device{}, control.KeyX)
	move := control.Input{Kind: control.MouseMove, Device: control.Device{Kind: control.Mouse}}
	if n := testing.AllocsPerRun(20, func() {
		for _, in := range [...]control.Input{press, release, move} {
			r.App.Handle(in)
			r.App.Advance(1)
		}
		r.App.Scene(r.Viewport)
	}); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

func TestAClickStraightAfterANudgeDropsNothing(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.Tap("Right")
	// No frame follows.
	r.App.Handle(control.Input{Kind: control.MouseMove, Device: control.Device{Kind: control.Mouse}})
	r.Mouse(control.MouseDown, control.MouseLeft, 0, 0)
	if r.CellsInStack(0) != 0 {
		t.Error("the click dropped the piece")
	}
}

package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestModesRemembersItsChoiceForPlay(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Tap("Right Enter Right Enter Right Right Down Left Esc")
	r.Relaunch()
	r.Expect("title", "Sprint · Retro")
	r.Tap("Enter")
	r.Expect("game", "LINES LEFT")
	if !slices.Contains(r.Words(), "20") {
		t.Errorf("the goal is not 20 lines: %q", r.Words())
	}
}

func TestTheMenuDescribesBuiltInRulesAsTheirFilesDo(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Tap("Right Enter Enter")
	for _, name := range []string{"modern", "league", "retro", "arcade", "wide", "compact", "ladder", "plain", "paper"} {
		traits := r.Rules.Named(name).Rules.Traits()
		r.Expect("options", traits.Name, traits.Description)
		if w := r.Scene.Wells[0]; w.Columns != traits.Width || w.Rows != traits.Height {
			t.Errorf("%s is pictured as %d×%d", name, w.Columns, w.Rows)
		}
		r.Tap("Right")
	}
}

func TestTheMenuDoesNotSayThatPaperSpeedsUp(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Tap("Right Enter Enter")
	r.Expect("options", "get faster")
	r.Tap("Left")
	if r.Expect("options", "Paper", "a speed that never changes"); r.Shows("faster") {
		t.Errorf("the menu shows %q", r.Words())
	}
}

func TestOwnRulesAreInTheMenuBrokenOrNot(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "rules", "bad.toml"), "[field]\nwidht = 6\n")
	write(t, filepath.Join(dir, "rules", "%s{}.toml"), "[field]\nwidth = 6\n")
	r := apptest.New(t, dir)
	r.Tap("Right Enter Enter Left Enter")
	r.Expect("options", "bad.toml:2", "did you mean width")
	r.Tap("Left Enter")
	r.Expect("game")
	if r.Scene.Wells[0].Columns != 6 {
		t.Errorf("the well is %d wide, want 6", r.Scene.Wells[0].Columns)
	}
	r.Tap("P")
	r.Expect("pause", "Marathon · %s{}")
}

func TestAHeldDirectionRepeatsInMenus(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Click("Settings")
	r.Click("Sound")
	r.Send(r.Input(control.Press, apptest.Pad(1), control.StickLeft))
	r.Wait(2000)
	if got := r.Settings.Sound.EffectsVolume; got != 0 {
		t.Errorf("the volume stopped at %d", got)
	}
}

func TestClearingEveryBindingLocksNobodyOut(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Click("Settings")
	r.Click("Controls")
	r.Tap(strings.Repeat("Down Delete ", int(control.LastAction)))
	if r.Settings.Controls.Keyboard != (control.Bindings{}) {
		t.Fatal("some bindings are left")
	}
	r.Tap("Esc Esc Home Enter Esc")
	r.Expect("pause")
	r.Tap("T Down Enter End Enter Right Enter")
	if r.Settings.Controls.Keyboard != control.DefaultControls().Keyboard {
		t.Error("Reset did not bring the bindings back")
	}
}

func TestEachModelOfPadHasItsOwnBindings(t *testing.T) {
	r, pad := apptest.New(t, t.TempDir()), apptest.Pad(1)
	r.Send(control.Input{Kind: control.PadAdded, Device: pad})
	r.Click("Settings")
	r.TapOn(pad, control.PadDown, control.PadA, control.PadDown, control.PadA, control.PadLeftStick)
	r.Relaunch()
	other := control.Device{Kind: control.Pad, Model: "ffff"}
	if c := &r.Settings.Controls; c.For(apptest.Pad(9)).Action(control.PadLeftStick) != control.MoveLeft || c.For(other).Action(control.PadLeftStick) != control.NoAction {
		t.Error("the binding did not stay with its model")
	}
}

func TestHandlingCanBeTriedAndAppliesAfterAPause(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	slide := func() {
		t.Helper()
		r.Send(r.Input(control.Press, control.Device{}, control.KeyLeft))
		r.Wait(100)
		if r.LeftEdge(0) != 0 {
			t.Errorf("on %s the piece is at column %d after 100 ms, want the wall", r.Screen(), r.LeftEdge(0))
		}
		r.Send(r.Input(control.Release, control.Device{}, control.KeyLeft))
	}
	r.Tap("P T Enter Right Right T")
	r.Expect("handling", "Fast", "100 ms", "Instant")
	slide()
	r.Tap("Esc Esc Esc Esc")
	r.Wait(apptest.Countdown)
	slide()
}

func TestMenusMoveBrieflyAndThenCostNothing(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		r := apptest.New(t, t.TempDir())
		r.Settings.Look.ReducedMotion = reduced
		for _, key := range []string{"Right", "Enter", "Right", "Enter", "Down"} {
			r.Wait(200)
			if !r.Scene.IsStill() {
				t.Errorf("%s is still moving after 200 ms", r.Screen())
			}
			if r.Tap(key); r.Scene.IsStill() != reduced {
				t.Errorf("with reduced motion %t, after %s on %s the next frame is due in %d", reduced, key, r.Screen(), r.Scene.Due)
			}
		}
	}
}

func TestArrowsReachEveryEntryOfTheTitleAndNoneIsDead(t *testing.T) {
	for keys, screen := range map[string]string{
		"": "game", "Down": "replays", "Down Down": "records", "Up Up": "settings", "Up": "none",
		"Right": "modes", "Right Right": "learn", "Right Down": "versus", "End": "online", "Left Left Left": "game",
	} {
		r := apptest.New(t, t.TempDir())
		r.Tap(keys + " Enter")
		r.Expect(screen)
	}
}

func TestAModesCardShowsItsBest(t *testing.T) {
	r := finished(t, 16)
	r.Settle()
	best := scene.Count(r.Store.Records().Tables[0].Best[0].Score).String()
	r.Expect("title", "Marathon best "+best)
	r.Open("Solo")
	r.Expect("modes", "Best "+best, "No record yet")
}

func TestTheLanguageChangesAtOnce(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Click("Settings")
	r.Tap("End Right Right")
	r.Expect("settings", "设置")
	r.Tap("Right")
	r.Expect("settings", "設定")
	if !r.Scene.Style.TraditionalHan {
		t.Error("Traditional Chinese is set in the simplified face")
	}
}

func TestABadSettingIsNamedOnScreen(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "settings.toml"), "[handling]\ndas = \"quick\"\n")
	apptest.New(t, dir).Expect("title", "handling.das")
}

func TestACountOfOneIsSingular(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Game.Rules, r.Settings.Game.Garbage = "ladder", 1
	r.Tap("Right Enter Enter")
	if !slices.Contains(r.Words(), "1 row") {
		t.Errorf("Modes shows %q", r.Words())
	}
}

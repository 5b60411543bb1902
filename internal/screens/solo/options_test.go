package solo_test

import (
	"path/filepath"
	"slices"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/screens/app/apptest"
)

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
	for _, name := range []string{
		"modern", "league", "retro", "arcade", "wide", "compact", "ladder", "plain", "paper",
	} {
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
	r.Expect("options", "Paper", "a speed that never changes")
	if r.Shows("faster") {
		t.Errorf("the menu shows %q", r.Words())
	}
}

func TestOwnRulesAreInTheMenuBrokenOrNot(t *testing.T) {
	dir := t.TempDir()
	apptest.WriteFile(t, filepath.Join(dir, "rules", "bad.toml"), "[field]\nwidht = 6\n")
	apptest.WriteFile(t, filepath.Join(dir, "rules", "%s{}.toml"), "[field]\nwidth = 6\n")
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

func TestAModesCardShowsItsBest(t *testing.T) {
	r := apptest.AfterMarathons(t, 16)
	r.Settle()
	best := scene.Count(r.Store.Records().Tables[0].Best[0].Score).String()
	r.Expect("title", "Marathon best "+best)
	r.Open("Solo")
	r.Expect("modes", "Best "+best, "No record yet")
}

func TestACountOfOneIsSingular(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Game.Rules, r.Settings.Game.Garbage = "ladder", 1
	r.Tap("Right Enter Enter")
	if !slices.Contains(r.Words(), "1 row") {
		t.Errorf("Modes shows %q", r.Words())
	}
}

func TestZenFromTheCommandLineObeysTheGravitySetting(t *testing.T) {
	for _, gravity := range []bool{false, true} {
		r := apptest.New(t, t.TempDir())
		r.Settings.Game.Gravity = gravity
		r.Begin(seat.Zen, r.Rules.Named("modern"))
		before := r.Scene.Wells[0].Piece.Cells
		r.Wait(3000)
		if fell := r.Scene.Wells[0].Piece.Cells != before; fell != gravity {
			t.Errorf("with gravity %t, the piece fell: %t", gravity, fell)
		}
	}
}

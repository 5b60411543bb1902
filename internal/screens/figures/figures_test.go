package figures_test

import (
	"slices"
	"testing"

	"minofall/internal/game/play/playtest"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func awaitFigures(r *apptest.Rig) {
	r.Helper()
	r.Await("the figures", func() bool { return r.Screen() == "figures" })
}

// expectRow looks for a row's figures, which are written from the right, and then its place and name.
func expectRow(r *apptest.Rig, place, name string, figures ...string) {
	r.Helper()
	slices.Reverse(figures)
	want, words := slices.Concat(figures, []string{place, name}), r.Words()
	for i := range len(words) - len(want) {
		if slices.Equal(words[i:i+len(want)], want) {
			return
		}
	}
	r.Errorf("there is no row %q among %q", want, words)
}

func TestEachDeviceGoesThroughTheRoundsAndThePlayers(t *testing.T) {
	pad := apptest.Pad(1)
	keys := func(names string) func(*apptest.Rig) { return func(r *apptest.Rig) { r.Tap(names) } }
	button := func(c control.Control) func(*apptest.Rig) { return func(r *apptest.Rig) { r.TapOn(pad, c) } }
	click := func(words string) func(*apptest.Rig) {
		return func(r *apptest.Rig) {
			r.Mouse(control.MouseMove, 0, 1, 1)
			r.Click(words)
		}
	}
	for name, by := range map[string]struct{ open, nextRound, bob func(*apptest.Rig) }{
		"keyboard": {keys("F"), keys("Right"), keys("Down")},
		"pad":      {button(control.PadLeftStick), button(control.PadRight), button(control.PadDown)},
		"mouse":    {click("Figures"), click("›"), click("Bob")},
	} {
		t.Run(name, func(t *testing.T) {
			r := apptest.New(t, t.TempDir())
			r.DropReplay(playtest.ScriptedMatch(t).Journal())
			by.open(r)
			awaitFigures(r)
			r.Expect("figures", "Whole match", "Opponents' mean")
			expectRow(r, "1", "Ann", "2", "2", "106.6", "32.0", "4.00", "0.13", "8", "0", "8", "0:15")
			by.nextRound(r)
			r.Expect("figures", "Round 1 of 2")
			expectRow(r, "1", "Ann", "1", "1", "80.0", "24.0", "4.00", "0.10", "4", "0", "4", "0:10")
			by.bob(r)
			r.Expect("figures", "Knocked out by Ann")
			by.nextRound(r)
			if r.Shows("Knocked out") {
				t.Error("somebody is credited with a top-out that no garbage had a part in")
			}
		})
	}
}

func TestAMatchInTheLibraryHasFigures(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	path := r.Store.ReplayPath("match.mfr")
	apptest.WriteFile(t, path, string(playtest.File(t, playtest.ScriptedMatch(t))))
	r.Open("Replays")
	r.AwaitWords("F: Figures")
	r.Tap("F")
	awaitFigures(r)
	r.Tap("Esc")
	head := r.Scene.Texts[slices.IndexFunc(r.Scene.Texts, func(t scene.Text) bool { return t.Words == "GAME" })].Rect
	r.Mouse(control.MouseMove, 0, head.X, head.Y+2*head.H) // over the first row
	r.Click("Figures")
	awaitFigures(r)
}

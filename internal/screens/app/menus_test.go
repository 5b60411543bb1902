package app_test

import (
	"path/filepath"
	"testing"

	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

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

func TestMenusMoveBrieflyAndThenCostNothing(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		r := apptest.New(t, t.TempDir())
		r.Settings.Look.ReducedMotion = reduced
		for _, key := range []string{"Right", "Enter", "Right", "Enter", "Down"} {
			r.Wait(200)
			if !r.Scene.IsStill() {
				t.Errorf("%s is still moving after 200 ms", r.Screen())
			}
			r.Tap(key)
			if r.Scene.IsStill() != reduced {
				t.Errorf("with reduced motion %t, after %s on %s the next frame is due in %d",
					reduced, key, r.Screen(), r.Scene.Due)
			}
		}
	}
}

func TestABadSettingIsNamedOnScreen(t *testing.T) {
	dir := t.TempDir()
	apptest.WriteFile(t, filepath.Join(dir, "settings.toml"), "[handling]\ndas = \"quick\"\n")
	apptest.New(t, dir).Expect("title", "handling.das")
}

package settings_test

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"minofall/internal/scene"
	"minofall/internal/screens/app/apptest"
)

func TestAPlayersSkinIsChosenKeptAndMissed(t *testing.T) {
	dir := t.TempDir()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.Mkdir(filepath.Join(dir, "skins"), 0o700))
	must(os.WriteFile(filepath.Join(dir, "skins", "broken.png"), []byte("some words"), 0o600))
	file, err := os.Create(filepath.Join(dir, "skins", "Mine.PNG"))
	must(err)
	must(png.Encode(file, image.NewGray(image.Rect(0, 0, 64, 8))))
	must(file.Close())

	r := apptest.New(t, dir)
	r.Open("Settings")
	r.Click("Look")
	r.Tap("Down Right")
	r.Expect("look", "Tiles")
	if r.Scene.Style.Skin != scene.TilesSkin {
		t.Errorf("the sample is in the skin %q", r.Scene.Style.Skin)
	}
	r.Tap("Left Left")
	r.Expect("look", "broken.png: it is not a PNG picture")
	r.Tap("Left")
	r.Expect("look", "Mine")

	r.Relaunch()
	if r.Draw().Style.Sheet == nil {
		t.Error("the skin was not kept")
	}
	must(os.Remove(file.Name()))
	r.Relaunch()
	r.Expect("title", `The default skin is used instead. there is no skin named "Mine"`)
	if style := r.Scene.Style; style.Sheet != nil || style.Skin != scene.JoinedSkin || r.Settings.Look.Skin != "Mine" {
		t.Errorf("the style is %+v, and the setting %q", style, r.Settings.Look.Skin)
	}
}

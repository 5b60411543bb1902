package settings_test

import (
	"image"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/app/apptest"
)

func TestAnAddedLanguageIsOfferedFollowsTheLocaleAndIsMissed(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	apptest.WriteFile(t, filepath.Join(r.Dirs.Translations(), "de.toml"),
		"language_name = 'Deutsch'\nSettings = 'Einstellungen'\nVideo = '{{call .}}'")
	r.Click("Settings")
	r.Tap("End Left")
	r.Expect("settings", "Einstellungen", "Deutsch", "Video", "de.toml has mistakes")
	r.Wait(7000)
	r.Tap("Left Right")
	if notice := r.Scene.Notice.Words; notice != "" {
		t.Errorf("the player is told again: %q", notice)
	}

	r.Tap("Right")
	r.Locales = []string{"de-CH"}
	r.Relaunch()
	r.Expect("title", "Einstellungen")

	r.Settings.Language = "fr"
	r.Relaunch()
	r.Expect("title", "Einstellungen", "There is no fr.toml")
}

func TestTheGhostsStrengthShowsAtOnce(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Open("Settings")
	r.Click("Look")
	usual := r.Scene.Style.GhostBoost
	r.Tap("Down Down Down Down Down Right Right Right Right Right")
	if got := r.Scene.Style.GhostBoost; usual != 0 || got != 1 {
		t.Errorf("the boost goes from %v to %v, want 0 to 1", usual, got)
	}
}

func TestTheFinesseSoundReachesEveryModeOnlyIfAsked(t *testing.T) {
	const faultyPiece = "Left Right Left Space"
	for presses, want := range map[string]bool{"Right": false, "Right Right": true} {
		r := apptest.New(t, t.TempDir())
		r.Open("Settings")
		r.Click("Sound")
		r.Open("Finesse fault sound")
		r.Tap("Left " + presses)
		r.Relaunch()
		for _, mode := range []seat.Mode{seat.Marathon, seat.Zen, seat.Dig, seat.Sprint} {
			r.Begin(mode, r.Rules.Named("modern"))
			r.Cues = nil
			r.Tap(faultyPiece)
			if got := r.Heard(sound.Fault); got != (want || mode == seat.Sprint) {
				t.Errorf("after %s, heard in %s: %t", presses, mode, got)
			}
			r.Relaunch()
		}
	}
}

func TestTheFinesseSoundIsHeardOnline(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.OnFault.SoundElsewhere = true
	room := r.NewRoom(1, apptest.League(1, false))
	room.Join()
	room.Play()
	r.Tap("Space")
	clean := r.Heard(sound.Fault)
	r.Tap("Left Right Left Space")
	if clean || !r.Heard(sound.Fault) {
		t.Errorf("heard after a clean piece: %t; after a fault: %t", clean, r.Heard(sound.Fault))
	}
}

func TestAPictureIsChosenKeptAndMissed(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	var file strings.Builder
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 6))); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(r.Dirs.Backdrops(), "cat.png")
	apptest.WriteFile(t, path, file.String())
	r.Open("Settings")
	r.Click("Look")
	r.Tap("End Up Up Up Right")
	r.Expect("look", "cat.png")
	if r.Scene.Style.Photo == nil {
		t.Error("the picture does not show at once")
	}
	r.Relaunch()
	if first := r.Scene; first.Style.Photo != nil || first.Due != 0 {
		t.Error("the first frame waited for the picture, or asked for no second")
	}
	if r.Draw().Style.Photo == nil {
		t.Error("the picture was not kept")
	}
	apptest.WriteFile(t, path, "words")
	r.Relaunch()
	r.Draw()
	r.Expect("title", "cat.png: it is not a PNG")
	if style := r.Scene.Style; style.Photo != nil || !style.ShowsScenery() {
		t.Errorf("the style is %+v", style)
	}
	r.Settings.Language = "zh-Hans"
	r.Relaunch()
	r.Draw()
	r.Expect("title", "cat.png: 不是 PNG")
}

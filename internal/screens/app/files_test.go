package app_test

import (
	"path/filepath"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestThePlayerIsToldOfFilesReadAsWindows1252(t *testing.T) {
	for _, name := range []string{"settings.toml", "rules/mine.toml"} {
		dir := t.TempDir()
		apptest.WriteFile(t, filepath.Join(dir, name), "# 我的 \xff\n")
		r := apptest.New(t, dir)
		if name != "settings.toml" {
			r.Tap("Right Enter Enter") // Marathon's options: it lists the rule files
		}
		r.Expect(r.Screen(), filepath.Base(name)+" is not UTF-8")
	}
}

func TestDroppingABadFileOnAGamePausesItAndSaysWhy(t *testing.T) {
	r, path := apptest.Playing(t, seat.Marathon, "modern"), filepath.Join(t.TempDir(), "notes.txt")
	apptest.WriteFile(t, path, "hello")
	r.Send(control.Input{Kind: control.FileDropped, Path: path})
	r.Expect("pause", "not a Minofall replay")
}

func TestPlayGoesOnWithAWarningWhenNothingCanBeSaved(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	apptest.WriteFile(t, blocked, "")
	r := apptest.New(t, filepath.Join(blocked, "data"))
	r.Tap("Enter")
	r.Wait(apptest.Countdown + 20_000)
	r.Settle()
	r.Expect("game", "Not saving", "0:20")
}

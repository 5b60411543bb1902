package app_test

import (
	"path/filepath"
	"testing"

	"minofall/core"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func replays(r *apptest.Rig) []string { return r.SavedReplays() }

func finished(t *testing.T, pieces ...int) *apptest.Rig { return apptest.AfterMarathons(t, pieces...) }

func TestContinueIsFocusedAndAnotherGameFilesTheOld(t *testing.T) {
	r := apptest.Playing(t, seat.Sprint, "modern")
	r.Play(3)
	r.Relaunch()
	r.Expect("title", "Continue", "Sprint · Modern")
	r.Tap("Enter")
	r.Expect("game")
	r.Wait(apptest.Countdown)
	if r.CellsInStack(0) != 12 {
		t.Errorf("%d cells came back, want 12", r.CellsInStack(0))
	}
	r.Play(7)
	r.Relaunch()
	r.Tap("Down Enter")
	if n := len(replays(r)); n != 1 {
		t.Errorf("%d replays, want the unfinished sprint", n)
	}
}

func TestOnlyANewBestIsMarked(t *testing.T) {
	r := finished(t, 16)
	for pieces, best := range map[int]bool{10: false, 24: true} {
		r.Tap("Home Enter")
		r.Wait(apptest.Countdown)
		r.Expect("game", "Best ")
		r.Play(pieces)
		r.Tap("P Down Down Enter")
		r.AwaitResults()
		if r.Shows("New best") != best {
			t.Errorf("after %d pieces the results show %q", pieces, r.Words())
		}
		r.Tap("Esc")
	}
}

func TestASprintShowsHowFarBehindTheBestItIs(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Game.Mode, r.Settings.Game.Goal = seat.Sprint, 3
	r.Tap("Enter")
	r.Wait(apptest.Countdown)
	r.Play(40)
	r.AwaitResults()
	r.Tap("Enter")
	r.Wait(apptest.Countdown + 250) // the same pieces and moves, a quarter of a second later
	for range 40 {
		r.Play(1)
		if r.Shows("0.25 behind") {
			return
		}
	}
	t.Errorf("the sprint showed %q", r.Words())
}

func TestThePlayerIsToldOfFilesReadAsWindows1252(t *testing.T) {
	for _, name := range []string{"settings.toml", "rules/mine.toml"} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, name), "# 我的 \xff\n")
		r := apptest.New(t, dir)
		if name != "settings.toml" {
			r.Tap("Right Enter Enter") // Marathon's options: it lists the rule files
		}
		r.Expect(r.Screen(), filepath.Base(name)+" is not UTF-8")
	}
}

func TestDroppingABadFileOnAGamePausesItAndSaysWhy(t *testing.T) {
	r, path := apptest.Playing(t, seat.Marathon, "modern"), filepath.Join(t.TempDir(), "notes.txt")
	write(t, path, "hello")
	r.Send(control.Input{Kind: control.FileDropped, Path: path})
	r.Expect("pause", "not a Minofall replay")
}

func TestPlayGoesOnWithAWarningWhenNothingCanBeSaved(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	write(t, blocked, "")
	r := apptest.New(t, filepath.Join(blocked, "data"))
	r.Tap("Enter")
	r.Wait(apptest.Countdown + 20_000)
	r.Settle()
	r.Expect("game", "Not saving", "0:20")
}

func TestAHeadStartIsUnrankedWhereEveryoneStartsAlike(t *testing.T) {
	for mode, want := range map[seat.Mode]bool{seat.Marathon: true, seat.Ultra: false} {
		header := playtest.Header(t, mode, "modern", 1)
		header.Level = 12
		session := playtest.Start(t, header)
		session.Tap(0, core.HardDrop)
		session.Stop()
		if got := records.Summarise(session.Result()).Ranked; got != want {
			t.Errorf("%s from level 12 is ranked: %t", mode, got)
		}
	}
}

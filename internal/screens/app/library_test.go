package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func replays(r *apptest.Rig) []string {
	r.Settle()
	paths, _ := filepath.Glob(filepath.Join(r.Store.Replays(), "*.mfr")) // the pattern is well formed
	return paths
}

// finished plays a marathon of each number of pieces, and returns to the title.
func finished(t *testing.T, pieces ...int) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	for _, n := range pieces {
		r.Tap("Home Enter")
		r.Wait(apptest.Countdown)
		r.Play(n)
		r.Tap("P Down Down Enter")
		r.AwaitResults()
		r.Tap("Esc")
	}
	return r
}

func TestContinueIsFocusedAndAnotherGameFilesTheOld(t *testing.T) {
	r := playing(t, seat.Sprint, "modern")
	r.Play(3)
	r.Relaunch()
	r.Expect("title", "Continue", "Sprint · Modern")
	r.Tap("Enter")
	r.Expect("game")
	r.Wait(apptest.Countdown)
	if cellsInStack(r) != 12 {
		t.Errorf("%d cells came back, want 12", cellsInStack(r))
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

func TestTheBrowserFiltersAndDeletesOnlyAfterAsking(t *testing.T) {
	r := finished(t, 10, 11)
	r.Click("Replays")
	r.Settle()
	r.Expect("replays", "1 of 2", "★")
	r.Tap("Left Enter Enter")
	r.Expect("replays", "Sprint", "No replay matches")
	r.Tap(strings.Repeat("Enter ", len(seat.Modes())) + "Down Delete Enter")
	all := replays(r)
	if len(all) != 2 {
		t.Fatalf("Cancel left %d replays", len(all))
	}
	r.Tap("Delete Right Enter")
	if left := replays(r); !slices.Equal(left, all[:1]) {
		t.Errorf("%v are left, want the older of %v", left, all)
	}
	r.Expect("replays", "1 of 1")
}

func TestMarkedReplaysAreDeletedAfterOneQuestion(t *testing.T) {
	t.Parallel()
	pad := apptest.Pad(1)
	for device, deleteNewestTwo := range map[string]func(*apptest.Rig){
		"keyboard": func(r *apptest.Rig) {
			r.Tap("T T T T Delete") // the last row is marked, and unmarked again
			r.Expect("confirm", "Delete 2 marked replays?", "2 will leave the records")
			r.Tap("Right Enter")
		},
		"pad": func(r *apptest.Rig) {
			r.Send(control.Input{Kind: control.PadAdded, Device: pad})
			r.TapOn(pad, control.PadY, control.PadY, control.PadX, control.PadRight, control.PadA)
		},
		"mouse": func(r *apptest.Rig) {
			var dates []scene.Rect
			for _, text := range r.Scene.Texts {
				if strings.Count(text.Words, "-") == 2 {
					dates = append(dates, text.Rect)
				}
			}
			for _, date := range dates[:2] { // each row's box is just before its date
				r.Mouse(control.MouseMove, control.MouseLeft, date.X-20, date.Y+date.H/2)
				r.Mouse(control.MouseDown, control.MouseLeft, date.X-20, date.Y+date.H/2)
			}
			r.Click("Delete 2 marked")
			r.Tap("Right Enter")
		},
	} {
		t.Run(device, func(t *testing.T) {
			r := finished(t, 10, 11, 12)
			r.Click("Replays")
			all := replays(r)
			deleteNewestTwo(r)
			if left := replays(r); !slices.Equal(left, all[:1]) {
				t.Errorf("%v are left, want the oldest of %v", left, all)
			}
			r.Expect("replays", "1 of 1")
		})
	}
}

func TestUnfinishedGamesShowTheirResultAndCanBeHidden(t *testing.T) {
	r := finished(t, 10)
	r.Settings.Game.Mode, r.Settings.Game.Goal = seat.Sprint, 40
	r.Tap("Home Enter")
	r.Wait(apptest.Countdown)
	r.Play(20)
	lines := (20*4 - cellsInStack(r)) / 10
	r.Relaunch()
	r.Tap("Down Enter")
	r.Relaunch()
	r.Click("Replays")
	sprint := replays(r)[1]
	r.Expect("replays", "1 of 2", fmt.Sprintf("Unfinished · %d lines", lines))
	r.Click("Mark all")
	r.Expect("replays", "Delete 2 marked")
	r.Click("All games")
	r.Expect("replays", "Finished only", "1 of 1", "Delete 1 marked")
	r.Tap("Delete Right Enter")
	if left := replays(r); !slices.Equal(left, []string{sprint}) {
		t.Errorf("%v are left, want the sprint that was hidden", left)
	}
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

func TestARecordOpensItsReplayWhichCanBeTakenOver(t *testing.T) {
	r := finished(t, 10)
	path := replays(r)[0]
	before, _ := os.ReadFile(path)
	r.Click("Records")
	r.Tap("Enter PageDown PageDown PageDown PageUp")
	r.Expect("viewer")
	if cellsInStack(r) != 8 {
		t.Fatalf("three steps on and one back show %d cells, want 8", cellsInStack(r))
	}
	r.Tap("T")
	r.Wait(apptest.Countdown)
	r.Tap("Space")
	if cellsInStack(r) != 12 {
		t.Errorf("the game went on with %d cells, want 12", cellsInStack(r))
	}
	r.Play(7)
	r.Tap("P Down Down Enter")
	r.Expect("results", "Unranked")
	if after, _ := os.ReadFile(path); len(replays(r)) != 2 || !slices.Equal(before, after) {
		t.Error("taking over changed the replay, or made no new one")
	}
}

func TestTheViewerChangesSpeedAndSeeksByMouse(t *testing.T) {
	r := finished(t, 40) // twenty seconds
	r.Send(control.Input{Kind: control.FileDropped, Path: replays(r)[0]})
	r.Tap("Up Up Up Up")
	r.Wait(1000)
	r.Expect("viewer", "8×", "0:08")
	r.Tap("Down Down Down Down Down Down")
	r.Wait(4000)
	r.Expect("viewer", "0.25×", "0:09")
	for _, text := range r.Scene.Texts {
		if text.Number == scene.Clock(9000) && text.Align == scene.AlignLeft {
			r.Mouse(control.MouseDown, control.MouseLeft, r.Viewport.Width/2, text.Y+text.H/2)
		}
	}
	r.Expect("viewer", "0:10")
}

func TestDroppingABadFileOnAGamePausesItAndSaysWhy(t *testing.T) {
	r, path := playing(t, seat.Marathon, "modern"), filepath.Join(t.TempDir(), "notes.txt")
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

func TestDeletingTheLastReplayLeavesTheFocusOnAnother(t *testing.T) {
	r := finished(t, 10, 11)
	r.Click("Replays")
	r.Settle()
	r.Tap("End Delete Right")
	r.App.Handle(r.Input(control.Press, control.Device{}, control.KeyEnter))
	r.Flush() // the list shrinks with no frame in between
	r.Tap("Delete")
	r.Expect("confirm")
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

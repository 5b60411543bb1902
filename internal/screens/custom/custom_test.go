package custom_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func open(t *testing.T) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	enter(r)
	return r
}

func enter(r *apptest.Rig) {
	r.Open("Solo")
	r.Open("Custom game")
	r.Expect("custom")
}

func expectCopy(r *apptest.Rig, want string) {
	r.Helper()
	r.Chord(control.Copy)
	if r.Clipboard.Holds != want {
		r.Fatalf("the game is\n%s\nwant\n%s", r.Clipboard.Holds, want)
	}
}

func expectFile(r *apptest.Rig, name, want string) {
	r.Helper()
	if text, err := os.ReadFile(filepath.Join(r.Rules.Path(), name)); err != nil || string(text) != want {
		r.Fatalf("%s holds %q, %v; want %q", name, text, err, want)
	}
}

func saveAs(r *apptest.Rig, name string) {
	r.Open("Save as…")
	r.Tap("Backspace") // the suggested name is selected
	r.Type(name)
	r.Tap("Enter")
}

func TestAPadBuildsAGamePlaysItAndComesBack(t *testing.T) {
	r, pad := open(t), apptest.Pad(1)
	r.Send(control.Input{Kind: control.PadAdded, Device: pad})
	r.TapOn(pad, control.PadRight, control.PadRightShoulder, control.PadLeft, control.PadLeft)
	r.Expect("custom", "Based on Modern · 3 changes")
	expectCopy(r, "base = \"modern\"\nfield.width = 8\ngoal.count = \"lines\"\ngoal.target = 40\n")
	r.TapOn(pad, control.PadA)
	for range 2 {
		r.Wait(apptest.Countdown)
		if r.Expect("game"); r.Scene.Wells[0].Columns != 8 {
			t.Fatalf("the well is %d wide", r.Scene.Wells[0].Columns)
		}
		r.TopOut()
		r.AwaitResults()
		r.Expect("results", "Modern, changed")
		r.TapOn(pad, control.PadA)
	}
	r.Wait(apptest.Countdown)
	r.TopOut()
	r.AwaitResults()
	r.TapOn(pad, control.PadB)
	r.Expect("custom", "Width")
	r.TapOn(pad, control.PadX)
	r.Expect("custom", "2 changes")
}

func TestAContinuedGameLeadsBackToItsRules(t *testing.T) {
	for _, changedSince := range []bool{false, true} {
		r := open(t)
		r.Tap("Tab Left")
		saveAs(r, "slim")
		r.Open("Play")
		r.Wait(apptest.Countdown)
		r.Play(3)
		r.Relaunch()
		want := "Based on slim"
		if changedSince {
			enter(r)
			r.Tap("Tab Left Esc Esc")
			want = "Based on Modern · 1 change"
		}
		r.Open("Continue")
		r.Wait(apptest.Countdown)
		r.TopOut()
		r.AwaitResults()
		r.Open("Change rules")
		r.Expect("custom", want)
		expectCopy(r, "base = \"modern\"\nfield.width = 9\n")
	}
}

func TestALookAtAChallengesRulesKeepsTheLastGame(t *testing.T) {
	r := open(t)
	r.Tap("Tab Left Esc Esc")
	r.Open("Challenges")
	r.Tap("Enter")
	r.Open("Open in Custom game")
	r.Wait(1000)
	r.Relaunch()
	enter(r)
	expectCopy(r, "base = \"modern\"\nfield.width = 9\n")
}

func TestTheMouseChangesARowAndPutsItBack(t *testing.T) {
	r := open(t)
	r.Click("Twists")
	r.Click("Big pieces")
	if r.Expect("custom", "1 change"); !r.Scene.Wells[0].Big {
		t.Error("the preview's pieces are not big")
	}
	r.Click("Put back")
	r.Click("Copy")
	if r.Clipboard.Holds != "base = \"modern\"\n" {
		t.Errorf("the game is %q", r.Clipboard.Holds)
	}
}

func TestAContradictionIsExplainedAtItsRowAndOutlastsARestart(t *testing.T) {
	const reason = "Big pieces need an even width of 8 or more. See “Width” under Field."
	r := open(t)
	r.Tap("Tab Left PageUp PageUp PageUp Down Right")
	r.Expect("custom", reason)
	r.Relaunch()
	enter(r)
	r.Tap("Enter")
	r.Expect("custom", "2 changes", "Big pieces need an even width")
}

func TestChangesKeepTheirMeaningOnAnotherBase(t *testing.T) {
	r := open(t)
	r.Paste("lock.delay = 250\ngravity.speeds = 200000")
	r.Open("Start from")
	r.Open("Arcade")
	expectCopy(r, "base = \"arcade\"\ngravity.speeds = 21\nlock.delay = 15\n")
}

func TestTypedValuesAreChecked(t *testing.T) {
	r := open(t)
	r.Tap("Tab T")
	r.Type("0")
	r.Tap("Enter")
	r.Expect("prompt", "Type a number from 4 to")
	r.Tap("Backspace")
	r.Type("12")
	r.Tap("Enter PageUp PageUp Right Right Right Right")
	r.Open("Points for clears")
	r.Type("1, 9")
	r.Tap("Enter")
	r.Expect("prompt", "a list of 5")
	r.Type(", 2, 3, 4")
	r.Tap("Enter")
	expectCopy(r, "base = \"modern\"\nfield.width = 12\nscoring.clear = [1, 9, 2, 3, 4]\n")
}

func TestSaveWritesOnlyTheDifferencesAndAsksBeforeReplacing(t *testing.T) {
	r := open(t)
	r.Tap("Tab Left")
	for _, name := range []string{"../up", "", ".hidden", "Retro", "challenge-giants"} {
		saveAs(r, name)
		r.Expect("prompt")
		r.Tap("Esc")
	}
	saveAs(r, "slim")
	r.Expect("custom", "Saved as “slim”", "Based on slim")
	expectFile(r, "slim.toml", "base = \"modern\"\nfield.width = 9\n")

	const both = "base = \"modern\"\nfield.width = 9\nfield.height = 19\n"
	r.Tap("Down Down Left")
	expectCopy(r, both)
	saveAs(r, "SLIM")
	r.Expect("confirm", "Replace these rules?")
	r.Tap("Enter")
	expectFile(r, "slim.toml", "base = \"modern\"\nfield.width = 9\n")
	saveAs(r, "SLIM")
	r.Open("Replace")
	expectFile(r, "slim.toml", both) // a file cannot be its own base

	r.Tap("Down Left")
	saveAs(r, "slimmer")
	expectFile(r, "slimmer.toml", "base = \"slim\"\nfield.width = 8\n")
}

func TestAFailedSaveOrPasteLosesNothing(t *testing.T) {
	r := open(t)
	r.Tap("Tab Left")
	apptest.WriteFile(t, r.Rules.Path(), "a file where the folder should be")
	saveAs(r, "slim")
	r.Expect("custom", "Cannot save", "1 change")
	r.Wait(7000)
	r.Paste("hello")
	r.Expect("custom", "There is no custom game on the clipboard", "1 change")
}

func TestEachPasteIsAnsweredAtOnceAndNoRefusalLingers(t *testing.T) {
	r := open(t)
	r.Paste("hello")
	r.Paste("field.width = 9\ntwists.big = true")
	r.Expect("custom", "Cannot paste: Big pieces need an even width")
	r.Paste("field.width = 9")
	r.Wait(3000)
	if r.Shows("no custom game") || r.Shows("Cannot paste") {
		t.Errorf("after a good paste, it shows %q", r.Words())
	}
}

func TestResetAndPasteCanBeUndone(t *testing.T) {
	r := open(t)
	r.Tap("Tab Left")
	r.Open("Reset")
	r.Open("Undo")
	r.Paste("```\nbase = \"retro\"\n```")
	r.Expect("custom", "Based on Retro")
	r.Click("Paste") // a second time
	r.Open("Undo")
	expectCopy(r, "base = \"modern\"\nfield.width = 9\n")
}

func TestAPastedChangeCanBeFoundEvenIfItHasNoEffect(t *testing.T) {
	r := open(t)
	r.Paste("versus.opening_pieces = 7")
	r.Tap("PageUp Left Down")
	r.Expect("custom", "1 change", "Opening pieces", "This has no effect")
	r.Tap("Delete")
	r.Expect("custom", "Versus")
	expectCopy(r, "base = \"modern\"\n")
}

func TestTheLastGameOutlivesItsBase(t *testing.T) {
	r := open(t)
	r.Tap("Tab")
	saveAs(r, "gone")
	r.Tap("Down Left")
	if err := os.Remove(filepath.Join(r.Rules.Path(), "gone.toml")); err != nil {
		t.Fatal(err)
	}
	r.Relaunch()
	enter(r)
	expectCopy(r, "base = \"modern\"\nfield.width = 9\n")
}

func TestVersusHidesWhatIsForPlayingAlone(t *testing.T) {
	r := open(t)
	r.Paste(apptest.ShowyGame)
	r.Tap("Esc Esc")
	r.Open("Versus")
	r.Open("Custom game…")
	if r.Shows("Goal") || r.Shows("Backfire") {
		t.Errorf("it shows %q", r.Words())
	}
	expectCopy(r, "base = \"modern\"\npieces.hold = false\ngarbage.messiness = 30\ntwists.stack = \"fading\"\n")
	r.Tap("Enter")
	r.Wait(apptest.Countdown)
	if r.Expect("game"); len(r.Scene.Wells) != 2 || r.Shows("HOLD") {
		t.Errorf("the match shows %q", r.Words())
	}
	r.Relaunch()
	enter(r)
	expectCopy(r, apptest.ShowyGame)
}

func TestGarbageComesFromAStoredMatch(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Versus.Rounds, r.Settings.Versus.Seats[1] = 1, "8"
	r.Open("Versus")
	r.Tap("Enter")
	r.Wait(apptest.Countdown + 20_000)
	r.TopOut()
	r.AwaitResults()
	r.Tap("Esc")
	enter(r)
	r.Tap("PageUp PageUp PageUp Left")
	r.Expect("custom", "There is no replay to take the attacks from.")
	r.Tap("Down Enter")
	r.Settle()
	r.Tap("Enter")
	r.Expect("opponents")
	r.Tap("Enter")
	r.Expect("custom", "Computer 8 · ")
	r.Open("Play")
	r.Expect("game")
}

func TestThePreviewMovesInStepsAndStandsStillForReducedMotion(t *testing.T) {
	r := open(t)
	stack := func() []scene.Row { return slices.Clone(r.Scene.Wells[0].Stack[:]) }
	before := stack()
	if r.Wait(1000); slices.Equal(before, stack()) || r.Scene.Due < 100 {
		t.Errorf("the preview stood still, or asks for a frame in %d ms", r.Scene.Due)
	}
	r.Settings.Look.ReducedMotion = true
	r.Paste(apptest.ShowyGame)
	r.Wait(5000)
	before = stack()
	if r.Wait(5000); !slices.Equal(before, stack()) || r.Scene.Due != scene.Still {
		t.Errorf("the preview moved, or asks for a frame in %d ms", r.Scene.Due)
	}
}

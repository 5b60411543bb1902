package editor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func editing(t *testing.T, rows ...string) *apptest.Rig {
	r := apptest.New(t, t.TempDir())
	r.EditBoard(rows...)
	return r
}

func TestPagesAreAddedAndRemovedWithUndo(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	page := diagram.Diagram{Board: []string{"OO........", "OOXXXXXXXX"}, Hold: "T"}
	r.App.Edit(fumen.WithQuizzes([]fumen.QueuedPage{{Diagram: page}}))
	r.Draw()
	r.Click("−")
	r.Click("+")
	r.Expect("editor", "PAGE 2 OF 2")
	expectStack(r, "OO........")
	r.Click("‹")
	r.Click("−")
	r.Expect("editor", "PAGE 1 OF 1")
	expectStack(r, "OO........")
	r.Click("Undo")
	r.Expect("editor", "PAGE 1 OF 2")
	expectStack(r, "OO........", "OOXXXXXXXX")
	r.Click("Undo")
	if r.Expect("editor", "PAGE 1 OF 1"); r.Shows("Not saved") {
		t.Error("with everything undone, the position is not as it was opened")
	}
	r.Click("Redo")
	r.Click("Redo")
	expectStack(r, "OO........")
}

func TestAPatternHasItsShareAndEachSolutionCanBeTrained(t *testing.T) {
	r := editing(t, apptest.OpenerBoard()...)
	r.SetPattern("*p8")
	r.Expect("prompt", "from 1 to 7")
	r.Tap("Esc")
	r.SetPattern("*p4")
	r.Expect("editor", "Queues: 840")
	r.Open("Solutions")
	r.Expect("solutions", "514 of 840 queues (61.2%)")
	r.Tap("Left")
	last := stackOf(r)
	r.Open("Copy all as a fumen")
	if pages := copied(r); strings.Join(pages[len(pages)-1].Board, "") != strings.Join(last, "") {
		t.Errorf("the last solution is %q, and the last page %q", last, pages[len(pages)-1].Board)
	}
	r.Open("Train this one")
	r.FollowOutlines(control.Device{})
	r.Expect("opener", "Well done!")
	expectStack(r)
}

func TestAGoalIsJudged(t *testing.T) {
	r := editing(t, "XXXX..XXXX", "XXXX..XXXX")
	r.SetPattern("[OS]")
	r.Open("Goal")
	r.Tap("Right Esc")
	r.Open("Play from here")
	for range 3 { // an S has no solution, so it is never dealt
		r.Tap("Left Space")
		r.Expect("attempt", "The pieces ran out")
		r.Tap("R Space")
		r.Expect("attempt", "Well done!")
		r.Send(control.Input{Kind: control.Press, Action: control.Redo})
	}
	r.Tap("H")
	r.Expect("attempt", "Watch.")
}

func TestAPaintedDiagramIsTrainedWithFadingOutlines(t *testing.T) {
	r := editing(t, "L..ZZ.S...", "LTTTZZSSOO", "LLTIIIISOO")
	for _, learnt := range []string{"25%", "50%"} {
		r.Open("Train")
		r.FollowOutlines(control.Device{})
		r.Expect("opener", "The outlines fade a little", learnt)
		expectStack(r, "L..ZZ.S...")
		r.Tap("Esc")
	}
	r = editing(t, "XXX.TT....")
	r.Open("Train")
	r.Expect("editor", "whole pieces")
}

func TestOnlyAPatternOrAGoalRaisesAFilesVersion(t *testing.T) {
	dir := t.TempDir()
	r := apptest.New(t, dir)
	r.EditBoard("XXXX..XXXX")
	save := func(name, want string) {
		t.Helper()
		r.Open("Save")
		r.Type(name)
		r.Tap("Enter")
		r.AwaitWords("Position saved")
		var all []byte
		_ = filepath.WalkDir(dir, func(path string, _ os.DirEntry, _ error) error {
			if text, err := os.ReadFile(path); err == nil && strings.Contains(string(text), "'"+name+"'") {
				all = append(all, text...)
			}
			return nil
		})
		if !strings.HasPrefix(string(all), want) || strings.Contains(string(all), "goal") != (name == "Drill") {
			t.Errorf("the file holds\n%s", all)
		}
		r.Wait(3000)
	}
	save("Plain", "version = 1")
	r.SetPattern("S,*p4")
	r.Open("Goal")
	r.Tap("Right Right Esc")
	r.Click("Mirror")
	save("Drill", "version = 2")
	r.Open("New")
	r.Open("Open")
	r.AwaitWords("Drill")
	r.Click("Drill")
	r.Expect("editor", "Z,*p4", "Goal: a T-spin. Lines: 2 or more.")
}

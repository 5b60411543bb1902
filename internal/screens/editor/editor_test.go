package editor_test

import (
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/fumen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func openEditor(t *testing.T) *apptest.Rig {
	r := apptest.New(t, t.TempDir())
	r.Open("Learn")
	r.Open("Editor")
	r.Expect("editor")
	return r
}

// stackOf returns the rows of the first well from top to bottom.
func stackOf(r *apptest.Rig) (rows []string) {
	w := &r.Scene.Wells[0]
	for y := w.StackHeight - 1; y >= 0; y-- {
		var row strings.Builder
		for _, kind := range w.Stack[y][:w.Columns] {
			row.WriteString(kind.String())
		}
		rows = append(rows, row.String())
	}
	return rows
}

func expectStack(r *apptest.Rig, rows ...string) {
	r.Helper()
	if got := stackOf(r); !slices.Equal(got, rows) {
		r.Fatalf("the stack is %q, want %q", got, rows)
	}
}

func mouseAt(r *apptest.Rig, kind control.InputKind, button control.Control, x, y int) {
	w := &r.Scene.Wells[0]
	r.Mouse(kind, button, w.X+x*w.Cell+w.Cell/2, w.Y+(w.Rows-y)*w.Cell-w.Cell/2)
}

func copied(r *apptest.Rig) []fumen.Page {
	r.Helper()
	pages, err := fumen.Decode(r.Clipboard.Holds)
	if err != nil {
		r.Fatalf("the clipboard holds %q: %v; the screen shows %q", r.Clipboard.Holds, err, r.Words())
	}
	return pages
}

func expectComment(r *apptest.Rig, want string) {
	r.Helper()
	r.Chord(control.Copy)
	if copied(r)[0].Comment != want {
		r.Fatalf("the copy's comment is %q, want %q", copied(r)[0].Comment, want)
	}
}

func setQueue(r *apptest.Rig, letters string) {
	r.Click("QUEUE")
	r.Expect("queue")
	r.Type(letters)
	r.Tap("Enter")
	r.Expect("editor")
}

func TestKeysPaintAndAStrokeIsOneUndo(t *testing.T) {
	r := openEditor(t)
	r.Tap("Enter 3 Up")
	r.Send(r.Input(control.Press, control.Device{}, control.KeySpace))
	r.Tap("Right Right")
	r.Send(r.Input(control.Release, control.Device{}, control.KeySpace))
	r.Tap("Right")
	expectStack(r, "TTT.......", "X.........")
	r.Tap("Left Enter Left Delete")
	expectStack(r, "T.........", "X.........")
	for range 3 {
		r.Send(control.Input{Kind: control.Press, Action: control.Undo})
	}
	expectStack(r, "X.........")
	r.Send(control.Input{Kind: control.Press, Action: control.Redo})
	expectStack(r, "TTT.......", "X.........")
	r.Wait(1000)
	if r.Scene.Due != scene.Still {
		t.Errorf("a still editor wakes in %d ms", r.Scene.Due)
	}
}

func TestAHeldKeyStopsAtTheWall(t *testing.T) {
	r := openEditor(t)
	r.Send(r.Input(control.Press, control.Device{}, control.KeyRight))
	r.Wait(2000)
	r.Send(r.Input(control.Release, control.Device{}, control.KeyRight))
	r.Tap("Enter")
	expectStack(r, ".........X")
	r.Tap("Right Enter")
	r.Expect("free play")
}

func TestTheMouseDragsErasesAndMirrors(t *testing.T) {
	r := openEditor(t)
	r.Click("4")
	mouseAt(r, control.MouseDown, control.MouseLeft, 4, 0)
	mouseAt(r, control.MouseMove, 0, -3, 0)
	mouseAt(r, control.MouseUp, control.MouseLeft, -3, 0)
	mouseAt(r, control.MouseMove, 0, 1, 5)
	mouseAt(r, control.MouseDown, control.MouseRight, 1, 0)
	mouseAt(r, control.MouseUp, control.MouseRight, 1, 0)
	expectStack(r, "S.SSS.....")
	r.Click("HOLD")
	setQueue(r, "sjt")
	r.Click("Mirror")
	expectStack(r, ".....ZZZ.Z")
	expectComment(r, "#Q=[I](Z)LT")
	r.Click("Clear")
	expectStack(r)
	r.Click("Undo")
	expectStack(r, ".....ZZZ.Z")
}

func TestAPadPaintsSetsTheQueueAndPlays(t *testing.T) {
	r, pad := openEditor(t), apptest.Pad(1)
	r.TapOn(pad, control.PadLeftShoulder, control.PadA,
		control.PadRight, control.PadA, control.PadX, control.LeftTrigger)
	expectStack(r, "LL........")
	r.TapOn(pad, control.PadY, control.PadUp, control.PadUp, control.PadRight, control.PadA)
	r.Expect("queue")
	r.TapOn(pad, control.PadUp, control.PadA, control.PadA, control.PadX, control.PadB, control.PadStart)
	r.Expect("free play")
	expectStack(r, "LL........")
	r.Tap("Esc")
	r.Chord(control.Copy)
	if len(copied(r)[0].Comment) != len("#Q=[](T)") {
		t.Errorf("the queue should have one piece: %q", copied(r)[0].Comment)
	}
}

func TestTheQueueIsEditedAtItsCaret(t *testing.T) {
	r := openEditor(t)
	r.Click("QUEUE")
	r.Type("tiox")
	r.Tap("PageUp Backspace")
	r.Paste("s, z\n")
	r.Paste("hello")
	r.Expect("queue", "A queue is made of the letters")
	r.Paste(strings.Repeat("I", fumen.MaxQueue))
	r.Expect("queue", "1,000 pieces at most")
	r.Tap("Esc")
	expectComment(r, "#Q=[](T)SZO")
}

func TestPlayUndoRetryAndKeep(t *testing.T) {
	r := openEditor(t)
	setQueue(r, "oitszjloitszjl")
	r.Tap("P Space")
	r.Wait(500)
	expectStack(r, "....OO....", "....OO....")
	r.Click("Undo")
	expectStack(r)
	r.Click("Redo")
	r.Tap("R H")
	expectStack(r)
	r.Await("a hint", func() bool { return r.Scene.Wells[0].Suggestion.Kind != core.Empty })
	r.Tap("C Space")
	r.Wait(500)
	r.Click("Edit this")
	r.Expect("editor", "Not saved")
	expectStack(r, "...IIII...")
	expectComment(r, "#Q=[O](T)SZJLOITSZJL")
	r.Click("Undo")
	expectStack(r)
}

func TestRandomPiecesFollowUntilATopOut(t *testing.T) {
	r := openEditor(t)
	r.Tap("P")
	for range 40 {
		r.Tap("Space")
		r.Wait(100)
	}
	r.Expect("free play", "no room for the next piece")
	r.Tap("R Space")
	if r.Shows("no room") || len(stackOf(r)) == 0 {
		t.Errorf("Retry did not start again: %q", r.Words())
	}
}

func TestPastedPagesAreSteppedThroughAndCopiedBack(t *testing.T) {
	const quiz = "v115@vhDnMYWAFLDmClcJSAVDEHBEooRBUoAVBJHBAA1vB5?mBAAA"
	r := openEditor(t)
	r.Paste("https://example.org/?" + quiz)
	r.Expect("editor", "PAGE 1 OF 4")
	r.Tap("PageDown")
	if kind := r.Scene.Wells[0].Piece.Kind; kind != core.T {
		t.Errorf("page 2 shows %v, want T", kind)
	}
	r.Click("›")
	expectComment(r, "#Q=[](I)O")
	r.Tap("End PageDown")
	r.Expect("editor", "PAGE 4 OF 4")
	r.Click("Copy all pages")
	if r.Clipboard.Holds != quiz {
		t.Errorf("copied %q", r.Clipboard.Holds)
	}
	r.Paste(quiz[:20])
	r.Wait(3000)
	r.Expect("editor", "PAGE 4 OF 4", "page 1: the diagram is cut short")
}

func TestChangesAreNotLostUnasked(t *testing.T) {
	r := openEditor(t)
	r.Tap("Enter")
	for _, lose := range []func(){
		func() { r.Tap("Esc") },
		func() { r.Click("New") },
		func() { r.Paste("v115@vhAAgH") },
		func() { r.Send(control.Input{Kind: control.Quit}) },
	} {
		lose()
		r.Expect("confirm", "without saving?")
		r.Tap("Enter")
		expectStack(r, "X.........")
	}
	r.Tap("Esc Right Enter")
	r.Expect("learn")
	r.Open("Editor")
	r.Tap("Enter")
	r.Click("Undo")
	r.Tap("Esc")
	r.Expect("learn")
}

package editor_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/fumen"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func watchIt(r *apptest.Rig) {
	r.Tap("P")
	r.Open("End game")
	r.AwaitResults()
	r.Tap("Esc")
	r.Open("Replays")
	r.Settle()
	r.Tap("Home Enter")
	r.Expect("viewer")
}

func TestAStretchFollowsClearsHoldsAndGarbage(t *testing.T) {
	const pieces = 24
	r := apptest.New(t, t.TempDir())
	r.Begin(seat.Survival, r.Rules.Named("modern"))
	var (
		boards [][]string
		dealt  []core.Kind
	)
	for i := range pieces {
		boards, dealt = append(boards, stackOf(r)), append(dealt, r.Scene.Wells[0].Piece.Kind)
		if i%5 == 1 {
			r.Tap("C")
		}
		r.Place()
		r.Wait(900)
	}
	boards = append(boards, stackOf(r))
	last := strings.Join(boards[pieces], "")
	if !strings.Contains(last, "X") || len(last)-strings.Count(last, ".")-strings.Count(last, "X") == 4*pieces {
		t.Fatalf("the game needs garbage and a clear: %q", boards[pieces])
	}
	watchIt(r)
	r.Chord(control.Copy)
	r.Expect("viewer", "Copied as a fumen of 25 pages")
	pages := fumen.WithQueues(copied(r))
	for i, page := range pages {
		if !slices.Equal(page.Board, boards[i]) {
			t.Errorf("page %d is %q, want %q", i+1, page.Board, boards[i])
		}
		if i == pieces {
			break
		}
		want := page.Queue[:1]
		if i%5 == 1 {
			want = (page.Hold + page.Queue[1:])[:1]
		}
		if page.Queue[:1] != dealt[i].String() || page.Piece.Type != want {
			t.Errorf("page %d plays %s from [%s]%s, but %v was dealt",
				i+1, page.Piece.Type, page.Hold, page.Queue, dealt[i])
		}
		for _, c := range page.Piece.Cells {
			if c[1] < len(page.Board) && page.Board[len(page.Board)-1-c[1]][c[0]] != '.' {
				t.Errorf("page %d's piece overlaps the stack", i+1)
			}
		}
	}

	// A pad marks the third to the fifth piece.
	pad := apptest.Pad(1)
	r.Tap("Home PageDown PageDown")
	r.TapOn(pad, control.PadX, control.PadDown, control.PadA)
	r.Tap("PageDown PageDown PageDown RightBracket")
	r.TapOn(pad, control.PadX, control.PadUp, control.PadA)
	if part := copied(r); len(part) != 4 || !slices.Equal(part[0].Board, boards[2]) ||
		!slices.Equal(part[2].Board, boards[4]) {
		t.Errorf("the stretch is %v", part)
	}
	r.Tap("PageUp E")
	r.Expect("editor")
	expectStack(r, boards[4]...)
	r.Tap("Esc")
	r.Expect("viewer")
}

func TestPiecesInOneMillisecondGetAPageEach(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Begin(seat.Zen, r.Rules.Named("modern"))
	r.Wait(100)
	r.Tap("Space Space Space")
	r.Wait(100)
	r.Play(9)
	watchIt(r)
	r.Chord(control.Copy)
	pages := copied(r)
	for i, page := range pages[:4] {
		if cells := len(strings.ReplaceAll(strings.Join(page.Board, ""), ".", "")); cells != 4*i || len(pages) != 13 {
			t.Errorf("page %d of %d has %d cells", i+1, len(pages), cells)
		}
	}
}

func TestZenIsEditedUnderItsOwnRules(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	file := filepath.Join(r.Dirs.Rules(), "mine.toml")
	_ = os.MkdirAll(r.Dirs.Rules(), 0o700)
	if err := os.WriteFile(file, []byte("[field]\nwidth = 12\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	r.Begin(seat.Zen, r.Rules.Named("mine"))
	r.Play(3)
	stack := stackOf(r)
	r.Tap("P")
	r.Open("Edit this position")
	expectStack(r, stack...)
	r.Chord(control.Copy)
	r.Expect("editor", "10 cells wide, and this one is 12")

	saveAs(r, "twelve")
	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
	r.Paste("v115@vhAAgH")
	if columns := r.Scene.Wells[0].Columns; columns != fumen.Width {
		t.Errorf("a fumen opened %d wide", columns)
	}
	openList(r)
	r.Tap("Enter P")
	r.Expect("free play")
	expectStack(r, stack...)
	r.Tap("Esc Esc Esc")
	r.Expect("game")
	expectStack(r, stack...)
}

func TestARankedGameKeepsItsPiecesHidden(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Begin(seat.Sprint, r.Rules.Named("modern"))
	r.Tap("P")
	if r.Shows("Edit this position") {
		t.Error("the pause offers the editor")
	}
}

package ui_test

import (
	"strings"
	"testing"

	"minofall/internal/view/ui"
	"minofall/internal/view/ui/uitest"
)

func TestCutsUseUpABoxAndNeverLeaveIt(t *testing.T) {
	b := ui.BoxAt(10, 20, 100, 200)
	for _, step := range []struct {
		cut               func(size, gap float32) ui.Box
		size              float32
		wantCut, wantRest ui.Box
	}{
		{b.CutTop, 30, ui.BoxAt(10, 20, 100, 30), ui.BoxAt(10, 55, 100, 165)},
		{b.CutBottom, 60, ui.BoxAt(10, 160, 100, 60), ui.BoxAt(10, 55, 100, 100)},
		{b.CutLeft, 20, ui.BoxAt(10, 55, 20, 100), ui.BoxAt(35, 55, 75, 100)},
		{b.CutRight, 500, ui.BoxAt(35, 55, 75, 100), ui.BoxAt(35, 55, 0, 100)},
		{b.CutTop, 98, ui.BoxAt(35, 55, 0, 98), ui.BoxAt(35, 155, 0, 0)},
	} {
		if cut := step.cut(step.size, 5); cut != step.wantCut || b != step.wantRest {
			t.Fatalf("cut %v and left %v, want %v and %v", cut, b, step.wantCut, step.wantRest)
		}
	}
}

func TestACardIsAsHighAsItsWords(t *testing.T) {
	heightFor := func(words string) float32 {
		c, page := uitest.Show(uitest.Env(), &screen{draw: func(*ui.Canvas) {}}), ui.BoxAt(0, 0, 300, 700)
		card := c.FittedCard(&page, "", func(room *ui.Box) { c.Paragraph(room, words, ui.Body()) })
		if c.Scene.Boxes[0].Rect != c.Rect(card) || page.Y < card.Bottom() {
			t.Errorf("the card is %v, its plate %v, and the rest %v", card, c.Scene.Boxes[0].Rect, page)
		}
		return card.H
	}
	// A line holds 31 of the test's letters.
	one, two, three := heightFor("a"), heightFor(strings.Repeat("a", 40)), heightFor(strings.Repeat("a", 80))
	if two-one < ui.Body().Size() || three-two != two-one {
		t.Errorf("one, two and three lines take %v, %v and %v", one, two, three)
	}
}

package paint

import (
	"slices"
	"strings"
	"testing"

	"minofall/internal/scene"
)

func TestAFieldKeepsItsCaretInView(t *testing.T) {
	p, _ := newFakePainter(t)
	words := strings.Repeat("wide WWW, thin iii, e\u0301, 你好. ", 2000)
	edit := &scene.Edit{Focused: true}
	s := saying(words, 20, 200)
	s.Texts[0].Edit = edit
	show := func(caret int) {
		t.Helper()
		edit.Caret = caret
		widgetsOf(t, p, s)
		found := slices.Contains(edit.Stops, scene.Stop{Offset: caret, X: edit.CaretArea.X})
		if last := edit.Stops[len(edit.Stops)-1]; !found || edit.Stops[0].X != 20 || last.X >= 220 {
			t.Fatalf("with the caret at %d, it is drawn at %+v among %v", caret, edit.CaretArea, edit.Stops)
		}
	}
	for at := 0; at < 100; at = scene.NextCharacter(words, at) {
		show(at)
	}
	show(len(words))
	first := edit.First
	show(len(words) - 1)
	if edit.First != first {
		t.Error("the line scrolled although the caret was in view")
	}
	s.Texts[0].Words = "short"
	show(5)
	if edit.First != 0 {
		t.Errorf("a text that fits starts at %d", edit.First)
	}
}

package ui

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// doubleClickTime is in milliseconds.
const doubleClickTime = 400

// fieldMouse is what a field remembers of the mouse.
type fieldMouse struct {
	dragging bool
	// A second click at the offset clickedAt, before doubleUntil, makes a double click.
	clickedAt, doubleUntil int
}

// Clicked reports whether an input is a click on the field, which should give it the focus.
func (f *Field) Clicked(in control.Input) bool {
	return in.IsLeftClick() && f.area.Contains(in.X, in.Y)
}

// point places the caret with a click, selects with a drag, and selects everything with a double click.
func (f *Field) point(env *Env, in control.Input) (taken bool) {
	switch m := &f.mouse; {
	case f.Clicked(in) && f.composing != "":
		// What is drawn includes unfinished text, so its offsets are not the field's.
	case f.Clicked(in):
		at := f.offsetAt(in.X)
		if at == m.clickedAt && env.Now < m.doubleUntil {
			f.anchor, f.caret, *m = 0, len(f.text), fieldMouse{}
		} else {
			f.anchor, f.caret, *m = at, at, fieldMouse{true, at, env.Now + doubleClickTime}
		}
	case !m.dragging:
		return false
	case in.Kind == control.MouseMove:
		// Past either end the caret goes one character out of view, which scrolls the line.
		f.caret = f.offsetAt(in.X)
		if in.X < f.area.X {
			f.caret = scene.PreviousCharacter(f.text, f.caret)
		} else if in.X >= f.area.X+f.area.W {
			f.caret = scene.NextCharacter(f.text, f.caret)
		}
	case in.Kind == control.MouseUp:
		m.dragging = false
	}
	return true
}

// offsetAt returns the boundary between characters that was drawn nearest to a pixel column.
func (f *Field) offsetAt(x int) int {
	at, stops := len(f.text), f.view.Stops
	for i, stop := range stops {
		if i == 0 || 2*x > stops[i-1].X+stop.X {
			at = stop.Offset
		}
	}
	if at >= len(f.text) {
		return len(f.text)
	}
	// The text may have changed since it was drawn.
	return scene.PreviousCharacter(f.text, scene.NextCharacter(f.text, at))
}

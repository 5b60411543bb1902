package paint

import (
	"cmp"
	"unicode/utf8"

	"minofall/internal/scene"
)

// mostMarks keeps a letter with a great pile of marks from making a huge picture.
const mostMarks = 6

// field draws the part of a text field that is in view, one character at a time, and notes where each stands.
func (p *Painter) field(t *scene.Text) {
	e, style := t.Edit, textStyle{size: max(t.Size, 1)}
	stroke, height := max(style.size/12, 1), style.lineHeight()
	top, baseline, width := t.Y+(t.H-height)/2, t.Y+(t.H+style.capHeight())/2, t.W-stroke

	// The line scrolls as little as keeps the caret in view, and never leaves room unused after its end.
	e.First = min(e.First, scene.PreviousCharacter(t.Words, e.Caret))
	e.First = min(e.First, p.firstThatFits(t.Words, len(t.Words), width, style))
	e.First = max(e.First, p.firstThatFits(t.Words, e.Caret, width, style))
	// An edit may have left the offset in the middle of a character.
	e.First = scene.PreviousCharacter(t.Words, scene.NextCharacter(t.Words, e.First))

	e.Stops = e.Stops[:0]
	for at, x := e.First, t.X; ; {
		e.Stops = append(e.Stops, scene.Stop{Offset: at, X: x})
		next := scene.NextCharacter(t.Words, at)
		if next == at {
			break
		}
		at, x = next, x+p.character(t.Words[at:next], style).advance
		if x > t.X+width {
			break
		}
	}

	// The selection is one rectangle, drawn first so that it covers no part of a letter.
	if from, to := selectedColumns(e.Stops, e.Selected); to > from {
		p.fill(from, top, to-from, height, p.theme[scene.Accent])
	}
	for i, stop := range e.Stops[:len(e.Stops)-1] {
		r, ink := p.character(t.Words[stop.Offset:e.Stops[i+1].Offset], style), p.theme[t.Tone]
		if e.Selected.Contains(stop.Offset) {
			ink = p.theme[scene.Background]
		}
		if e.Composing.Contains(stop.Offset) {
			p.fill(stop.X, top+height-stroke, r.advance, stroke, p.theme[scene.Accent])
		}
		p.drawRun(r, stop.X, baseline, ink)
	}

	e.CaretArea = scene.Rect{X: t.X, Y: t.Y, W: stroke, H: t.H}
	for _, stop := range e.Stops {
		if stop.Offset <= e.Caret {
			e.CaretArea.X = stop.X
		}
	}
	if e.Focused {
		p.fill(e.CaretArea.X, top, stroke, height, p.theme[scene.Ink])
	}
}

// selectedColumns returns where the part of a selection that is in view begins and ends.
func selectedColumns(stops []scene.Stop, selected scene.Span) (from, to int) {
	from, to = stops[0].X, stops[0].X
	for _, stop := range stops {
		if stop.Offset <= selected.Start {
			from = stop.X
		}
		if stop.Offset <= selected.End {
			to = stop.X
		}
	}
	return from, to
}

// firstThatFits returns the earliest offset from which the text up to end is no wider than width.
func (p *Painter) firstThatFits(text string, end, width int, style textStyle) int {
	for end > 0 {
		start := scene.PreviousCharacter(text, end)
		width -= p.character(text[start:end], style).advance
		if width < 0 {
			break
		}
		end = start
	}
	return end
}

// character returns the run of one letter with its marks, in a system font if any of them needs one.
func (p *Painter) character(text string, style textStyle) *run {
	letter, _ := utf8.DecodeRuneInString(text)
	key := FontKey{Face: p.face(letter, style), Size: style.size}
	count := 0
	for at, r := range text {
		if count > mostMarks {
			text = text[:at]
			break
		}
		count++
		key.System = cmp.Or(key.System, p.fallback.FaceFor(key.Face, r))
	}
	p.text = append(p.text[:0], text...)
	return p.glyphs.run(key, p.text)
}

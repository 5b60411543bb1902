package paint

import (
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

// An effect is a pure function of its progress, so it needs no state and no random numbers.

func easeOut(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

func opacity(e *scene.Effect) float32 { return (1 - e.Progress) * e.Strength }

// lightOf returns the colour that an effect shines in, which is bright in every theme.
func lightOf(e *scene.Effect) raster.Colour { return themeOf(scene.Dark)[e.Tone] }

// tones returns the colours that stand out in the well, which may be dark in a light theme, or light in a dark one.
func (w *wellPainter) tones() theme {
	switch {
	case !isDark(w.colours.background):
		return themeOf(scene.Light)
	case w.style.Theme == scene.Light:
		return themeOf(scene.Dark)
	default:
		return w.theme
	}
}

// effectBehind draws an effect under the stack, clipped to its area if it has one.
func (w *wellPainter) effectBehind(e *scene.Effect) {
	first := len(w.quads)
	w.effect(e)
	if e.Within.W <= 0 {
		return
	}
	drawn := w.quads[first:]
	w.quads = w.quads[:first]
	for i := range drawn {
		if part, visible := drawn[i].clipped(e.Within); visible {
			w.quads = append(w.quads, part)
		}
	}
}

func (w *wellPainter) effect(e *scene.Effect) {
	switch e.Kind {
	case scene.Trail:
		w.trail(e)
	case scene.Sweep:
		w.sweep(e)
	case scene.Sparks:
		w.sparks(e)
	case scene.Glow:
		w.glow(e)
	case scene.Wave:
		w.wave(e)
	case scene.Burst:
		w.burst(e)
	case scene.Confetti:
		w.confetti(e)
	case scene.Words:
		w.words(&e.Text)
	case scene.Arc:
		w.arc(e)
	case scene.Glint:
	}
}

func (w *wellPainter) effectInFront(e *scene.Effect) {
	if e.Kind == scene.Glint {
		for _, c := range e.Shape.Cells {
			w.fill(w.X+c.X*w.Cell, w.top(c.Y), w.Cell, w.Cell, raster.White.Faded(0.45*opacity(e)))
		}
	}
}

// words writes on a backing of the well's own colour, which keeps the other effects from behind the letters.
func (w *wellPainter) words(t *scene.Text) {
	outside := w.theme
	w.theme = w.tones()
	w.theme[scene.Panel] = w.colours.background
	w.write(t)
	w.theme = outside
}

// glow fades in a few steps, because every change redraws the whole border.
func (w *wellPainter) glow(e *scene.Effect) {
	const rings, steps = 4, 8
	edge, radius, stroke := w.borderShape()
	light := e.Strength * float32(steps-int(e.Progress*steps)) / steps
	for ring := range rings {
		near := 1 - float32(ring)/rings
		if ring > 0 {
			near *= 0.7 * near
		}
		w.border(expanded(edge, ring*stroke), max(radius, stroke)+ring*stroke, stroke, lightOf(e).Faded(light*near))
	}
}

// trail streaks upward from the top of each of the piece's columns, fainter with height.
func (w *wellPainter) trail(e *scene.Effect) {
	const longest = 6
	for _, c := range e.Shape.Cells {
		if slices.Contains(e.Shape.Cells[:], core.Point{X: c.X, Y: c.Y + 1}) {
			continue
		}
		rows := min(e.Count, longest, w.Rows-1-c.Y)
		for half := range 2 * rows {
			fade := 0.34 * opacity(e) * (1 - float32(half)/float32(2*rows))
			top, bottom := w.top(c.Y)-(half+1)*w.Cell/2, w.top(c.Y)-half*w.Cell/2
			w.fill(w.X+c.X*w.Cell, top, w.Cell, bottom-top, w.colours.pieces[e.Shape.Kind].Faded(fade))
		}
	}
}

// sweep narrows each row to a line, whose ends taper away outside the well.
func (w *wellPainter) sweep(e *scene.Effect) {
	const segments = 8 // in each end
	area, spread := w.area(), easeOut(e.Progress)
	height := max(int(float32(w.Cell)*0.55*(1-spread)), w.Cell/10, 1)
	length := int(float32(w.Cell) * (1 + 2.5*spread) / segments)
	c := lightOf(e).Mix(w.colours.foreground, 0.2).Faded(0.8 * opacity(e))
	for rows := e.Rows; rows != 0; rows &= rows - 1 {
		middle := w.top(bits.TrailingZeros64(rows)) + w.Cell/2
		w.fill(area.X, middle-height/2, area.W, height, c)
		for i := range segments {
			thin, faint := max(height*(segments-i)/(2*segments), 2), c.Faded(1-float32(i)/segments)
			w.fill(area.X-(i+1)*length, middle-thin/2, length, thin, faint)
			w.fill(area.X+area.W+i*length, middle-thin/2, length, thin, faint)
		}
	}
}

func (w *wellPainter) wave(e *scene.Effect) {
	const bands = 10
	area, band, tone := w.area(), max(w.Cell/4, 1), lightOf(e)
	crest := area.Y + int(float32(area.H)*(1-e.Progress)*(1-e.Progress))
	for i := range bands {
		top, near := crest+i*band, float32(bands-i)/bands
		w.fill(area.X, top, area.W, min(band, area.Y+area.H-top), tone.Faded(0.5*opacity(e)*near*near))
	}
}

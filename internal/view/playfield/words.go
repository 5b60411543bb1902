package playfield

import (
	"strings"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// Words in the well keep one size while they move, since each size is a new picture in the atlas.

// These are in milliseconds.
const headlineTime, floatTime, verdictTime = 1500, 900, 1500

// The sizes of headlines, in cells.
const allClearSize, newBestSize, levelSize = 2.3, 1.7, 1.5

// headline is a word or two about the whole game.
type headline struct {
	span
	words  i18n.Msg
	number scene.Number
	tone   scene.Tone
	size   float32
	row    float32 // of its middle
}

// announce shows a headline in the well if there is room above the stack, and otherwise beside the well.
func (v *View) announce(now int, h *headline) {
	const below, above = 8, 5 // rows for the points, and for a new piece
	height, visible := v.stack.forWords()
	h.span, h.row = span{now, now + headlineTime}, float32(max(visible*3/5, height+below))
	taken := v.headline.covers(now) && h.size < allClearSize
	if v.look.EffectStrength() > 0 && !taken && (h.row <= float32(visible-above) || height == 0) {
		h.row = min(h.row, float32(visible)*0.75)
		v.headline = *h
	} else if h.size < allClearSize { // the callout names an all clear
		v.aside(h)
	}
}

// aside shows a headline beside the well, in place of an earlier one like it, or else of the oldest.
func (v *View) aside(h *headline) {
	slot := &v.asides[0]
	if other := &v.asides[1]; slot.words != h.words && (other.words == h.words || other.end < slot.end) {
		slot = other
	}
	*slot = *h
}

// floater is the number that rises from the stack after a clear.
type floater = headline

func (v *View) floatUp(now int, words i18n.Msg, n int64, tone scene.Tone, size float32) {
	height, visible := v.stack.forWords()
	row := float32(min(height, visible-8)) + 2 + size/2
	v.floater = floater{span{now, now + floatTime}, words, scene.Count(n), tone, size, row}
}

func (v *View) drawWords(c *ui.Canvas, w *scene.Well) {
	strength := v.look.EffectStrength()
	if f := &v.floater; f.covers(c.Now) {
		const rise = 2.2
		rest := 1 - f.progress(c.Now)
		writeInWell(c, w, f, c.Tr(f.words), f.row+rise*strength*(1-rest*rest*rest), max(1-4*rest, 0))
		c.WakeIn(0)
	}
	if h := &v.headline; h.covers(c.Now) {
		arriving, fade := h.entranceAndExit(c, strength)
		row, words := h.row-2*arriving+fade*strength, c.Tr(h.words)
		// The largest takes two lines, where it has two words.
		if first, second, two := strings.Cut(words, " "); two && h.size == allClearSize {
			writeInWell(c, w, h, first, row+0.68*h.size, fade)
			words, row = second, row-0.68*h.size
		}
		writeInWell(c, w, h, words, row, fade)
	}
}

// writeInWell centres a line on a row, behind the stack and the piece.
func writeInWell(c *ui.Canvas, w *scene.Well, h *headline, words string, row, fade float32) {
	tiles := tilesAcross(w.Big)
	cell, columns, rows := float32(w.Cell/tiles), float32(w.Columns*tiles), float32(w.Rows*tiles)
	size := max(int(cell*min(h.size, columns/(c.Ems(words, h.number)+1.4))), 1)
	text := scene.Text{
		Rect:  scene.Rect{X: w.X, Y: w.Y + int((rows-row)*cell) - size, W: w.Columns * w.Cell, H: 2 * size},
		Words: words, Number: h.number, Size: size, Tone: h.tone, Align: scene.AlignCentre,
		Bold: true, Slanted: true, Backed: true, Fade: fade,
	}
	if h.size == allClearSize {
		text.Tone, text.Plate = scene.Background, h.tone
	}
	w.Effects = append(w.Effects, scene.Effect{Kind: scene.Words, Text: text})
}

// drawVerdict stamps how the game ended across the well.
func (v *View) drawVerdict(c *ui.Canvas, w *scene.Well) {
	if h := &v.verdict; h.covers(c.Now) {
		arriving, fade := h.entranceAndExit(c, v.look.EffectStrength())
		well := BoundsOf(c, w)
		stamp(c, well.Row(well.H*(0.5-0.08*arriving), well.H*0.2), c.Tr(h.words), h.tone, fade)
	}
}

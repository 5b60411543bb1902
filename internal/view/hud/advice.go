package hud

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/hint"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// HintKeyLabel says what the hint key will do next.
func HintKeyLabel(h *hint.Hinter) i18n.Msg {
	return [...]i18n.Msg{hint.Off: "Hint", hint.Once: "Keep hints on", hint.Always: "Hints off"}[h.Mode()]
}

// adviceCard holds a hint's words and keys as they were last laid out, so that a frame of play allocates nothing.
type adviceCard struct {
	source adviceSource
	words  string
	keys   keyRow
}

type adviceSource struct {
	advice   *hint.Advice
	room     ui.Box
	device   control.Device
	language i18n.Language
}

// ShowAdvice outlines a hint in a seat's well, and puts its reason and keys in place of the hint bar, which is
// the one strip that every layout leaves free. Call it after filling that bar, and before drawing the view.
func (v *View) ShowAdvice(c *ui.Canvas, seat int, h *hint.Hinter) {
	const widest, besideCard = 640, 200
	v.seats[seat].Hint = scene.Shape{}
	if h.Mode() == hint.Off {
		return
	}
	bar := c.Units(c.Scene.Hints.Rect)
	width := min(bar.W-besideCard, widest)
	bar.CutLeft(min((bar.W-width)/2, bar.W-besideCard-width), 0)
	card := bar.CutLeft(width, ui.SmallGap)
	c.Plate(card, ui.ButtonRadius)
	c.Scene.Hints.Rect, c.Scene.Hints.Hints = c.Rect(bar), c.Scene.Hints.Hints[:0]
	if c.Devices.Last.Kind != control.Mouse {
		c.HintAction(HintKeyLabel(h), control.Hint, control.NoAction)
	}
	if a := h.Advice(); a != nil {
		v.seats[seat].Hint = playfield.ShapeOf(v.game(seat).Rules(), a.Piece)
		v.advice.draw(c, card.Inset(ui.Gap, 4), a)
	}
}

func (card *adviceCard) draw(c *ui.Canvas, b ui.Box, a *hint.Advice) {
	words, keys := b.Share(0, 2, ui.SmallGap), b.Share(1, 2, ui.SmallGap).Inset(0, 2)
	if c.Narrow() {
		words, keys = b.Cell(0, 1, 2, 0), b.Cell(1, 1, 2, 0)
	}
	if source := (adviceSource{a, keys, c.Devices.Last, c.Language()}); source != card.source {
		*card = adviceCard{source: source, words: c.Tr(a.Reason)}
		if a.UsesHold {
			card.words = c.Trf("Use the hold · {{.}}", card.words)
		}
		if len(a.Keys) > 0 {
			card.keys = layOutKeys(c, keys, a.Keys)
		}
	}
	c.Text(words, card.words, ui.Body().Strong())
	card.keys.draw(c, keys, scene.Accent)
}

package hud

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/hint"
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
	v.seats[seat].hint = scene.Shape{}
	if h.Mode() == hint.Off {
		return
	}
	bar := c.Units(c.Scene.Hints.Rect)
	card := bar.Centred(min(bar.W-besideCard, widest), bar.H)
	card.X = min(card.X, bar.Right()-besideCard-card.W)
	c.Plate(card, 10)

	rest := bar.Column(card.Right()+4-bar.X, bar.Right()-card.Right()-4)
	c.Scene.Hints.Rect, c.Scene.Hints.Hints = c.Rect(rest), c.Scene.Hints.Hints[:0]
	if c.Devices.Last.Kind != control.Mouse {
		c.HintAction(HintKeyLabel(h), control.Hint, control.NoAction)
	}
	if a := h.Advice(); a != nil {
		v.seats[seat].hint = ShapeOf(v.game(seat).Rules(), a.Piece)
		v.advice.draw(c, card.Inset(12, 4), a)
	}
}

func (card *adviceCard) draw(c *ui.Canvas, b ui.Box, a *hint.Advice) {
	words, keys := b.Column(0, b.W*0.55), b.Column(b.W*0.56, b.W*0.44).Inset(0, 2)
	if c.Narrow() {
		words, keys = b.Row(-1, 22), b.Row(22, b.H-22)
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
	c.Text(words, card.words, ui.Style{Size: 17, Bold: true})
	card.keys.draw(c, keys, scene.Accent)
}

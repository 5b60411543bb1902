package hud

import (
	"cmp"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/finesse"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// KeyRowHeight is the usual height of a row of keys.
const KeyRowHeight = 34

// DrawKeys shows the keys of one placement as caps in a tone, after a title unless that is empty. They
// are the player's own, on the device in use. The closing hard drop is shown only where it is the only key.
// A row that is too long first joins repeats ("→ ×5"), then shrinks, and then counts the keys that it leaves out.
func DrawKeys(c *ui.Canvas, b ui.Box, title i18n.Msg, keys []finesse.Key, tone scene.Tone) {
	const titleWidth = 48 // the same for every title, so that the caps of two rows line up
	if title != "" {
		c.Text(b.CutLeft(titleWidth, 4), c.Tr(title), ui.Label())
	}
	layOutKeys(c, b, keys).draw(c, b, tone)
}

// DrawLitKeys shows keys with their repeats joined, and lights the cap of the one at an index.
func DrawLitKeys(c *ui.Canvas, b ui.Box, keys []finesse.Key, lit int) {
	r := keyRow{capsOf(c, keys, true), b.H}
	r.height *= min(b.W/max(r.width(), 1), 1)
	b = b.Centred(b.W, r.height)
	for _, k := range r.caps {
		box, fill, ink := b.CutLeft(k.width(r.height), r.height*capGap), scene.Highlight, scene.Ink
		if lit >= 0 && lit < k.keys {
			fill, ink = scene.Gold, scene.Background
		}
		lit -= k.keys
		c.RoundedRect(box, fill, 7)
		c.Text(box.Inset(3, 0), k.words, ui.Large().AtMost(r.height*capType).Strong().Centred().In(ink))
	}
}

// keyRow is caps that fit a box.
type keyRow struct {
	caps   []keyCap
	height float32
}

func layOutKeys(c *ui.Canvas, b ui.Box, keys []finesse.Key) keyRow {
	const leastScale = 0.75
	r := keyRow{keyCaps(c, keys, false), b.H}
	if r.width() > b.W {
		r.caps = keyCaps(c, keys, true)
	}
	r.height *= ui.Clamp(b.W/r.width(), leastScale, 1)
	for shown, leftOut := len(r.caps), 0; r.width() > b.W+0.5 && shown > 1; {
		shown--
		leftOut += r.caps[shown].keys
		r.caps = append(r.caps[:shown], newKeyCap(c, c.Trf("+{{.}}", leftOut), 0))
	}
	return r
}

func (r keyRow) width() float32 {
	width := -r.height * capGap
	for _, k := range r.caps {
		width += k.width(r.height) + r.height*capGap
	}
	return width
}

func (r keyRow) draw(c *ui.Canvas, b ui.Box, tone scene.Tone) {
	b = b.Centred(b.W, r.height)
	for _, k := range r.caps {
		box := b.CutLeft(k.width(r.height), r.height*capGap)
		c.RoundedRect(box, scene.Highlight, 7)
		c.Outline(box, tone, 7, 1.6)
		c.Text(box.Inset(3, 0), k.words, ui.Large().AtMost(r.height*capType).Strong().Centred())
	}
}

// The size of a cap's type, and the gap between two caps, as parts of their height.
const capType, capGap = 0.52, 0.15

// keyCap stands for so many keys.
type keyCap struct {
	words string
	keys  int
	ems   float32
}

func newKeyCap(c *ui.Canvas, words string, keys int) keyCap {
	return keyCap{words, keys, c.Ems(words, scene.Number{})}
}

func (k keyCap) width(height float32) float32 { return height * max(1, 0.5+capType*k.ems) }

func keyCaps(c *ui.Canvas, keys []finesse.Key, joinRepeats bool) []keyCap {
	drop := finesse.Key{Button: core.HardDrop}
	if len(keys) > 0 && keys[len(keys)-1] == drop {
		keys = keys[:len(keys)-1]
	}
	if len(keys) == 0 {
		keys = []finesse.Key{drop}
	}
	return capsOf(c, keys, joinRepeats)
}

func capsOf(c *ui.Canvas, keys []finesse.Key, joinRepeats bool) (row []keyCap) {
	for len(keys) > 0 {
		name, times := keyName(c, keys[0]), 1
		for joinRepeats && times < len(keys) && keys[times] == keys[0] {
			times++
		}
		if times > 1 {
			name = c.Trf("{{.Key}} ×{{.Times}}", i18n.Args{"Key": name, "Times": times})
		}
		row, keys = append(row, newKeyCap(c, name, times)), keys[times:]
	}
	return row
}

// keyName is what is printed on a key, or its action's name if nothing is bound to that. A mouse
// has no keys to count, so its player is shown the keyboard's.
func keyName(c *ui.Canvas, key finesse.Key) string {
	device, action := c.Devices.Last, control.MoveLeft+control.Action(key.Button)
	if device.Kind == control.Mouse {
		device = control.Device{}
	}
	name := cmp.Or(c.Devices.ActionLabel(device, action), label.Action(c.Translator, action))
	if key.Held {
		return c.Trf("Hold {{.}}", name)
	}
	return name
}

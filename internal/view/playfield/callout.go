package playfield

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// spinName names a spin by its piece. Only a T makes spins of two sizes.
func spinName(spin core.Spin, piece core.Kind) i18n.Msg {
	if piece == core.T && spin == core.MiniSpin {
		return "MINI T-SPIN"
	}
	return [core.L + 1]i18n.Msg{
		core.I: "I-SPIN", core.O: "O-SPIN", core.T: "T-SPIN", core.S: "S-SPIN",
		core.Z: "Z-SPIN", core.J: "J-SPIN", core.L: "L-SPIN",
	}[piece]
}

const calloutTime = 1700

// callout is the latest clear or spin, while it is named beside the well.
type callout struct {
	span
	clear core.Clear
	piece core.Kind
}

// rankOf orders clears by how hard they are, from 0 to 7.
func rankOf(c core.Clear) int {
	switch lines := min(c.Lines, 4); {
	case c.Perfect:
		return 7
	case c.Spin == core.FullSpin:
		return [...]int{0, 3, 4, 6, 6}[lines]
	case c.Spin == core.MiniSpin:
		return [...]int{0, 1, 2, 3, 6}[lines]
	default:
		return [...]int{0, 0, 1, 2, 5}[lines]
	}
}

func toneOf(c core.Clear) scene.Tone {
	switch {
	case c.Perfect:
		return scene.Gold
	case c.Spin != core.NoSpin:
		return scene.Violet
	case c.Combo > 0 && c.Lines < 4:
		return scene.Good
	default:
		return scene.Accent
	}
}

// calloutColumn stacks lines down a box, against its right edge. It leaves out those that do not fit.
type calloutColumn struct {
	c    *ui.Canvas
	room ui.Box
}

// add writes a line on a plate, in the style's size if that fits across. shift moves it to the left.
func (f *calloutColumn) add(words i18n.Msg, n scene.Number, s ui.Style, shift float32) {
	const margin = 0.55 // in ems, at each side
	s = s.AtMost(f.room.W / (f.c.Ems(f.c.Tr(words), n) + 2*margin)).Right().Strong()
	s.Backed = true
	if s.LineHeight() <= f.room.H {
		line := f.room.CutTop(s.LineHeight(), 2)
		f.c.Number(line.Column(-shift, line.W-0.4*s.Size()), words, n, s)
	}
}

// DrawCallouts shows, right-aligned in a box left of the well, the latest clear and the streaks that are running.
func (v *View) DrawCallouts(c *ui.Canvas, b ui.Box, game *core.Game) {
	// The pills stay where they are as callouts come and go above them.
	const pills, pillPitch = 3, 1.55
	pillStyle := ui.Body().AtMost(max(b.W/8, leastCalloutSize)).In(scene.Background)
	calloutSize := min(b.W/5.3, 46, (b.H-pills*pillPitch*pillStyle.Size())/2.6)
	height := max(2.6*calloutSize, 3*leastCalloutSize)
	v.drawLatestClear(c, b.CutTop(height, 0), calloutSize)

	column := calloutColumn{c, b}
	pill := func(words i18n.Msg, n scene.Number, tone scene.Tone) {
		pillStyle.Plate = tone
		column.add(words, n, pillStyle, 0)
	}
	if status := game.Status(); !game.Over() || status.Completed {
		if status.DifficultClears > 1 {
			pill("B2B ×{{.}}", scene.Count(status.DifficultClears-1), scene.Gold)
		}
		if status.Surge > 0 {
			pill("Surge {{.}}", scene.Count(status.Surge), scene.Danger)
		}
		if status.Clears > 1 {
			pill("Combo ×{{.}}", scene.Count(status.Clears-1), scene.Good)
		}
	}
	for i := range v.asides {
		if h := &v.asides[i]; h.covers(c.Now) {
			pill(h.words, h.number, h.tone)
			c.WakeIn(h.end - c.Now)
		}
	}
}

const leastCalloutSize = 13

// drawLatestClear names the latest clear, larger the harder it was. A spin double has the full size.
func (v *View) drawLatestClear(c *ui.Canvas, b ui.Box, fullSize float32) {
	if !v.callout.covers(c.Now) {
		return
	}
	strength, last := v.look.EffectStrength(), v.callout.clear
	arriving, fade := v.callout.entranceAndExit(c, strength)
	size := max(fullSize*[...]float32{0.58, 0.7, 0.82, 0.9, 1, 1.1, 1.12, 1.15}[rankOf(last)], leastCalloutSize)
	ink := bannerStyle()
	ink.Fade = fade
	small, large := ink.AtMost(max(fullSize*0.5, 11)).In(scene.Violet), ink.AtMost(size)
	if last.Lines >= 4 || last.Spin == core.FullSpin || last.Perfect {
		large.Tone, large.Plate = scene.Background, toneOf(last)
	}
	above, name := i18n.Msg(""), [...]i18n.Msg{"", "SINGLE", "DOUBLE", "TRIPLE", "QUAD"}[min(last.Lines, 4)]
	if last.Spin != core.NoSpin {
		above = spinName(last.Spin, v.callout.piece)
	}
	switch {
	case last.Perfect && (above == "" || strength == 0): // otherwise the well says it
		above, small.Tone = "ALL CLEAR", scene.Gold
	case last.Lines == 0:
		above, name, large = "", above, ink.AtMost(size).In(scene.Violet)
	}
	column := calloutColumn{c, b}
	if above != "" {
		column.add(above, scene.Number{}, small, 0.4*size*arriving)
	} else {
		column.room.CutTop(b.H/4, 0)
	}
	column.add(name, scene.Number{}, large, 0.7*size*arriving)
}

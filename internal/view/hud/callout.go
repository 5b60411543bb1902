package hud

import (
	"strings"
	"unicode"
	"unicode/utf8"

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
		core.I: "I-SPIN", core.O: "O-SPIN", core.T: "T-SPIN", core.S: "S-SPIN", core.Z: "Z-SPIN", core.J: "J-SPIN", core.L: "L-SPIN",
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

// featColumn stacks lines down a box, against its right edge. It leaves out those that do not fit.
type featColumn struct {
	c    *ui.Canvas
	room ui.Box
}

// add writes a line on a plate, in the style's size if that fits across. shift moves it to the left.
func (f *featColumn) add(words i18n.Msg, n scene.Number, s ui.Style, shift float32) {
	const margin, pitch = 0.45, 1.42 // in ems
	s.Size = min(s.Size, f.room.W/(ems(f.c.Tr(words), n)+2*margin))
	s.Align, s.Bold, s.Backed = scene.AlignRight, true, true
	if height := pitch * s.Size; height <= f.room.H {
		line := f.room.Row(0, height).Column(-shift, f.room.W-margin*s.Size)
		f.c.Number(line, words, n, s)
		f.room = f.room.Row(height+2, f.room.H-height-2)
	}
}

// ems estimates the width of bold capitals, generously.
func ems(words string, n scene.Number) (width float32) {
	var buffer [64]byte
	text := scene.Text{Words: words, Number: n}
	for rest := text.AppendTo(buffer[:0]); len(rest) > 0; {
		r, length := utf8.DecodeRune(rest)
		switch rest = rest[length:]; {
		case unicode.Is(unicode.Han, r):
			width++
		case strings.ContainsRune(" I,-", r):
			width += 0.36
		default:
			width += 0.73
		}
	}
	return width
}

// drawFeats shows, right-aligned in a box left of the well, the latest clear and the streaks that are running.
func (v *WellView) drawFeats(c *ui.Canvas, b ui.Box, game *core.Game) {
	// The pills stay where they are as callouts come and go above them.
	const pills, pillPitch = 3, 1.55
	pillSize := ui.Clamp(b.W/8, 12, 17)
	calloutSize := min(b.W/5.3, 46, (b.H-pills*pillPitch*pillSize)/2.6)
	height := 2.6 * max(calloutSize, leastCalloutSize)
	v.drawLatestClear(c, b.Row(0, height), calloutSize)

	column := featColumn{c, b.Row(height, b.H-height)}
	pill := func(words i18n.Msg, n scene.Number, tone scene.Tone) {
		column.add(words, n, ui.Style{Size: pillSize, Tone: scene.Background, Plate: tone}, 0)
	}
	if status := game.Status(); !game.Over() {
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
func (v *WellView) drawLatestClear(c *ui.Canvas, b ui.Box, fullSize float32) {
	if !v.callout.covers(c.Now) {
		return
	}
	strength, last := v.look.EffectStrength(), v.callout.clear
	arriving, fade := v.callout.entranceAndExit(c, strength)
	size := max(fullSize*[...]float32{0.58, 0.7, 0.82, 0.9, 1, 1.1, 1.12, 1.15}[rankOf(last)], leastCalloutSize)
	small := ui.Style{Size: max(fullSize*0.5, 11), Tone: scene.Violet, Slanted: true, Fade: fade}
	large := ui.Style{Size: size, Slanted: true, Fade: fade}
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
		above, name, large = "", above, ui.Style{Size: size, Tone: scene.Violet, Slanted: true, Fade: fade}
	}
	column := featColumn{c, b}
	if above != "" {
		column.add(above, scene.Number{}, small, 0.4*size*arriving)
	} else {
		column.room = b.Row(b.H*0.25, b.H*0.75)
	}
	column.add(name, scene.Number{}, large, 0.7*size*arriving)
}

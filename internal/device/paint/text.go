package paint

import (
	"cmp"
	"strconv"
	"unicode"
	"unicode/utf8"

	"minofall/fonts"
	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

const (
	// maxRunLength keeps any one picture small, and lets a long path break across lines.
	maxRunLength = 12
	// firstIdeograph is where the scripts that break between any two characters begin.
	firstIdeograph = 0x2e80
	ellipsis       = "…"
)

// textStyle is the size, weight and letter spacing of some text.
type textStyle struct {
	size                  int
	bold, spaced, slanted bool
}

func styleOf(t *scene.Text) textStyle { return textStyle{max(t.Size, 1), t.Bold, t.Spaced, t.Slanted} }

func (style textStyle) capHeight() int  { return (style.size*727 + 500) / 1000 }
func (style textStyle) lineHeight() int { return style.size * 135 / 100 }

func (style textStyle) tracking() int {
	if style.spaced {
		return (style.size + 4) / 11
	}
	return 0
}

// line is one line of laid-out text: a range of bytes, and its width in pixels.
type line struct{ start, end, width int }

// nextRun returns the run at the start of text, and its length in bytes.
func (p *Painter) nextRun(text []byte, style textStyle) (*run, int) {
	first, length := utf8.DecodeRune(text)
	face := p.face(first, style)
	system := p.fallback.FaceFor(face, first)
	isWord := !style.spaced && continuesWord(first)
	for count := 1; isWord && count < maxRunLength && length < len(text); count++ {
		r, size := utf8.DecodeRune(text[length:])
		digitInName := unicode.IsDigit(r) && unicode.IsLetter(first)
		if !continuesWord(r) && !digitInName {
			break
		}
		if p.fallback.FaceFor(face, r) != system {
			break
		}
		length += size
	}
	return p.glyphs.run(FontKey{face, system, style.size, style.slanted}, text[:length]), length
}

// face chooses the embedded font for a character, since no one font has both scripts.
func (p *Painter) face(r rune, style textStyle) fonts.Face {
	regular, bold := fonts.Medium, fonts.Bold
	switch {
	case r >= firstIdeograph && p.style.TraditionalHan:
		regular, bold = fonts.Traditional, fonts.TraditionalBold
	case r >= firstIdeograph:
		regular, bold = fonts.Simplified, fonts.SimplifiedBold
	}
	if style.bold {
		return bold
	}
	return regular
}

func continuesWord(r rune) bool { return r != ' ' && r < firstIdeograph && !unicode.IsDigit(r) }

// breaksBefore reports whether a line may start at an offset of text.
func breaksBefore(text []byte, at int) bool {
	before, _ := utf8.DecodeLastRune(text[:at])
	after, _ := utf8.DecodeRune(text[at:])
	if before == ' ' {
		return true
	}
	return max(before, after) >= firstIdeograph && !unicode.Is(unicode.Ps, before) &&
		(!unicode.IsPunct(after) || unicode.Is(unicode.Ps, after))
}

// fillLine returns the longest line from start that fits a width. With wrap set, it ends at a line-break
// opportunity if there is one.
func (p *Painter) fillLine(text []byte, start, width int, style textStyle, wrap bool) line {
	l, atBreak := line{start, start, -style.tracking()}, line{}
	for l.end < len(text) {
		if wrap && l.end > start && breaksBefore(text, l.end) {
			atBreak = l
		}
		r, length := p.nextRun(text[l.end:], style)
		wider := l.width + style.tracking() + r.advance
		if wider > width && text[l.end] != ' ' {
			if atBreak.end > 0 {
				return atBreak
			}
			break
		}
		l.end, l.width = l.end+length, wider
	}
	return l
}

// cutLine returns the longest line from start that fits a width, and may end it in the middle of a run.
func (p *Painter) cutLine(start, width int, style textStyle) line {
	l := p.fillLine(p.text, start, width, style, false)
	for end := l.end; end < len(p.text); {
		_, size := utf8.DecodeRune(p.text[end:])
		end += size
		longer := p.fillLine(p.text[:end], start, width, style, false)
		if longer.end < end {
			break
		}
		l = longer
	}
	return l
}

// breakLines breaks p.text into p.lines, and reports whether all of it fits.
func (p *Painter) breakLines(t *scene.Text, style textStyle) bool {
	most := 1
	if t.Wrap {
		most = max(1, t.H/style.lineHeight())
	}
	p.lines = p.lines[:0]
	at := 0
	for len(p.lines) < most && at < len(p.text) {
		l := p.fillLine(p.text, at, t.W, style, len(p.lines) < most-1)
		p.lines = append(p.lines, l)
		if l.end == at { // not even one word fits
			break
		}
		at = l.end
	}
	return at == len(p.text)
}

// fit lays a text out, shrinking it until it fits or reaches its smallest size. It reports whether it fits.
func (p *Painter) fit(t *scene.Text) (textStyle, bool) {
	p.text = t.AppendTo(p.text[:0])
	style := styleOf(t)
	smallest := max(style.size*3/4, 1)
	if t.Number.IsSet() {
		smallest = max(style.size*2/5, 1) // a number cut short would be a wrong number
	}
	for !p.breakLines(t, style) {
		if style.size <= smallest {
			return style, false
		}
		style.size = max(style.size-1-style.size/24, smallest)
	}
	return style, true
}

func (p *Painter) write(t *scene.Text) {
	if t.Edit != nil {
		p.field(t)
		return
	}
	style, whole := p.fit(t)
	if !whole {
		last := &p.lines[len(p.lines)-1]
		dots := p.measure([]byte(ellipsis), style)
		*last = p.cutLine(last.start, t.W-dots, style)
		p.text = append(p.text[:last.end], ellipsis...)
		last.end, last.width = len(p.text), last.width+dots
	}
	height, ink := t.H, p.tonesFor(t)[t.Tone].Faded(1-t.Fade)
	if t.Wrap {
		height = style.lineHeight()
	}
	if t.Backed {
		p.backing(t, style, height)
	}
	for i, l := range p.lines {
		baseline := t.Y + i*height + (height+style.capHeight())/2
		p.drawLine(p.text[l.start:l.end], alignedLeft(t, l.width), baseline, style, ink)
	}
}

// numeral writes a small number in the middle of a square, at a size that suits the square.
func (p *Painter) numeral(square scene.Rect, n int, ink raster.Colour) {
	style := textStyle{size: max(square.H*2/3, 1), bold: true}
	p.text = strconv.AppendInt(p.text[:0], int64(n), 10)
	left := square.X + (square.W-p.measure(p.text, style))/2
	p.drawLine(p.text, left, square.Y+(square.H+style.capHeight())/2, style, ink)
}

// alignedLeft returns where a line of some width starts in a text's rectangle.
func alignedLeft(t *scene.Text, width int) int { return t.X + (t.W-width)*int(t.Align)/2 }

// tonesFor returns the theme for a text. A coloured plate always takes the dark theme's bright colours, because
// the light theme's are too dull to fill it.
func (p *Painter) tonesFor(t *scene.Text) theme {
	if t.Plate != scene.NoTone && isDark(p.theme[scene.Ink]) {
		return themeOf(scene.Dark)
	}
	return p.theme
}

func (p *Painter) widestLine() (width int) {
	for _, l := range p.lines {
		width = max(width, l.width)
	}
	return width
}

// backing draws a panel behind the lines that were just laid out, each of them pitch high.
func (p *Painter) backing(t *scene.Text, style textStyle, pitch int) {
	width := p.widestLine()
	if width <= 0 {
		return
	}
	margin, spare := style.size*2/5, (pitch-style.lineHeight())/2
	area := rect(alignedLeft(t, width)-margin, t.Y+spare, width+2*margin, len(p.lines)*pitch-2*spare)
	fill := p.tonesFor(t)[cmp.Or(t.Plate, scene.Panel)].Faded(1 - t.Fade)
	switch {
	case t.Slanted:
		p.parallelogram(area, fill)
	case t.Plate != scene.NoTone:
		p.rounded(rect(area.X-margin/3, area.Y, area.W+margin/3*2, area.H), area.H/2, fill)
	default:
		p.rounded(area, margin, fill)
	}
}

func (p *Painter) measure(text []byte, style textStyle) int {
	return p.fillLine(text, 0, 1<<30, style, false).width
}

// drawLine draws one line from a point on its baseline.
func (p *Painter) drawLine(text []byte, x, baseline int, style textStyle, ink raster.Colour) {
	for len(text) > 0 {
		r, length := p.nextRun(text, style)
		p.drawRun(r, x, baseline, ink)
		x += r.advance + style.tracking()
		text = text[length:]
	}
}

// notice draws a text on a rounded rectangle that is sized to fit it.
func (p *Painter) notice(t *scene.Text) {
	if t.Words == "" {
		return
	}
	style, _ := p.fit(t)
	width := p.widestLine()
	lines := rect(t.X+(t.W-width)/2-style.size/2, t.Y, width+style.size, len(p.lines)*style.lineHeight())
	plate := expanded(lines, style.size/3)
	radius := max(style.size/2, 1)
	p.rounded(plate, radius, p.theme[scene.Panel]|raster.Black) // opaque, since it covers other text
	p.border(plate, radius, max(1, style.size/12), p.theme[t.Tone])
	p.write(t)
}

// Measure implements [scene.Measurer].
func (p *Painter) Measure(t scene.Text) (width, height int) {
	const unbounded = 1 << 20
	style := styleOf(&t)
	t.H = unbounded
	if !t.Wrap {
		t.W = unbounded
	}
	p.text = t.AppendTo(p.text[:0])
	p.breakLines(&t, style)
	return p.widestLine(), len(p.lines) * style.lineHeight()
}

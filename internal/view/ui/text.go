package ui

import (
	"strings"
	"unicode"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
)

// LayOutText returns a text widget without adding it to the scene.
func (c *Canvas) LayOutText(b Box, words string, s Style) scene.Text {
	if s.Tone == scene.NoTone {
		s.Tone = scene.Ink
	}
	return scene.Text{
		Rect: c.Rect(b), Words: words, Size: max(c.Pixels(s.size), 1), Tone: s.Tone, Align: s.Align,
		Bold: s.Bold, Slanted: s.Slanted, Spaced: s.Spaced,
		Wrap: s.Wrap, Backed: s.Backed, Plate: s.Plate, Fade: s.Fade,
	}
}

// Text writes words that are already translated.
func (c *Canvas) Text(b Box, words string, s Style) {
	if words != "" {
		c.Scene.Texts = append(c.Scene.Texts, c.LayOutText(b, words, s))
	}
}

// Measure returns the room that words take. In a wrapped style, they are broken to a width.
func (c *Canvas) Measure(words string, s Style, width float32) (w, h float32) {
	across, down := c.measurer.Measure(c.LayOutText(Box{W: width}, words, s))
	// A box can lose a pixel when it is rounded.
	return float32(across+1) / c.unit, float32(down+1) / c.unit
}

// Width returns the width of words on one line.
func (c *Canvas) Width(words string, s Style) float32 {
	s.Wrap = false
	width, _ := c.Measure(words, s, 0)
	return width
}

// Shorten cuts a name, and ends it with an ellipsis, if it is wider than a width.
func (c *Canvas) Shorten(name string, s Style, width float32) string {
	for letters := []rune(name); len(letters) > 1 && c.Width(name, s) > width; {
		letters = letters[:len(letters)-1]
		name = string(letters) + "…"
	}
	return name
}

// Cut is Shorten by a count of characters, for a text that may be too long to measure.
func Cut(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}

// Ems returns the width of bold words, with any number in its place, in multiples of their size.
func (c *Canvas) Ems(words string, n scene.Number) float32 {
	t := c.LayOutText(Box{}, words, Heading())
	t.Number = n
	across, _ := c.measurer.Measure(t)
	return float32(across+1) / float32(t.Size)
}

// Line writes one line at the top of b, and uses that up. No words use up nothing.
func (c *Canvas) Line(b *Box, words string, s Style) {
	if words != "" {
		c.Text(b.CutTop(s.LineHeight(), 0), words, s)
	}
}

// Paragraph is Line for words that wrap. It leaves a gap after them.
func (c *Canvas) Paragraph(b *Box, words string, s Style) {
	if words != "" {
		c.Text(b.CutTop(c.ParagraphHeight(words, s, b.W)-SmallGap, SmallGap), words, s.Wrapped())
	}
}

// Footnote is Paragraph at the bottom of b. It leaves a gap on both sides.
func (c *Canvas) Footnote(b *Box, words string, s Style) {
	if words != "" {
		foot := b.CutBottom(c.ParagraphHeight(words, s, b.W), SmallGap)
		c.Paragraph(&foot, words, s)
	}
}

// ParagraphHeight returns what Paragraph uses up of a box that is so wide.
func (c *Canvas) ParagraphHeight(words string, s Style, width float32) float32 {
	if words == "" {
		return 0
	}
	_, height := c.Measure(words, s.Wrapped(), width-1/c.unit)
	return height + SmallGap
}

// Inline writes words at the left of a row, or at the right if they are so aligned, and uses that up.
func (c *Canvas) Inline(row *Box, words string, s Style) {
	if words != "" {
		c.Text(row.cutSide(c.Width(words, s), s.Align), words, s)
	}
}

func (b *Box) cutSide(width float32, side scene.Align) Box {
	if side == scene.AlignRight {
		return b.CutRight(width, Gap)
	}
	return b.CutLeft(width, Gap)
}

// Number writes a number, alone or in place of a message's placeholder. Unlike Trf, it allocates nothing.
func (c *Canvas) Number(b Box, around i18n.Msg, n scene.Number, s Style) {
	t := c.LayOutText(b, c.Tr(around), s)
	t.Number = n
	c.Scene.Texts = append(c.Scene.Texts, t)
}

// Stat is a number with its label.
type Stat struct {
	Label  i18n.Msg
	Number scene.Number
}

// Stat writes a large number under its label.
func (c *Canvas) Stat(b Box, label i18n.Msg, n scene.Number, align scene.Align) {
	c.Line(&b, c.Tr(label), Label().Aligned(align))
	c.Number(b.CutTop(Heading().LineHeight(), 0), "", n, Heading().Aligned(align))
}

// Placeholder says why an area is empty.
func (c *Canvas) Placeholder(b Box, words string) {
	c.Text(b.Centred(b.W, 120), words, Large().In(scene.Muted).Centred().Wrapped())
}

// Printable replaces the control characters in text that came from a file or its name.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

package ui

import (
	"strings"
	"unicode"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
)

// Style is how text looks. Its fields are those of [scene.Text], with Size in units. No Tone means Ink.
type Style struct {
	Size                                float32
	Tone, Plate                         scene.Tone
	Align                               scene.Align
	Bold, Slanted, Spaced, Wrap, Backed bool
	Fade                                float32
}

// LabelStyle is for the small capitals over a number or a column.
func LabelStyle(align scene.Align) Style {
	return Style{Size: 14, Tone: scene.Muted, Align: align, Bold: true, Spaced: true}
}

// LayOutText returns a text widget without adding it to the scene.
func (c *Canvas) LayOutText(b Box, words string, s Style) scene.Text {
	if s.Tone == scene.NoTone {
		s.Tone = scene.Ink
	}
	return scene.Text{
		Rect: c.Rect(b), Words: words, Size: max(c.Pixels(s.Size), 1), Tone: s.Tone, Align: s.Align,
		Bold: s.Bold, Slanted: s.Slanted, Spaced: s.Spaced, Wrap: s.Wrap, Backed: s.Backed, Plate: s.Plate, Fade: s.Fade,
	}
}

// Text writes words that are already translated.
func (c *Canvas) Text(b Box, words string, s Style) {
	if words != "" {
		c.Scene.Texts = append(c.Scene.Texts, c.LayOutText(b, words, s))
	}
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
	c.Text(b.Row(0, 20), c.Tr(label), LabelStyle(align))
	c.Number(b.Row(20, 34), "", n, Style{Size: 29, Align: align, Bold: true})
}

// Placeholder says why an area is empty.
func (c *Canvas) Placeholder(b Box, words string) {
	c.Text(b.Centred(b.W, 120), words, Style{Size: 19, Tone: scene.Muted, Align: scene.AlignCentre, Wrap: true})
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

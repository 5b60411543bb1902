package ui

import "minofall/internal/scene"

// Style is how text looks. Start from a role, such as [Body]. The fields are those of [scene.Text].
// No Tone means Ink.
type Style struct {
	size                                float32
	Tone, Plate                         scene.Tone
	Align                               scene.Align
	Bold, Slanted, Spaced, Wrap, Backed bool
	Fade                                float32
}

// Display is for the one figure that a screen is about.
func Display() Style { return Style{size: 56, Bold: true} }

// Title names a screen.
func Title() Style { return Style{size: 36, Bold: true} }

// Heading names a card or a tile, or is a figure on one.
func Heading() Style { return Style{size: 24, Bold: true} }

// Large is for the rows of menus.
func Large() Style { return Style{size: 20} }

// Body is for sentences, and in bold for buttons.
func Body() Style { return Style{size: 17} }

// Small is for details.
func Small() Style { return Style{size: 15, Tone: scene.Muted} }

// Label is for the capitals over a card, a number or a column.
func Label() Style { return Style{size: 14, Tone: scene.Muted, Bold: true, Spaced: true} }

// In changes the tone. NoTone leaves it as it is.
func (s Style) In(tone scene.Tone) Style {
	if tone != scene.NoTone {
		s.Tone = tone
	}
	return s
}

// Aligned changes the alignment.
func (s Style) Aligned(align scene.Align) Style {
	s.Align = align
	return s
}

// Centred aligns in the centre.
func (s Style) Centred() Style { return s.Aligned(scene.AlignCentre) }

// Right aligns at the right.
func (s Style) Right() Style { return s.Aligned(scene.AlignRight) }

// Strong makes it bold.
func (s Style) Strong() Style {
	s.Bold = true
	return s
}

// Wrapped fills a box from the top, in as many lines as it takes.
func (s Style) Wrapped() Style {
	s.Wrap = true
	return s
}

// Scaled changes the size, for text that grows with a well or a picture.
func (s Style) Scaled(by float32) Style {
	s.size *= by
	return s
}

// AtMost makes it no larger than a size, for text that must fit a place that a well leaves.
func (s Style) AtMost(size float32) Style {
	s.size = min(s.size, size)
	return s
}

// Size returns the em, in units.
func (s Style) Size() float32 { return s.size }

// LineHeight returns the height that one line takes.
func (s Style) LineHeight() float32 { return s.size * 1.4 }

package scene

// Rect is an area in pixels, from the top left corner.
type Rect struct{ X, Y, W, H int }

// Contains reports whether a pixel lies in the area.
func (r Rect) Contains(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Overlaps reports whether two areas share a pixel.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.X+o.W && o.X < r.X+r.W && r.Y < o.Y+o.H && o.Y < r.Y+r.H
}

// Tone is a colour by its job. The theme decides what it looks like.
type Tone uint8

// The tones. Those from Ink on are for text, and are readable on every one of the surfaces.
// Text in Background is readable on a fill of any of them. Panel is translucent over scenery.
const (
	NoTone Tone = iota

	Background
	Panel
	Highlight
	Line

	Ink
	Muted
	Accent
	Gold
	Good
	Danger
	Violet
	Bronze
	// Tones is the number of tones.
	Tones
)

// Box is a filled rectangle with round corners.
type Box struct {
	Rect
	Fill   Tone
	Radius int
	// Border is the width of a line around it, if any. Edge is that line's tone, or Line if unset.
	Border int
	Edge   Tone
	// Look, if set, fills the box like the well of that look instead.
	Look Look
}

// Align is where text sits in its rectangle.
type Align uint8

// The alignments.
const (
	AlignLeft Align = iota
	AlignCentre
	AlignRight
)

// Text is writing in a rectangle. It shrinks to fit, and is cut short only as a last resort.
type Text struct {
	Rect
	// Words is shown as it is. With a Number, that replaces its "{{.}}", or stands alone if Words is empty.
	Words  string
	Number Number
	// Size is the em, in pixels.
	Size  int
	Tone  Tone
	Align Align
	Bold  bool
	// Slanted leans the letters to the right, and their backing with them.
	Slanted bool
	// Spaced sets the letters apart, for labels in capitals.
	Spaced bool
	// Wrap fills the rectangle from the top. Otherwise one line is centred in its height.
	Wrap bool
	// Backed puts a panel just behind the letters, for text that stands on the backdrop.
	Backed bool
	// Plate, if set, is the tone of that backing in place of Panel.
	Plate Tone
	// Fade runs from 0, fully there, to 1, gone.
	Fade float32
	// Edit, if set, makes this a text field's line, which scrolls and never shrinks.
	Edit *Edit
}

// Chart plots two series over the same span, each from zero to its own top.
type Chart struct {
	Rect
	Bars, Line        []float32
	BarTop, LineTop   float32
	BarTone, LineTone Tone
	Thickness         int
}

// Hint says what one or two controls do.
type Hint struct {
	Keys  [2]string
	Label string
}

// HintBar is a centred run of hints, which takes a second line if it needs one.
type HintBar struct {
	Rect
	Size  int
	Hints []Hint
}

// Package scene is the draw list: one frame as plain values, in layers, with what
// that frame asks of the window, the speakers and the pads.
package scene

import (
	"image"
	"time"

	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
)

// Input keeps the name that the released signatures of input and render use.
type Input = control.Input

// Control is kept for the same reason.
type Control = control.Control

// Still is the Due of a picture that only input can change.
const Still = -1

// Viewport is the surface that a scene is laid out for.
type Viewport struct {
	// Width and Height are in pixels.
	Width, Height int
	// Density is the pixels in one of the window's own units; above 1 on a high-density screen.
	Density float32
	// Measurer knows the window's fonts.
	Measurer Measurer
}

// Measurer says how much room writing takes.
type Measurer interface {
	// Measure returns the pixels that a text covers at its full size. With Wrap it is broken
	// to the width of its rectangle, whose place and height do not count.
	Measure(t Text) (width, height int)
}

// Scene is one frame. Its layers are drawn in the order of the fields, from Backdrop to Notice.
type Scene struct {
	Style Style

	// Backdrop fills the window. Subdued tones it down enough for text to stand on it anywhere.
	Backdrop Backdrop
	Subdued  bool

	Pictures []Picture
	Wells    []Well
	Boxes    []Box
	Previews []Preview
	Charts   []Plot
	Texts    []Text
	Hints    HintBar
	// PlayerHints are beside Hints, when each of two players has controls of their own.
	PlayerHints [control.MaxPeople]HintBar
	// Notice is drawn over everything else, on a plate of its own.
	Notice Text

	// Arriving runs from 1 down to 0 as a new screen fades in and rises into place.
	Arriving float32

	// Due is the milliseconds until the picture changes by itself: zero while it moves, or Still.
	Due int
	// Blocked is filled in by the window: how long it took to present the frame.
	Blocked time.Duration

	Video      Video
	ShowCursor bool
	// KeepAwake holds the screen saver off.
	KeepAwake  bool
	Screenshot bool

	Controls      *control.Controls
	SplitKeyboard bool
	// Typing is the text field that has the focus, or nil.
	Typing *Edit
	// Urgent says that a game is being played, so every millisecond of input counts.
	Urgent  bool
	Rumbles []control.Rumble

	Sound sound.Frame
}

// IsStill reports whether only input can change the picture.
func (s *Scene) IsStill() bool { return s.Due == Still }

// WakeIn asks for another frame within ms, even with no input. Zero asks for every frame.
func (s *Scene) WakeIn(ms int) {
	ms = max(ms, 0)
	if s.IsStill() || ms < s.Due {
		s.Due = ms
	}
}

// Reset empties the scene and keeps its memory.
func (s *Scene) Reset() {
	var playerHints [control.MaxPeople]HintBar
	for i := range playerHints {
		playerHints[i].Hints = s.PlayerHints[i].Hints[:0]
	}
	*s = Scene{
		Pictures: s.Pictures[:0], Wells: s.Wells[:0], Boxes: s.Boxes[:0],
		Previews: s.Previews[:0], Charts: s.Charts[:0], Texts: s.Texts[:0],
		Hints: HintBar{Hints: s.Hints.Hints[:0]}, PlayerHints: playerHints, Due: Still,
	}
}

// Theme is a set of colours.
type Theme string

// The themes, as the settings file spells them.
const (
	Dark         Theme = "dark"
	Light        Theme = "light"
	HighContrast Theme = "high-contrast"
)

// Style is the player's choice of look.
type Style struct {
	Theme Theme
	// Skin is how cells are drawn, unless there is a Sheet.
	Skin        Skin
	Sheet       *Sheet
	ColourBlind bool
	Patterns    bool
	Grid        bool
	// GhostBoost runs from -1, where the ghost has faded away, to 1, where it is filled in. At 0 it is an outline.
	GhostBoost float32
	// Photo, if set, is a picture of the player's, in place of the scenery. It never changes once it is made.
	Photo *image.NRGBA
	// PlainBackdrop leaves the scenery out.
	PlainBackdrop bool
	// TraditionalHan picks the forms of Chinese characters that are used in Taiwan.
	TraditionalHan bool
}

// ShowsScenery reports whether backdrops are drawn.
func (s Style) ShowsScenery() bool { return !s.PlainBackdrop && s.Theme != HighContrast }

// Video is how the window should present frames.
type Video struct {
	Fullscreen bool
	VSync      bool
	// FrameCap is in frames a second; zero for none.
	FrameCap int
	// Readout shows how long frames take to draw.
	Readout bool
}

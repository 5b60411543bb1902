package raster

import "testing"

func TestColoursMixFadeAndLighten(t *testing.T) {
	const red Colour = 0xffc80000
	for want, got := range map[Colour]Colour{
		0xff640000: red.Mix(Black, 0.5),
		0x80c80000: red.Faded(0.5),
		0x80ffffff: red.Faded(0.5).Lit(1),
		0x80000000: red.Faded(0.5).Lit(-1),
	} {
		if got != want {
			t.Errorf("got %08x, want %08x", got, want)
		}
	}
}

func TestARingIsOpaqueOnlyAlongItsStroke(t *testing.T) {
	ring := Sprite{Form: DiscSprite, Size: 20, Stroke: 3}.Paint()
	at := func(x, y int) Colour { return Colour(ring.Pixels[y*ring.Width+x]) }
	corner, edge, middle := at(0, 0), at(1, 10), at(10, 10)
	if !corner.Invisible() || edge != White || !middle.Invisible() {
		t.Errorf("the corner is %08x, the edge %08x and the middle %08x", corner, edge, middle)
	}
}

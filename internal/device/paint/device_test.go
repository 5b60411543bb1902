package paint

import (
	"image"
	"testing"
	"unicode/utf8"

	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

// fakeDevice keeps no pixels, and counts what is in use. Its letters are blocks half an em wide.
type fakeDevice struct{ pixels, fonts int }

type fakeTexture struct {
	device *fakeDevice
	pixels int
}

type fakeFont struct {
	device *fakeDevice
	size   int
}

func (d *fakeDevice) NewTexture(width, height int, _ bool) (Texture, error) {
	d.pixels += width * height
	return &fakeTexture{d, width * height}, nil
}

func (*fakeTexture) Update(scene.Rect, []uint32) error { return nil }

func (t *fakeTexture) Destroy() { t.device.pixels -= t.pixels }

func (d *fakeDevice) OpenFont(key FontKey) (Font, error) {
	d.fonts++
	return fakeFont{d, key.Size}, nil
}

func (f fakeFont) Advance(text string) int { return utf8.RuneCountInString(text) * (f.size / 2) }

func (f fakeFont) Rasterise(text string) (raster.Bitmap, image.Point) {
	width := f.Advance(text)
	return raster.Bitmap{Width: width, Height: f.size, Pixels: make([]uint32, width*f.size)}, image.Pt(0, -f.size)
}

func (f fakeFont) Close() { f.device.fonts-- }

// newFakePainter returns a painter for a small window, and checks at the end that it frees everything.
func newFakePainter(t *testing.T) (*Painter, *fakeDevice) {
	d := new(fakeDevice)
	p := New(d, nil, 320, 240)
	t.Cleanup(func() {
		p.Close()
		if *d != (fakeDevice{}) {
			t.Errorf("the painter left %+v in use", *d)
		}
	})
	return p, d
}

// widgetsOf paints a scene, and returns the quads in front of the background.
func widgetsOf(t *testing.T, p *Painter, s *scene.Scene) []Quad {
	t.Helper()
	frame, err := p.Paint(s)
	if err != nil {
		t.Fatal(err)
	}
	return frame[1:]
}

func saying(words string, size, width int) *scene.Scene {
	text := scene.Text{Rect: rect(20, 20, width, 240), Words: words, Size: size, Tone: scene.Ink}
	return &scene.Scene{Texts: []scene.Text{text}}
}

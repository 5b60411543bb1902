package render

import (
	"encoding/binary"
	"image"
	"math"
	"unicode/utf8"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"minofall/internal/device/paint"
	"minofall/internal/device/raster"
)

// lightSubpixel is TTF_HINTING_LIGHT_SUBPIXEL, which spaces small text evenly.
// The binding has no name for it, and an older SDL_ttf takes it for normal hinting.
const lightSubpixel = 4

// font is a [paint.Font] of SDL_ttf's.
type font struct {
	*ttf.Font
	// bars is the width of "||".
	bars int
}

func (device) OpenFont(key paint.FontKey) (paint.Font, error) {
	f, err := openFace(key)
	if err != nil {
		return nil, err
	}
	f.SetHinting(lightSubpixel)
	if key.Slanted {
		f.SetStyle(ttf.STYLE_ITALIC)
	}
	bars, _, _ := f.SizeUTF8("||") // on an error the width is zero
	return font{f, bars}, nil
}

// openFace makes do with the embedded face if a system font has been removed, or is one that SDL_ttf cannot read.
func openFace(key paint.FontKey) (*ttf.Font, error) {
	if key.System != nil {
		if f, err := ttf.OpenFontIndex(key.System.Path, key.Size, key.System.Index); err == nil {
			return f, nil
		}
	}
	file, err := sdl.RWFromMem(key.Face.TTF())
	if err != nil {
		return nil, err
	}
	return ttf.OpenFontRW(file, 1, key.Size)
}

// Advance measures the text between two bars, because SDL_ttf gives only the width of the drawn pixels.
func (f font) Advance(text string) int {
	between, _, _ := f.SizeUTF8("|" + text + "|")
	return max(between-f.bars, 0)
}

func (f font) Rasterise(text string) (raster.Bitmap, image.Point) {
	surface, err := f.RenderUTF8Blended(text, sdl.Color{R: 255, G: 255, B: 255, A: 255})
	if err != nil {
		return raster.Bitmap{}, image.Point{} // the text has no visible glyphs
	}
	defer surface.Free()

	pixels, pitch := surface.Pixels(), int(surface.Pitch)
	at := func(x, y int) uint32 { return binary.NativeEndian.Uint32(pixels[y*pitch+4*x:]) }
	var ink image.Rectangle
	for y := range int(surface.H) {
		for x := range int(surface.W) {
			if at(x, y)>>24 != 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	b := raster.Bitmap{Width: ink.Dx(), Height: ink.Dy(), Pixels: make([]uint32, 0, ink.Dx()*ink.Dy())}
	for y := ink.Min.Y; y < ink.Max.Y; y++ {
		for x := ink.Min.X; x < ink.Max.X; x++ {
			b.Pixels = append(b.Pixels, at(x, y)|0xffffff)
		}
	}
	return b, ink.Min.Sub(image.Pt(f.overhang(text), f.Ascent()))
}

// overhang returns how far a text reaches left of the pen, as a j does. SDL_ttf moves it right by that much.
func (f font) overhang(text string) int {
	first, _ := utf8.DecodeRuneInString(text)
	metrics, err := f.GlyphMetrics(first)
	if err != nil || first > math.MaxUint16 { // the binding takes only 16 bits
		return 0
	}
	return max(-metrics.MinX, 0)
}

package raster

import (
	"math"

	"minofall/core"
	"minofall/internal/scene"
)

// Bitmap is a picture in memory. Its pixels are 0xAARRGGBB, row by row.
type Bitmap struct {
	Width, Height int
	Pixels        []uint32
}

// paintBitmap asks shade for the colour at the centre of each pixel, measured from the middle of the picture.
func paintBitmap(width, height int, shade func(x, y float32) Colour) Bitmap {
	b := Bitmap{width, height, make([]uint32, width*height)}
	for y := range height {
		for x := range width {
			b.Pixels[y*width+x] = uint32(shade(float32(2*x+1-width)/2, float32(2*y+1-height)/2))
		}
	}
	return b
}

// Sprite describes a small picture.
type Sprite struct {
	Form   SpriteForm
	Size   int
	Stroke int

	// The rest is for cells. A Sheet, if set, takes the place of the skin.
	Sheet     *scene.Sheet
	Colour    Colour
	Skin      SkinID
	Kind      core.Kind
	Patterned bool
}

// SpriteForm is a kind of sprite.
type SpriteForm uint8

// The forms.
const (
	DiscSprite SpriteForm = iota // white; a ring if it has a stroke
	TileSprite
	// These six are white outlines of a cell, or fill one.
	GhostSprite
	GhostFillSprite
	DashedSprite
	MarkerSprite
	// InnerSprite is dashed, and small enough to lie inside another outline. InnerBackSprite fills it.
	InnerSprite
	InnerBackSprite
	// The sprites of effects are white, and come in a few sizes only, so an animation soon stops adding to the atlas.
	ShardSprite // a square, turned by stroke steps
	GlowSprite  // a disc that fades towards its edge
	SlantSprite // the two ends of a parallelogram, side by side
)

// Paint returns the sprite's picture.
func (s Sprite) Paint() Bitmap {
	switch s.Form {
	case DiscSprite:
		radius := float32(s.Size) / 2
		return paintBitmap(s.Size, s.Size, func(x, y float32) Colour {
			return White.Faded(s.stroked(hypot(x, y) - radius))
		})
	case ShardSprite, GlowSprite, SlantSprite:
		return s.paintEffect()
	default:
		return s.paintCells()
	}
}

// Shapes are signed distances: negative inside, in pixels. That gives smooth edges at any size.

func coverage(distance float32) float32 { return clamp01(0.5 - distance) }

func (s Sprite) stroked(distance float32) float32 {
	if s.Stroke == 0 {
		return coverage(distance)
	}
	return coverage(distance) - coverage(distance+float32(s.Stroke))
}

func hypot(x, y float32) float32 { return float32(math.Sqrt(float64(x*x + y*y))) }

func abs(x float32) float32 { return max(x, -x) }

func roundedBox(x, y, halfWidth, halfHeight, radius float32) float32 {
	dx, dy := abs(x)-halfWidth+radius, abs(y)-halfHeight+radius
	return hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
}

// pattern returns the signed distance to the symbol that identifies a piece. The tile runs from -1 to 1.
func pattern(kind core.Kind, x, y float32) float32 {
	const diagonal = math.Sqrt2 / 2
	bar := func(along, across float32) float32 { return roundedBox(along, across, 0.55, 0.13, 0.1) }
	switch kind {
	case core.I:
		return bar(x, y)
	case core.O:
		return abs(hypot(x, y)-0.38) - 0.11
	case core.T:
		return max(0.866*abs(x)-0.5*y-0.25, y-0.38)
	case core.S:
		return bar((x-y)*diagonal, (x+y)*diagonal)
	case core.Z:
		return min(bar((x-y)*diagonal, (x+y)*diagonal), bar((x+y)*diagonal, (x-y)*diagonal))
	case core.J:
		return hypot(x, y) - 0.27
	case core.L:
		return min(bar(y, x-0.27), bar(y, x+0.27))
	default:
		return 1
	}
}

// Icon draws the game's icon: a T on a dark rounded square.
func Icon(size int) Bitmap {
	side := float32(size)
	cell := side * 0.26
	tile := newCellShader(Sprite{Form: TileSprite, Skin: TilesSkin, Size: int(cell), Colour: 0xffae6dea})
	return paintBitmap(size, size, func(x, y float32) Colour {
		c := Colour(0xff242d47).Mix(0xff10131d, 0.5+y/side)
		for _, at := range [...][2]float32{{0, -0.5}, {-1, 0.5}, {0, 0.5}, {1, 0.5}} {
			if dx, dy := x-at[0]*cell, y-at[1]*cell; max(abs(dx), abs(dy)) < cell/2 {
				over := tile.shade(dx, dy, scene.Alone)
				c = c.Mix(over|Black, float32(over>>24)/255)
			}
		}
		return c.Faded(coverage(roundedBox(x, y, side/2, side/2, side*0.2)))
	})
}

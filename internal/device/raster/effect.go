package raster

import "math"

const (
	// ShardTurns is how many angles a shard has.
	ShardTurns = 4
	// slant is how far slanted letters lean, across for each pixel up.
	slant = 0.21
)

// SlantWidth returns the width of each end in a SlantSprite.
func SlantWidth(height int) int { return int(slant*float32(height)) + 2 }

func (s Sprite) paintEffect() Bitmap {
	half := float32(s.Size) / 2
	switch s.Form {
	case ShardSprite:
		sin, cos := math.Sincos(float64(s.Stroke) * math.Pi / 2 / ShardTurns)
		// The bitmap is no larger than the turned square, since an empty pixel costs as much to draw as any other.
		side := min(int(0.74*float64(s.Size)*(sin+cos))+2, s.Size)
		return paintBitmap(side, side, func(x, y float32) Colour {
			x, y = x*float32(cos)+y*float32(sin), y*float32(cos)-x*float32(sin)
			return White.Faded(coverage(roundedBox(x, y, 0.74*half, 0.74*half, 0.2*half)))
		})
	case GlowSprite:
		return paintBitmap(s.Size, s.Size, func(x, y float32) Colour {
			inside := clamp01(1 - hypot(x, y)/half)
			return White.Faded(2 * inside * inside)
		})
	default:
		end := SlantWidth(s.Size)
		return paintBitmap(2*end, s.Size, func(x, y float32) Colour {
			return White.Faded(coverage(abs(x+slant*y) - float32(end)/2))
		})
	}
}

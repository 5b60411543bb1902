package raster

import (
	"math"

	"minofall/core"
	"minofall/internal/scene"
)

// cellShader paints the sprite of a cell from its skin's design, or from a sheet.
type cellShader struct {
	Sprite
	design
	// body is the side of a lone cell and rim the width of its bevel, both in whole pixels so that edges are sharp.
	body, rim int
}

func newCellShader(s Sprite) cellShader {
	d := s.Skin.design()
	pixels := func(part float32) int { return int(math.Ceil(float64(part*float32(s.Size)) - 0.45)) }
	return cellShader{Sprite: s, design: d, body: max(s.Size-max(pixels(d.gap), 1), 1), rim: pixels(d.bevel)}
}

// joins returns how many pictures a cell's sprite has, side by side.
func (s Sprite) joins() scene.Join {
	if s.Sheet != nil && s.Sheet.Joined() || s.Sheet == nil && s.Skin.design().joined {
		return scene.Joins
	}
	return 1
}

func (s Sprite) paintCells() Bitmap {
	shader, side, count := newCellShader(s), float32(s.Size), float32(s.joins())
	return paintBitmap(s.Size*int(count), s.Size, func(x, y float32) Colour {
		x += side * count / 2
		join := scene.Join(x / side)
		return shader.shade(x-side*(float32(join)+0.5), y, join)
	})
}

// shade returns the colour at a point, measured from the middle of the cell.
func (s *cellShader) shade(x, y float32, join scene.Join) Colour {
	if s.Form == TileSprite && s.Sheet != nil {
		return s.withPattern(s.sample(x, y, join), x, y)
	}
	// An odd gap has its spare pixel below and to the right, where the grid's lines are.
	shift := float32((s.Size-s.body)%2) / 2
	x, y = x+shift, y+shift
	distance, upright := s.edge(x, y, join)
	switch {
	case s.Form != TileSprite:
		return White.Faded(s.outline(x, y, distance, upright))
	case s.pixelArt:
		mark := pixelArt(s.Kind)[s.artIndex(y)][s.artIndex(x)]
		return s.withPattern(s.Colour.Lit(artLight(mark)), x, y).Faded(coverage(distance))
	}
	c := s.face(x, y)
	c = c.Mix(c.Lit(s.rimLight(x, y, upright)), 1-coverage(distance+float32(s.rim)))
	return s.withPattern(c, x, y).Faded(coverage(distance))
}

// edge returns the signed distance to the piece's edge, and whether that edge is an upright one.
func (s *cellShader) edge(x, y float32, join scene.Join) (distance float32, upright bool) {
	half := float32(s.body) / 2
	dx, dy := abs(x)-half, abs(y)-half
	switch join {
	case scene.Across:
		return dy, false
	case scene.Along:
		return dx, true
	case scene.Corner:
		return min(dx, dy), dx < dy
	case scene.Inside:
		return -float32(s.Size), false
	default:
		return roundedBox(x, y, half, half, s.radius*float32(s.Size)), dx > dy
	}
}

func (s *cellShader) face(x, y float32) Colour {
	side := float32(s.Size)
	down := 2 * y / side
	c := s.Colour.Lit(clamp01(-down)*s.upper + clamp01(down)*s.lower)
	if s.stud == 0 {
		return c
	}
	half := float32(s.body)/2 - float32(int((float32(s.body)-s.stud*side)/2+0.5))
	return c.Mix(s.Colour.Lit(s.studLight), coverage(roundedBox(x, y, half, half, s.studRadius*side)))
}

func (s *cellShader) rimLight(x, y float32, upright bool) float32 {
	switch {
	case upright && x < 0:
		return s.left
	case upright:
		return s.right
	case y < 0:
		return s.top
	default:
		return s.bottom
	}
}

// artIndex returns the row or column of pixel art at an offset from the middle. Each has the same
// whole number of pixels, but for the middle one, which takes what is left.
func (s *cellShader) artIndex(offset float32) int {
	const middle = artSide / 2
	fromEdge := min(max(int(float32(s.body)/2-abs(offset)), 0)/max((s.body+1)/artSide, 1), middle)
	if offset < 0 {
		return fromEdge
	}
	return artSide - 1 - fromEdge
}

// outline returns the opacity of a ghost, a dashed outline or a hint's marker.
func (s *cellShader) outline(x, y, distance float32, upright bool) float32 {
	side := float32(s.Size)
	if s.Form == InnerSprite || s.Form == InnerBackSprite {
		distance += 0.17 * side
	}
	line := s.stroked(distance)
	switch s.Form {
	case InnerBackSprite, GhostFillSprite:
		return coverage(distance)
	case MarkerSprite:
		return max(line, coverage(hypot(x, y)-0.14*side))
	case DashedSprite, InnerSprite:
		along := x
		if upright {
			along = y
		}
		line *= 1 - coverage(abs(abs(along)-0.22*side)-0.08*side)
	default:
	}
	return max(line, 0.2*coverage(distance))
}

// withPattern adds the piece's symbol. A pale line around it keeps it clear on a dark or busy cell.
func (s *cellShader) withPattern(c Colour, x, y float32) Colour {
	if !s.Patterned || s.Kind == core.Garbage {
		return c
	}
	half := float32(s.body) / 2
	distance := half * pattern(s.Kind, x/half, y/half)
	if s.Sheet != nil {
		c = c.Mix(White, coverage(distance-max(half/9, 1)))
	}
	return c.Mix(s.Colour.Mix(Black, 0.8), coverage(distance))
}

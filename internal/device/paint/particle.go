package paint

import (
	"math"

	"minofall/core"
	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

// particleSizes is how many sizes a particle shrinks through.
const particleSizes = 6

// parallelogram fills a rectangle whose sides lean about their middles.
func (p *Painter) parallelogram(r scene.Rect, c raster.Colour) {
	ends, width := p.sprite(raster.Sprite{Form: raster.SlantSprite, Size: r.H}), raster.SlantWidth(r.H)
	left, right := r.X-width/2, r.X+r.W-width/2
	p.copy(ends.part(0, 0, width, r.H), left, r.Y, c)
	p.fill(left+width, r.Y, right-left-width, r.H, c)
	p.copy(ends.part(width, 0, width, r.H), right, r.Y, c)
}

// particle draws a sprite centred on a pixel, at a part of its full size.
func (p *Painter) particle(s raster.Sprite, scale, x, y float32, c raster.Colour) {
	if step := int(clamp01(scale)*particleSizes + 0.5); step > 0 {
		s.Size = max(s.Size*step/particleSizes, 2)
		from := p.sprite(s)
		p.copy(from, int(x)-from.W/2, int(y)-from.H/2, c)
	}
}

// flight is a thrown shard. Its lengths are in cells, from the well's bottom left corner.
type flight struct {
	x, y float32
	// across and up are how far the throw carries it, and fall how far it has dropped by the end.
	across, up, fall float32
	// size and spin are from 0 to 1.
	size, spin float32
}

func (w *wellPainter) shard(e *scene.Effect, f flight, c raster.Colour) {
	t, cell, carried := e.Progress, float32(w.Cell), easeOut(e.Progress)*(0.5+0.5*e.Strength)
	x, y := f.x+f.across*carried, f.y+f.up*carried-f.fall*t*t
	turn := int(f.spin*(raster.ShardTurns+10*t)) % raster.ShardTurns
	s := raster.Sprite{Form: raster.ShardSprite, Size: w.Cell * 3 / 4, Stroke: turn}
	x, y = float32(w.X)+x*cell, float32(w.Y)+(float32(w.Rows)-y)*cell
	w.particle(s, f.size*(1-t*t), x, y, c.Faded(4*(1-t)))
}

// burst throws each cell's shards up and away from the middle, so that they clear the rows that fall in.
func (w *wellPainter) burst(e *scene.Effect) {
	const shardsPerCell = 3
	force := 0.85 + 0.12*float32(e.Count)
	for x, kind := range e.Cells[:w.Columns] {
		if kind == core.Empty {
			continue
		}
		outward := (2*float32(x)+1)/float32(w.Columns) - 1
		for i := range scaled(shardsPerCell, e) {
			a, b, c := scene.Scatter((e.Row*len(e.Cells)+x)*shardsPerCell + i)
			w.shard(e, flight{
				x: float32(x) + 0.2 + 0.6*a, y: float32(e.Row) + 0.2 + 0.6*b,
				across: force * (outward*(1.5+4*c) + 2*a - 1), up: force * (1 + 5*b), fall: 3,
				size: (0.7 + 0.3*c) / (1 + 0.8*float32(i)), spin: a,
			}, w.colours.pieces[kind])
		}
	}
}

func (w *wellPainter) confetti(e *scene.Effect) {
	for i := range scaled(e.Count, e) {
		a, b, c := scene.Scatter(i)
		side, columns, rows := float32(i%2), float32(w.Columns), float32(w.Rows)
		w.shard(e, flight{
			x: side * columns, across: (1 - 2*side) * columns * (1.3*a - 0.45),
			up: rows * (0.45 + 0.7*b), fall: rows * 0.4, size: 0.4 + 0.45*c, spin: c,
		}, w.colours.pieces[core.I+core.Kind(i%int(core.L))])
	}
}

func (w *wellPainter) sparks(e *scene.Effect) {
	count, tone := scaled(e.Count, e), w.tones()[e.Tone]
	for i := range count {
		a, b, _ := scene.Scatter(i)
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
		from, reach := e.Shape.Cells[i%len(e.Shape.Cells)], 2.5+2*a
		w.shard(e, flight{
			x: float32(from.X) + 0.5, y: float32(from.Y) + 0.5,
			across: reach * float32(cos), up: reach * float32(sin), size: 0.5, spin: b,
		}, tone)
	}
}

// scaled returns how many of an effect's particles the player's setting leaves.
func scaled(count int, e *scene.Effect) int { return max(int(float32(count)*e.Strength+0.5), 1) }

// arc draws a comet as a line of glowing beads. Its head arrives before the effect ends, and then bursts.
func (w *wellPainter) arc(e *scene.Effect) {
	const arrival, tail, mostBeads = 0.6, 0.6, 160
	path, cell := &e.Path, float32(w.Cell)
	dx, dy := float32(path.ToX-path.FromX), float32(path.ToY-path.FromY)
	bead := raster.Sprite{Form: raster.GlowSprite, Size: w.Cell * (5 + min(e.Count/2, 4)) / 8}
	tone := w.theme[e.Tone].Mix(lightOf(e), 0.6)
	draw := func(s raster.Sprite, scale, x, y float32, c raster.Colour) {
		w.particle(s, scale, x, y, c.Faded(0.4+0.6*e.Strength))
	}
	head := e.Progress / arrival
	// The beads have fixed places along the path, so that the line stays still and only its light moves.
	beads := min(int(10*(abs(dx)+abs(dy)+float32(path.Lift))/float32(max(bead.Size, 1))), mostBeads)
	for i := range beads + 1 {
		at := float32(i) / float32(max(beads, 1))
		light := 1 - (head-at)/tail
		// Near the head the beads are large, so every other one is enough.
		if light > 0 && light <= 1 && (light < 0.7 || i%2 == 0) {
			x := float32(path.FromX) + dx*at
			y := float32(path.FromY) + dy*at - 4*float32(path.Lift)*at*(1-at)
			draw(bead, 0.25+0.75*light*light, x, y, tone.Mix(raster.White, 5*light-4.2).Faded(light))
		}
	}
	if after := (e.Progress - arrival) / (1 - arrival); after > 0 {
		for i := range scaled(8+2*min(e.Count, 8), e) {
			a, b, c := scene.Scatter(i)
			reach := 4 * cell * easeOut(after)
			s := raster.Sprite{Form: raster.ShardSprite, Size: w.Cell * 3 / 4, Stroke: i % raster.ShardTurns}
			draw(s, (0.4+0.4*c)*(1-after), float32(path.ToX)+reach*(a-0.5), float32(path.ToY)+reach*(b-0.5), tone)
		}
	}
}

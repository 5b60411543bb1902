package paint

import (
	"math"
	"slices"

	"minofall/internal/scene"
)

// maxRegions limits the areas that a frame redraws, since each means a pass over all the quads.
const maxRegions = 24

// Damage finds what changed between two frames. It lays a coarse grid over the
// window and hashes, for each square, the quads that touch it. No widget has to
// know what it drew before, so none can leave a stale picture behind.
type Damage struct {
	bounds        scene.Rect
	square        int
	columns, rows int
	now, before   []uint64
	regions       []scene.Rect
}

// NewDamage returns a Damage for a window of some size. Its first frame counts as changed all over.
func NewDamage(width, height int) *Damage {
	square := max(16, min(width, height)/30)
	columns, rows := (width+square-1)/square, (height+square-1)/square
	return &Damage{
		bounds: scene.Rect{W: width, H: height}, square: square, columns: columns, rows: rows,
		now: make([]uint64, columns*rows), before: make([]uint64, columns*rows),
		regions: make([]scene.Rect, 0, maxRegions+columns),
	}
}

// Forget makes the next frame count as changed all over.
func (d *Damage) Forget() { clear(d.now) }

func mixHash(hash, n uint64) uint64 {
	hash = (hash ^ n) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

func pack(r scene.Rect) uint64 {
	return uint64(uint16(r.X)) | uint64(uint16(r.Y))<<16 | uint64(uint16(r.W))<<32 | uint64(uint16(r.H))<<48
}

func (q *Quad) hash() uint64 {
	return mixHash(mixHash(mixHash(1, pack(q.From)), pack(q.To)), uint64(q.stamp)<<32|uint64(q.Tint))
}

// Changes returns the areas in which a frame differs from the one before. They are good until the next call.
func (d *Damage) Changes(frame Frame) []scene.Rect {
	d.now, d.before = d.before, d.now
	clear(d.now)
	for i := range frame {
		q := &frame[i]
		area, visible := intersect(q.To, d.bounds)
		if !visible {
			continue
		}
		hash := q.hash()
		left, right := area.X/d.square, (area.X+area.W-1)/d.square
		for row := area.Y / d.square; row <= (area.Y+area.H-1)/d.square; row++ {
			for at := row*d.columns + left; at <= row*d.columns+right; at++ {
				d.now[at] = mixHash(d.now[at], hash)
			}
		}
	}
	d.regions = d.regions[:0]
	for row := range d.rows {
		d.collect(row)
	}
	return d.regions
}

// collect adds each run of changed squares in a row to the regions.
func (d *Damage) collect(row int) {
	now, before := d.now[row*d.columns:], d.before[row*d.columns:]
	for column := 0; column < d.columns; column++ {
		start := column
		for column < d.columns && now[column] != before[column] {
			column++
		}
		if column > start {
			run, _ := intersect(rect(start*d.square, row*d.square, (column-start)*d.square, d.square), d.bounds)
			d.add(run)
		}
	}
	for len(d.regions) > maxRegions {
		d.joinNearest()
	}
}

// joinNearest joins the two regions that add the least area by it. Scattered particles then cost little more
// than their own squares.
func (d *Damage) joinNearest() {
	least, first, second := math.MaxInt, 0, 1
	for i, a := range d.regions {
		for k := i + 1; k < len(d.regions); k++ {
			if added := waste(a, d.regions[k]); added < least {
				least, first, second = added, i, k
			}
		}
	}
	d.regions[first] = union(d.regions[first], d.regions[second])
	d.regions = slices.Delete(d.regions, second, second+1)
}

// add joins a run of squares to a region that ends just above it, if that wastes little.
func (d *Damage) add(run scene.Rect) {
	for i, r := range d.regions {
		if r.Y+r.H >= run.Y && waste(r, run) <= 2*d.square*d.square {
			d.regions[i] = union(r, run)
			return
		}
	}
	d.regions = append(d.regions, run)
}

// waste returns how many more pixels it takes to redraw two regions as one.
func waste(a, b scene.Rect) int {
	both := union(a, b)
	return both.W*both.H - a.W*a.H - b.W*b.H
}

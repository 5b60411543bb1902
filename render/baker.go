package render

import (
	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/device/scenery"
)

// bakerBuffers lets one strip be painted while another waits to be uploaded.
const bakerBuffers = 2

// job is one strip of a picture to paint. The baker's goroutine never reads the picture.
type job struct {
	picture *picture
	stamp   uint32
	strip   int

	artwork artwork
	area    sdl.Rect
	pixels  []uint32
}

// baker paints strips on a goroutine of its own, into buffers that go back and forth.
type baker struct {
	jobs, done chan job
	free       [][]uint32
}

func startBaker(stripPixels int) *baker {
	b := &baker{jobs: make(chan job, bakerBuffers), done: make(chan job, bakerBuffers)}
	for range bakerBuffers {
		b.free = append(b.free, make([]uint32, stripPixels))
	}
	go func() {
		var brush scenery.Brush
		for j := range b.jobs {
			j.artwork.paint(&brush, int(j.area.Y), j.pixels)
			b.done <- j
		}
	}()
	return b
}

func (b *baker) stop() { close(b.jobs) }

func (b *baker) busy() bool { return len(b.free) < bakerBuffers }

// give hands a job over, unless no buffer is free.
func (b *baker) give(j job) bool {
	last := len(b.free) - 1
	if last < 0 {
		return false
	}
	j.pixels, b.free = b.free[last][:j.area.W*j.area.H], b.free[:last]
	b.jobs <- j
	return true
}

// take returns a finished job, if there is one or wait is set. Its pixels are good until the next give.
func (b *baker) take(wait bool) (job, bool) {
	if !b.busy() || (!wait && len(b.done) == 0) {
		return job{}, false
	}
	j := <-b.done
	b.free = append(b.free, j.pixels)
	return j, true
}

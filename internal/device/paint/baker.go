package paint

import (
	"minofall/internal/device/raster"
	"minofall/internal/device/scenery"
	"minofall/internal/scene"
)

// bakerBuffers lets one strip be painted while another waits to be uploaded.
const bakerBuffers = 2

// strip is some rows of a picture, on their way to the baker or back.
type strip struct {
	// These say where the strip belongs. The baker's goroutine never reads the picture.
	picture *picture
	stamp   uint32
	index   int

	artwork raster.Artwork
	area    scene.Rect
	pixels  []uint32
}

// baker paints strips on a goroutine of its own. It reuses its buffers, where a job for each strip would allocate
// whenever the scenery changes during play.
type baker struct {
	todo, done chan strip
	free       [][]uint32
}

func startBaker(stripPixels int) *baker {
	b := &baker{todo: make(chan strip, bakerBuffers), done: make(chan strip, bakerBuffers)}
	for range bakerBuffers {
		b.free = append(b.free, make([]uint32, stripPixels))
	}
	go func() {
		var brush scenery.Brush
		for s := range b.todo {
			s.artwork.Paint(&brush, s.area.Y, s.pixels)
			b.done <- s
		}
	}()
	return b
}

func (b *baker) stop() { close(b.todo) }

func (b *baker) busy() bool { return len(b.free) < bakerBuffers }

func (b *baker) full() bool { return len(b.free) == 0 }

// give starts on a strip. The baker must not be full.
func (b *baker) give(s strip) {
	last := len(b.free) - 1
	s.pixels, b.free = b.free[last][:s.area.W*s.area.H], b.free[:last]
	b.todo <- s
}

// take returns a finished strip, if there is one. Its pixels are good until the next give.
func (b *baker) take() (strip, bool) {
	select {
	case s := <-b.done:
		b.free = append(b.free, s.pixels)
		return s, true
	default:
		return strip{}, false
	}
}

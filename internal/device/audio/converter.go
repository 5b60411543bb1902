package audio

import (
	"context"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/device/decode"
)

// piecesPerSecond divides every usual sample rate. SDL 2 resamples each piece by itself, and clicks unless the piece
// makes a whole number of samples at both rates.
const piecesPerSecond = 25

// converter brings samples to the device's rate and channels, through SDL, and writes them to a stream.
// It carries on from one file to the next, so that a tune loops without a gap.
type converter struct {
	out     *tuneStream
	streams *sdlStreams
	format  decode.Format
	piece   []int16
	// block is being filled, and filled counts its bytes.
	block  *stereoBlock
	filled int
}

func (c *converter) put(ctx context.Context, chunk decode.Chunk) error {
	if chunk.Format != c.format {
		c.close(ctx)
		c.format, c.piece = chunk.Format, make([]int16, 0, chunk.Rate/piecesPerSecond*chunk.Channels)
	}
	for samples := chunk.Samples; len(samples) > 0; {
		n := min(len(samples), cap(c.piece)-len(c.piece))
		c.piece, samples = append(c.piece, samples[:n]...), samples[n:]
		if len(c.piece) == cap(c.piece) {
			if err := c.convert(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// convert gives SDL the piece, and writes each block that is then complete.
func (c *converter) convert(ctx context.Context) error {
	if len(c.piece) > 0 {
		piece := bytesOf(c.piece)
		c.piece = c.piece[:0]
		if err := c.streams.use(c, func(s *sdl.AudioStream) error { return s.Put(piece) }); err != nil {
			return err
		}
	}
	for block := bytesOf(c.block[:]); ; c.filled = 0 {
		err := c.streams.use(c, func(s *sdl.AudioStream) error {
			n, _ := s.Get(block[c.filled:]) // It fails only if asked for part of a sample.
			c.filled += max(n, 0)
			return nil
		})
		if c.filled < len(block) {
			return err
		}
		if err := c.out.write(ctx, c.block); err != nil {
			c.filled = 0
			return err
		}
	}
}

// close writes what SDL has held back. A failure would lose only those few milliseconds.
func (c *converter) close(ctx context.Context) {
	if c.format != (decode.Format{}) && ctx.Err() == nil {
		_ = c.convert(ctx)
		_ = c.streams.use(c, (*sdl.AudioStream).Flush)
		_ = c.convert(ctx)
	}
	c.streams.free(c)
}

func bytesOf(samples []int16) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&samples[0])), 2*len(samples))
}

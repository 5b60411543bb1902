package audio

import (
	"context"
	"fmt"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/device/decode"
	"minofall/internal/device/synth"
)

// piecesPerSecond divides every usual sample rate. SDL 2 resamples each piece by itself, and clicks unless the piece
// makes a whole number of samples at both rates.
const piecesPerSecond = 25

// converter brings samples to the device's rate and channels, through SDL, and writes them to a stream.
// It carries on from one file to the next, so that a tune loops without a gap.
type converter struct {
	out    *tuneStream
	format decode.Format
	sdl    *sdl.AudioStream
	piece  []int16
	// block is being filled, and filled counts its bytes.
	block  *stereoBlock
	filled int
}

func (c *converter) put(ctx context.Context, chunk decode.Chunk) error {
	if chunk.Format != c.format {
		if err := c.open(ctx, chunk.Format); err != nil {
			return err
		}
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

func (c *converter) open(ctx context.Context, f decode.Format) error {
	c.close(ctx)
	stream, err := sdl.NewAudioStream(sdl.AUDIO_S16SYS, uint8(f.Channels), f.Rate, sdl.AUDIO_S16SYS, 2, synth.Rate)
	if stream == nil {
		return fmt.Errorf("its sound cannot be converted: %w", err)
	}
	c.sdl, c.format, c.piece = stream, f, make([]int16, 0, f.Rate/piecesPerSecond*f.Channels)
	return nil
}

// convert gives SDL the piece, and writes each block that is then complete.
func (c *converter) convert(ctx context.Context) error {
	if len(c.piece) > 0 {
		if err := c.sdl.Put(bytesOf(c.piece)); err != nil {
			return fmt.Errorf("its sound cannot be converted: %w", err)
		}
		c.piece = c.piece[:0]
	}
	for block := bytesOf(c.block[:]); ; c.filled = 0 {
		n, _ := c.sdl.Get(block[c.filled:]) // It fails only if asked for part of a sample.
		c.filled += max(n, 0)
		if c.filled < len(block) {
			return nil
		}
		if err := c.out.write(ctx, c.block); err != nil {
			c.filled = 0
			return err
		}
	}
}

// close writes what SDL has held back. A failure would lose only those few milliseconds.
func (c *converter) close(ctx context.Context) {
	if c.sdl == nil {
		return
	}
	_ = c.convert(ctx)
	_ = c.sdl.Flush()
	_ = c.convert(ctx)
	c.sdl.Free()
	c.sdl, c.format = nil, decode.Format{}
}

func bytesOf(samples []int16) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&samples[0])), 2*len(samples))
}

package audio

import (
	"context"
	"sync/atomic"

	"minofall/internal/device/synth"
)

const (
	// streamBlocks is two seconds, which is more than the ring buffer ever renders ahead.
	streamBlocks = 96
	// resumeBlocks is how much must be ready before a stream that ran dry asks to be played again.
	resumeBlocks = 16
	notDry       = -1
)

// stereoBlock is as long as a synth.Block, with left and right interleaved.
type stereoBlock [2 * synth.BlockSize]int16

// tuneStream passes the player's own music from the goroutine that decodes it to the one that mixes it, which never
// waits. Blocks are counted from the start of the stream. Each is kept until it has been played, since a rewind mixes
// it again.
type tuneStream struct {
	blocks            [streamBlocks]stereoBlock
	written, released atomic.Int64
	// dryAt is a block that was wanted before it was ready, or notDry.
	dryAt atomic.Int64
	// ended says that nothing more can be played.
	ended atomic.Bool
	// room has space for one signal, so that sending it never waits.
	room chan struct{}
	// remix asks for the unplayed sound to be mixed again.
	remix func()
}

func newTuneStream(remix func()) *tuneStream {
	return &tuneStream{room: make(chan struct{}, 1), remix: remix}
}

// block returns nil if the block is not ready.
func (s *tuneStream) block(at int64) *stereoBlock {
	if at >= s.written.Load() {
		s.dryAt.Store(at)
		return nil
	}
	return &s.blocks[at%streamBlocks]
}

// endsAt reports whether a block will never come.
func (s *tuneStream) endsAt(at int64) bool { return s.ended.Load() && at >= s.written.Load() }

// release lets the blocks before one be overwritten.
func (s *tuneStream) release(at int64) {
	if s.released.Swap(at) != at {
		signal(s.room)
	}
}

// write adds a block once there is room for it.
func (s *tuneStream) write(ctx context.Context, b *stereoBlock) error {
	at := s.written.Load()
	for at-s.released.Load() >= streamBlocks {
		select {
		case <-s.room:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	s.blocks[at%streamBlocks] = *b
	s.written.Add(1)
	if dry := s.dryAt.Load(); dry != notDry && at-dry >= resumeBlocks && s.dryAt.CompareAndSwap(dry, notDry) {
		s.remix()
	}
	return ctx.Err()
}

func (s *tuneStream) end() {
	s.ended.Store(true)
	s.remix()
}

// signal wakes whoever waits on a channel with room for one, and never waits itself.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

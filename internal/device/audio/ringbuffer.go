package audio

/*
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

enum { ring_blocks = 64, block_size = 1024, burst_gap_us = 5000 };

// played and written count blocks since the start. A count modulo ring_blocks is an index.
typedef struct {
	uint32_t played, written;
	// A burst is the blocks that the device asks for with no wait between them.
	uint32_t burst, longest_burst;
	int64_t last_call_us;
	// With one channel, half of the samples are never touched, and so take no memory.
	uint32_t channels;
	int16_t samples[ring_blocks * block_size * 2];
} ring;

static void count_burst(ring *r) {
	struct timeval now;
	gettimeofday(&now, 0);
	int64_t us = (int64_t)now.tv_sec * 1000000 + now.tv_usec;
	r->burst = llabs(us - r->last_call_us) < burst_gap_us ? r->burst + 1 : 1;
	r->last_call_us = us;
	if (r->burst > r->longest_burst) {
		r->longest_burst = r->burst;
	}
}

// minofall_play_block is SDL's callback, which runs with the device locked.
void minofall_play_block(void *data, uint8_t *out, int size) {
	ring *r = data;
	count_burst(r);
	if (r->played == r->written || size != block_size * r->channels * sizeof(int16_t)) {
		memset(out, 0, size);
		return;
	}
	memcpy(out, &r->samples[r->played++ % ring_blocks * block_size * r->channels], size);
}
*/
import "C"

import (
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/device/synth"
)

const (
	blockTime = synth.BlockSize * time.Second / synth.Rate
	// refillBlocks is how many blocks are played between one refill and the next.
	refillBlocks = 12
	// lateBlocks is how late a refill may run before the sound has a gap.
	lateBlocks = 4
	// Until a device has played trialBlocks (2 s), it is assumed to take as many blocks at once as a wireless headset.
	trialBlocks, headsetBurst = 96, 12
)

// The build fails here if C and Go disagree about a block.
var _ synth.Block = [C.block_size]int16{}

// ringBuffer holds the blocks that are rendered but not yet played, with a snapshot of the mixer before each.
//
// A call from C into Go costs far more than mixing a block, since it wakes the scheduler's threads. So SDL's
// callback only copies, in C, and Go renders many blocks ahead. That adds no latency: when the sound changes,
// rewind drops the unplayed blocks and fill renders them again.
//
// The device must be locked, or closed, during rewind, fill and fadeOut.
type ringBuffer struct {
	ring      *C.ring
	snapshots [C.ring_blocks]mix
	// mixer is the mixer's state after the last block written.
	mixer mix
	// openedAt is how many blocks had been played when the device opened.
	openedAt C.uint32_t
}

func newRingBuffer(m synth.Mixer) *ringBuffer {
	// SDL keeps the pointer, so the memory cannot be Go's.
	ring := (*C.ring)(C.malloc(C.sizeof_ring))
	ring.played, ring.written, ring.channels = 0, 0, 1
	ring.burst, ring.longest_burst, ring.last_call_us = 0, 0, 0
	return &ringBuffer{ring: ring, mixer: mix{synth: m}}
}

func (buf *ringBuffer) free() { C.free(unsafe.Pointer(buf.ring)) }

// forgetDevice drops what was learnt about the last device, which must be closed.
func (buf *ringBuffer) forgetDevice() { buf.openedAt, buf.ring.longest_burst = buf.ring.played, 0 }

func (buf *ringBuffer) stereo() bool { return buf.ring.channels == 2 }

// makeStereo gives the blocks two channels from now on. The device must be closed.
func (buf *ringBuffer) makeStereo() {
	buf.rewind()
	buf.ring.channels = 2
}

// lead returns how many blocks to render ahead. A device with a long latency takes many at once, and they must all
// be ready. Other devices get fewer, because every cue renders them again.
func (buf *ringBuffer) lead() C.uint32_t {
	burst := max(buf.ring.longest_burst, 1)
	if buf.ring.played-buf.openedAt < trialBlocks {
		burst = max(burst, headsetBurst)
	}
	// The next burst may be twice as long as any so far.
	return min(refillBlocks+lateBlocks+2*(burst-1), C.ring_blocks)
}

// spec describes a device that plays from the buffer.
func (buf *ringBuffer) spec() *sdl.AudioSpec {
	return &sdl.AudioSpec{
		Freq: synth.Rate, Format: sdl.AUDIO_S16SYS, Channels: uint8(buf.ring.channels), Samples: synth.BlockSize,
		Callback: sdl.AudioCallback(C.minofall_play_block), UserData: unsafe.Pointer(buf.ring),
	}
}

// rewind drops the unplayed blocks, and returns the mixer as it was before the first of them.
func (buf *ringBuffer) rewind() *mix {
	if r := buf.ring; r.written != r.played {
		buf.mixer, r.written = buf.snapshots[r.played%C.ring_blocks], r.played
	}
	return &buf.mixer
}

// fill renders until it is far enough ahead or the sound ends. It returns when to
// call it again, and whether anything is left to play.
func (buf *ringBuffer) fill() (due time.Duration, sounding bool) {
	r := buf.ring
	for lead := buf.lead(); r.written-r.played < lead && !buf.mixer.silent(); r.written++ {
		buf.snapshots[r.written%C.ring_blocks] = buf.mixer
		buf.mixer.render(buf.block(r.written))
	}
	buf.releaseTunes()
	ahead := time.Duration(r.written - r.played)
	if buf.mixer.silent() {
		return (ahead + 1) * blockTime, ahead > 0
	}
	return refillBlocks * blockTime, true
}

// releaseTunes makes room in the stream of the player's music, up to where a rewind could go.
func (buf *ringBuffer) releaseTunes() {
	oldest := &buf.mixer
	if r := buf.ring; r.written != r.played {
		oldest = &buf.snapshots[r.played%C.ring_blocks]
	}
	if oldest.playing != nil {
		oldest.playing.release(oldest.at)
	}
}

// fadeOut ends the sound without a click, by fading out the next block and dropping the rest. It returns how
// long that takes to play.
func (buf *ringBuffer) fadeOut() time.Duration {
	r := buf.ring
	if r.written == r.played {
		return 0
	}
	r.written = r.played + 1
	last := buf.block(r.played)
	for i, sample := range last {
		last[i] = int16(int(sample) * (len(last) - i) / len(last))
	}
	return 2 * blockTime
}

func (buf *ringBuffer) block(count C.uint32_t) []int16 {
	size := C.block_size * buf.ring.channels
	return unsafe.Slice((*int16)(&buf.ring.samples[count%C.ring_blocks*size]), size)
}

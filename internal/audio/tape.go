package audio

/*
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { tape_blocks = 16, block_size = 1024 };

// The counts only grow, wrapping round as the blocks do.
typedef struct {
	uint32_t played, written;
	int16_t blocks[tape_blocks][block_size];
} reel;

// minofall_play_block is SDL's callback, which runs with the device locked.
void minofall_play_block(void *data, uint8_t *out, int size) {
	reel *r = data;
	if (r->played == r->written || size != sizeof r->blocks[0]) {
		memset(out, 0, size);
		return;
	}
	memcpy(out, r->blocks[r->played++ % tape_blocks], size);
}
*/
import "C"

import (
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/audio/synth"
)

const (
	blockTime = synth.BlockSize * time.Second / synth.Rate
	// reserve is the blocks still unplayed when the tape is refilled, in case that happens late.
	reserve = 4
)

// The build fails here if C and Go disagree about a block.
var _ synth.Block = [C.block_size]int16{}

// tape is what will be heard if nothing changes, and the mixer as it stood before each block of it.
//
// Entering Go costs far more than mixing a block does, since it wakes the scheduler's threads too.
// So the callback is a copy in C, and Go renders many blocks at a time. That adds no delay:
// any change rewinds to the next block to be played, and records over the rest.
//
// The device must be locked, or closed, during rewind, fill and cut.
type tape struct {
	reel   *C.reel
	before [C.tape_blocks]synth.Mixer
	// mixer stands at the end of what is written.
	mixer synth.Mixer
}

func newTape(m synth.Mixer) *tape {
	// SDL keeps the pointer, so the memory cannot be Go's.
	reel := (*C.reel)(C.malloc(C.sizeof_reel))
	reel.played, reel.written = 0, 0
	return &tape{reel: reel, mixer: m}
}

func (t *tape) free() { C.free(unsafe.Pointer(t.reel)) }

// spec describes a device that plays the tape.
func (t *tape) spec() *sdl.AudioSpec {
	return &sdl.AudioSpec{
		Freq: synth.Rate, Format: sdl.AUDIO_S16SYS, Channels: 1, Samples: synth.BlockSize,
		Callback: sdl.AudioCallback(C.minofall_play_block), UserData: unsafe.Pointer(t.reel),
	}
}

// rewind erases what has not been played, and returns the mixer as it stood there.
func (t *tape) rewind() *synth.Mixer {
	if r := t.reel; r.written != r.played {
		t.mixer, r.written = t.before[r.played%C.tape_blocks], r.played
	}
	return &t.mixer
}

// fill renders until the tape is full or the sound ends. It returns when to
// call it again, and whether anything is left to play.
func (t *tape) fill() (due time.Duration, sounding bool) {
	r := t.reel
	for ; r.written-r.played < C.tape_blocks && !t.mixer.Silent(); r.written++ {
		t.before[r.written%C.tape_blocks] = t.mixer
		t.mixer.Render(t.block(r.written))
	}
	ahead := time.Duration(r.written - r.played)
	if t.mixer.Silent() {
		return (ahead + 1) * blockTime, ahead > 0
	}
	return (ahead - reserve) * blockTime, true
}

// cut ends the tape without a click, by fading out over the next block. It returns how long that takes to play.
func (t *tape) cut() time.Duration {
	r := t.reel
	if r.written == r.played {
		return 0
	}
	r.written = r.played + 1
	last := t.block(r.played)
	for i, sample := range last {
		last[i] = int16(int(sample) * (len(last) - i) / len(last))
	}
	return 2 * blockTime
}

func (t *tape) block(count C.uint32_t) *synth.Block {
	return (*synth.Block)(unsafe.Pointer(&t.reel.blocks[count%C.tape_blocks]))
}

package audio

import (
	"testing"

	"minofall/internal/device/synth"
)

// playInBursts stands in for a device that takes several blocks at once, and for a refill that is always as
// late as it may be. It returns how many blocks were missing, and how many were rendered ahead at the end.
func playInBursts(buf *ringBuffer, burst int) (missing, ahead int) {
	r := buf.ring
	buf.forgetDevice()
	for now, refillAt := 0, 0; now < 1000; now++ { // Time is counted in blocks.
		if now == refillAt {
			due, _ := buf.fill()
			refillAt, ahead = now+int(due/blockTime)+lateBlocks, int(r.written-r.played)
		}
		if now%burst != 0 {
			continue
		}
		r.burst = 0
		for range burst {
			r.burst++
			if r.played == r.written {
				missing++
			} else {
				r.played++
			}
		}
		r.longest_burst = max(r.longest_burst, r.burst)
	}
	return missing, ahead
}

func TestOnlyADeviceThatPlaysInBurstsIsRenderedFurtherAhead(t *testing.T) {
	buf := newRingBuffer(synth.NewMixer())
	defer buf.free()
	buf.rewind().set(synth.Controls{Music: true, MusicVolume: 100}, nil)
	const blocksIn400ms = 19
	for _, burst := range []int{2, 5, 9, blocksIn400ms} {
		if missing, _ := playInBursts(buf, burst); missing > 0 {
			t.Errorf("in bursts of %d, %d blocks are missing", burst, missing)
		}
	}
	buf.rewind()
	if missing, ahead := playInBursts(buf, 1); missing > 0 || ahead != 16 {
		t.Errorf("a steady device misses %d blocks, and has %d ahead", missing, ahead)
	}
}

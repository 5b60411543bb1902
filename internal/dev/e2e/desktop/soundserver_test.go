//go:build linux

package desktop

import (
	"bytes"
	"slices"
	"testing"
	"time"
)

func TestARecordingTellsGapsFromZeroCrossings(t *testing.T) {
	sound := func(samples int) []byte { return bytes.Repeat([]byte{0x00, 0xff}, samples) } // -256
	silence := func(samples int) []byte { return make([]byte, 2*samples) }
	all := slices.Concat(silence(9000), sound(2000), silence(240), sound(2560), silence(241), sound(3000))
	var r recording
	for piece := range slices.Chunk(all, 333) { // An odd size splits samples.
		_, _ = r.Write(piece)
	}
	if want := (Heard{Peak: 256, Gaps: 1, Unbroken: 100 * time.Millisecond}); r.heard != want {
		t.Errorf("heard %+v, want %+v", r.heard, want)
	}
}

package synth

import (
	"math"
	"math/cmplx"

	"minofall/internal/scene/sound"
)

// recording is rendered sound, with full scale at 1. Its methods measure what a listener would notice.
type recording []float64

func mixerWith(c Controls) *Mixer {
	m := NewMixer()
	m.Set(c)
	return &m
}

func record(m *Mixer, seconds float64) recording {
	blocks := int(math.Ceil(seconds * Rate / BlockSize))
	r := make(recording, 0, blocks*BlockSize)
	var block Block
	for range blocks {
		m.Render(&block)
		for _, sample := range &block {
			r = append(r, float64(sample)/math.MaxInt16)
		}
	}
	return r
}

// recordCue plays a cue at full volume until it ends.
func recordCue(cue sound.Cue) recording {
	m := mixerWith(Controls{EffectsVolume: 100})
	m.Cue(cue)
	var r recording
	for !m.Silent() && r.seconds() < 10 {
		r = append(r, record(m, 0.01)...)
	}
	return r
}

// everyCue returns one cue of each kind, and one for each count of lines.
func everyCue() []sound.Cue {
	var cues []sound.Cue
	for kind := range sound.Kinds {
		counts := map[sound.Kind][]int{sound.Clear: {1, 2, 3, 4}, sound.Spin: {0, 1, 2, 3, 4}, sound.Combo: {1}}[kind]
		if counts == nil {
			counts = []int{0}
		}
		for _, count := range counts {
			cues = append(cues, sound.Cue{Kind: kind, Count: count})
		}
	}
	return cues
}

func (r recording) seconds() float64 { return float64(len(r)) / Rate }

func (r recording) peak() (peak float64) {
	for _, sample := range r {
		peak = max(peak, math.Abs(sample))
	}
	return peak
}

func (r recording) mean() (mean float64) {
	for _, sample := range r {
		mean += sample / float64(len(r))
	}
	return mean
}

// maxSecondDifference returns the largest second difference, which is small for a smooth tone and large for a click.
// Silence is assumed on either side.
func (r recording) maxSecondDifference() (largest float64) {
	var a, b float64
	for _, c := range append(r[:len(r):len(r)], 0) {
		largest = max(largest, math.Abs(a-2*b+c))
		a, b = b, c
	}
	return largest
}

// strength returns how much of one pitch there is.
func (r recording) strength(p pitch) float64 {
	var sum complex128
	phasor, turn := complex(1, 0), cmplx.Rect(1, 2*math.Pi*float64(p.hertz())/Rate)
	for _, sample := range r {
		sum += complex(sample, 0) * phasor
		phasor *= turn
	}
	return cmplx.Abs(sum)
}

// strongest returns the loudest pitch.
func (r recording) strongest() (best pitch) {
	var most float64
	for p := parsePitch("C2"); p <= parsePitch("C8"); p++ {
		if s := r.strength(p); s > most {
			best, most = p, s
		}
	}
	return best
}

// correlation returns the correlation of two recordings: 1 if they differ only in loudness.
func correlation(a, b recording) float64 {
	dot := func(a, b recording) (sum float64) {
		for i := range min(len(a), len(b)) {
			sum += a[i] * b[i]
		}
		return sum
	}
	return dot(a, b) / math.Sqrt(dot(a, a)*dot(b, b))
}

package synth

import "math"

const (
	// ceiling leaves one decibel of headroom, because resampling can produce peaks between samples.
	ceiling = 0.89
	// recovery is how much gain comes back in a step.
	recovery = stepSeconds / 0.5
)

// limiter turns the mix down just before it would clip. It delays its output by one step, to look ahead.
type limiter struct {
	held step
	// peak is the largest magnitude in held.
	peak float32
	gain float32
}

func (l *limiter) empty() bool { return l.peak == 0 }

// process takes in one step and writes out the one before.
func (l *limiter) process(in *step, out *[stepSize]int16) {
	peak := in.peak()
	// The held step does not clip at the gain at either end of the ramp, so it cannot clip in between.
	gain := ramp{l.gain, min(l.gain+recovery, ceiling/max(l.peak, peak, ceiling))}
	scale, slope := gain.from*math.MaxInt16, gain.slope()*math.MaxInt16
	for i, sample := range &l.held {
		out[i] = int16(sample * (scale + slope*float32(i)))
	}
	l.held, l.peak, l.gain = *in, peak, gain.to
}

func (s *step) peak() float32 {
	// With the sign bit cleared, floats have the same order as their bit patterns, and integers compare faster.
	const sign = 1 << 31
	var peak uint32
	for _, sample := range s {
		peak = max(peak, math.Float32bits(sample)&^sign)
	}
	return math.Float32frombits(peak)
}

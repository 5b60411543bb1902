package synth

import "math"

const (
	// ceiling leaves a decibel for the peaks that resampling finds between samples.
	ceiling = 0.89
	// recovery is how much gain comes back in a step.
	recovery = stepSeconds / 0.5
)

// limiter turns the mix down just before it would clip. To see peaks coming, it runs one step behind.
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
	// Both ends of the ramp are safe for the held step, so all of it is.
	gain := ramp{l.gain, min(l.gain+recovery, ceiling/max(l.peak, peak, ceiling))}
	scale, slope := gain.from*math.MaxInt16, gain.slope()*math.MaxInt16
	for i, sample := range &l.held {
		out[i] = int16(sample * (scale + slope*float32(i)))
	}
	l.held, l.peak, l.gain = *in, peak, gain.to
}

func (s *step) peak() float32 {
	// Without their signs floats sort as their bits do, and integers are far quicker to compare.
	const sign = 1 << 31
	var peak uint32
	for _, sample := range s {
		peak = max(peak, math.Float32bits(sample)&^sign)
	}
	return math.Float32frombits(peak)
}

package synth

import "math"

const (
	// inaudible is the level at which a fading voice ends.
	inaudible = 0.001
	// vibratoRate is in hertz, and vibratoOnset the seconds until it is at full depth.
	vibratoRate, vibratoOnset = 5.5, 0.4
)

// voice is one note as it sounds.
type voice struct {
	instrument *instrument
	hertz      float32
	peak       float32
	// age counts steps from the note's start, so it is negative while the note waits its turn.
	age, length int32

	// level is the envelope. brightness scales the overtones, and bend is the remaining pitch slide.
	level, brightness, bend float32

	// phase is the place in the wave or, for noise, the generator's state.
	phase uint32
	// upper and lower are the states of two low-pass filters. Their difference is band-passed noise.
	upper, lower float32
}

func (v *voice) ended() bool { return v.age >= v.instrument.attackSteps && v.level == 0 }

// priority is the voice's level, or its coming peak if the attack is not over. The lowest is stolen first.
func (v *voice) priority() float32 {
	if v.age < v.instrument.attackSteps {
		return v.peak
	}
	return v.level
}

// addTo plays one step.
func (v *voice) addTo(mix *step, volume ramp) {
	if v.age >= 0 {
		gain := v.envelope().times(volume)
		if v.instrument.wave == nil {
			v.addNoise(mix, gain)
		} else {
			v.addTone(mix, gain)
		}
		v.bend = fade(v.bend, v.instrument.bendFactor)
	}
	v.age++
}

func (v *voice) envelope() ramp {
	from := v.level
	switch in := v.instrument; {
	case v.age < in.attackSteps:
		v.level = v.peak * float32(v.age+1) / float32(in.attackSteps)
	case v.age < v.length:
		v.level = fade(v.level, in.heldFactor)
	default:
		v.level = fade(v.level, in.releasedFactor)
	}
	return ramp{from, v.level}
}

// fade is one step of an exponential decay that does reach zero.
func fade(value, factor float32) float32 {
	value *= factor
	if -inaudible < value && value < inaudible {
		return 0
	}
	return value
}

// cycles returns the present pitch, in cycles a sample.
func (v *voice) cycles() float32 {
	seconds := float32(v.age) * stepSeconds
	_, turn := math.Modf(float64(seconds*vibratoRate) + 0.25)
	triangle := float32(4*math.Abs(turn-0.5) - 1)
	vibrato := v.instrument.vibrato * min(seconds/vibratoOnset, 1) * triangle
	return v.hertz * (1 + v.bend + vibrato) / Rate
}

func (v *voice) addTone(mix *step, gain ramp) {
	brightness := ramp{v.brightness, fade(v.brightness, v.instrument.brightnessFactor)}
	v.brightness = brightness.to
	overtones := gain.times(brightness)

	table, phase, stride := v.instrument.wave, v.phase, uint32(v.cycles()*(1<<32))
	body, bodySlope := gain.from, 2*gain.slope()
	edge, edgeSlope := overtones.from, 2*overtones.slope()
	// This is the hot loop. It updates the gains every second sample, and the resulting error is too high to hear.
	for i := 0; i < stepSize-1; i += 2 {
		a, b := &table[phase>>(32-waveBits)], &table[(phase+stride)>>(32-waveBits)]
		mix[i] += a.fundamental*body + a.overtones*edge
		mix[i+1] += b.fundamental*body + b.overtones*edge
		phase += 2 * stride
		body += bodySlope
		edge += edgeSlope
	}
	v.phase = phase
}

// addNoise plays white noise through a band-pass filter whose top is the voice's pitch.
func (v *voice) addNoise(mix *step, gain ramp) {
	omega := 2 * math.Pi * v.cycles()
	upperCut, lowerCut := omega/(1+omega), omega/(2+omega)
	state, upper, lower := v.phase, v.upper, v.lower
	level, slope := gain.from, gain.slope()
	for i := range mix {
		state = state*1664525 + 1013904223
		upper += (float32(int32(state))/(1<<31) - upper) * upperCut
		lower += (upper - lower) * lowerCut
		mix[i] += (upper - lower) * level
		level += slope
	}
	v.phase, v.upper, v.lower = state, upper, lower
}

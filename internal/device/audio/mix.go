package audio

import (
	"math"

	"minofall/internal/device/synth"
)

const (
	// tuneLevel brings recorded music, which is mastered loud, near to the game's own.
	tuneLevel = 0.5
	// tuneSlew is how far the fader moves in a block. A whole fade takes 0.4 s, as that of the game's own music does.
	tuneSlew = float32(synth.BlockSize) / synth.Rate / 0.4
)

// mix is all that is heard: the synthesiser, and the player's own music in place of its music.
// Like a synth.Mixer it copies by assignment, so a copy serves as a snapshot.
type mix struct {
	synth    synth.Mixer
	controls synth.Controls
	// playing differs from wanted while it fades out. Either is nil for the game's own music.
	playing, wanted *tuneStream
	// at is the next block of playing.
	at int64
	// fader is the volume, from 0 to 1, and gain is what the last sample was multiplied by.
	fader, gain float32
}

func (m *mix) set(c synth.Controls, tunes *tuneStream) {
	m.controls, m.wanted = c, tunes
	if m.fader == 0 && m.playing != m.wanted {
		m.playing, m.at = m.wanted, 0
	}
	if m.wanted != nil && !m.outOfTunes() {
		c.Music = false
	}
	m.synth.Set(c)
}

// outOfTunes reports whether the player's music has failed, which leaves the game's own.
func (m *mix) outOfTunes() bool {
	return m.playing == m.wanted && m.playing != nil && m.playing.endsAt(m.at)
}

// target is where the fader is heading.
func (m *mix) target() float32 {
	if !m.controls.Music || m.playing == nil || m.playing != m.wanted {
		return 0
	}
	return float32(min(max(m.controls.MusicVolume, 0), 100)) / 100
}

func (m *mix) tunesOff() bool { return m.fader == 0 && m.target() == 0 }

func (m *mix) silent() bool { return m.synth.Silent() && m.tunesOff() }

// render fills a block of one channel or two. The player's music needs two.
func (m *mix) render(out []int16) {
	if len(out) == synth.BlockSize {
		m.synth.Render((*synth.Block)(out))
		return
	}
	var centre synth.Block
	m.synth.Render(&centre)
	peak := 0
	for i, sample := range centre {
		out[2*i], out[2*i+1] = sample, sample
		peak = max(peak, int(sample), -int(sample))
	}
	if !m.tunesOff() {
		m.addTune(out, 1-float32(peak)/math.MaxInt16)
	}
}

// addTune adds the next block of the player's music. headroom is the share of full scale that the effects leave.
func (m *mix) addTune(out []int16, headroom float32) {
	m.fader = min(max(m.target(), m.fader-tuneSlew), m.fader+tuneSlew)
	if m.playing != m.wanted {
		m.fader = 0 // A new choice is heard at once, so the old one has only this block to fade in.
	}
	from := m.gain
	m.gain = min(tuneLevel*m.fader*m.fader, headroom)
	if block := m.playing.block(m.at); block != nil {
		m.at++
		for i, sample := range block {
			gain := from + (m.gain-from)*float32(i/2)/synth.BlockSize
			out[i] = int16(min(max(float32(out[i])+gain*float32(sample), math.MinInt16), math.MaxInt16))
		}
	} else {
		m.gain = 0 // so that the music comes back without a click
	}
	if m.playing != m.wanted || m.outOfTunes() {
		m.set(m.controls, m.wanted)
	}
}

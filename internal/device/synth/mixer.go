// Package synth synthesises the game's effects and music, with no recorded samples. It has no clock and no
// device: time passes only as samples are rendered.
package synth

import "minofall/internal/scene/sound"

const (
	// Rate is the samples a second, in one channel. Most hardware takes it without resampling.
	Rate = 48000
	// BlockSize is the samples in a Block, about 21 ms.
	BlockSize = 1024

	// Notes start, and envelopes and pitches move, once a step.
	stepSize    = 128
	stepSeconds = float32(stepSize) / Rate

	// The seconds that a bus takes from silence to full volume.
	effectsFade = 0.05
	musicFade   = 0.4
)

// Block is the unit in which sound is rendered.
type Block [BlockSize]int16

// step is a short run of samples, with full scale at 1.
type step [stepSize]float32

// Controls are the parts of a sound.Frame that last from frame to frame.
type Controls struct {
	Music, Danger              bool
	Tune                       sound.Tune
	Pace                       float32
	EffectsVolume, MusicVolume int
}

// MusicAudible reports whether the music is both playing and turned up.
func (c Controls) MusicAudible() bool { return c.Music && c.MusicVolume > 0 }

// Mixer turns cues and controls into samples. It copies by assignment, and a copy renders exactly what the
// original would, so a copy serves as a snapshot to rewind to.
type Mixer struct {
	soundBank      *soundBank
	effects, music bus
	controls       Controls
	// playing is the sequencer's tune. It differs from that of the controls while it fades out.
	playing   sound.Tune
	sequencer sequencer
	limiter   limiter
}

// soundBank is the effects and the music. All copies of a mixer share it, and none changes it.
type soundBank struct {
	effects effects
	scores  [sound.Tunes]score
}

// NewMixer returns a silent mixer, at the start of the theme.
func NewMixer() Mixer {
	all := newInstruments()
	return Mixer{
		soundBank: &soundBank{effects: newEffects(all), scores: newScores(all)},
		effects:   bus{slew: stepSeconds / effectsFade},
		music:     bus{slew: stepSeconds / musicFade},
		limiter:   limiter{gain: 1},
	}
}

// Set changes the controls. Volumes move to their new places smoothly.
func (m *Mixer) Set(c Controls) {
	c.Pace = min(max(c.Pace, 0), 1)
	if !c.Music || c.Tune >= sound.Tunes {
		// A screen without music names no tune, and must not lose the place in the last one.
		c.Tune = m.controls.Tune
	}
	m.controls = c
	m.aimMusic()
	m.effects.target = fader(c.EffectsVolume)
	if m.effects.voices.empty() {
		// No effect is sounding, so the volume can jump without a click, and the next cue starts at full level.
		m.effects.fader = m.effects.target
	}
}

// aimMusic sets where the music's fader is heading. A tune that is no longer wanted fades out, and the next begins.
func (m *Mixer) aimMusic() {
	if m.playing != m.controls.Tune && m.music.fader == 0 {
		m.playing, m.sequencer = m.controls.Tune, sequencer{}
		m.music.voices.clear()
	}
	m.music.target = 0
	if m.controls.Music && m.playing == m.controls.Tune {
		m.music.target = fader(m.controls.MusicVolume)
	}
}

func fader(percent int) float32 { return float32(min(max(percent, 0), 100)) / 100 }

// Cue starts an effect with the next block.
func (m *Mixer) Cue(cue sound.Cue) {
	for _, n := range m.soundBank.effects.phrase(cue) {
		m.effects.voices.start(n, 1)
	}
}

// Silent reports whether every block from now on will be silent, until a call to Set or Cue.
func (m *Mixer) Silent() bool {
	return m.music.off() && m.effects.voices.empty() && m.limiter.empty()
}

// Render fills out with the next block.
func (m *Mixer) Render(out *Block) {
	for at := 0; at < BlockSize; at += stepSize {
		var mix step
		// Music that has faded out is paused, so it later resumes from the same notes.
		if !m.music.off() {
			m.sequencer.advance(&m.soundBank.scores[m.playing], m.controls.Pace, m.controls.Danger, &m.music.voices)
			m.music.addTo(&mix)
			m.aimMusic()
		}
		if m.effects.off() {
			m.effects.voices.clear()
		}
		m.effects.addTo(&mix)
		m.limiter.process(&mix, (*[stepSize]int16)(out[at:]))
	}
}

// bus is a set of voices under one volume.
type bus struct {
	voices pool
	// fader moves towards target by at most slew a step. Both run from 0 to 1.
	fader, target, slew float32
}

func (b *bus) off() bool { return b.fader == 0 && b.target == 0 }

func (b *bus) addTo(mix *step) {
	from := b.fader
	b.fader = min(max(b.target, from-b.slew), from+b.slew)
	if b.voices.empty() {
		return
	}
	// Squaring the fader's position makes it roughly proportional to perceived loudness.
	b.voices.addTo(mix, ramp{from * from, b.fader * b.fader})
}

// ramp is a gain that changes evenly over one step, since a jump would click.
type ramp struct{ from, to float32 }

func (r ramp) slope() float32 { return (r.to - r.from) / stepSize }

func (r ramp) times(s ramp) ramp { return ramp{r.from * s.from, r.to * s.to} }

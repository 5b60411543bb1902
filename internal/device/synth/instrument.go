package synth

import "math"

// waveBits makes the wavetable long enough to read without interpolating: the error is 60 dB below the signal.
const waveBits = 11

// wave is a wavetable: one cycle of a tone. The overtones are stored apart from the fundamental so that they
// can decay faster, as they do in a struck or plucked string.
type wave [1 << waveBits]struct{ fundamental, overtones float32 }

// newWave takes the amplitudes of the harmonics, from the second up. Using only a few avoids aliasing.
func newWave(overtones ...float64) *wave {
	w := new(wave)
	for i := range w {
		w[i].fundamental = float32(math.Sin(2 * math.Pi * float64(i) / float64(len(w))))
	}
	for i := range w {
		for h, strength := range overtones {
			w[i].overtones += float32(strength) * w[i*(h+2)%len(w)].fundamental
		}
	}
	return w
}

// newPulse returns a pulse wave that is high for a share of its cycle, with no harmonic that could alias.
func newPulse(duty float64) *wave {
	overtones := make([]float64, 10)
	for i := range overtones {
		h := float64(i + 2)
		overtones[i] = math.Sin(math.Pi*h*duty) / (h * math.Sin(math.Pi*duty))
	}
	return newWave(overtones...)
}

// patch describes a timbre. Times are in seconds, and those of decays are half-lives.
type patch struct {
	// wave is nil for noise.
	wave *wave
	// The envelope: attack is the rise time, decay applies while the note is held, and release after it.
	attack, decay, release float32
	// overtoneDecay is the half-life of the overtones.
	overtoneDecay float32
	// A note starts slide semitones from its pitch, and slideDecay is the half-life of that offset.
	slide, slideDecay float32
	// vibrato is a fraction of the pitch.
	vibrato float32
}

// instrument is a patch converted from seconds to steps. Each factor multiplies its value once a step.
type instrument struct {
	wave                                                     *wave
	attackSteps                                              int32
	heldFactor, releasedFactor, brightnessFactor, bendFactor float32
	// bend and vibrato are fractions of the pitch.
	bend, vibrato float32
}

func (p patch) instrument() *instrument {
	return &instrument{
		wave: p.wave, attackSteps: max(steps(p.attack), 1),
		heldFactor:       decayFactor(p.decay),
		releasedFactor:   decayFactor(p.release),
		brightnessFactor: decayFactor(p.overtoneDecay),
		bendFactor:       decayFactor(p.slideDecay),
		bend:             exp2(p.slide/12) - 1,
		vibrato:          p.vibrato,
	}
}

func decayFactor(halfLife float32) float32 {
	if halfLife == 0 {
		return 0
	}
	return exp2(-stepSeconds / halfLife)
}

func exp2(x float32) float32 { return float32(math.Exp2(float64(x))) }

// instruments is the full set of instruments.
type instruments struct {
	// For the music. Some effects use these too.
	lead, bell, pluck, pad, bass, kick, snare, hat *instrument
	flute, saw, tremolo, brush                     *instrument
	// For the sound chip's tune.
	pulse, square, blip, triangle, chipKick, chipNoise *instrument
	// For effects.
	tap, chirp, swoop, horn, thud, whoosh *instrument
}

func newInstruments() *instruments {
	round := newWave(0.3, 0.12)
	reed := newWave(0.25, 0.35, 0.1, 0.14, 0.04, 0.05)
	wire := newWave(0.5, 0.3, 0.18, 0.1, 0.05)
	glass := newWave(0.2, 0, 0.3, 0, 0, 0.06)
	pulse, square, triangle := newPulse(0.25), newPulse(0.5), newWave(0, -1.0/9, 0, 1.0/25, 0, -1.0/49)
	// A chip's tones do not grow duller as they fade.
	const steady = 60
	return &instruments{
		lead: patch{
			wave: reed, attack: 0.012, decay: 0.7, release: 0.035, overtoneDecay: 0.4, vibrato: 0.007,
		}.instrument(),
		bell:  patch{wave: glass, attack: 0.003, decay: 0.3, release: 0.075, overtoneDecay: 0.12}.instrument(),
		pluck: patch{wave: wire, attack: 0.003, decay: 0.1, release: 0.035, overtoneDecay: 0.07}.instrument(),
		pad:   patch{wave: round, attack: 0.15, decay: 2, release: 0.05, overtoneDecay: 4, vibrato: 0.002}.instrument(),
		// The bass's overtones decay slowly, because a laptop's speakers cannot play its fundamental.
		bass: patch{wave: wire, attack: 0.006, decay: 0.5, release: 0.015, overtoneDecay: 0.3}.instrument(),
		kick: patch{
			wave: round, attack: 0.003, decay: 0.04, release: 0.02, overtoneDecay: 0.02, slide: 22, slideDecay: 0.012,
		}.instrument(),
		snare: patch{attack: 0.003, decay: 0.035, release: 0.025}.instrument(),
		hat:   patch{attack: 0.003, decay: 0.01, release: 0.01}.instrument(),

		flute: patch{
			wave: round, attack: 0.05, decay: 1.4, release: 0.04, overtoneDecay: 0.8, vibrato: 0.006,
		}.instrument(),
		saw: patch{
			wave: pulse, attack: 0.006, decay: 0.5, release: 0.025,
			overtoneDecay: 0.25, slide: -1, slideDecay: 0.015, vibrato: 0.008,
		}.instrument(),
		tremolo: patch{wave: reed, attack: 0.004, decay: 0.06, release: 0.012, overtoneDecay: 0.1}.instrument(),
		brush:   patch{attack: 0.015, decay: 0.03, release: 0.02}.instrument(),

		pulse: patch{
			wave: pulse, attack: 0.003, decay: 0.45, release: 0.008, overtoneDecay: steady, vibrato: 0.009,
		}.instrument(),
		square: patch{
			wave: square, attack: 0.003, decay: 0.8, release: 0.008, overtoneDecay: steady, vibrato: 0.012,
		}.instrument(),
		blip: patch{wave: square, attack: 0.003, decay: 0.07, release: 0.005, overtoneDecay: steady}.instrument(),
		triangle: patch{
			wave: triangle, attack: 0.003, decay: steady, release: 0.005, overtoneDecay: steady,
		}.instrument(),
		chipKick: patch{
			wave: triangle, attack: 0.003, decay: 0.03, release: 0.005,
			overtoneDecay: steady, slide: 24, slideDecay: 0.012,
		}.instrument(),
		chipNoise: patch{attack: 0.003, decay: 0.03, release: 0.005}.instrument(),

		tap: patch{wave: round, attack: 0.003, decay: 0.009, release: 0.006, overtoneDecay: 0.01}.instrument(),
		chirp: patch{
			wave: round, attack: 0.005, decay: 0.016, release: 0.008, overtoneDecay: 0.02, slide: -5, slideDecay: 0.012,
		}.instrument(),
		swoop: patch{
			wave: reed, attack: 0.008, decay: 0.09, release: 0.04, overtoneDecay: 0.1, slide: -12, slideDecay: 0.02,
		}.instrument(),
		horn: patch{
			wave: wire, attack: 0.015, decay: 0.5, release: 0.04, overtoneDecay: 0.5, vibrato: 0.005,
		}.instrument(),
		thud: patch{
			wave: wire, attack: 0.003, decay: 0.025, release: 0.015, overtoneDecay: 0.025, slide: 10, slideDecay: 0.012,
		}.instrument(),
		whoosh: patch{attack: 0.04, decay: 0.05, release: 0.03, slide: -24, slideDecay: 0.06}.instrument(),
	}
}

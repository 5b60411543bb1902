package synth

import (
	"math"
	"slices"
	"testing"

	"minofall/internal/scene/sound"
)

func loudest() Controls { return Controls{Music: true, Pace: 1, EffectsVolume: 100, MusicVolume: 100} }

// withSineWaves makes every note a low sine, since noise and overtones would hide a click.
func withSineWaves(m *Mixer) *Mixer {
	sine := newWave()
	toSine := func(p phrase) {
		for i := range p {
			p[i].instrument.wave, p[i].hertz = sine, min(p[i].hertz, 300)
		}
	}
	for _, s := range &m.soundBank.scores {
		for _, t := range s.tracks() {
			t.instrument.wave = sine
			if t.floor > parsePitch("C6") {
				t.floor = parsePitch("C4")
			}
		}
	}
	for _, phrases := range m.soundBank.effects {
		for _, p := range phrases {
			toSine(p)
		}
	}
	return m
}

func TestEverythingAtOnceNeitherClipsNorClicks(t *testing.T) {
	playEverything := func(m *Mixer) (r recording) {
		for range 30 {
			for _, cue := range everyCue() {
				m.Cue(cue)
			}
			r = append(r, record(m, 0.05)...)
		}
		m.Set(Controls{EffectsVolume: 100})
		return append(r, record(m, 3)...)
	}
	if peak := playEverything(mixerWith(loudest())).peak(); peak < 0.8 || peak > ceiling+0.001 {
		t.Errorf("the peak is %.3f", peak)
	}
	if click := playEverything(withSineWaves(mixerWith(loudest()))).maxSecondDifference(); click > 0.05 {
		t.Errorf("a click of %.3f", click)
	}
}

func TestAStolenVoiceFadesOut(t *testing.T) {
	m, lead := mixerWith(Controls{EffectsVolume: 100}), newInstruments().lead
	m.effects.voices.start(parsePhrase(lead, 0.5, 1, "A2")[0], 1)
	r := record(m, 0.1)
	// These are louder, but have yet to start.
	for range polyphony {
		m.effects.voices.start(parsePhrase(lead, 1, 1, ". A2")[0], 1)
	}
	r = append(r, record(m, 0.1)...)
	if left := r[len(r)-BlockSize:].peak(); left > 0 || r.maxSecondDifference() > 0.01 {
		t.Errorf("%.3f is left, after a click of %.3f", left, r.maxSecondDifference())
	}
}

func TestChangesOfVolumeDoNotClick(t *testing.T) {
	m := withSineWaves(mixerWith(Controls{}))
	var r recording
	for range 5 {
		for _, c := range []Controls{loudest(), {Music: true, EffectsVolume: 5, MusicVolume: 5}, loudest(), {}} {
			m.Set(c)
			m.Cue(sound.Cue{Kind: sound.GameOver})
			r = append(r, record(m, 0.45)...)
		}
	}
	if click := r.maxSecondDifference(); click > 0.02 {
		t.Errorf("a click of %.3f", click)
	}
}

func TestMusicGoesOnFromWhereItFadedOut(t *testing.T) {
	m := mixerWith(loudest())
	record(m, 3)
	m.Set(Controls{MusicVolume: 100, Pace: 1})
	record(m, 0.5)
	if !m.Silent() {
		t.Fatal("the music did not stop")
	}
	place := m.sequencer
	if peak := record(m, 1).peak(); peak > 0 {
		t.Errorf("silence has a peak of %v", peak)
	}
	m.Set(loudest())
	if m.sequencer != place || place.slot < 8*slotsInBeat || record(m, 1).peak() < 0.1 {
		t.Errorf("the music stopped at %+v and did not go on from there", place)
	}
}

func TestVolumesAreSeparateAndPerceptual(t *testing.T) {
	peak := func(c Controls) float64 {
		m := mixerWith(c)
		m.Cue(sound.Cue{Kind: sound.Go})
		return record(m, 1).peak()
	}
	if got := peak(Controls{Music: true}); got > 0 {
		t.Errorf("no volume has a peak of %v", got)
	}
	ratio := peak(Controls{EffectsVolume: 50, MusicVolume: 100}) / peak(Controls{EffectsVolume: 100})
	if math.Abs(ratio-0.25) > 0.01 {
		t.Errorf("half volume is %.2f of full", ratio)
	}
	if peak(Controls{Music: true, MusicVolume: 100}) < 0.1 {
		t.Error("music needs the volume of effects")
	}
}

func TestACopyGoesOnAsTheOriginalDoes(t *testing.T) {
	m := mixerWith(loudest())
	m.Cue(sound.Cue{Kind: sound.Perfect})
	record(m, 0.2)
	clone := *m
	if !slices.Equal(record(m, 2), record(&clone, 2)) {
		t.Error("the two differ")
	}
}

func TestMixingDoesNotAllocate(t *testing.T) {
	m, cues := mixerWith(loudest()), everyCue()
	var block Block
	if n := testing.AllocsPerRun(20, func() {
		for _, cue := range cues {
			c := loudest()
			c.Tune, c.Danger = sound.Tune(cue.Kind)%sound.Tunes, true
			m.Set(c)
			m.Cue(cue)
			m.Render(&block)
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkMusic(b *testing.B) {
	for tune, name := range [sound.Tunes]string{"theme", "drift", "pursuit", "chip"} {
		for _, mood := range []string{"calm", "danger"} {
			b.Run(name+"/"+mood, func(b *testing.B) {
				c := loudest()
				c.Tune, c.Danger = sound.Tune(tune), mood == "danger"
				m := mixerWith(c)
				var block Block
				for b.Loop() {
					m.Render(&block)
				}
				b.ReportMetric(100*b.Elapsed().Seconds()/(float64(b.N)*BlockSize/Rate), "%core")
			})
		}
	}
}

func BenchmarkNewMixer(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		NewMixer()
	}
}

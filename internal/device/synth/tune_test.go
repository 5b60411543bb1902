package synth

import (
	"math"
	"slices"
	"testing"

	"minofall/internal/scene/sound"
)

func playing(tune sound.Tune) Controls { return Controls{Music: true, MusicVolume: 100, Tune: tune} }

// tracks returns every track of a score.
func (s score) tracks() (all []*track) {
	groups := [][]track{s.calm, s.danger}
	for _, section := range s.sections {
		groups = append(groups, section.melodies, section.groove)
	}
	for _, group := range groups {
		for i := range group {
			all = append(all, &group[i])
		}
	}
	return all
}

func (s score) beats() (beats int) {
	for _, section := range s.sections {
		beats += len(section.chords) * s.beatsInBar
	}
	return beats
}

func TestEveryBarIsFull(t *testing.T) {
	for tune, s := range newScores(newInstruments()) {
		for i, section := range s.sections {
			check := func(tracks []track, bars int) {
				for _, track := range tracks {
					if want := bars * s.beatsInBar * slotsInBeat; len(track.events) != want {
						t.Errorf("tune %d, section %d: %d slots, want %d", tune, i, len(track.events), want)
					}
				}
			}
			check(section.melodies, len(section.chords))
			check(slices.Concat(section.groove, s.calm, s.danger), 1)
		}
	}
}

// A note on a beat, or longer than a quaver, must be in the chord. The rest need only be in the key.
func TestMelodiesFitTheirChords(t *testing.T) {
	for tune, s := range newScores(newInstruments()) {
		for i, section := range s.sections {
			for _, melody := range section.melodies {
				// Only an echo has notes in odd slots, and they are the lead's.
				for slot := 0; slot < len(melody.events); slot += 2 {
					e, bar := melody.events[slot], slot/(s.beatsInBar*slotsInBeat)
					p := pitch(e.value)
					chord := section.chords[bar]
					inChord := slices.ContainsFunc(chord[:], func(q pitch) bool { return q.above(p) == p })
					inKey := slices.Contains([]pitch{0, 2, 4, 5, 7, 9, 11}, p%octave)
					passing := slot%slotsInBeat != 0 && e.length == 2 && inKey
					if e.length > 0 && !inChord && !passing {
						t.Errorf("tune %d, section %d, bar %d: pitch %d clashes", tune, i, bar+1, p)
					}
				}
			}
		}
	}
}

func TestNotation(t *testing.T) {
	want := phrase{{start: 0.5, length: 1, hertz: 440, gain: 1}, {start: 2, length: 0.5, hertz: 880, gain: 1}}
	if got := parsePhrase(nil, 1, 0.5, ". A4 - | . A5"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, c := range []struct{ chord, degree, want string }{
		{"E", "3", "G#3"}, {"G7", "7", "F4"}, {"Dm7", "7", "C4"}, {"Fmaj7", "7", "E4"}, {"Am", "8", "A4"},
	} {
		if got := parseChord(c.chord).degree(c.degree[0], parsePitch("C3")); got != parsePitch(c.want) {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestMelodiesAreHeardAsWritten(t *testing.T) {
	// These are crotchets from each tune's fifth and sixth bars, where its lead comes in.
	for tune, notes := range map[sound.Tune]map[float64]string{
		sound.Theme:   {16: "E5", 18: "C5", 19: "E5"},
		sound.Drift:   {12: "A4", 13: "C5", 14: "E5"},
		sound.Pursuit: {19: "A5", 22: "D5", 23: "A4"},
		sound.Chip:    {17: "G5", 20: "D5", 21: "G5"},
	} {
		m := mixerWith(playing(tune))
		beat, r := Rate*60/float64(m.soundBank.scores[tune].slowest), record(m, 12)
		for at, name := range notes {
			heard, p := r[int(at*beat):int((at+1)*beat)], parsePitch(name)
			if heard.strength(p) < 4*max(heard.strength(p-1), heard.strength(p+1)) {
				t.Errorf("tune %d has no clear %s on beat %v", tune, name, at)
			}
		}
	}
}

func TestTunesAreLongAndLoopWithoutGapOrLimiting(t *testing.T) {
	for tune := range sound.Tunes {
		moods := []Controls{{Music: true, MusicVolume: 100, Tune: tune, Pace: 1, Danger: true}, playing(tune)}
		if testing.Short() {
			moods = moods[:1]
		}
		for _, c := range moods {
			m := mixerWith(c)
			s := m.soundBank.scores[tune]
			want := float64(s.beats()) * 60 / float64(s.slowest+(s.fastest-s.slowest)*c.Pace)
			seconds, offset := 0.0, 0.0
			for section := 0; m.sequencer.section >= section; {
				section = m.sequencer.section
				r := record(m, 1)
				seconds, offset = seconds+r.seconds(), offset+r.mean()
				if r.peak() < 0.1 || r.peak() > ceiling-0.01 {
					t.Fatalf("%+v: the peak before %.0f s is %.2f", c, seconds, r.peak())
				}
			}
			if math.Abs(offset/seconds) > 0.0005 || seconds < 85 || math.Abs(seconds-want) > 1.1 {
				t.Errorf("%+v: lasts %.0f s, want %.0f s; offset %.5f", c, seconds, want, offset/seconds)
			}
		}
	}
}

func TestLoopsDangerAndChangesOfTuneDoNotClick(t *testing.T) {
	m := withSineWaves(mixerWith(Controls{}))
	var r recording
	for tune := range sound.Tunes {
		c := playing(tune)
		m.Set(c)
		r = append(r, record(m, 1)...)
		s := m.soundBank.scores[tune]
		last := len(s.sections) - 1
		m.sequencer.section, m.sequencer.slot = last, len(s.sections[last].melodies[0].events)-slotsInBeat
		c.Danger = true
		m.Set(c)
		r = append(r, record(m, 2)...)
		if m.playing != tune || m.sequencer.section != 0 {
			t.Errorf("tune %d did not loop", tune)
		}
	}
	m.Set(Controls{})
	if click := append(r, record(m, 1)...).maxSecondDifference(); click > 0.02 {
		t.Errorf("a click of %.3f", click)
	}
}

func TestAnotherTuneBeginsAtItsStart(t *testing.T) {
	m := mixerWith(playing(sound.Chip))
	record(m, 10)
	m.Set(playing(sound.Drift))
	for range 50 {
		record(m, 0.01)
		if m.Silent() {
			t.Fatal("the device would close between the tunes")
		}
	}
	if m.playing != sound.Drift || m.sequencer.section != 0 || m.sequencer.slot > slotsInBeat {
		t.Errorf("tune %d is at %+v", m.playing, m.sequencer)
	}
}

func TestAPauseKeepsTheTuneAndThePlace(t *testing.T) {
	m := mixerWith(playing(sound.Chip))
	record(m, 3)
	m.Set(Controls{})
	record(m, 1)
	place := m.sequencer
	m.Set(playing(sound.Chip))
	if m.sequencer != place || place.slot == 0 {
		t.Errorf("stopped at %+v and went on from %+v", place, m.sequencer)
	}
}

func TestDangerFadesInAndOut(t *testing.T) {
	for tune := range sound.Tunes {
		// With only the layer left in the score, all that is heard is the layer.
		c := playing(tune)
		m := mixerWith(c)
		s := &m.soundBank.scores[tune]
		s.sections, s.calm = []section{{chords: s.sections[0].chords}}, nil
		before := record(m, 1).peak()
		c.Danger = true
		m.Set(c)
		coming, full := record(m, 0.4).peak(), record(m, 3).peak()
		m.Set(playing(tune))
		record(m, 1.5)
		going := record(m, 1.5).peak()
		after := record(m, 1).peak()
		if before > 0 || after > 0 || full < 0.1 || min(coming, going) == 0 || max(coming, going) > full*0.6 {
			t.Errorf("tune %d: peaks of %.2f, %.2f, %.2f, %.2f, %.2f", tune, before, coming, full, going, after)
		}
	}
}

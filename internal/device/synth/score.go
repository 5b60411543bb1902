package synth

import (
	"slices"
	"strings"

	"minofall/internal/scene/sound"
)

// score is a whole tune. Its gains are low enough that the music alone never triggers the limiter.
// Every tune keeps close to the white notes, as the effects do.
type score struct {
	// The tempo in beats a minute, at a Controls.Pace of 0 and of 1.
	slowest, fastest float32
	beatsInBar       int
	sections         []section
	// These play over every section. The calm tracks give way to the others as danger comes.
	calm, danger []track
}

func newScores(b *instruments) [sound.Tunes]score {
	return [...]score{sound.Theme: theme(b), sound.Drift: drift(b), sound.Pursuit: pursuit(b), sound.Chip: chip(b)}
}

// section is a run of bars in one style.
type section struct {
	// chords has one chord for each bar.
	chords []chord
	// melodies has the lead first.
	melodies, groove []track
}

func newSection(chords string, groove []track, lead track) section {
	s := section{melodies: []track{lead}, groove: groove}
	for name := range strings.FieldsSeq(chords) {
		s.chords = append(s.chords, parseChord(name))
	}
	return s
}

// on returns the section with its lead on another instrument.
func (s section) on(in *instrument) section {
	s.melodies = slices.Clone(s.melodies)
	s.melodies[0].instrument = in
	return s
}

// with returns the section with one more melody.
func (s section) with(melody track) section {
	s.melodies = append(slices.Clip(s.melodies), melody)
	return s
}

// echoed returns the section with an echo of its lead.
func (s section) echoed() section { return s.with(s.melodies[0].echo()) }

package synth

import (
	"slices"
	"strings"
)

// A slot is a semiquaver, the shortest note in the music.
const slotsInBeat = 4

// track is what one instrument plays, slot by slot. It repeats if its section is longer.
type track struct {
	instrument *instrument
	gain       float32
	events     []event
	// floor is the pitch of a drum, and the lowest root for degrees of a chord.
	floor pitch
	// folded keeps every degree within an octave of floor, so that chords move by small intervals.
	folded bool
}

// event is what starts in a slot. It is a rest if its length, in slots, is zero.
type event struct {
	kind          eventKind
	value, length uint8
}

type eventKind uint8

const (
	// fixedPitch has a pitch for its value.
	fixedPitch eventKind = iota
	// chordDegree has one of degrees for its value.
	chordDegree
	// A drum's hits have no value.
	accentedHit
	softHit
)

// melody reads a row of pitches in quavers.
func melody(in *instrument, gain float32, row string) track {
	return track{instrument: in, gain: gain, events: parseEvents(row, slotsInBeat/2)}
}

// pattern reads one bar of accompaniment in semiquavers, to be played over each chord in turn.
// Its words are degrees of the chord or, for a drum, X with an accent and x without.
func pattern(in *instrument, gain float32, floor, row string) track {
	return track{instrument: in, gain: gain, floor: parsePitch(floor), events: parseEvents(row, 1)}
}

// drums returns the patterns of the usual kit.
func drums(b *instruments, kick, snare, hat string) []track {
	return []track{
		pattern(b.kick, 0.25, "A1", kick),
		pattern(b.snare, 0.45, "A7", snare),
		pattern(b.hat, 0.22, "A9", hat),
	}
}

// pad returns tracks that hold some degrees of each chord for a whole bar.
func pad(in *instrument, gain float32, voicing string, beatsInBar int) []track {
	var tracks []track
	for _, degree := range voicing {
		t := pattern(in, gain, "G3", string(degree)+strings.Repeat(" -", beatsInBar*slotsInBeat-1))
		t.folded = true
		tracks = append(tracks, t)
	}
	return tracks
}

// parseEvents reads a row in which each word lasts some slots. Its bar lines must be evenly spaced.
func parseEvents(row string, slotsInWord int) []event {
	tokens, words := parseRow(row)
	row = strings.TrimSuffix(row, "|")
	for group := range strings.SplitSeq(row, "|") {
		if len(strings.Fields(group))*(strings.Count(row, "|")+1) != words {
			panic("synth: uneven bar lines at " + group)
		}
	}
	events := make([]event, words*slotsInWord)
	for _, m := range tokens {
		e := event{length: uint8(m.length * slotsInWord)}
		switch {
		case m.word == "X":
			e.kind = accentedHit
		case m.word == "x":
			e.kind = softHit
		case strings.Contains(degrees, m.word):
			e.kind, e.value = chordDegree, m.word[0]
		default:
			e.kind, e.value = fixedPitch, uint8(parsePitch(m.word))
		}
		events[m.slot*slotsInWord] = e
	}
	return events
}

// noteAt returns the note that starts in a slot, if one does. Its length is in beats.
func (t *track) noteAt(slot int, c chord) (n note, ok bool) {
	e := t.events[slot%len(t.events)]
	if e.length == 0 {
		return note{}, false
	}
	p, gain := t.floor, t.gain
	switch e.kind {
	case fixedPitch:
		p = pitch(e.value)
	case chordDegree:
		p = c.degree(e.value, t.floor)
	case softHit:
		gain *= 0.55
	case accentedHit:
	}
	if t.folded {
		p = p.above(t.floor)
	}
	return note{instrument: t.instrument, length: float32(e.length) / slotsInBeat, hertz: p.hertz(), gain: gain}, true
}

// echo returns a quieter copy of a track, a dotted quaver behind it.
func (t *track) echo() track {
	const delay = 3
	echo := *t
	echo.gain *= 0.3
	echo.events = slices.Concat(make([]event, delay), t.events[:len(t.events)-delay])
	return echo
}

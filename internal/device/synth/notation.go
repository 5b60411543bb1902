package synth

import (
	"strconv"
	"strings"
)

// The notation is a row of words, each lasting one slot: a sound starts, "-" holds
// the last one on, and "." is a rest. Bar lines, "|", are only for the reader.
// It is all constants, so a mistake in it panics, as one in regexp.MustCompile does.

// note is one sound. Its times are in seconds in an effect, and in beats in a tune.
type note struct {
	instrument    *instrument
	start, length float32
	hertz, gain   float32
}

// token is a word of notation that starts a sound, with its first slot and its length in slots.
type token struct {
	word         string
	slot, length int
}

// parseRow returns a row's tokens and how many slots it has.
func parseRow(row string) (tokens []token, slots int) {
	for word := range strings.FieldsSeq(row) {
		switch word {
		case "|":
			continue
		case "-":
			tokens[len(tokens)-1].length++
		case ".":
		default:
			tokens = append(tokens, token{word: word, slot: slots, length: 1})
		}
		slots++
	}
	return tokens, slots
}

// pitch is a MIDI note number: middle C is 60, and each semitone is 1.
type pitch int

const octave pitch = 12

func (p pitch) hertz() float32 { return 440 * exp2(float32(p-69)/12) }

// above returns the lowest pitch with p's name that is not below floor.
func (p pitch) above(floor pitch) pitch { return floor + ((p-floor)%octave+octave)%octave }

// parsePitch reads a name such as C4 or G#5.
func parsePitch(name string) pitch {
	class, rest := parseClass(name)
	number, err := strconv.Atoi(rest)
	if err != nil {
		panic("synth: no octave in " + name)
	}
	return octave*pitch(number+1) + class
}

// parseClass reads a leading letter and sharp as semitones above C.
func parseClass(name string) (class pitch, rest string) {
	class = pitch(strings.IndexByte("C D EF G A B", name[0]))
	if class < 0 {
		panic("synth: no note in " + name)
	}
	rest, sharp := strings.CutPrefix(name[1:], "#")
	if sharp {
		class++
	}
	return class, rest
}

// chord is a root, third, fifth and seventh, in no octave in particular. A triad has the octave for its seventh.
type chord [4]pitch

// parseChord reads a name such as F, Am, G7, Dm7 or Cmaj7.
func parseChord(name string) chord {
	switch root, quality := parseClass(name); quality {
	case "":
		return chord{root, root + 4, root + 7, root + octave}
	case "m":
		return chord{root, root + 3, root + 7, root + octave}
	case "7":
		return chord{root, root + 4, root + 7, root + 10}
	case "m7":
		return chord{root, root + 3, root + 7, root + 10}
	case "maj7":
		return chord{root, root + 4, root + 7, root + 11}
	default:
		panic("synth: unknown chord " + name)
	}
}

// degrees are the names of a chord's notes, and of the octave above its root.
const degrees = "13578"

// degree returns a note of the chord, with the root at or just above floor.
func (c chord) degree(name byte, floor pitch) pitch {
	intervals := [...]pitch{0, c[1] - c[0], c[2] - c[0], c[3] - c[0], octave}
	return c[0].above(floor) + intervals[strings.IndexByte(degrees, name)]
}

// phrase is notes that belong together.
type phrase []note

// parsePhrase reads a row of pitches, with each slot lasting the given time.
func parsePhrase(in *instrument, gain, slot float32, row string) phrase {
	tokens, _ := parseRow(row)
	notes := make(phrase, len(tokens))
	for i, m := range tokens {
		notes[i] = m.note(in, parsePitch(m.word), gain, slot)
	}
	return notes
}

func (m token) note(in *instrument, p pitch, gain, slot float32) note {
	start, length := float32(m.slot)*slot, float32(m.length)*slot
	return note{instrument: in, start: start, length: length, hertz: p.hertz(), gain: gain}
}

package synth

import (
	"slices"
	"strings"

	"minofall/internal/scene/sound"
)

// effects holds each kind of cue's phrases, by count.
type effects [sound.Kinds][]phrase

// phrase returns the phrase for a cue. A count that is out of range takes the nearest one in range.
func (e *effects) phrase(cue sound.Cue) phrase {
	if cue.Kind >= sound.Kinds {
		return nil
	}
	phrases := e[cue.Kind]
	return phrases[min(max(cue.Count, 0), len(phrases)-1)]
}

// newEffects defines the effects. They use the white notes, as the tunes do, so that they never clash with the
// music.
func newEffects(b *instruments) effects {
	// layers plays several rows together, for an effect that ignores the count.
	layers := func(rows ...phrase) []phrase { return []phrase{slices.Concat(rows...)} }
	return effects{
		sound.Move: layers(parsePhrase(b.tap, 0.13, 0.02, "A4")),
		sound.Turn: layers(parsePhrase(b.chirp, 0.13, 0.035, "E5")),
		sound.Hold: layers(parsePhrase(b.chirp, 0.2, 0.055, "G4 D5"), parsePhrase(b.whoosh, 0.2, 0.04, "A6")),
		sound.Lock: layers(parsePhrase(b.thud, 0.24, 0.04, "E3")),
		sound.Drop: layers(parsePhrase(b.thud, 0.42, 0.08, "A2"), parsePhrase(b.snare, 0.45, 0.02, "A5")),

		sound.Clear: clears(b),
		sound.Spin:  spins(b),
		sound.Combo: combos(b),
		sound.Perfect: layers(
			parsePhrase(b.bell, 0.24, 0.07, "C5 E5 G5 C6 G5 C6 E6 G6 - - - -"),
			parsePhrase(b.horn, 0.13, 0.07, "C4 -  -  -  E4 -  -  G4 - - - -"),
			parsePhrase(b.whoosh, 0.25, 0.3, "C9"),
		),
		sound.Level: layers(
			parsePhrase(b.lead, 0.2, 0.075, ". . G4 C5 . D5 G5 - - -"),
			parsePhrase(b.lead, 0.1, 0.075, ". . .  .  . .  D5 - - -"),
		),
		sound.Danger:  layers(parsePhrase(b.horn, 0.22, 0.08, "F4 E4 . F4 E4 -")),
		sound.Garbage: layers(parsePhrase(b.thud, 0.4, 0.05, "E2 G2 B2"), parsePhrase(b.whoosh, 0.9, 0.16, "E5")),
		sound.GameOver: layers(
			parsePhrase(b.lead, 0.24, 0.17, "E5 C5 A4 F4 E4 - A3 - - -"),
			parsePhrase(b.bass, 0.22, 0.17, "A2 -  D3 -  E3 - A2 - - -"),
		),
		sound.Win: layers(
			parsePhrase(b.horn, 0.22, 0.1, "G4 C5 E5 G5 - E5 G5 - C6 - - - - -"),
			parsePhrase(b.horn, 0.12, 0.1, "E4 G4 C5 E5 - C5 D5 - E5 - - - - -"),
			parsePhrase(b.bass, 0.2, 0.1, " C3 -  -  -  - -  G2 - C3 - - - - -"),
		),
		sound.Best: layers(
			// It waits for the first notes of Win or GameOver, which come with it.
			parsePhrase(b.bell, 0.24, 0.08, ". . . . . . G5 A5 C6 . A5 C6 D6 . E6 - G6 - - - -"),
			parsePhrase(b.pluck, 0.14, 0.08, ". . . . . . E5 -  G5 . F5 -  A5 . C6 - E6 - - - -"),
		),
		sound.Attack: layers(parsePhrase(b.swoop, 0.16, 0.06, "E5 B5"), parsePhrase(b.whoosh, 0.5, 0.12, "E8")),
		sound.Success: layers(
			parsePhrase(b.bell, 0.24, 0.09, "G5 D6 - -"),
			parsePhrase(b.pluck, 0.14, 0.09, "G4 B4 - -"),
		),
		sound.Fault: layers(parsePhrase(b.pluck, 0.17, 0.05, "B3 F3")),

		sound.Countdown: layers(parsePhrase(b.lead, 0.22, 0.09, "A4")),
		sound.Go:        layers(parsePhrase(b.lead, 0.2, 0.25, "A5"), parsePhrase(b.lead, 0.12, 0.25, "E5")),

		sound.MenuMove:   layers(parsePhrase(b.tap, 0.16, 0.03, "D5")),
		sound.MenuSelect: layers(parsePhrase(b.pluck, 0.2, 0.05, "C5 G5")),
		sound.MenuBack:   layers(parsePhrase(b.pluck, 0.18, 0.05, "C5 G4")),
	}
}

// clears returns the line-clear effects: a rising arpeggio with one more note for each line.
func clears(b *instruments) []phrase {
	return []phrase{
		1: parsePhrase(b.bell, 0.26, 0.05, "C5 E5"),
		2: parsePhrase(b.bell, 0.26, 0.05, "C5 E5 G5"),
		3: parsePhrase(b.bell, 0.26, 0.05, "C5 E5 G5 C6 -"),
		4: slices.Concat(
			parsePhrase(b.bell, 0.26, 0.05, "C5 E5 G5 C6 E6 - - -"),
			parsePhrase(b.horn, 0.12, 0.05, "G4 -  -  -  C5 - - -"),
			parsePhrase(b.kick, 0.35, 0.1, "C2"),
			parsePhrase(b.whoosh, 0.3, 0.2, "C8"),
		),
	}
}

// spins returns the spin effects: an upward slide, then one plucked note for each line.
func spins(b *instruments) []phrase {
	swoop := parsePhrase(b.swoop, 0.24, 0.09, "A4")
	return []phrase{
		0: swoop,
		1: slices.Concat(swoop, parsePhrase(b.pluck, 0.26, 0.055, ". . E5 -")),
		2: slices.Concat(swoop, parsePhrase(b.pluck, 0.26, 0.055, ". . E5 A5 -")),
		3: slices.Concat(swoop, parsePhrase(b.pluck, 0.26, 0.055, ". . E5 A5 C6 - -")),
		4: slices.Concat(swoop, parsePhrase(b.pluck, 0.26, 0.055, ". . E5 A5 C6 E6 - - -")),
	}
}

// combos returns one note for each combo count, rising up a scale that stops before it turns shrill. Each note
// is delayed so that the line-clear effect does not mask it.
func combos(b *instruments) []phrase {
	const scale = "G4 A4 B4 C5 D5 E5 F5 G5 A5 B5 C6 D6 E6 F6 G6 A6 B6 C7"
	phrases := []phrase{0: nil}
	for name := range strings.FieldsSeq(scale) {
		// Higher notes seem louder.
		gain := 0.26 - 0.006*float32(len(phrases))
		phrases = append(phrases, parsePhrase(b.bell, gain, 0.07, ". . "+name+" -"))
	}
	return phrases
}

package synth

// drift is a slow waltz in C major, on seventh chords.
func drift(b *instruments) score {
	groove := func(bass, arpeggio, kick, brush string) []track {
		return []track{
			pattern(b.bass, 0.15, "E2", bass), pattern(b.pluck, 0.08, "G3", arpeggio),
			pattern(b.kick, 0.17, "A1", kick), pattern(b.brush, 0.2, "A8", brush),
		}
	}
	still := groove(
		"1 - - - | - - - - | - - . .",
		"1 - 5 - | 7 - 8 - | 5 - 3 -",
		"x . . . | . . . . | . . . .",
		". . . . | . . . . | x . . .",
	)
	swaying := groove(
		"1 - - - | - - - . | 5 - - .",
		". . 5 - | 7 - . . | 3 - 5 -",
		"X . . . | . . . . | . . . .",
		". . . . | X . . . | x . . .",
	)
	flowing := groove(
		"1 - - - | - . 5 - | 8 - 5 .",
		"1 - 3 - | 5 - 7 - | 8 - 5 -",
		"X . . . | . . x . | . . . .",
		". . x . | X . . . | X . x .",
	)

	opening := newSection("Fmaj7 Cmaj7 Fmaj7 G", still, melody(b.bell, 0.17, `
		.  .  .  .  E5 -  | G5 -  -  -  -  -  | .  .  .  .  C5 -  | D5 -  -  -  .  .  |`))
	question := newSection("Fmaj7 G Em7 Am7  Dm7 G Cmaj7 Cmaj7", swaying, melody(b.flute, 0.17, `
		A4 -  C5 -  E5 -  | D5 -  -  -  B4 -  | G4 -  B4 -  D5 E5 | C5 -  -  -  -  .  |
		F5 -  -  E5 D5 -  | B4 -  D5 -  G5 -  | E5 -  -  -  -  -  | -  -  .  .  G4 -  |`))
	answer := newSection("Fmaj7 G Em7 Am7  Dm7 G7 Fmaj7 C", swaying, melody(b.flute, 0.17, `
		A4 -  C5 -  E5 -  | G5 -  -  -  D5 -  | E5 -  G5 -  B5 A5 | G5 -  -  -  E5 -  |
		F5 -  -  E5 D5 C5 | B4 -  D5 -  F5 -  | E5 -  -  D5 C5 -  | C5 -  -  -  .  .  |`))
	refrain := newSection("Am7 Em7 Fmaj7 Cmaj7  Dm7 Am7 Fmaj7 G", flowing, melody(b.flute, 0.17, `
		A5 -  -  G5 E5 -  | G5 -  -  E5 B4 -  | C5 D5 E5 -  A5 -  | G5 -  -  -  -  .  |
		F5 -  -  E5 D5 -  | E5 -  -  D5 C5 -  | A4 B4 C5 -  E5 -  | D5 -  -  -  .  .  |`))
	descant := melody(b.bell, 0.09, `
		C6 -  -  -  -  -  | B5 -  -  -  -  -  | A5 -  -  -  C6 -  | .  .  E6 D6 B5 -  |
		A5 -  -  -  -  -  | C6 -  -  -  G5 -  | F5 -  -  -  A5 -  | .  .  B5 A5 G5 -  |`)
	interlude := newSection("Dm7 Em7 Fmaj7 G  Dm7 Em7 Fmaj7 G7", still, melody(b.bell, 0.19, `
		F4 -  -  -  A4 -  | G4 -  -  -  B4 -  | A4 -  -  -  C5 -  | B4 -  -  -  -  -  |
		A4 -  -  -  D5 -  | B4 -  -  -  E5 -  | C5 -  -  -  F5 -  | D5 -  -  -  B4 -  |`))

	return score{
		slowest: 84, fastest: 112, beatsInBar: 3,
		sections: []section{
			opening, question, answer, refrain, interlude, question.on(b.bell), refrain.with(descant), answer,
		},
		calm: pad(b.pad, 0.036, "357", 3),
		danger: []track{
			pattern(b.tremolo, 0.09, "E4", "5 8 5 8 | 5 8 5 8 | 5 8 7 8"),
			pattern(b.thud, 0.18, "D2", "   X x . . | X x . . | X x . ."),
		},
	}
}

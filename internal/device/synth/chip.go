package synth

// chip is a march in C major for the voices of an early console: two pulse waves, a triangle and noise.
// Like such a chip, it has no pad, and spells its chords out as quick arpeggios.
func chip(b *instruments) score {
	groove := func(bass, kick, noise string) []track {
		return []track{
			pattern(b.triangle, 0.18, "G2", bass),
			pattern(b.chipKick, 0.18, "C2", kick),
			pattern(b.chipNoise, 0.3, "C9", noise),
		}
	}
	marching := groove(
		"1 - . . | 5 - . . | 1 - . . | 5 . 8 .",
		"X . . . | . . . . | X . . . | . . . .",
		". . x . | X - . . | . . x . | X - . x",
	)
	galloping := groove(
		"1 . 1 1 | 8 . 1 1 | 1 . 1 1 | 8 . 5 .",
		"X . . . | . . . . | x . x . | . . . .",
		". . x x | X - . . | . . . x | X - x .",
	)
	walking := groove(
		"1 - - . | 3 - - . | 5 - - . | 3 - - .",
		"X . . . | . . . . | . . . . | . . . .",
		". . . . | x . . . | X - . . | x . x .",
	)

	fanfare := newSection("C F G G", marching, melody(b.pulse, 0.1, `
		G4 C5 E5 G5 -  .  E5 G5 | A5 -  .  F5 A5 -  C6 -  | B5 -  G5 -  D5 -  G5 -  | G4 .  G4 .  G4 A4 B4 .  |`))
	question := newSection("C G Am Em  F C Dm G", marching, melody(b.pulse, 0.1, `
		C5 E5 G5 .  G5 A5 G5 E5 | D5 .  G5 .  B4 C5 D5 .  | C5 E5 A5 .  A5 B5 A5 E5 | G5 -  -  E5 B4 -  .  .  |
		A4 C5 F5 .  F5 G5 A5 F5 | G5 .  E5 .  C5 D5 E5 .  | F5 E5 D5 .  A4 .  D5 E5 | D5 -  -  -  G4 A4 B4 .  |`))
	answer := newSection("C G Am Em  F G C C", marching, melody(b.pulse, 0.1, `
		C5 E5 G5 .  G5 A5 G5 E5 | D5 .  G5 .  B4 C5 D5 .  | C5 E5 A5 .  A5 B5 C6 A5 | B5 -  -  G5 E5 -  .  .  |
		A5 G5 F5 .  C6 .  A5 F5 | G5 F5 D5 .  B5 .  G5 D5 | C6 -  G5 E5 G5 -  E5 D5 | C5 -  -  -  .  .  .  .  |`))
	minor := newSection("Am Am F G  Am Am Dm E", galloping, melody(b.square, 0.11, `
		A4 -  -  E5 -  -  A5 -  | E5 D5 C5 B4 C5 -  A4 -  | F4 -  -  C5 -  -  F5 -  | D5 C5 B4 A4 B4 -  G4 -  |
		A4 -  -  E5 -  -  A5 -  | C6 B5 A5 G5 A5 -  E5 -  | F5 -  A5 -  D6 -  A5 F5 | G#5 - -  -  E5 -  .  .  |`))
	trio := newSection("F G Em Am  Dm G G# A#", walking, melody(b.square, 0.11, `
		A5 -  -  -  -  G5 F5 -  | G5 -  -  -  D5 -  -  .  | G5 -  -  -  -  F5 E5 -  | E5 -  -  -  A4 -  -  .  |
		D5 -  F5 -  A5 -  F5 -  | G5 -  B5 -  D6 -  B5 -  | C6 -  -  G#5 - -  D#5 - | D6 -  -  A#5 - -  F5 -  |`))

	return score{
		slowest: 132, fastest: 168, beatsInBar: 4,
		sections: []section{
			fanfare, question, answer, minor, trio.echoed(),
			question.on(b.square), minor.on(b.pulse), trio.on(b.pulse).echoed(), answer.echoed(),
		},
		calm: []track{pattern(b.blip, 0.06, "G3", "1 3 5 8 | 1 3 5 8 | 1 3 5 8 | 5 3 5 3")},
		danger: []track{
			pattern(b.blip, 0.07, "C5", "  8 1 8 1 | 8 1 8 1 | 8 5 8 5 | 8 5 8 5"),
			pattern(b.chipKick, 0.12, "G2", ". . x x | . . x . | . x . x | . . X x"),
		},
	}
}

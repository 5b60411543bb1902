package synth

// theme is the game's own tune, in A minor.
func theme(b *instruments) score {
	groove := func(bass, arpeggio, kick, snare, hat string) []track {
		return append(drums(b, kick, snare, hat),
			pattern(b.bass, 0.16, "E2", bass), pattern(b.pluck, 0.075, "E3", arpeggio))
	}
	calm := groove(
		"1 - - - | - - - . | 5 - - - | - - . .",
		"1 - 5 - | 8 - 5 - | 3 - 5 - | 8 - 5 -",
		"X . . . | . . . . | . . x . | . . . .",
		". . . . | . . . . | . . . . | x . . .",
		". . x . | . . x . | . . x . | . . x .",
	)
	walking := groove(
		"1 - - . | . . 1 . | 5 - - . | 1 . 8 .",
		". . 5 - | . . 8 - | . . 5 - | 3 - 5 -",
		"X . . . | . . x . | X . . . | . . . .",
		". . . . | X . . . | . . . . | X . . .",
		"x . X . | x . X . | x . X . | x . X .",
	)
	driving := groove(
		"1 - 8 . | 1 - 8 . | 1 - 8 . | 5 - 8 .",
		"1 3 5 8 | . 5 3 5 | 1 3 5 8 | . 5 8 5",
		"X . . . | x . . . | X . . . | x . . .",
		". . . . | X . . . | . . . . | X . . x",
		"x . X . | x . X x | x . X . | x . X .",
	)

	opening := newSection("Am F C E", calm, melody(b.bell, 0.2, `
		.  .  .  .  .  .  .  .  | .  .  .  .  .  .  .  .  | .  .  .  .  .  .  .  .  | .  .  .  .  G#4 - B4 -  |`))
	question := newSection("Am F C G  Am F Dm E", walking, melody(b.lead, 0.2, `
		E5 -  -  A4 C5 -  E5 -  | F5 -  -  E5 C5 -  A4 -  | G4 -  C5 D5 E5 -  G5 -  | D5 -  -  -  -  -  .  .  |
		E5 -  -  A4 C5 -  E5 -  | A5 -  -  G5 F5 -  C5 -  | D5 -  F5 E5 D5 -  A4 -  | B4 -  -  -  G#4 - .  .  |`))
	answer := newSection("Am F C G  Dm Am E Am", walking, melody(b.lead, 0.2, `
		E5 -  -  A4 C5 -  E5 -  | F5 -  -  E5 C5 -  A4 -  | G4 -  C5 D5 E5 -  G5 -  | D5 -  -  B4 D5 -  G5 -  |
		F5 -  -  E5 D5 -  F5 -  | E5 -  -  D5 C5 -  A4 -  | B4 -  E5 D5 B4 -  G#4 - | A4 -  -  -  -  -  .  .  |`))
	chorus := newSection("F G Em Am  Dm G C E", driving, melody(b.lead, 0.2, `
		A5 -  A5 G5 A5 -  C6 -  | B5 -  -  A5 G5 -  D5 -  | G5 -  G5 E5 G5 -  B5 -  | A5 -  -  G5 E5 -  C5 -  |
		F5 -  F5 E5 F5 -  A5 -  | G5 -  -  F5 D5 -  B4 -  | C5 -  E5 -  G5 -  E5 D5 | E5 -  -  -  -  -  .  .  |`))
	bridge := newSection("Dm G C F  Dm Am E E", calm, melody(b.bell, 0.2, `
		A4 -  -  -  D5 -  F5 -  | G5 -  -  -  D5 -  -  -  | G4 -  -  -  C5 -  E5 -  | F5 -  -  -  C5 -  -  -  |
		F4 -  -  -  A4 -  D5 -  | E5 -  -  -  C5 -  A4 -  | B4 -  -  -  E5 -  -  -  | G#4 - -  A4 B4 -  -  D5 |`))

	return score{
		slowest: 112, fastest: 160, beatsInBar: 4,
		sections: []section{opening, question, answer, chorus, answer.on(b.bell), bridge, question, chorus},
		calm:     pad(b.pad, 0.033, "135", 4),
		danger: []track{
			pattern(b.tremolo, 0.085, "E4", ". 8 5 8 | . 8 5 8 | . 8 5 8 | . 8 3 5"),
			pattern(b.thud, 0.11, "D2", "    . . x X | . . . . | . . x X | . x . ."),
		},
	}
}

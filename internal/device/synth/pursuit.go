package synth

// pursuit is a fast piece in D Dorian, with a syncopated lead over a running bass.
func pursuit(b *instruments) score {
	groove := func(bass, stabs, kick, snare, hat string) []track {
		return append(drums(b, kick, snare, hat),
			pattern(b.bass, 0.14, "C2", bass), pattern(b.tremolo, 0.075, "A3", stabs))
	}
	running := groove(
		"1 . 1 1 | . 1 8 . | 1 . 1 1 | . 5 8 .",
		". . . . | . . 5 . | . . . 8 | . . 5 .",
		"X . . . | . . x . | . . X . | . . . .",
		". . . . | X . . . | . . . . | X . . .",
		". . X . | . . x . | . . X . | . . x x",
	)
	rising := groove(
		"1 - . 1 | - . 1 . | 1 - . 1 | - . 5 .",
		"1 . 3 . | 5 . 8 . | 1 . 3 . | 5 . 8 .",
		"X . . x | . . X . | X . . x | . . X .",
		". . . . | x . . . | . . . . | X . x x",
		". . x . | . . x . | . . x . | . . . .",
	)
	racing := groove(
		". . 1 8 | . . 1 8 | . . 1 8 | . 5 1 8",
		". . 5 8 | . 5 8 . | . 3 5 8 | . 5 3 .",
		"X . . . | X . . . | X . . . | X . . .",
		". . . . | X . . . | . . . . | X . . .",
		". . X . | . . X . | . . X . | . . X x",
	)
	halfTime := groove(
		"1 - - - | - - . 1 | 1 - - - | - . 5 .",
		"1 . . 5 | . . 8 . | . 5 . . | 3 . 5 .",
		"X . . . | . . . x | . . . . | . . . .",
		". . . . | . . . . | X . . . | . . . .",
		"x . . . | x . . . | x . . . | x . x .",
	)

	opening := newSection("Dm Dm C G", running, melody(b.saw, 0.11, `
		.  .  .  .  .  .  .  .  | .  .  .  .  .  .  .  .  | .  .  .  .  .  .  .  .  | .  .  .  .  G4 A4 B4 C5 |`))
	question := newSection("Dm Dm C G  Dm Dm F G", running, melody(b.saw, 0.11, `
		D5 .  D5 F5 -  D5 A5 -  | .  G5 F5 E5 D5 -  A4 -  | C5 .  C5 E5 -  C5 G5 -  | .  A5 G5 F5 D5 -  B4 -  |
		D5 .  D5 F5 -  D5 A5 -  | .  C6 A5 G5 F5 -  A5 -  | C6 -  -  A5 -  -  F5 -  | G5 -  -  D5 -  -  .  .  |`))
	answer := newSection("Dm Dm C G  F G Am Am", running, melody(b.saw, 0.11, `
		D5 .  D5 F5 -  D5 A5 -  | .  G5 F5 E5 D5 -  A4 -  | C5 .  C5 E5 -  C5 G5 -  | .  A5 G5 F5 D5 -  B4 -  |
		A5 -  -  F5 -  -  C5 -  | B4 -  D5 -  G5 -  B5 -  | A5 -  -  -  -  -  E5 G5 | A5 -  -  -  .  .  .  .  |`))
	climb := newSection("F G Am Em  F G A A", rising, melody(b.horn, 0.13, `
		A4 -  -  C5 -  -  F5 -  | B4 -  -  D5 -  -  G5 -  | C5 -  -  E5 -  -  A5 -  | G5 -  -  E5 -  -  B4 -  |
		C5 -  -  F5 -  -  A5 -  | D5 -  -  G5 -  -  B5 -  | A5 -  E5 -  C#5 - E5 -  | A5 .  A5 .  A5 -  .  .  |`))
	chorus := newSection("Dm F C G  Dm F G A", racing, melody(b.saw, 0.11, `
		A5 -  -  F5 -  -  D5 E5 | F5 -  A5 -  C6 -  A5 -  | G5 -  -  E5 -  -  C5 E5 | D5 -  G5 -  B5 -  G5 -  |
		A5 -  -  F5 -  -  D5 E5 | F5 -  A5 -  C6 -  -  -  | D6 -  -  B5 -  -  G5 -  | A5 -  -  -  -  -  .  .  |`))
	harmony := melody(b.lead, 0.05, `
		F5 -  -  D5 -  -  A4 -  | C5 -  F5 -  A5 -  F5 -  | E5 -  -  C5 -  -  G4 -  | B4 -  D5 -  G5 -  D5 -  |
		F5 -  -  D5 -  -  A4 -  | C5 -  F5 -  A5 -  -  -  | B5 -  -  G5 -  -  D5 -  | E5 -  -  -  -  -  .  .  |`)
	breakdown := newSection("Dm Am G G  F C Em Am", halfTime, melody(b.bell, 0.2, `
		D5 -  -  -  -  -  F5 -  | E5 -  -  -  -  -  C5 -  | B4 -  -  C5 D5 -  -  -  | .  .  .  .  G4 -  B4 -  |
		C5 -  -  -  -  -  A5 -  | G5 -  -  -  -  -  E5 -  | G5 -  -  F5 E5 -  B4 -  | A4 -  -  -  -  -  .  .  |`))

	return score{
		slowest: 138, fastest: 172, beatsInBar: 4,
		sections: []section{
			opening, question, answer, climb, chorus, breakdown, answer.on(b.lead), climb, chorus.with(harmony),
		},
		calm: pad(b.pad, 0.033, "135", 4),
		danger: []track{
			pattern(b.tremolo, 0.085, "A4", ". 8 5 8 | . 5 8 8 | . 8 8 5 | . 5 8 5"),
			pattern(b.thud, 0.11, "G2", "    . x . . | . x . x | . x . . | . x X x"),
		},
	}
}

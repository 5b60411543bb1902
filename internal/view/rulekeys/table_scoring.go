package rulekeys

// This file has the finer keys of what a clear earns.

func scoringRows() []Row {
	return []Row{
		{
			Key: "scoring.system", Label: "Scoring", Help: "The points on this page, or the arcade formula.",
			choices: []choice{{"table", "By the table"}, {"arcade", "Arcade"}},
		},
		{
			Key: "scoring.times", Label: "Multiplied by", when: is("scoring.system", "table"),
			Help: "What the points for a clear are multiplied by.",
			choices: []choice{
				{"level", "The level"}, {"new-level-plus-one", "The new level + 1"}, {"one", "Nothing"},
			},
		},
		{
			Key: "scoring.clear", Label: "Points for clears", unit: numberList, when: is("scoring.system", "table"),
			Help: "For 0, 1, 2, 3 and 4 lines.",
		},
		{Key: "scoring.spins", Label: "T-spins", Help: "Spins count, for points and for attacks."},
		{
			Key: "scoring.mini_spin", Label: "Points for mini spins", unit: numberList,
			when: is("scoring.spins", "true"), Help: "For 0, 1 and 2 lines.",
		},
		{
			Key: "scoring.spin", Label: "Points for T-spins", unit: numberList, when: is("scoring.spins", "true"),
			Help: "For 0, 1, 2 and 3 lines.",
		},
		{
			Key: "scoring.last_kick_from_flat", Label: "Strict last kick", when: is("scoring.spins", "true"),
			Help: "The last kick makes a full T-spin only if the T lay flat.",
		},
		{
			Key: "scoring.perfect", Label: "Points for perfect clears", unit: numberList,
			when: is("scoring.system", "table"), Help: "For 0, 1, 2, 3 and 4 lines.",
		},
		{
			Key: "scoring.perfect_back_to_back", Label: "Back-to-back perfect quad",
			when: is("scoring.system", "table"), steps: pointSteps(),
			Help: "Its points, in place of those for a perfect clear.",
		},
		{
			Key: "scoring.perfect_is_difficult", Label: "Perfect clears are difficult",
			Help: "They count towards back-to-back.",
		},
		{
			Key: "scoring.back_to_back", Label: "Back-to-back points", unit: percent,
			steps: []float64{100, 125, 150, 175, 200, 300, 500}, Help: "At 100%, there is no back-to-back.",
		},
		{
			Key: "scoring.combo", Label: "Points for combos", when: is("scoring.system", "table"), steps: pointSteps(),
			Help: "Added for each earlier clear in a combo.",
		},
		{
			Key: "scoring.soft_drop", Label: "Points for soft drop", steps: []float64{0, 1, 2, 3, 5, 10, 20},
			Help: "For each row.",
		},
		{
			Key: "scoring.hard_drop", Label: "Points for hard drop", steps: []float64{0, 1, 2, 3, 5, 10, 20},
			Help: "For each row.",
		},
		{
			Key: "scoring.soft_drop_at_lock", Label: "Only the last soft drop",
			Help: "Only the unbroken soft drop that locks the piece scores.",
		},
		{
			Key: "scoring.soft_drop_steps", Label: "Count its steps", when: is("scoring.soft_drop_at_lock", "true"),
			Help: "That soft drop scores by its steps, less one, and not by rows.",
		},
		{
			Key: "grades.ladder", Label: "Grades", unit: numberList,
			Help: `Each grade and the score that earns it, as in ["S1", 16000].`,
		},
		{
			Key: "grades.master", Label: "Highest grade", unit: freeText,
			Help: "The grade for passing every checkpoint.",
		},
		{
			Key: "grades.checkpoints", Label: "Checkpoints", unit: numberList,
			Help: "Each is a level, a score and seconds, as in [300, 12000, 255].",
		},
	}
}

func attackRows() []Row {
	return []Row{
		{Key: "attack.clear", Label: "Rows for clears", unit: numberList, Help: "For 0, 1, 2, 3 and 4 lines."},
		{
			Key: "attack.mini_spin", Label: "Rows for mini spins", unit: numberList, when: is("scoring.spins", "true"),
			Help: "For 0, 1 and 2 lines.",
		},
		{
			Key: "attack.spin", Label: "Rows for T-spins", unit: numberList, when: is("scoring.spins", "true"),
			Help: "For 0, 1, 2 and 3 lines.",
		},
		{
			Key: "attack.back_to_back", Label: "Back-to-back adds", unit: rowCount, zero: "None",
			Help: "Added to a difficult clear that follows another.",
		},
		{
			Key: "attack.back_to_back_levels", Label: "Back-to-back grows",
			Help: "It adds one row more from a count of 3, 8, 24 and so on.",
		},
		{
			Key: "attack.surge_from", Label: "Surge from", zero: "Never", steps: []float64{0, 2, 3, 4, 5, 6, 8, 10},
			Help: "Breaking a back-to-back this long sends its count in rows.",
		},
		{
			Key: "attack.combo", Label: "Rows for combos", unit: numberList,
			Help: "Added for each clear of a combo. The last number lasts.",
		},
		{
			Key: "attack.combo_percent", Label: "Combos multiply by", unit: percent,
			steps: []float64{0, 10, 25, 50, 75, 100},
			Help:  "The share of a clear's rows added for each earlier clear.",
		},
		{
			Key: "attack.combo_least", Label: "Fewest rows in a combo", unit: numberList,
			Help: "By the number of earlier clears in the combo.",
		},
		{
			Key: "attack.perfect", Label: "Rows for a perfect clear", unit: rowCount, zero: "None",
			Help: "Sent for emptying the field.",
		},
		{
			Key: "attack.perfect_adds", Label: "Perfect clears add",
			Help: "Their rows are added to the clear's own, and do not replace them.",
		},
		{
			Key: "attack.garbage_bonus", Label: "Bonus for digging", unit: rowCount, zero: "None",
			Help: "Added when a quad or a spin clears garbage.",
		},
		{
			Key: "garbage.opponent", Label: "Opponent's name", unit: freeText,
			when: both(alone, is("garbage.source", "replay")), Help: "The name of the replay's player.",
		},
		{
			Key: "garbage.replay_ms", Label: "Attacks repeat after", unit: millis, zero: "The last one",
			when:  both(alone, is("garbage.source", "replay")),
			steps: []float64{0, 30000, 60000, 120000, 180000, 300000, 600000},
			Help:  "When the replay's attacks start again.",
		},
	}
}

func versusRows() []Row {
	return []Row{
		{
			Key: "versus.cross_cancel", Label: "Attacks cross", when: inMatch,
			Help: "Attacks made at the same moment cancel each other.",
		},
		{
			Key: "versus.opening_pieces", Label: "Opening pieces", zero: "None", when: inMatch,
			steps: []float64{0, 7, 14, 21, 28, 50}, Help: "For this many pieces, an attack can cancel double.",
		},
		{
			Key: "versus.gravity_after", Label: "Speed rises after", unit: seconds,
			when: both(inMatch, isNot("versus.gravity", "0")), steps: matchSteps(),
			Help: "When the speed of a match starts to rise.",
		},
		{
			Key: "versus.gravity_rise", Label: "Speed rises by", unit: milliRows, zero: "None",
			when: both(inMatch, isNot("versus.gravity", "0")), steps: []float64{0, 10, 25, 50, 100, 200, 500, 1000},
			Help: "What the speed then gains each second.",
		},
		{
			Key: "versus.attack_after", Label: "Attacks grow after", unit: seconds, when: inMatch, steps: matchSteps(),
			Help: "When attacks start to grow.",
		},
		{
			Key: "versus.attack_rise", Label: "Attacks grow by", unit: permille, zero: "None", when: inMatch,
			steps: []float64{0, 2, 4, 8, 10, 20, 50}, Help: "What an attack then gains each second.",
		},
		{
			Key: "versus.lock_out", Label: "Top out by locking", when: inMatch,
			Help: "Locking too high loses a round too.",
		},
		{
			Key: "versus.lift_after_clear", Label: "Lift after a clear", when: inMatch,
			Help: "A piece with no room to enter is lifted until it fits.",
		},
	}
}

package rulekeys

// This file has the finer keys of how pieces enter, move and fall.

func generalRows() []Row {
	return []Row{
		{
			Key: "name", Label: "Full name", unit: freeText,
			Help: "Shown with the summary. Menus go by the file's name.",
		},
		{Key: "description", Label: "Summary", unit: freeText, Help: "One line about these rules."},
		{
			Key: "tick_rate", Label: "Ticks a second", unit: hertz, steps: []float64{30, 50, 60, 120, 240, 1000},
			Help: "Most delays are counted in ticks, so this changes their lengths too.",
		},
		{
			Key: "field.starting_garbage", Label: "Most starting garbage", unit: rowCount, zero: "None", when: alone,
			Help: "The most rows that Marathon and Zen offer to start on.",
		},
		{Key: "top_out.blocked_entry", Label: "Top out on entry", Help: "Entering on the stack ends the game."},
		{
			Key: "top_out.clear_saves", Label: "A clear saves you",
			Help: "A piece that locks too high is spared if it clears a line.",
		},
		{Key: "look.curtain", Label: "Closing curtain", Help: "A curtain of blocks closes the game."},
	}
}

func entryRows() []Row {
	return []Row{
		{
			Key: "pieces.ghost_below_level", Label: "Ghost ends at level", zero: "Never",
			when: is("pieces.ghost", "true"), steps: []float64{0, 2, 5, 10, 15, 20, 50, 100, 200, 500},
			Help: "From this level on, there is no ghost.",
		},
		{
			Key: "rotation.symmetric_i", Label: "Symmetric I", when: is("rotation.system", "srs"),
			Help: "The I kicks alike to the left and to the right.",
		},
		{
			Key: "entry.row", Label: "Entry row", Help: "How high a piece enters.",
			choices: []choice{
				{"above", "Above the field"}, {"top", "In the top row"}, {"pivot", "Pivot in the top row"},
			},
		},
		{
			Key: "entry.extra_rows", Label: "Enter higher by", unit: rowCount, zero: "None",
			when: is("entry.row", "above"), Help: "Extra rows of height, if there is room above.",
		},
		{
			Key: "entry.held_turn", Label: "Always turn on entry",
			Help: "A held turn button turns each piece as it enters.",
		},
		{
			Key: "delays.first_piece", Label: "First piece hangs for", unit: ticks, zero: "None", steps: delaySteps(),
			Help: "Soft drop ends the wait.",
		},
		{
			Key: "delays.first_piece_builds", Label: "Gravity builds meanwhile",
			Help: "The first piece falls as soon as its wait ends.",
		},
		{
			Key: "delays.clear_beat", Label: "Beat of clears", unit: tickCount,
			Help: "The pause after a clear runs on to a multiple of this.",
		},
		{
			Key: "delays.entry_by", Label: "Pause goes by",
			Help:    "Which row of the last piece decides the pause before the next.",
			choices: []choice{{"lowest-cell", "Its lowest cell"}, {"pivot", "Its pivot"}},
		},
		{
			Key: "delays.entry_before_beat", Label: "Pause before the beat",
			Help: "What a high row adds to the pause passes before the beat.",
		},
	}
}

func movingRows() []Row {
	return []Row{
		{
			Key: "buttons.act", Label: "Presses act",
			Help: "At once, or on the next tick with the shift or the turn first.",
			choices: []choice{
				{"at-once", "At once"}, {"shift-then-turn", "Shift, then turn"},
				{"turn-then-shift", "Turn, then shift"},
			},
		},
		{Key: "shift.own_timing", Label: "Fixed DAS and ARR", Help: "The rules' timing replaces each player's own."},
		{
			Key: "shift.das", Label: "DAS", unit: ticks, when: is("shift.own_timing", "true"),
			steps: []float64{0, 50, 67, 83, 100, 117, 133, 150, 167, 200, 233, 267, 300, 400},
			Help:  "The wait before a held direction repeats.",
		},
		{
			Key: "shift.arr", Label: "ARR", unit: ticks, zero: "Instant", when: is("shift.own_timing", "true"),
			steps: []float64{0, 17, 33, 50, 67, 83, 100, 150, 200}, Help: "The time between repeats.",
		},
		{Key: "shift.wall_charge", Label: "Walls charge DAS", Help: "A blocked shift charges the repeat fully."},
		{
			Key: "shift.charge_in_delays", Label: "DAS charges in pauses",
			Help:    "In which pauses a held direction charges.",
			choices: []choice{{"always", "In all of them"}, {"entry", "Between pieces"}, {"never", "Never"}},
		},
		{
			Key: "shift.entry_margins", Label: "Ticks with no charge", unit: numberList,
			Help: "How many at the start and at the end of the pause between pieces.",
		},
		{
			Key: "shift.stops_for_soft_drop", Label: "Soft drop stops shifts",
			Help: "A piece cannot shift while soft drop is held.",
		},
		{
			Key: "drop.hard", Label: "Hard-drop button", Help: "What that button does.",
			choices: []choice{{"drop", "Drops"}, {"turn", "Turns"}, {"none", "Does nothing"}},
		},
		{
			Key: "drop.soft_interval", Label: "Soft drop, for a row", unit: ticks, zero: "The player's own",
			steps: []float64{0, 10, 17, 33, 50, 67, 100, 200}, Help: "A fixed speed for soft drop.",
		},
		{
			Key: "drop.soft_delay", Label: "Soft drop starts after", unit: ticks, zero: "None",
			when: isNot("drop.soft_interval", "0"), steps: []float64{0, 17, 33, 50, 100, 200},
			Help: "An extra wait before the first row.",
		},
		{
			Key: "drop.soft_steady", Label: "Steady soft drop", when: isNot("drop.soft_interval", "0"),
			Help: "A step by gravity does not restart its timer.",
		},
		{
			Key: "drop.soft_anew", Label: "Soft drop for each piece",
			Help: "It must be pressed again for the next piece.",
		},
		{Key: "drop.soft_locks", Label: "Soft drop locks", Help: "It locks a piece on the ground at once."},
		{
			Key: "drop.shift_cancels_soft", Label: "Shifts end soft drop",
			Help: "A held direction ends it until it is pressed again.",
		},
	}
}

func fallingRows() []Row {
	return []Row{
		{
			Key: "gravity.unit", Label: "Unit of the speeds", Help: "What the numbers in the list of speeds mean.",
			choices: []choice{
				{"us-per-row", "Microseconds a row"}, {"ms-per-row", "Milliseconds a row"},
				{"ticks-per-row", "Ticks a row"}, {"256ths-per-tick", "256ths of a row a tick"},
			},
		},
		{
			Key: "gravity.cycle", Label: "Speeds repeat after", zero: "Never",
			steps: []float64{0, 2, 3, 5, 10, 15, 20, 30}, Help: "The speeds start again after this many levels.",
		},
		{
			Key: "gravity.builds_at_rest", Label: "Gravity builds at rest",
			Help: "A piece that slides off a ledge may fall at once.",
		},
		{Key: "gravity.on_entry", Label: "Gravity on entry", Help: "Gravity acts on the tick that a piece enters."},
		{
			Key: "lock.rule", Label: "Lock delay restarts",
			Help: "With no delay, a piece locks when a step down is blocked.",
			choices: []choice{
				{"move-reset", "On any move"}, {"step-reset", "On a step down"}, {"blocked", "No delay"},
			},
		},
		{
			Key: "lock.counts_landing", Label: "Landing counts", when: isNot("lock.rule", "blocked"),
			Help: "The tick of landing is the first of the lock delay.",
		},
		{Key: "levels.first", Label: "First level", Help: "The number that the levels count from."},
		{
			Key: "levels.head_start", Label: "After a higher start", when: alone,
			Help: "How soon the level rises when a game starts above the first.",
			choices: []choice{
				{"wait", "Wait to catch up"}, {"wait-partly", "Wait part of the way"}, {"add", "Rise as usual"},
			},
		},
		{
			Key: "levels.highest_start", Label: "Highest start", when: alone,
			steps: []float64{0, 1, 5, 10, 15, 20, 30, 100, 500, 900},
			Help:  "The highest level that Marathon and Zen offer to start on.",
		},
		{
			Key: "levels.final", Label: "Final level", zero: "None",
			steps: []float64{0, 2, 5, 10, 15, 20, 30, 50, 100, 300, 500, 999}, Help: "Reaching it completes the game.",
		},
		{
			Key: "levels.marathon_lines", Label: "Lines in Marathon", zero: "Endless", when: alone,
			steps: []float64{0, 50, 100, 150, 200, 300, 500, 1000},
			Help:  "Where Marathon usually ends under these rules.",
		},
		{
			Key: "levels.fixed_in_races", Label: "One level in races", when: alone,
			Help: "A race against the clock stays at its starting level.",
		},
	}
}

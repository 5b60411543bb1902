package rulekeys

// This file has the keys that players care about first, a function for each page.

func goalRows() []Row {
	return []Row{
		{
			Key: "goal.count", Label: "Goal", when: alone, Help: "What the game counts.",
			choices: []choice{
				{"endless", "Endless"}, {"lines", "Lines"}, {"time", "Score in a time"}, {"dug", "Rows dug"},
				{"score", "Score"}, {"pieces", "Pieces placed"}, {"sent", "Rows sent"},
				{"t-spin-doubles", "T-spin doubles"}, {"spins", "Spin clears"}, {"quads", "Quads"},
				{"perfect-clears", "Perfect clears"}, {"combo", "Longest combo"},
				{"back-to-back", "Longest back-to-back"}, {"survival", "Time survived"},
			},
		},
		{
			Key: "goal.target", Label: "Target", zero: "No end", when: both(alone, isNot("goal.count", "endless")),
			steps: []float64{0, 1, 2, 3, 5, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000},
			Help:  "Reach this to win. With no end, go as far as you can.",
		},
		{
			Key: "goal.time_limit", Label: "Time limit", unit: seconds, zero: "No limit", when: alone,
			steps: []float64{0, 15, 30, 45, 60, 90, 120, 180, 240, 300, 600, 900, 1800, 3600},
			Help:  "The game ends when the time is up.",
		},
		{
			Key: "goal.piece_limit", Label: "Piece limit", zero: "No limit", when: alone,
			steps: []float64{0, 10, 20, 30, 50, 75, 100, 150, 200, 300, 500, 1000},
			Help:  "The game ends after this many pieces.",
		},
		{
			Key: "goal.only", Label: "Clears allowed", when: alone, Help: "Any other clear ends the game.",
			choices: []choice{
				{"any", "Any clear"}, {"singles", "Singles only"}, {"quads", "Quads only"}, {"spins", "Spins only"},
				{"t-spin-doubles", "T-spin doubles only"},
			},
		},
		{
			Key: "goal.no_faults", Label: "No finesse faults", when: alone,
			Help: "A piece placed with more presses than it needed ends the game.",
		},
		{Key: "goal.keep_combo", Label: "Keep the combo", when: alone, Help: "Breaking a combo ends the game."},
		{
			Key: "goal.keep_back_to_back", Label: "Keep back-to-back", when: alone,
			Help: "Breaking back-to-back ends the game.",
		},
	}
}

func fieldRows() []Row {
	return []Row{
		{Key: "field.width", Label: "Width", Help: "The columns of the field."},
		{Key: "field.height", Label: "Height", Help: "The rows in view."},
		{
			Key: "field.headroom", Label: "Room above", unit: rowCount,
			Help: "Hidden rows above the field that the stack may use.",
		},
		{
			Key: "top_out.lock", Label: "Top out by locking", Help: "Where a piece must lock to end the game.",
			choices: []choice{
				{"all-above", "Wholly above"}, {"any-above", "Partly above"}, {"top-row", "In the top row"},
				{"never", "Never"},
			},
		},
		{
			Key: "look.style", Label: "Style", Help: "The well's frame, its colours and its backdrop.",
			choices: []choice{
				{"standard", "Standard"}, {"stone", "Stone"}, {"white", "White"}, {"red", "Red"}, {"paper", "Paper"},
				{"woven", "Woven"}, {"pixel", "Pixel"}, {"arcade", "Arcade"},
			},
		},
	}
}

func piecesRows() []Row {
	return []Row{
		{
			Key: "pieces.randomizer", Label: "Dealing", Help: "How the next piece is chosen. A bag holds one of each.",
			choices: []choice{
				{"bag", "Bags of seven"}, {"uniform", "Pure chance"}, {"reroll", "Few repeats"},
				{"history", "Not the last four"}, {"console", "As the console"},
			},
		},
		{Key: "pieces.previews", Label: "Previews", zero: "None", Help: "The coming pieces on show."},
		{Key: "pieces.hold", Label: "Hold", Help: "Lets you put a piece by for later."},
		{Key: "pieces.ghost", Label: "Ghost", Help: "Shows where the piece will land."},
		{
			Key: "rotation.system", Label: "Rotation system", Help: "The shapes, and how they turn.",
			choices: []choice{
				{"srs", "Modern (SRS)"}, {"pivot", "About one cell"}, {"hanging", "Hanging"},
				{"console", "As the console"}, {"arcade", "Arcade"},
			},
		},
		{
			Key: "rotation.kicks", Label: "Wall kicks", when: is("rotation.system", "srs", "arcade"),
			Help: "A blocked turn tries places nearby.",
		},
		{Key: "rotation.half_turn", Label: "Half turn", Help: "One button turns a piece right round."},
		{
			Key: "scoring.all_spins", Label: "Spins for every piece", when: is("scoring.spins", "true"),
			Help: "Any piece that turns into a tight place makes a mini spin.",
		},
	}
}

func speedRows() []Row {
	return []Row{
		{
			Key: "gravity.speeds", Label: "Falling speed", unit: speed, zero: "Instant", when: fallsByLevel,
			steps: []float64{0.1, 0.25, 0.5, 1, 1.5, 2, 3, 4, 5, 7.5, 10, 15, 20, 30, 60, 120, 300, 0},
			Help:  "One steady speed, in rows a second. You can also type a list, with a speed for each level in the unit under More.",
		},
		{
			Key: "versus.gravity", Label: "Speed in a match", unit: milliRows, zero: "By level", when: inMatch,
			steps: []float64{0, 500, 1000, 1200, 2000, 3000, 5000, 10000, 20000, 60000},
			Help:  "Replaces the speeds of the levels.",
		},
		{
			Key: "levels.by", Label: "Level rises with", Help: "What raises the level, and with it the speed.",
			choices: []choice{
				{"lines", "Lines"}, {"points", "Score"}, {"pieces", "Pieces and lines"}, {"never", "Never"},
			},
		},
		{
			Key: "levels.every", Label: "Needed for a level", when: isNot("levels.by", "never"),
			steps: []float64{1, 2, 3, 5, 10, 15, 20, 30, 50, 100, 200, 500, 1000, 2000, 5000, 10000},
			Help:  "How many of those raise the level by one.",
		},
		{
			Key: "lock.delay", Label: "Lock delay", unit: ticks, when: isNot("lock.rule", "blocked"),
			steps: []float64{50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 5000, 10000},
			Help:  "How long a piece rests before it locks.",
		},
		{
			Key: "lock.restarts", Label: "Moves before it locks", zero: "None", when: is("lock.rule", "move-reset"),
			steps: []float64{0, 1, 2, 3, 5, 8, 10, 15, 20, 30, 50, 100, 1000},
			Help:  "How often a move restarts the lock delay.",
		},
		{
			Key: "delays.entry", Label: "Pause between pieces", unit: ticks, zero: "None", steps: delaySteps(),
			Help: "The wait for the next piece. You can also type a list, with the ticks for each row.",
		},
		{
			Key: "delays.clear", Label: "Pause after a clear", unit: ticks, zero: "None", steps: delaySteps(),
			Help: "The extra wait when lines are cleared.",
		},
	}
}

func garbageRows() []Row {
	return []Row{
		{
			Key: "garbage.source", Label: "Comes from", when: alone,
			Help: "Where garbage comes from when you play alone.",
			choices: []choice{
				{"none", "Nowhere"}, {"attacks", "My own attacks"}, {"timer", "A timer"},
				{"replay", "A replay's player"},
			},
		},
		{
			Key: "garbage.share", Label: "Share sent back", unit: percent,
			when:  both(alone, is("garbage.source", "attacks")),
			steps: []float64{10, 25, 50, 75, 100, 125, 150, 200, 300, 400},
			Help:  "How much of each attack that you make comes back at you.",
		},
		{
			Key: "garbage.timer_ms", Label: "Time between spikes", unit: millis,
			when:  both(alone, is("garbage.source", "timer")),
			steps: []float64{500, 1000, 1500, 2000, 3000, 4000, 5000, 7500, 10000, 15000, 20000, 30000, 45000, 60000},
			Help:  "The wait from one spike of garbage to the next.",
		},
		{
			Key: "garbage.timer_rows", Label: "Size of a spike", unit: rowCount,
			when: both(alone, is("garbage.source", "timer")), steps: rowSteps(), Help: "The rows in the first spike.",
		},
		{
			Key: "garbage.timer_growth", Label: "Growth of spikes", unit: centiRows, zero: "None",
			when: both(alone, is("garbage.source", "timer")), steps: []float64{0, 5, 10, 25, 50, 100, 200},
			Help: "How much larger each spike is than the last.",
		},
		{
			Key: "garbage.replay", Label: "Replay", unit: attackList,
			when: both(alone, is("garbage.source", "replay")),
			Help: "Choose a match, and face one player's attacks as they came.",
		},
		{
			Key: "garbage.messiness", Label: "Messiness", unit: percent, when: hasGarbage,
			steps: []float64{0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100},
			Help: "The chance that the hole moves from row to row. " +
				"In rows to dig, and in Survival mode, 0% always moves it.",
		},
		{
			Key: "garbage.hole_width", Label: "Hole width", when: hasGarbage,
			Help: "The empty columns in each row of garbage.",
		},
		{
			Key: "attack.wait_ms", Label: "Delay before it rises", unit: millis, zero: "None", when: isAttacked,
			steps: []float64{0, 100, 250, 333, 500, 750, 1000, 1500, 2000, 3000, 5000, 10000},
			Help:  "The time that you have to answer an attack.",
		},
		{
			Key: "attack.at_once", Label: "Most rows at once", unit: rowCount, when: isAttacked, steps: rowSteps(),
			Help: "The most that rises after one piece.",
		},
		{
			Key: "garbage.cap", Label: "Most rows waiting", unit: rowCount, zero: "No limit", when: isAttacked,
			steps: []float64{0, 2, 4, 6, 8, 10, 12, 16, 20, 30, 40}, Help: "Any more garbage than this is lost.",
		},
		{
			Key: "garbage.cancels", Label: "Clears cancel it", when: isAttacked,
			Help: "Your attacks first cancel the garbage that is waiting.",
		},
	}
}

func twistsRows() []Row {
	return []Row{
		{
			Key: "twists.stack", Label: "Locked pieces", Help: "A hidden stack is shown again at the end.",
			choices: []choice{{"visible", "Stay in sight"}, {"fading", "Fade away"}, {"invisible", "Invisible"}},
		},
		{
			Key: "twists.fade_ms", Label: "Gone after", unit: millis, when: is("twists.stack", "fading"),
			steps: []float64{500, 1000, 1500, 2000, 3000, 4000, 5000, 7500, 10000, 15000, 20000},
			Help:  "How long a locked piece stays in sight.",
		},
		{Key: "twists.big", Label: "Big pieces", Help: "Pieces are twice the size, and move two cells at a time."},
		{Key: "twists.unlimited_hold", Label: "Unlimited hold", Help: "Swap with the hold as often as you like."},
		{Key: "twists.bag_divider", Label: "Bag divider", Help: "A line in the queue shows where each bag ends."},
		{Key: "entry.random_turn", Label: "Random orientation", Help: "Each piece enters any way up."},
		{
			Key: "entry.column", Label: "Pieces enter at", Help: "The column in which a piece enters.",
			choices: []choice{
				{"centre-left", "Left of centre"}, {"centre-right", "Right of centre"}, {"random", "Anywhere"},
			},
		},
	}
}

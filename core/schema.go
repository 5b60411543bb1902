package core

// option is one key of a rule file. Reading, checking and printing a file all
// work from this one list.
type option struct {
	key   string
	value setting
	help  string
}

// later marks the setting of a key that the first release lacked. Text that was stored
// without the key must play as it did, so baseline.toml gives it the first release's behaviour.
type later struct{ setting }

// newer is later for a key that the second release lacked too. A game that uses one needs a newer build.
type newer struct{ setting }

// minor is newer for a key that a match can do without, and that records ignore. See [Rules.Essential].
type minor struct{ setting }

// widened marks a number that the second release took only up to oldHigh.
type widened struct {
	number
	oldHigh int
}

func (o option) isLater() bool {
	switch o.value.(type) {
	case later, newer, minor:
		return true
	default:
		return false
	}
}

// isNewer reports whether the second release lacked the key, or its present value.
func (o option) isNewer() bool {
	switch s := o.value.(type) {
	case newer, minor:
		return true
	case widened:
		return *s.to > s.oldHigh
	default:
		return false
	}
}

func (o option) isMinor() bool {
	_, ok := o.value.(minor)
	return ok
}

func (o option) unmarked() setting {
	switch s := o.value.(type) {
	case later:
		return s.setting
	case newer:
		return s.setting
	case minor:
		return s.setting
	case widened:
		return s.number
	default:
		return s
	}
}

const (
	maxDelay         = 10_000
	maxPoints        = 1_000_000
	maxAttack        = 40
	maxExtraRows     = 4
	maxCombo         = 1000
	maxSeconds       = 24 * 60 * 60
	maxVersusGravity = 1_000_000
)

func (r *Rules) schema() []option { return append(r.playSchema(), r.customSchema()...) }

func (r *Rules) playSchema() []option {
	return []option{
		{"name", text{&r.name, 24}, "A title, shown with the description. Menus and records go by the file's name."},
		{"description", text{&r.description, 120}, "One line about it."},
		{"tick_rate", hertz{&r.tickRate}, "Ticks a second. Every delay below counts ticks."},

		{"field.width", number{&r.size.width, 4, maxWidth}, "Columns."},
		{"field.height", widened{number{&r.size.height, 4, 60}, 40}, "Rows in view."},
		{"field.headroom", number{&r.size.headroom, 0, 24}, "Usable rows above those, up to 64 in all."},
		{"field.starting_garbage", number{&r.size.startingGarbage, 0, 24},
			"The most rows of ragged garbage that a player may choose to start on."},

		{"pieces.randomizer", oneOf(&r.pieces.randomizer, dealBag, dealUniform, dealReroll, dealHistory, dealConsole),
			"How pieces are dealt: shuffled sevens, pure chance, one reroll on a repeat, " +
				"four rolls against the last four, or the console's biased reroll."},
		{"pieces.previews", number{&r.pieces.previews, 0, maxPreviews}, "Coming pieces on show."},
		{"pieces.hold", boolean{&r.pieces.hold}, "Whether a piece can be put by, once for each piece."},
		{"pieces.ghost", boolean{&r.pieces.ghost}, "Whether the landing place is shown."},
		{"pieces.ghost_below_level", number{&r.pieces.ghostBelow, 0, maxLevel},
			"The ghost goes away at this level; 0 keeps it."},

		{"rotation.system", oneOf(&r.rotation.system, "srs", "pivot", "hanging", "console", "arcade"),
			"The shapes and how they turn."},
		{"rotation.kicks", boolean{&r.rotation.kicks},
			"Whether a blocked turn tries the system's other places. Only srs and arcade have any."},
		{"rotation.half_turn", boolean{&r.rotation.halfTurn}, "Whether there is a button for a half turn."},
		{"rotation.symmetric_i", later{boolean{&r.rotation.symmetricI}},
			"Whether the I of srs kicks alike to the left and to the right."},

		{"entry.column", oneOf(&r.entry.column, columnLeft, columnRight, columnRandom), "Where a piece enters."},
		{"entry.row", oneOf(&r.entry.row, rowAbove, rowTop, rowPivot),
			"Above the view and then one row down, with its top cell in the top row, or with its pivot there."},
		{"entry.extra_rows", minor{number{&r.entry.extraRows, 0, maxExtraRows}},
			"How many rows higher it enters, if that is above the view and the headroom allows."},
		{"entry.random_turn", boolean{&r.entry.randomTurn}, "Whether it enters in a random orientation."},
		{"entry.held_turn", boolean{&r.entry.irs}, "Whether a held turn button always turns it as it enters."},

		{"gravity.unit", oneOf(&r.gravity.unit, microsPerRow, millisPerRow, ticksPerRow, rows256PerTick),
			"The unit of the speeds."},
		{"gravity.speeds", steps{&r.gravity.speeds, 60_000_000, "level"},
			"The speed at each level; the last one lasts. 0 is instant."},
		{"gravity.cycle", number{&r.gravity.cycle, 0, maxLevel},
			"The speeds start again after this many levels; 0 for never."},
		{"gravity.builds_at_rest", later{boolean{&r.gravity.buildsAtRest}},
			"Whether gravity builds up while a piece rests. It always does if a blocked step is what locks."},
		{"gravity.on_entry", later{boolean{&r.gravity.onEntry}},
			"Whether gravity acts on the tick that a piece enters."},

		{"buttons.act", later{oneOf(&r.buttons.act, actAtOnce, actShiftFirst, actTurnFirst)},
			"When a press acts: at once, or on the next tick, before gravity, with the shift or the turn first."},

		{"shift.own_timing", boolean{&r.shift.ownTiming}, "Whether das and arr below replace the player's own."},
		{"shift.das", number{&r.shift.das, 0, maxDelay}, "Ticks before a held direction repeats."},
		{"shift.arr", number{&r.shift.arr, 0, maxDelay}, "Ticks between repeats; 0 goes to the wall."},
		{"shift.wall_charge", boolean{&r.shift.wallCharge}, "Whether a blocked shift charges the repeat fully."},
		{"shift.charge_in_delays", oneOf(&r.shift.inDelays, chargeAlways, chargeInEntry, chargeNever),
			"In which delays the repeat charges."},
		{"shift.stops_for_soft_drop", boolean{&r.shift.stopsForSoft}, "Whether holding soft drop prevents shifts."},
		{"shift.entry_margins", later{numbers{&r.shift.entryMargins, 2, maxDelay}},
			"How many of the first and the last ticks of the entry delay do not charge the repeat. " +
				"Its very last is the tick of entry."},

		{"drop.hard", oneOf(&r.drop.hard, hardDrops, hardTurns, hardDoesNothing), "What the hard-drop button does."},
		{"drop.soft_interval", number{&r.drop.softInterval, 0, maxDelay},
			"Ticks a row in a soft drop; 0 multiplies gravity by the player's factor."},
		{"drop.soft_anew", boolean{&r.drop.softAnew}, "Whether soft drop must be pressed anew for each piece."},
		{"drop.soft_locks", boolean{&r.drop.softLocks}, "Whether soft drop locks a piece on the ground at once."},
		{"drop.soft_delay", later{number{&r.drop.softDelay, 0, maxDelay}},
			"Ticks added to soft_interval before the first row."},
		{"drop.soft_steady", later{boolean{&r.drop.softSteady}},
			"Whether soft_interval runs on through a step that gravity takes."},
		{"drop.shift_cancels_soft", later{boolean{&r.drop.shiftCancels}},
			"Whether a held direction ends a soft drop until it is pressed again."},

		{"lock.rule", oneOf(&r.lock.rule, lockMoveReset, lockStepReset, lockWhenBlocked),
			"After a delay that moves restart, after one that only descending restarts, " +
				"or when a step down is blocked."},
		{"lock.delay", number{&r.lock.delay, 1, maxDelay}, "Ticks on a surface before a piece locks."},
		{"lock.restarts", number{&r.lock.maxResets, 0, 1000},
			"How often moves may restart that; a new lowest row restores the count."},
		{"lock.counts_landing", later{boolean{&r.lock.countsLanding}},
			"Whether the tick of landing is the first of the delay."},

		{"delays.first_piece", number{&r.delays.firstPiece, 0, maxDelay},
			"Ticks that the first piece hangs, unless soft drop is pressed."},
		{"delays.entry", steps{&r.delays.entry, maxDelay, "row"},
			"Ticks before the next piece, by the row at which the last one locked."},
		{"delays.clear", number{&r.delays.clear, 0, maxDelay}, "Ticks added by a line clear."},
		{"delays.clear_beat", number{&r.delays.clearBeat, 1, 100},
			"That delay runs on to a tick count divisible by this."},
		{"delays.first_piece_builds", later{boolean{&r.delays.firstPieceBuilds}},
			"Whether gravity builds up, to one row, while the first piece hangs."},
		{"delays.entry_by", later{oneOf(&r.delays.entryBy, byLowestCell, byPivot)},
			"Which of the last piece's rows decides the entry delay."},
		{"delays.entry_before_beat", later{boolean{&r.delays.entryBeforeBeat}},
			"Whether what a high row adds to the entry delay passes before the wait for clear_beat."},

		{"top_out.blocked_entry", boolean{&r.topOut.blockOut},
			"Whether entering on the stack ends the game. Locking inside it always does."},
		{"top_out.lock", oneOf(&r.topOut.lockOut, outAllAbove, outAnyAbove, outTopRow, outNever),
			"Which locks end it: wholly above the view, partly above it, " +
				"or also those that leave a cell in the top row."},
		{"top_out.clear_saves", later{boolean{&r.topOut.clearSaves}},
			"Whether a lock that clears a line is spared that."},

		{"scoring.system", oneOf(&r.scoring.system, scoreTable, scoreArcade),
			"The tables below, or the arcade formula."},
		{"scoring.times", oneOf(&r.scoring.times, timesLevel, timesNewLevelPlusOne, timesOne),
			"What table points are multiplied by."},
		{"scoring.clear", numbers{&r.scoring.clear, 5, maxPoints}, "Points for 0, 1, 2, 3 and 4 lines."},
		{"scoring.spins", boolean{&r.scoring.spins}, "Whether T-spins count."},
		{"scoring.mini_spin", numbers{&r.scoring.mini, 3, maxPoints},
			"Points for a mini T-spin with 0, 1 and 2 lines."},
		{"scoring.spin", numbers{&r.scoring.spin, 4, maxPoints}, "Points for a T-spin with 0, 1, 2 and 3 lines."},
		{"scoring.perfect", numbers{&r.scoring.perfect, 5, maxPoints},
			"Points added for emptying the field with 0, 1, 2, 3 and 4 lines."},
		{"scoring.perfect_back_to_back", number{&r.scoring.perfectBackToBack, 0, maxPoints},
			"Points added instead when four lines do so back-to-back."},
		{"scoring.back_to_back", number{&r.scoring.backToBack, 100, 1000},
			"Percent of its own points that a back-to-back clear earns; 100 turns back-to-back off."},
		{"scoring.combo", number{&r.scoring.combo, 0, maxPoints}, "Points added for each earlier clear in a combo."},
		{"scoring.soft_drop", number{&r.scoring.softDrop, 0, 1000}, "Points a row of soft drop."},
		{"scoring.soft_drop_at_lock", boolean{&r.scoring.softAtLock},
			"Whether only the unbroken soft drop that locks the piece counts."},
		{"scoring.hard_drop", number{&r.scoring.hardDrop, 0, 1000}, "Points a row of hard drop."},
		{"scoring.soft_drop_steps", later{boolean{&r.scoring.softSteps}},
			"Whether soft_drop_at_lock pays for steps of soft_interval, the blocked one included, less one, " +
				"instead of rows."},
		{"scoring.all_spins", later{boolean{&r.scoring.allSpins}},
			"Whether any piece that turns into a place where it cannot move makes a mini spin."},
		{"scoring.last_kick_from_flat", later{boolean{&r.scoring.lastKickFromFlat}},
			"Whether the last kick makes a T-spin full only if the T lay flat before the turn."},
		{"scoring.perfect_is_difficult", later{boolean{&r.scoring.perfectIsDifficult}},
			"Whether emptying the field counts towards back-to-back."},

		{"levels.first", number{&r.levels.first, 0, 1}, "The number of the first level."},
		{"levels.by", oneOf(&r.levels.by, byLines, byPoints, byPieces, byNothing),
			"What raises the level. With pieces, each piece and each line adds one."},
		{"levels.every", number{&r.levels.every, 1, maxPoints},
			"Lines or points to a level. With pieces, the section whose last step takes a line."},
		{"levels.head_start", oneOf(&r.levels.headStart, startWaits, startWaitsPartly, startAdds),
			"A higher starting level lasts until the game catches up, or part of that way, " +
				"or no longer than any other."},
		{"levels.highest_start", number{&r.levels.lastMenuLevel, 0, maxLevel - 1},
			"The highest starting level that the menu offers."},
		{"levels.final", optionalNumber{number{&r.levels.final, 2, maxLevel}},
			"Reaching this level completes the game; 0 for none."},
		{"levels.marathon_lines", number{&r.levels.goalLines, 0, 10_000},
			"Where a marathon ends unless the player says otherwise; 0 for endless."},
		{"levels.fixed_in_races", later{boolean{&r.levels.fixedInRaces}},
			"Whether Sprint and Dig stay at the starting level."},

		{"grades.ladder", gradeLadder{&r.grades.ladder}, "Each grade and the score that earns it."},
		{"grades.master", text{&r.grades.master, 4}, "The grade for passing every checkpoint."},
		{"grades.checkpoints", checkpoints{&r.grades.checkpoints},
			"A level, the score needed on reaching it, and the time allowed."},

		{"attack.clear", numbers{&r.attack.clear, 5, maxAttack}, "Rows sent in versus for 0, 1, 2, 3 and 4 lines."},
		{"attack.mini_spin", numbers{&r.attack.mini, 3, maxAttack},
			"Rows sent for a mini T-spin with 0, 1 and 2 lines."},
		{"attack.spin", numbers{&r.attack.spin, 4, maxAttack}, "Rows sent for a T-spin with 0, 1, 2 and 3 lines."},
		{"attack.back_to_back", number{&r.attack.backToBack, 0, maxAttack}, "Rows added back-to-back."},
		{"attack.combo", numbers{&r.attack.combo, 0, maxAttack},
			"Rows added for each clear of a combo; the last one lasts."},
		{"attack.perfect", number{&r.attack.perfect, 0, maxAttack},
			"Rows sent for emptying the field, instead of all that."},
		{"attack.wait_ms", number{&r.attack.waitMillis, 0, 60_000}, "Milliseconds before garbage may rise."},
		{"attack.at_once", number{&r.attack.maxRowsPerLock, 1, maxAttack}, "The most rows that rise after one lock."},
		{"attack.combo_percent", later{number{&r.attack.comboPercent, 0, 1000}},
			"Percent of a clear's rows added for each earlier clear in a combo."},
		{"attack.combo_least", later{steps{&r.attack.comboLeast, maxCombo, "combo"}},
			"The fewest rows that a clear sends, by the number of earlier clears in its combo."},
		{"attack.perfect_adds", later{boolean{&r.attack.perfectAdds}},
			"Whether the rows for emptying the field are added to the others instead."},
		{"attack.garbage_bonus", later{number{&r.attack.garbageBonus, 0, maxAttack}},
			"Rows added when four lines or a spin clear a row that held garbage."},
		{"attack.surge_from", later{number{&r.attack.surgeFrom, 0, maxCombo}},
			"Breaking a back-to-back count of this or more sends that count in rows; 0 for never."},
		{"attack.back_to_back_levels", newer{boolean{&r.attack.backToBackLevels}},
			"Whether back-to-back adds one row more from a count of 3, 8, 24, 67 and so on, and a fraction " +
				"that a combo multiplies."},

		{"versus.cross_cancel", later{boolean{&r.versus.crossCancel}},
			"Whether attacks made in the same millisecond cancel each other."},
		{"versus.opening_pieces", later{number{&r.versus.openingPieces, 0, 1000}},
			"For this many pieces an attack cancels double, while at least as much is waiting as the player has sent."},
		{"versus.gravity", later{number{&r.versus.gravity, 0, maxVersusGravity}},
			"Gravity in thousandths of a row a second, in place of levels; 0 keeps the levels."},
		{"versus.gravity_after", later{number{&r.versus.gravityAfter, 0, maxSeconds}},
			"Seconds before that gravity starts to rise."},
		{"versus.gravity_rise", later{number{&r.versus.gravityRise, 0, maxVersusGravity}},
			"What it then gains each second."},
		{"versus.attack_after", later{number{&r.versus.attackAfter, 0, maxSeconds}},
			"Seconds before attacks start to grow."},
		{"versus.attack_rise", later{number{&r.versus.attackRise, 0, 1000}},
			"Thousandths of its usual size that an attack then gains each second."},
		{"versus.lock_out", later{boolean{&r.versus.lockOut}}, "Whether top_out.lock applies in versus."},
		{"versus.lift_after_clear", later{boolean{&r.versus.liftAfterClear}},
			"Whether, after a clear, a piece with no room to enter is lifted until it fits."},

		{"look.style", oneOf(&r.look.style, "standard", "stone", "white", "red", "paper", "woven", "pixel", "arcade"),
			"The well's frame, its colours and its backdrop. Only standard follows the theme and the mode."},
		{"look.curtain", boolean{&r.look.curtain}, "Whether a curtain of blocks closes the game."},
	}
}

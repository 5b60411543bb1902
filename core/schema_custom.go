package core

const (
	maxHoleWidth = 8
	maxTarget    = 100_000_000
)

// customSchema lists the keys that custom games and challenges are made of.
func (r *Rules) customSchema() []option {
	g, t, goal := &r.garbage, &r.twists, &r.goal
	return []option{
		{"garbage.source", newer{oneOf(&g.source, fromNothing, fromAttacks, fromTimer, fromReplay)},
			"Where garbage comes from in a game alone: nowhere, the player's own attacks, a timer, " +
				"or a replay's opponent."},
		{"garbage.share", newer{number{&g.share, 1, 400}}, "Percent of the player's own attacks that comes back."},
		{"garbage.timer_ms", newer{number{&g.timerMillis, 100, 600_000}},
			"Milliseconds from one of the timer's spikes to the next."},
		{"garbage.timer_rows", newer{number{&g.timerRows, 1, maxAttack}}, "Rows in the timer's first spike."},
		{"garbage.timer_growth", newer{number{&g.timerGrowth, 0, 1000}},
			"Hundredths of a row that each spike has more than the last."},
		{"garbage.replay", newer{timedAttacks{&g.replay}}, "The time and the rows of each of the opponent's attacks."},
		{"garbage.replay_ms", newer{number{&g.replayMillis, 0, maxSeconds * 1000}},
			"Milliseconds after which those attacks start again; 0 for straight after the last."},
		{"garbage.opponent", minor{text{&g.opponent, 32}}, "That opponent's name."},
		{"garbage.messiness", newer{number{&g.messiness, 0, 100}},
			"Percent chance that the hole moves from one row to the next. With 0, it still moves in Dig and Survival."},
		{"garbage.hole_width", newer{number{&g.holeWidth, 1, maxHoleWidth}},
			"Columns in the hole of a row of garbage."},
		{"garbage.cap", newer{number{&g.maxWaiting, 0, 200}},
			"The most rows that may wait to rise, with any more lost; 0 for no limit."},
		{"garbage.cancels", newer{boolean{&g.cancels}}, "Whether an attack first cancels waiting garbage."},

		{"twists.stack", newer{oneOf(&t.stack, stackVisible, stackFading, stackInvisible)},
			"Whether locked pieces stay in sight, fade away, or vanish at once. They are shown again at the end."},
		{"twists.fade_ms", newer{number{&t.fadeMillis, 500, 20_000}},
			"Milliseconds until a piece in a fading stack is gone."},
		{"twists.big", newer{boolean{&t.big}},
			"Whether pieces are twice the size each way. They move two cells at a time, and two rows are a line."},
		{"twists.unlimited_hold", newer{boolean{&t.unlimitedHold}}, "Whether the hold can be used again and again."},
		{"twists.bag_divider", newer{boolean{&t.bagDivider}}, "Whether a line in the queue shows where a bag ends."},

		{"goal.count", newer{oneOf(&goal.Count, CountNothing, CountLines, CountTime, CountDug, CountScore, CountPieces,
			CountSent, CountTSpinDoubles, CountSpins, CountQuads, CountPerfects, CountCombo, CountBackToBack,
			CountSurvival)},
			"What a custom game counts. Other modes and versus ignore the goal."},
		{"goal.target", newer{number{&goal.Target, 0, maxTarget}},
			"How many win the game, in seconds for time and survival; 0 for as many as possible."},
		{"goal.time_limit", newer{number{&goal.TimeLimit, 0, maxSeconds}}, "Seconds allowed; 0 for no limit."},
		{"goal.piece_limit", newer{number{&goal.PieceLimit, 0, 100_000}}, "Pieces allowed; 0 for no limit."},
		{"goal.only", newer{oneOf(&goal.Only, AnyClear, OnlySingles, OnlyQuads, OnlySpins, OnlyTSpinDoubles)},
			"The one kind of clear that does not end the game."},
		{"goal.no_faults", newer{boolean{&goal.NoFaults}}, "Whether a finesse fault ends the game."},
		{"goal.keep_combo", newer{boolean{&goal.KeepCombo}}, "Whether breaking a combo ends the game."},
		{"goal.keep_back_to_back", newer{boolean{&goal.KeepBackToBack}},
			"Whether breaking back-to-back ends the game."},
	}
}

// garbageRules holds the keys under [garbage].
type garbageRules struct {
	source                              garbageSource
	share                               int
	timerMillis, timerRows, timerGrowth int
	replay                              []timedAttack
	replayMillis                        int
	opponent                            string
	messiness, holeWidth, maxWaiting    int
	cancels                             bool
}

// twistRules holds the keys under [twists].
type twistRules struct {
	stack                          stackSight
	fadeMillis                     int
	big, unlimitedHold, bagDivider bool
}

type (
	garbageSource string
	stackSight    string
)

const (
	fromNothing garbageSource = "none"
	fromAttacks garbageSource = "attacks"
	fromTimer   garbageSource = "timer"
	fromReplay  garbageSource = "replay"

	stackVisible   stackSight = "visible"
	stackFading    stackSight = "fading"
	stackInvisible stackSight = "invisible"
)

type timedAttack struct{ millis, rows int }

type timedAttacks struct{ to *[]timedAttack }

func (s timedAttacks) read(v value) bool {
	*s.to = nil
	earliest := 1
	for _, item := range v.items {
		n, ok := item.integers(maxSeconds * 1000)
		if !ok || len(n) != 2 || n[0] < earliest || n[1] < 1 || n[1] > maxAttack {
			return false
		}
		*s.to, earliest = append(*s.to, timedAttack{millis: n[0], rows: n[1]}), n[0]+1
	}
	return v.isList()
}

func (s timedAttacks) expected() string {
	return "a list of up to 200 [milliseconds, rows] pairs in rising order from 1 ms, with 1 to 40 rows in each"
}

func (s timedAttacks) String() string {
	return "[" + join(*s.to, func(a timedAttack) string { return list{a.millis, a.rows}.String() }) + "]"
}

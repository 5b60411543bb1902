package apptest

// tourGoals plays custom games that have every limit and condition, and fails one.
func (r *Rig) tourGoals(see func(screen, state string)) {
	const conditions = `goal.time_limit = 600
goal.piece_limit = 500
goal.only = "t-spin-doubles"
goal.no_faults = true
goal.keep_combo = true
goal.keep_back_to_back = true
`
	r.BeginCustom(conditions + "goal.count = 'score'\ngoal.target = 1000000\ntwists.big = true")
	see("game", "custom-big")
	r.BeginCustom(conditions + "goal.count = 't-spin-doubles'\ngoal.target = 20\ntwists.stack = 'invisible'")
	see("game", "custom")
	r.Tap("Left Right Left Right Space")
	r.AwaitResults()
	see("results", "custom")
	r.Open("Watch replay")
	see("viewer", "invisible")
	r.Tap("Esc Esc")
}

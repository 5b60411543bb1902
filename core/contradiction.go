package core

import (
	"slices"
	"strings"
)

// ContradictionError says that some keys cannot have their values together, though each is valid alone.
type ContradictionError struct {
	// Keys are named as in [Key]. The first is the one that asks for something, and the rest deny it.
	Keys []string
	// Reason is one of a fixed set of English sentences, so it can be translated.
	Reason string
}

func (e *ContradictionError) Error() string {
	return e.Keys[0] + " clashes with " + strings.Join(e.Keys[1:], " and ") + ". " + e.Reason
}

// check is a way for keys to contradict each other, and whether they do.
type check struct {
	fails        bool
	keys, reason string
}

// contradiction returns the first contradiction among the keys, or nil. Each involves a key that
// the releases lacked, because whatever they accepted must still be read.
func (r *Rules) contradiction() *ContradictionError {
	for _, c := range slices.Concat(r.twistChecks(), r.garbageChecks(), r.goalChecks()) {
		if c.fails {
			return &ContradictionError{Keys: strings.Fields(c.keys), Reason: c.reason}
		}
	}
	return nil
}

// ContradictionReasons returns every sentence that a [ContradictionError] can give as its Reason.
func ContradictionReasons() (reasons []string) {
	var r Rules
	for _, c := range slices.Concat(r.twistChecks(), r.garbageChecks(), r.goalChecks()) {
		if !slices.Contains(reasons, c.reason) {
			reasons = append(reasons, c.reason)
		}
	}
	return reasons
}

func (r *Rules) twistChecks() []check {
	t := &r.twists
	halves := func(size int) bool { return size >= 8 && size%2 == 0 }
	return []check{
		{t.big && !halves(r.size.width), "twists.big field.width", "Big pieces need an even width of 8 or more."},
		{t.big && !halves(r.size.height), "twists.big field.height", "Big pieces need an even height of 8 or more."},
		{t.unlimitedHold && !r.pieces.hold, "twists.unlimited_hold pieces.hold", "Unlimited hold needs a hold."},
		{t.bagDivider && r.pieces.randomizer != dealBag, "twists.bag_divider pieces.randomizer",
			"A bag divider needs pieces that are dealt from a bag."},
		{t.bagDivider && r.pieces.previews == 0, "twists.bag_divider pieces.previews",
			"A bag divider needs at least one preview."},
	}
}

func (r *Rules) garbageChecks() []check {
	g := &r.garbage
	const tooWide = "The hole must be narrower than the field."
	endsEarly := g.replayMillis > 0 && len(g.replay) > 0 && g.replayMillis < g.replay[len(g.replay)-1].millis
	return []check{
		{g.holeWidth >= r.size.width, "garbage.hole_width field.width", tooWide},
		{g.holeWidth >= r.field.width, "garbage.hole_width field.width twists.big", tooWide},
		{g.source == fromReplay && len(g.replay) == 0, "garbage.source garbage.replay",
			"There is no replay to take the attacks from."},
		{endsEarly, "garbage.replay_ms garbage.replay", "The attacks cannot start again before the last one."},
	}
}

func (r *Rules) goalChecks() []check {
	g := &r.goal
	const (
		noSpins      = "These rules have no spins."
		noBackToBack = "These rules have no back-to-back."
	)
	countsSpins := g.Count == CountSpins || g.Count == CountTSpinDoubles
	lacksBackToBack := r.scoring.backToBack == 100
	forbidden := (g.Count == CountQuads && g.Only != AnyClear && g.Only != OnlyQuads && g.Only != OnlySpins) ||
		(g.Count == CountQuads && g.Only == OnlySpins && !r.scoring.allSpins) ||
		(g.Count == CountTSpinDoubles && (g.Only == OnlySingles || g.Only == OnlyQuads)) ||
		(g.Count == CountSpins && g.Only == OnlyQuads && !r.scoring.allSpins)
	return []check{
		{!r.scoring.spins && countsSpins, "goal.count scoring.spins", noSpins},
		{!r.scoring.spins && (g.Only == OnlySpins || g.Only == OnlyTSpinDoubles), "goal.only scoring.spins", noSpins},
		{lacksBackToBack && g.Count == CountBackToBack, "goal.count scoring.back_to_back", noBackToBack},
		{lacksBackToBack && g.KeepBackToBack, "goal.keep_back_to_back scoring.back_to_back", noBackToBack},
		{forbidden, "goal.count goal.only", "The clear that is counted would end the game."},
		{g.Count.InSeconds() && g.Target > maxSeconds, "goal.target goal.count", "A game lasts 24 hours at most."},
		{g.Count == CountDug && g.Target > maxDig, "goal.target goal.count", "There are 10,000 rows to dig at most."},
		{g.Count.InSeconds() && g.TimeLimit > 0 && g.Target > g.TimeLimit, "goal.target goal.time_limit",
			"The time runs out before the goal can be reached."},
		{g.PieceLimit > 0 && r.fewestPieces() > g.PieceLimit, "goal.target goal.piece_limit",
			"The pieces run out before the goal can be reached."},
	}
}

// fewestPieces returns a number of pieces below which the goal certainly cannot be reached.
func (r *Rules) fewestPieces() int {
	switch r.goal.Count {
	case CountLines, CountDug:
		return (r.goal.Target + 3) / 4
	case CountPieces, CountTSpinDoubles, CountSpins, CountQuads, CountPerfects, CountCombo, CountBackToBack:
		return r.goal.Target
	default:
		return 0
	}
}

// Package reason says why one move is worse than another: what was wrong with it, and what the better line gains.
// It searches nothing, and package label puts its reasons into words.
package reason

import (
	"minofall/core"
)

// Cause is what was wrong with a move. Causes are stored and printed, so their names never change.
type Cause string

// The causes. Those with a number say what a Reason's Count is.
const (
	ToppedOut          Cause = "topped-out"
	MissedPerfectClear Cause = "missed-perfect-clear" // the pieces that it takes
	MissedSpin         Cause = "missed-spin"          // the lines
	MissedQuad         Cause = "missed-quad"
	MissedClear        Cause = "missed-clear" // the lines
	ClearedTooSoon     Cause = "cleared-too-soon"
	BrokeCombo         Cause = "broke-combo"
	BrokeBackToBack    Cause = "broke-back-to-back"
	SpoiledTSlot       Cause = "spoiled-t-slot"
	BlockedWell        Cause = "blocked-well"
	CoveredCells       Cause = "covered-cells" // the cells
	BuriedGarbage      Cause = "buried-garbage"
	BuriedHole         Cause = "buried-hole"
	StackedHigh        Cause = "stacked-high" // the row reached
	WastedT            Cause = "wasted-t"
	WastedI            Cause = "wasted-i"
	DeepGap            Cause = "deep-gap" // its depth
	SecondGap          Cause = "second-gap"
	Jagged             Cause = "jagged"
	ShouldHold         Cause = "should-hold"
	ShouldNotHold      Cause = "should-not-hold"
	MissedCombo        Cause = "missed-combo"
	MissedAttack       Cause = "missed-attack"
	TookGarbage        Cause = "took-garbage"
	DelayedFinish      Cause = "delayed-finish"
	NoWayOut           Cause = "no-way-out"
	// FailedGoal is for a clear that a custom game forbids. Only Review knows the goal, and gives this cause.
	FailedGoal Cause = "failed-goal"
	// PoorFit is for a move whose fault shows only in the pieces that follow.
	PoorFit Cause = "poor-fit"
)

// IsUnseen reports whether the cause names nothing that shows on the board.
func (c Cause) IsUnseen() bool { return c == PoorFit || c == ShouldHold || c == ShouldNotHold }

// IsMissedAttack reports whether the cause is only that another line attacks better.
func (c Cause) IsMissedAttack() bool {
	return c == MissedSpin || c == MissedQuad || c == MissedCombo || c == MissedAttack
}

// Reason says why one move is worse than another. Every part of it is true of the position;
// label.Reason puts it into words. The zero value is no reason.
type Reason struct {
	Cause Cause `json:"cause"`
	// Piece is the one that was played.
	Piece core.Kind `json:"piece"`
	Count int       `json:"count,omitempty"`

	// Better is the better move's piece. Swap says that it differs from Piece in the use of the hold.
	Better core.Kind `json:"better"`
	Swap   Swap      `json:"swap,omitempty"`
	Place  Place     `json:"place"`
	Payoff Payoff    `json:"payoff,omitzero"`

	// DugOutIn is how many more pieces it took to open or fill the cells that the move covered, and
	// NeverDugOut says that the game ended first. Neither is set if that is unknown.
	DugOutIn    int  `json:"dug_out_in,omitempty"`
	NeverDugOut bool `json:"never_dug_out,omitempty"`
}

// The sizes that a player would judge by. Grades use them too, so that they agree with the reasons.
const (
	// NearPieces is how many pieces ahead anyone can be expected to look.
	NearPieces = 3
	// SoonMended is how many pieces may be needed to reopen a closed hole before closing it is an inaccuracy.
	SoonMended = 2
	// LargestRoof is the most cells that a move may cover in building for a spin.
	LargestRoof = 3
	// SmallRoof is the most that is usual.
	SmallRoof = 2
)

// Swap is how the better move uses the hold, if the played move did otherwise.
type Swap string

// The swaps.
const (
	WithHold    Swap = "hold"
	WithoutHold Swap = "no-hold"
)

// Stakes is what a mode rewards beyond a clean stack. A reason never names what the mode ignores.
type Stakes struct {
	// Bonuses is whether quads and perfect clears are worth more than their lines. Spins adds spins,
	// back-to-back and combos, which the same rule sets pay for.
	Bonuses, Spins bool
	// OnlyCombo says that the game ends with the combo.
	OnlyCombo bool
	// Attack says that there is an opponent to send rows to.
	Attack bool
	// In a race, one of LinesLeft and GarbageLeft is the rows to clear before the finish.
	LinesLeft, GarbageLeft int
}

// Reason says why the played move is worse than the better one.
func (c *Comparison) Reason() Reason {
	r := c.find()
	r.Piece, r.Better = c.played.Piece.Kind, c.better.Piece.Kind
	r.Swap, r.Place = c.swap(), placeBeside(c.state.Rules, c.played.Move, c.better.Move)
	return r
}

package review

import (
	"minofall/core"
	"minofall/internal/bots/bot"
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
	// PoorFit is for a move whose fault shows only in the pieces that follow.
	PoorFit Cause = "poor-fit"
)

// Merit is what the better move does that the played one does not.
type Merit string

// The merits.
const (
	Survives        Merit = "survives"
	ClearsField     Merit = "clears-field"
	LeadsToPerfect  Merit = "leads-to-perfect-clear"
	Spins           Merit = "spins"
	Clears          Merit = "clears"
	KeepsCombo      Merit = "keeps-combo"
	KeepsBackToBack Merit = "keeps-back-to-back"
	KeepsTSlot      Merit = "keeps-t-slot"
	MakesTSlot      Merit = "makes-t-slot"
	KeepsWell       Merit = "keeps-well"
	KeepsClean      Merit = "keeps-clean"
	CoversNothing   Merit = "covers-nothing"
	CoversFewer     Merit = "covers-fewer"
	OpensHole       Merit = "opens-hole"
	FillsHole       Merit = "fills-hole"
	BuriesLess      Merit = "buries-less"
	StaysLower      Merit = "stays-lower"
	SavesPiece      Merit = "saves-piece"
	SavesRows       Merit = "saves-rows"
	AvoidsGap       Merit = "avoids-gap"
	StaysFlatter    Merit = "stays-flatter"
	SuitsQueue      Merit = "suits-queue"
)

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
	Merit  Merit     `json:"merit"`
	// Lines is how many the better move clears.
	Lines int `json:"lines,omitempty"`

	// DugOutIn is how many more pieces it took to open or fill the cells that the move covered, and
	// NeverDugOut says that the game ended first. Neither is set if that is unknown.
	DugOutIn    int  `json:"dug_out_in,omitempty"`
	NeverDugOut bool `json:"never_dug_out,omitempty"`
}

// Swap is how the better move uses the hold, if the played move did otherwise.
type Swap string

// The swaps.
const (
	WithHold    Swap = "hold"
	WithoutHold Swap = "no-hold"
)

// stakes is what a mode rewards beyond a clean stack. A reason never names what the mode ignores.
type stakes struct {
	// bonuses is whether quads and perfect clears are worth more than their lines. spins adds spins,
	// back-to-back and combos, which the same rule sets pay for.
	bonuses, spins bool
	// onlyCombo says that the game ends with the combo.
	onlyCombo bool
}

func stakesOf(goal Goal, rules *core.Rules) stakes {
	bonuses := goal == ForScore || goal == ForAttack || goal == ForPractice
	return stakes{bonuses: bonuses, spins: bonuses && rules.Traits().Spins, onlyCombo: goal == ForCombo}
}

// Explain says why a move was worse than another in a position. Each line begins with its move,
// and may go on with what a search would play next.
func Explain(d *Decision, played, better []bot.Move) Reason {
	c := compareMoves(d, played, better)
	r := c.find()
	r.Piece, r.Better, r.Lines = c.played.Piece.Kind, c.better.Piece.Kind, c.better.lines
	r.Swap, r.Place = c.swap(), placeBeside(c.state.Rules, played[0], better[0])
	return r
}

package core

// Goal holds the keys under [goal], which the schema explains. A [Game] pays it no heed: its caller ends the game.
type Goal struct {
	Count  Count
	Target int
	// TimeLimit is in seconds.
	TimeLimit, PieceLimit               int
	Only                                ClearKind
	NoFaults, KeepCombo, KeepBackToBack bool
}

// Count is what a goal counts, spelt as in a rule file.
type Count string

// The things that a goal can count.
const (
	CountNothing      Count = "endless"
	CountLines        Count = "lines"
	CountTime         Count = "time" // seconds to score in
	CountDug          Count = "dug"  // rows of garbage cleared
	CountScore        Count = "score"
	CountPieces       Count = "pieces"
	CountSent         Count = "sent" // rows of attack, less those that cancelled garbage
	CountTSpinDoubles Count = "t-spin-doubles"
	CountSpins        Count = "spins" // that clear a line
	CountQuads        Count = "quads"
	CountPerfects     Count = "perfect-clears"
	CountCombo        Count = "combo"        // the longest, as Clear.Combo counts it
	CountBackToBack   Count = "back-to-back" // likewise
	CountSurvival     Count = "survival"     // seconds to last
)

// ClearKind is a kind of line clear that a goal may insist on, spelt as in a rule file.
type ClearKind string

// The kinds of clear.
const (
	AnyClear         ClearKind = "any"
	OnlySingles      ClearKind = "singles"
	OnlyQuads        ClearKind = "quads"
	OnlySpins        ClearKind = "spins"
	OnlyTSpinDoubles ClearKind = "t-spin-doubles"
)

// Includes reports whether a piece's line clear is of this kind.
func (k ClearKind) Includes(piece Kind, c Clear) bool {
	switch k {
	case OnlySingles:
		return c.Lines == 1
	case OnlyQuads:
		return c.Lines == 4
	case OnlySpins:
		return c.Lines > 0 && c.Spin != NoSpin
	case OnlyTSpinDoubles:
		return c.Lines == 2 && c.Spin == FullSpin && piece == T
	default:
		return c.Lines > 0
	}
}

// Goal returns the rule set's goal.
func (r *Rules) Goal() Goal { return r.goal }

// Goal returns the rules' goal if the game is played for it, and otherwise one that is not set.
func (g *Game) Goal() Goal {
	if g.forGoal {
		return g.rules.goal
	}
	return noGoal()
}

func noGoal() Goal { return Goal{Count: CountNothing, Only: AnyClear} }

// IsSet reports whether any key of the goal is in use.
func (g Goal) IsSet() bool { return g != noGoal() }

// InSeconds reports whether the clock is what is counted.
func (c Count) InSeconds() bool { return c == CountTime || c == CountSurvival }

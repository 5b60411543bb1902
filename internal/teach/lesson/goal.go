package lesson

import (
	"math/bits"
	"slices"
	"strings"

	"minofall/core"
)

// Goal is what an exercise asks for. Every field that is set must hold.
type Goal struct {
	// Lines is how many to clear in all.
	Lines int `toml:"lines,omitempty"`
	// Quads is how many times to clear four lines at once.
	Quads int `toml:"quads,omitempty"`
	// Spin asks for a full T-spin that clears this many lines.
	Spin int `toml:"spin,omitempty"`
	// Spins is how many of those to make, if more than one.
	Spins int `toml:"spins,omitempty"`
	// Combo is how many pieces in a row must each clear a line.
	Combo int `toml:"combo,omitempty"`
	// BackToBack is how many quads or spins must come with no other clear between them.
	BackToBack int `toml:"back_to_back,omitempty"`
	// Perfect asks for an empty field, and Dig for one without garbage.
	Perfect bool `toml:"perfect,omitempty"`
	Dig     bool `toml:"dig,omitempty"`
	// Mend asks for a stack that has holes to be left with none.
	Mend bool `toml:"mend,omitempty"`
	// Cancel is how many incoming rows to cancel, with none let in. Send is how many must reach the opponent.
	Cancel int `toml:"cancel,omitempty"`
	Send   int `toml:"send,omitempty"`
	// KnockOut asks for the exercise's opponent to top out.
	KnockOut bool `toml:"knock_out,omitempty"`

	// Outlines asks for each piece where the solution has it, and FewestKeys for no finesse fault.
	Outlines   bool `toml:"outlines,omitempty"`
	FewestKeys bool `toml:"fewest_keys,omitempty"`
	// NoHoles forbids an empty cell under a filled one, and Height a stack of more rows than that.
	NoHoles bool `toml:"no_holes,omitempty"`
	Height  int  `toml:"height,omitempty"`
	// Well is a column, counted from 1 at the left, that only a quad may use.
	Well int `toml:"well,omitempty"`

	// Pieces limits the pieces, if not all of the queue may be used. A goal that
	// asks for no clear is reached by placing them all.
	Pieces int `toml:"pieces,omitempty"`
}

// Verdict is how an attempt stands.
type Verdict uint8

// The verdicts. All those after Solved say why the attempt failed.
const (
	Playing Verdict = iota
	Solved

	// These blame the latest piece.
	WrongPiece
	WrongTurn
	WrongPlace
	ExtraKeys
	Hole
	TooHigh
	WellFilled
	GarbageRose
	ToppedOut

	// These say what was lacking once the pieces that could have made it ran out.
	TooFewLines
	NoQuad
	NoSpin
	OnlyMiniSpin
	SmallSpin
	TooFewSpins
	ShortCombo
	NoBackToBack
	NotEmpty
	GarbageLeft
	HolesLeft
	TooFewCancelled
	TooFewSent
	OpponentStands
)

// Failed reports whether the attempt is lost.
func (v Verdict) Failed() bool { return v > Solved }

// BlamesPiece reports whether taking back the latest piece would mend the failure.
func (v Verdict) BlamesPiece() bool { return v > Solved && v < TooFewLines }

// Judge says how an attempt stands just after a lock. solution is what [Exercise.Prove] returned.
func (e *Exercise) Judge(game *core.Game, placed, solution []Placed) Verdict {
	if len(placed) == 0 {
		return Playing
	}
	if broken := e.Goal.broken(game, placed, solution); broken != Playing {
		return broken
	}
	last := len(placed) >= e.Pieces()
	lacking := e.Goal.lacking(game, placed)
	if lacking == Playing && e.Goal.KnockOut && !e.Opponent.toppedOut(game.Rules(), placed) {
		lacking = OpponentStands
	}
	switch {
	case lacking == Playing && (last || e.Goal.AsksForClear()):
		return Solved
	case last:
		return lacking
	case game.Over():
		return ToppedOut
	default:
		return e.lost(game, placed)
	}
}

// lost returns the part of the goal that the pieces still to come are too few for, or Playing.
func (e *Exercise) lost(game *core.Game, placed []Placed) Verdict {
	g, status, left := &e.Goal, game.Status(), e.Pieces()-len(placed)
	toCome := func(kind core.Kind) int {
		n := strings.Count(strings.ToUpper(e.Queue+e.Hold), kind.String())
		for _, p := range placed {
			if p.Piece.Kind == kind {
				n--
			}
		}
		return n
	}
	ts, is, made := toCome(core.T), toCome(core.I), g.tally(placed)
	switch {
	case g.Spin > 0 && made.spins+ts < max(g.Spins, 1):
		return made.spin
	case made.quads+is < g.Quads:
		return NoQuad
	case max(made.backToBack, status.DifficultClears+ts+is) < g.BackToBack:
		return NoBackToBack
	case max(made.combo, status.Clears+left) < g.Combo:
		return ShortCombo
	case g.Perfect && emptyCells(game) > 4*left:
		return TooHigh
	default:
		return Playing
	}
}

// emptyCells counts those in the rows of the stack.
func emptyCells(game *core.Game) (cells int) {
	for y := range game.StackHeight() {
		cells += game.Rules().Traits().Width - bits.OnesCount32(game.Row(y))
	}
	return cells
}

// AsksForClear reports whether the goal is more than placing the pieces within its limits.
func (g *Goal) AsksForClear() bool {
	counts := g.Lines + g.Quads + g.Spin + g.Combo + g.BackToBack + g.Cancel + g.Send
	return counts > 0 || g.Perfect || g.Dig || g.Mend || g.KnockOut
}

// broken returns the limit that the latest piece broke, or Playing.
func (g *Goal) broken(game *core.Game, placed, solution []Placed) Verdict {
	last := len(placed) - 1
	if g.Outlines && last < len(solution) {
		if miss := Compare(game.Rules(), placed[last].Piece, solution[last].Piece); miss != Playing {
			return miss
		}
	}
	switch {
	case g.FewestKeys && placed[last].Fault:
		return ExtraKeys
	case g.Well > 0 && placed[last].Clear.Lines < 4 && inColumn(game.Rules(), placed[last].Piece, g.Well-1):
		return WellFilled
	case g.Cancel > 0 && placed[last].Rose > 0:
		return GarbageRose
	case g.NoHoles && Holes(game) > 0:
		return Hole
	case g.Height > 0 && game.StackHeight() > g.Height:
		return TooHigh
	default:
		return Playing
	}
}

func inColumn(rules *core.Rules, p core.Piece, x int) bool {
	cells := rules.Cells(p)
	return slices.ContainsFunc(cells[:], func(c core.Point) bool { return c.X == x })
}

// tally is what some placements have achieved. combo and backToBack are the longest runs.
type tally struct {
	lines, quads, spins, combo, backToBack, cancelled, sent int
	// spin is what to say if the goal's T-spins are not all made.
	spin Verdict
}

func (g *Goal) tally(placed []Placed) tally {
	t := tally{spin: NoSpin}
	for _, p := range placed {
		c := p.Clear
		switch {
		case p.Piece.Kind != core.T:
		case c.Spin == core.FullSpin && c.Lines >= g.Spin:
			t.spins++
		case c.Spin == core.FullSpin:
			t.spin = SmallSpin
		case c.Spin == core.MiniSpin:
			t.spin = OnlyMiniSpin
		}
		if c.Lines == 0 {
			continue
		}
		t.lines, t.quads, t.combo = t.lines+c.Lines, t.quads+c.Lines/4, max(t.combo, c.Combo+1)
		t.cancelled, t.sent = t.cancelled+c.Attack-c.Sent, t.sent+c.Sent
		if c.Lines >= 4 || c.Spin != core.NoSpin {
			t.backToBack = max(t.backToBack, c.BackToBack+1)
		}
	}
	if t.spins > 0 && t.spin == NoSpin {
		t.spin = TooFewSpins
	}
	return t
}

// lacking returns the verdict for the first part of the goal that is not yet met, or Playing.
func (g *Goal) lacking(game *core.Game, placed []Placed) Verdict {
	switch made := g.tally(placed); {
	case g.Spin > 0 && made.spins < max(g.Spins, 1):
		return made.spin
	case made.quads < g.Quads:
		return NoQuad
	case made.backToBack < g.BackToBack:
		return NoBackToBack
	case made.combo < g.Combo:
		return ShortCombo
	case g.Perfect && !placed[len(placed)-1].Clear.Perfect:
		return NotEmpty
	case g.Dig && game.GarbageLeft() > 0:
		return GarbageLeft
	case g.Mend && Holes(game) > 0:
		return HolesLeft
	case made.lines < g.Lines:
		return TooFewLines
	case made.cancelled < g.Cancel:
		return TooFewCancelled
	case made.sent < g.Send:
		return TooFewSent
	default:
		return Playing
	}
}

// Compare says how a placement differs from the one wanted, or returns Playing if they cover the same cells.
func Compare(rules *core.Rules, got, want core.Piece) Verdict {
	a, b := rules.Cells(got), rules.Cells(want)
	if got.Kind != want.Kind {
		return WrongPiece
	}
	for i := range a {
		if a[i].X-a[0].X != b[i].X-b[0].X || a[i].Y-a[0].Y != b[i].Y-b[0].Y {
			return WrongTurn
		}
	}
	if a != b {
		return WrongPlace
	}
	return Playing
}

// Holes counts the empty cells that have a filled one somewhere above them.
func Holes(game *core.Game) (holes int) {
	var covered uint32
	for y := game.StackHeight() - 1; y >= 0; y-- {
		holes += bits.OnesCount32(covered &^ game.Row(y))
		covered |= game.Row(y)
	}
	return holes
}

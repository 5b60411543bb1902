package reason

import (
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/outcome"
)

// Gain is a kind of payoff. Gains are printed, so their names never change.
type Gain string

// The gains that a line makes on its way. Those with a comment say what a Payoff's Count is.
const (
	Survives       Gain = "survives"
	Finishes       Gain = "finish" // the pieces saved, or zero if the played line does not finish
	PerfectClear   Gain = "perfect-clear"
	TSpin          Gain = "t-spin" // its lines
	Quad           Gain = "quad"
	Combo          Gain = "combo"            // its clears
	ComboToGarbage Gain = "combo-to-garbage" // its clears, of which one is of garbage
	KeepsCombo     Gain = "keeps-combo"      // the clears that are added to it
	Cancels        Gain = "cancel"           // the rows
	Attacks        Gain = "attack"           // the rows
	Digs           Gain = "dig"              // the rows of garbage
	ClearsLines    Gain = "lines"            // the lines
	BackToBack     Gain = "back-to-back"
)

// The gains in the stack that a line leaves.
const (
	NoHoles      Gain = "no-holes"
	NoNewHole    Gain = "no-new-hole"
	FewerHoles   Gain = "fewer-holes" // how many fewer
	TSlot        Gain = "t-slot"
	OpenWell     Gain = "open-well"
	LessToDig    Gain = "less-to-dig"
	LowerStack   Gain = "lower-stack" // by how many rows
	FewerGaps    Gain = "fewer-deep-gaps"
	FlatterStack Gain = "flatter-stack"
)

// Payoff is what the better line achieves, and the played one does not. The zero value is none.
type Payoff struct {
	Gain  Gain
	Count int
	// Pieces is how many pieces of the line it takes.
	Pieces int
}

// The least leads that a player would notice: in rows of attack or height, in clears of a combo, in cells to dig
// through, and in rows of steps.
const rowsLead, comboLead, coverLead, stepsLead = 2, 2, 3, 3

// leastCombo is the fewest clears that are worth calling a combo.
const leastCombo = 3

func payoffIf(holds bool, p Payoff) Payoff {
	if holds {
		return p
	}
	return Payoff{}
}

// firstPayoff returns the first payoff that holds.
func firstPayoff(checks ...func() Payoff) Payoff {
	for _, check := range checks {
		if p := check(); p.Gain != "" {
			return p
		}
	}
	return Payoff{}
}

// Lead returns how far the better line is ahead in a measure, of both the played line and the player's own.
func (c *Comparison) Lead(measure func(*outcome.Step) int) int {
	return c.better.line.Sum(measure) - max(c.played.line.Sum(measure), c.own.Sum(measure))
}

// total is a payoff of all that the better line makes of a measure.
func (c *Comparison) total(gain Gain, measure func(*outcome.Step) int) Payoff {
	count := c.better.line.Sum(measure)
	return Payoff{gain, count, c.better.line.PiecesTo(count, measure)}
}

// attackLead is the lead in attack, with a T-spin that the played line leaves ready counted as made.
func (c *Comparison) attackLead() int {
	ready := func(s *outcome.Surface) int {
		return c.state.Rules.Attack(core.Clear{Lines: s.TSlotLines, Spin: core.FullSpin})
	}
	return c.Lead(outcome.Attack) - max(ready(&c.played.end)-ready(&c.better.end), 0)
}

func (c *Comparison) survives() Payoff {
	return payoffIf(c.played.loses && !c.better.loses, Payoff{Gain: Survives, Pieces: len(c.better.line)})
}

func (c *Comparison) finishes() Payoff {
	left, measure := c.stakes.LinesLeft, outcome.Lines
	if c.stakes.GarbageLeft > 0 {
		left, measure = c.stakes.GarbageLeft, outcome.Dug
	}
	better, played := c.better.line.PiecesTo(left, measure), c.played.line.PiecesTo(left, measure)
	sooner := played == 0 || better < played
	return payoffIf(left > 0 && better > 0 && sooner, Payoff{Finishes, max(played-better, 0), better})
}

func (c *Comparison) perfectClear() Payoff {
	p := Payoff{Gain: PerfectClear, Pieces: c.better.line.PiecesTo(1, outcome.Perfects)}
	return payoffIf(c.stakes.Bonuses && c.Lead(outcome.Perfects) > 0, p)
}

func (c *Comparison) tSpin() Payoff {
	var p Payoff
	for i := range c.better.line {
		if lines := outcome.SpinLines(&c.better.line[i]); lines > p.Count {
			p = Payoff{TSpin, lines, i + 1}
		}
	}
	ahead := c.Lead(outcome.SpinLines) > 0 && c.Lead(outcome.AnySpinLines) > 0
	// A slot that is left for a later T does not make up for a spin that could be made now.
	return payoffIf(c.stakes.Spins && ahead && (c.attackLead() > 0 || p.Pieces == 1), p)
}

func (c *Comparison) quad() Payoff {
	p := Payoff{Gain: Quad, Pieces: c.better.line.PiecesTo(1, outcome.Quads)}
	return payoffIf(c.stakes.Bonuses && c.Lead(outcome.Quads) > 0 && (!c.stakes.Spins || c.attackLead() > 0), p)
}

func (c *Comparison) combo() Payoff {
	from, to := c.better.line.LongestCombo()
	p := Payoff{Combo, to - from, to}
	if c.better.line[from:to].Sum(outcome.Dug) > 0 {
		p.Gain = ComboToGarbage
	}
	longer := func(other outcome.Line) bool {
		from, to := other.LongestCombo()
		return p.Count >= to-from+comboLead
	}
	pays := c.stakes.OnlyCombo || (c.stakes.Spins && (c.attackLead() > 0 || c.Lead(outcome.Dug) > 0))
	return payoffIf(pays && p.Count >= leastCombo && longer(c.played.line) && longer(c.own), p)
}

func (c *Comparison) keepsCombo() Payoff {
	clears := c.better.line.FirstClears()
	longer := clears > max(c.played.line.FirstClears(), c.own.FirstClears())
	pays := c.stakes.OnlyCombo || (c.stakes.Spins && c.attackLead() > 0)
	return payoffIf(c.state.Clears > 0 && longer && pays, Payoff{KeepsCombo, clears, clears})
}

func (c *Comparison) cancels() Payoff {
	return payoffIf(c.Lead(outcome.Cancelled) >= rowsLead, c.total(Cancels, outcome.Cancelled))
}

func (c *Comparison) attacks() Payoff {
	return payoffIf(c.stakes.Attack && c.attackLead() >= rowsLead, c.total(Attacks, outcome.Attack))
}

func (c *Comparison) digs() Payoff {
	ahead := c.Lead(outcome.Dug) >= rowsLead || (c.Lead(outcome.Dug) > 0 && !c.stakes.Attack)
	return payoffIf(ahead, c.total(Digs, outcome.Dug))
}

// wantsLow reports whether a lower stack is a gain. Where clears earn bonuses, a low stack is only being spent.
func (c *Comparison) wantsLow() bool {
	return !c.stakes.Bonuses || 2*(c.played.end.Height+c.state.Incoming) > c.state.Rules.Traits().Height
}

func (c *Comparison) clearsLines() Payoff {
	return payoffIf(c.wantsLow() && c.Lead(outcome.Lines) > 0, c.total(ClearsLines, outcome.Lines))
}

func (c *Comparison) backToBack() Payoff {
	keeps := c.state.DifficultClears > 0 && c.better.line.Sum(outcome.Breaks) == 0 && c.played.line[0].Breaks > 0
	return payoffIf(c.stakes.Spins && keeps, Payoff{Gain: BackToBack, Pieces: len(c.better.line)})
}

// leaves is a payoff in the stack at the end of the better line.
func (c *Comparison) leaves(holds bool, gain Gain, count int) Payoff {
	return payoffIf(holds, Payoff{gain, count, len(c.better.line)})
}

func (c *Comparison) fewerHoles() Payoff {
	fewer := c.played.end.Holes - c.better.end.Holes
	// A roof is no hole, and rows of garbage take their holes with them.
	isRoof := c.stakes.Spins && c.played.end.TSlotLines > 0 && fewer <= LargestRoof
	if c.better.end.Holes == 0 {
		return c.leaves(fewer > 0 && !isRoof, NoHoles, 0)
	}
	return c.leaves(fewer > max(c.Lead(outcome.Dug), 0) && !isRoof, FewerHoles, fewer)
}

// coversLess is for a move that covers cells. Its payoff lasts for as long as the better line covers none.
func (c *Comparison) coversLess() Payoff {
	p, position := Payoff{Gain: NoNewHole}, &c.state.Position
	for i := range c.better.line {
		s := &c.better.line[i]
		if _, covered := outcome.CoveredBy(position, s.Piece); outcome.CountCells(covered) > 0 {
			break
		}
		p.Pieces, position = i+1, &s.After
	}
	if p.Pieces == 0 {
		fewer := c.played.after.Holes - c.better.after.Holes
		return payoffIf(fewer > 0, Payoff{FewerHoles, fewer, 1})
	}
	if outcome.SurfaceOf(position).Holes == 0 {
		p.Gain = NoHoles
	}
	return p
}

// staysClean is coversLess for a line that covers nothing for as far as a player would look.
func (c *Comparison) staysClean() Payoff {
	p := c.coversLess()
	return payoffIf(p.Pieces >= min(NearPieces, len(c.better.line)), p)
}

func (c *Comparison) tSlot() Payoff {
	gained := c.better.end.TSlotLines - c.played.end.TSlotLines + c.Lead(outcome.SpinLines)
	return c.leaves(c.stakes.Spins && c.better.end.TSlotLines > c.played.end.TSlotLines && gained > 0, TSlot, 0)
}

func (c *Comparison) openWell() Payoff {
	well := c.before.Well
	holes := func(columns []uint64) int { return bits.OnesCount64(movegen.HolesIn(columns[well])) }
	blocked := slices.ContainsFunc(c.better.line, func(s outcome.Step) bool {
		return holes(s.After.Columns()) > holes(c.before.Columns)
	})
	return c.leaves(!blocked, OpenWell, 0)
}

func (c *Comparison) lessToDig() Payoff {
	played, better := &c.played.end, &c.better.end
	lead := min(coverLead, len(c.better.line))
	return c.leaves(played.Cover >= better.Cover+lead && played.Holes >= better.Holes, LessToDig, 0)
}

func (c *Comparison) lowerStack() Payoff {
	lower := c.played.end.Height - c.better.end.Height
	return c.leaves(c.wantsLow() && lower >= rowsLead, LowerStack, lower)
}

// isNoDirtier reports whether the better line covers no more cells than the played one, at first and in the end.
// A shape that is bought with holes is no gain.
func (c *Comparison) isNoDirtier() bool {
	return c.better.after.Holes <= c.played.after.Holes && c.better.end.Holes <= c.played.end.Holes
}

func (c *Comparison) fewerGaps() Payoff {
	return c.leaves(c.better.end.DeepGaps < c.played.end.DeepGaps && c.isNoDirtier(), FewerGaps, 0)
}

func (c *Comparison) flatterStack() Payoff {
	return c.leaves(c.better.end.Bumpiness+stepsLead <= c.played.end.Bumpiness && c.isNoDirtier(), FlatterStack, 0)
}

package review

import (
	"math/bits"
	"slices"

	"minofall/core"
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

// lead returns how far the better line is ahead in a measure, of both the played line and the player's own.
func (c *comparison) lead(measure func(*step) int) int {
	return c.better.line.sum(measure) - max(c.played.line.sum(measure), c.own.sum(measure))
}

// total is a payoff of all that the better line makes of a measure.
func (c *comparison) total(gain Gain, measure func(*step) int) Payoff {
	count := c.better.line.sum(measure)
	return Payoff{gain, count, c.better.line.piecesTo(count, measure)}
}

// attackLead is the lead in attack, with a T-spin that the played line leaves ready counted as made.
func (c *comparison) attackLead() int {
	ready := func(s *surface) int {
		return c.state.Rules.Attack(core.Clear{Lines: s.TSlotLines, Spin: core.FullSpin})
	}
	return c.lead(attackOf) - max(ready(&c.played.end)-ready(&c.better.end), 0)
}

func (c *comparison) survives() Payoff {
	return payoffIf(c.played.loses && !c.better.loses, Payoff{Gain: Survives, Pieces: len(c.better.line)})
}

func (c *comparison) finishes() Payoff {
	left, measure := c.linesLeft, linesOf
	if c.garbageLeft > 0 {
		left, measure = c.garbageLeft, dugOf
	}
	better, played := c.better.line.piecesTo(left, measure), c.played.line.piecesTo(left, measure)
	sooner := played == 0 || better < played
	return payoffIf(left > 0 && better > 0 && sooner, Payoff{Finishes, max(played-better, 0), better})
}

func (c *comparison) perfectClear() Payoff {
	p := Payoff{Gain: PerfectClear, Pieces: c.better.line.piecesTo(1, perfectsOf)}
	return payoffIf(c.bonuses && c.lead(perfectsOf) > 0, p)
}

func (c *comparison) tSpin() Payoff {
	var p Payoff
	for i := range c.better.line {
		if lines := spinLinesOf(&c.better.line[i]); lines > p.Count {
			p = Payoff{TSpin, lines, i + 1}
		}
	}
	ahead := c.lead(spinLinesOf) > 0 && c.lead(anySpinLinesOf) > 0
	// A slot that is left for a later T does not make up for a spin that could be made now.
	return payoffIf(c.spins && ahead && (c.attackLead() > 0 || p.Pieces == 1), p)
}

func (c *comparison) quad() Payoff {
	p := Payoff{Gain: Quad, Pieces: c.better.line.piecesTo(1, quadsOf)}
	return payoffIf(c.bonuses && c.lead(quadsOf) > 0 && (!c.spins || c.attackLead() > 0), p)
}

func (c *comparison) combo() Payoff {
	from, to := c.better.line.longestCombo()
	p := Payoff{Combo, to - from, to}
	if c.better.line[from:to].sum(dugOf) > 0 {
		p.Gain = ComboToGarbage
	}
	longer := func(other outcome) bool {
		from, to := other.longestCombo()
		return p.Count >= to-from+comboLead
	}
	pays := c.onlyCombo || (c.spins && (c.attackLead() > 0 || c.lead(dugOf) > 0))
	return payoffIf(pays && p.Count >= leastCombo && longer(c.played.line) && longer(c.own), p)
}

func (c *comparison) keepsCombo() Payoff {
	clears := c.better.line.firstClears()
	longer := clears > max(c.played.line.firstClears(), c.own.firstClears())
	pays := c.onlyCombo || (c.spins && c.attackLead() > 0)
	return payoffIf(c.state.Clears > 0 && longer && pays, Payoff{KeepsCombo, clears, clears})
}

func (c *comparison) cancels() Payoff {
	return payoffIf(c.lead(cancelledOf) >= rowsLead, c.total(Cancels, cancelledOf))
}

func (c *comparison) attacks() Payoff {
	return payoffIf(c.attack && c.attackLead() >= rowsLead, c.total(Attacks, attackOf))
}

func (c *comparison) digs() Payoff {
	ahead := c.lead(dugOf) >= rowsLead || (c.lead(dugOf) > 0 && !c.attack)
	return payoffIf(ahead, c.total(Digs, dugOf))
}

// wantsLow reports whether a lower stack is a gain. Where clears earn bonuses, a low stack is only being spent.
func (c *comparison) wantsLow() bool {
	return !c.bonuses || 2*(c.played.end.Height+c.state.Incoming) > c.state.Rules.Traits().Height
}

func (c *comparison) clearsLines() Payoff {
	return payoffIf(c.wantsLow() && c.lead(linesOf) > 0, c.total(ClearsLines, linesOf))
}

func (c *comparison) backToBack() Payoff {
	keeps := c.state.DifficultClears > 0 && c.better.line.sum(breaksOf) == 0 && c.played.line[0].breaks > 0
	return payoffIf(c.spins && keeps, Payoff{Gain: BackToBack, Pieces: len(c.better.line)})
}

// leaves is a payoff in the stack at the end of the better line.
func (c *comparison) leaves(holds bool, gain Gain, count int) Payoff {
	return payoffIf(holds, Payoff{gain, count, len(c.better.line)})
}

func (c *comparison) fewerHoles() Payoff {
	fewer := c.played.end.Holes - c.better.end.Holes
	// A roof is no hole, and rows of garbage take their holes with them.
	isRoof := c.spins && c.played.end.TSlotLines > 0 && fewer <= largestRoof
	if c.better.end.Holes == 0 {
		return c.leaves(fewer > 0 && !isRoof, NoHoles, 0)
	}
	return c.leaves(fewer > max(c.lead(dugOf), 0) && !isRoof, FewerHoles, fewer)
}

// coversLess is for a move that covers cells. Its payoff lasts for as long as the better line covers none.
func (c *comparison) coversLess() Payoff {
	p, position := Payoff{Gain: NoNewHole}, &c.state.Position
	for i := range c.better.line {
		s := &c.better.line[i]
		if _, covered := coveredBy(position, s.Piece); countCells(covered) > 0 {
			break
		}
		p.Pieces, position = i+1, &s.after
	}
	if p.Pieces == 0 {
		fewer := c.played.after.Holes - c.better.after.Holes
		return payoffIf(fewer > 0, Payoff{FewerHoles, fewer, 1})
	}
	if surfaceOf(position).Holes == 0 {
		p.Gain = NoHoles
	}
	return p
}

// staysClean is coversLess for a line that covers nothing for as far as a player would look.
func (c *comparison) staysClean() Payoff {
	p := c.coversLess()
	return payoffIf(p.Pieces >= min(nearPieces, len(c.better.line)), p)
}

func (c *comparison) tSlot() Payoff {
	gained := c.better.end.TSlotLines - c.played.end.TSlotLines + c.lead(spinLinesOf)
	return c.leaves(c.spins && c.better.end.TSlotLines > c.played.end.TSlotLines && gained > 0, TSlot, 0)
}

func (c *comparison) openWell() Payoff {
	well := c.before.Well
	holes := func(columns []uint64) int { return bits.OnesCount64(holesIn(columns[well])) }
	blocked := slices.ContainsFunc(c.better.line, func(s step) bool {
		return holes(columnsOf(&s.after)) > holes(c.before.columns)
	})
	return c.leaves(!blocked, OpenWell, 0)
}

func (c *comparison) lessToDig() Payoff {
	played, better := &c.played.end, &c.better.end
	lead := min(coverLead, len(c.better.line))
	return c.leaves(played.Cover >= better.Cover+lead && played.Holes >= better.Holes, LessToDig, 0)
}

func (c *comparison) lowerStack() Payoff {
	lower := c.played.end.Height - c.better.end.Height
	return c.leaves(c.wantsLow() && lower >= rowsLead, LowerStack, lower)
}

// isNoDirtier reports whether the better line covers no more cells than the played one, at first and in the end.
// A shape that is bought with holes is no gain.
func (c *comparison) isNoDirtier() bool {
	return c.better.after.Holes <= c.played.after.Holes && c.better.end.Holes <= c.played.end.Holes
}

func (c *comparison) fewerGaps() Payoff {
	return c.leaves(c.better.end.deepGaps < c.played.end.deepGaps && c.isNoDirtier(), FewerGaps, 0)
}

func (c *comparison) flatterStack() Payoff {
	return c.leaves(c.better.end.Bumpiness+stepsLead <= c.played.end.Bumpiness && c.isNoDirtier(), FlatterStack, 0)
}

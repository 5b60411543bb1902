package reason

import (
	"cmp"
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/outcome"
)

// Comparison is two lines from one position. Each of its checks returns a reason only if the played move has a
// fault that the better move does not, and the zero Reason otherwise. The reason has a payoff if the better line
// really gains by avoiding that fault.
type Comparison struct {
	stakes         Stakes
	state          *bot.State
	before         outcome.Surface
	played, better effect
	// own is the played move and its continuation. The better line is given no credit for what the player did too.
	own outcome.Line
}

// Compare compares a line that begins with the move played with a better one. The state is what the player could
// see of the game, and the continuation is the moves that the player made next.
func Compare(
	game *core.Game, state *bot.State, stakes Stakes, played, better bot.Line, continuation []bot.Move,
) *Comparison {
	c := &Comparison{
		stakes: stakes, state: state, before: outcome.SurfaceOf(&state.Position),
		played: effectOf(game, state, played), better: effectOf(game, state, better),
		own: outcome.Of(state, slices.Concat(played.Moves[:1], continuation)),
	}
	if pieces := len(better.Moves); pieces < len(played.Moves) {
		c.played.end = c.played.line[:pieces].End() // stacks compare only after as many pieces
	}
	return c
}

// find returns the first reason that has a payoff, from the gravest and plainest to the slightest.
// Failing that it returns the first fault.
func (c *Comparison) find() Reason {
	var unpaid Reason
	for _, check := range [...]func() Reason{
		c.toppedOut, c.endedComboGame, c.delayedFinish, c.missedPerfectClear, c.missedSpin, c.missedQuad,
		c.spoiledTSlot, c.blockedWell, c.coveredForLong, c.brokeBackToBack, c.stackedHigh, c.noWayOut, c.buriedGarbage,
		c.brokeCombo, c.wastedPiece, c.clearedTooSoon, c.missedChance, c.coveredCells, c.buriedHole, c.missedClear,
		c.deepGap, c.jagged, c.poorFit,
	} {
		r := check()
		if r.Payoff.Gain != "" {
			return r
		}
		unpaid = cmp.Or(unpaid, r)
	}
	return unpaid
}

// fault returns a reason if a fault holds, with the first of some payoffs that does.
func fault(holds bool, cause Cause, count int, payoffs ...func() Payoff) Reason {
	if !holds {
		return Reason{}
	}
	return Reason{Cause: cause, Count: count, Payoff: firstPayoff(payoffs...)}
}

// missed returns a reason whose fault is only that a payoff was missed.
func missed(cause Cause, count int, p Payoff) Reason {
	if p.Gain == "" {
		return Reason{}
	}
	return Reason{Cause: cause, Count: count, Payoff: p}
}

func (c *Comparison) swap() Swap {
	switch c.better.Piece.Kind {
	case c.played.Piece.Kind:
		return ""
	case c.state.Piece.Kind:
		return WithoutHold
	default:
		return WithHold
	}
}

func (c *Comparison) toppedOut() Reason {
	r := fault(c.played.topsOut && !c.better.topsOut, ToppedOut, 0, c.survives)
	if r.Cause != "" && c.better.loses {
		r.Payoff = Payoff{Gain: Survives, Pieces: 1}
	}
	return r
}

func (c *Comparison) noWayOut() Reason { return missed(NoWayOut, 0, c.survives()) }

func (c *Comparison) delayedFinish() Reason { return missed(DelayedFinish, 0, c.finishes()) }

func (c *Comparison) endedComboGame() Reason {
	if !c.stakes.OnlyCombo {
		return Reason{}
	}
	return c.brokeCombo()
}

func (c *Comparison) brokeCombo() Reason {
	// One clear is not yet a combo, except where it is all that keeps the game going.
	running := (c.stakes.Spins && c.state.Clears >= 2) || (c.stakes.OnlyCombo && c.state.Clears >= 1)
	return fault(running && c.played.lines == 0 && c.better.lines > 0, BrokeCombo, 0, c.keepsCombo)
}

func (c *Comparison) missedPerfectClear() Reason {
	p := c.perfectClear()
	return missed(MissedPerfectClear, p.Pieces, p)
}

func (c *Comparison) missedSpin() Reason {
	// A spin that is only put off is not missed.
	gone := c.played.after.TSlotLines < c.better.lines || c.played.Piece.Kind == core.T
	missed := c.better.isSpin() && gone && c.played.lines < 4 && (!c.played.isSpin() || c.played.lines < c.better.lines)
	return fault(c.stakes.Spins && missed, MissedSpin, c.better.lines, c.tSpin, c.cancels, c.attacks)
}

func (c *Comparison) missedQuad() Reason {
	// If the piece went on to cover cells, that is the plainer fault.
	covers := outcome.CountCells(c.played.covered) > 0
	missed := c.better.lines >= 4 && c.played.lines < 4 && !c.played.isSpin() && !covers
	// A quad that is only put off is not missed.
	return fault(missed && c.Lead(outcome.Quads) > 0, MissedQuad, 0, c.cancels, c.quad, c.clearsLines)
}

// missedChance is for a move with no plain fault, after which a clear that the better line makes is out of reach.
func (c *Comparison) missedChance() Reason {
	spin, combo, quad := c.tSpin(), c.combo(), c.quad()
	// If the played line has a spin or a quad too, what it misses is the greater attack.
	lacks := func(measure func(*outcome.Step) int) bool { return c.played.line.Sum(measure) == 0 }
	return cmp.Or(
		missed(TookGarbage, 0, c.cancels()),
		missed(MissedCombo, 0, payoffIf(combo.Count > leastCombo, combo)),
		missed(MissedSpin, spin.Count, payoffIf(lacks(outcome.SpinLines), spin)),
		missed(MissedCombo, 0, combo),
		missed(MissedQuad, 0, payoffIf(lacks(outcome.Quads), quad)),
		missed(MissedAttack, 0, firstPayoff(c.attacks, c.tSpin, c.quad)),
	)
}

func (c *Comparison) spoiledTSlot() Reason {
	spoiled := c.before.TSlotLines > 0 && c.played.after.TSlotLines == 0 && !c.played.isSpin()
	return fault(c.stakes.Spins && spoiled && c.better.after.TSlotLines > 0, SpoiledTSlot, 0, c.tSpin, c.tSlot)
}

func (c *Comparison) blockedWell() Reason {
	well := c.before.Well
	// Above garbage the lowest column is a hole to dig through, not a well that the player built.
	isWell := c.before.WellDepth >= 2 && c.before.HeightAt(well) >= c.state.GarbageRows
	blocked := isWell && c.played.covered[well] != 0 && c.better.covered[well] == 0
	return fault(blocked && !c.coversOnPurpose(), BlockedWell, 0, c.quad, c.openWell, c.coversLess)
}

// coveredForLong leaves out cells that are soon opened again in versus, where that is a way to clear lines.
// If such a move missed something too, that is the greater fault.
func (c *Comparison) coveredForLong() Reason {
	if c.stakes.Attack && c.own.PiecesToOpen(c.played.covered) <= SoonMended && len(c.own) > SoonMended {
		return Reason{}
	}
	return c.coveredCells()
}

func (c *Comparison) coveredCells() Reason {
	played, better := outcome.CountCells(c.played.covered), outcome.CountCells(c.better.covered)
	covers := played > better && !c.coversOnPurpose()
	return fault(covers, CoveredCells, played, c.staysClean, c.attackPayoff, c.digs, c.coversLess, c.fewerHoles)
}

// attackPayoff is the payoff of the chance that was missed, if one was.
func (c *Comparison) attackPayoff() Payoff { return c.missedChance().Payoff }

// coversOnPurpose reports whether the cells that the played move covers are the roof of a slot for a spin.
func (c *Comparison) coversOnPurpose() bool {
	covered := outcome.CountCells(c.played.covered)
	makesSlot := covered == 1 && c.played.after.TSlotLines > c.before.TSlotLines
	return c.stakes.Spins && covered <= SmallRoof && (makesSlot || c.own.SpinsOpen(c.played.covered))
}

func (c *Comparison) brokeBackToBack() Reason {
	needless := c.played.line[0].Breaks > 0 && !c.played.line[0].Clear.Perfect && c.better.line[0].Breaks == 0
	return fault(c.stakes.Spins && needless, BrokeBackToBack, 0, c.backToBack)
}

func (c *Comparison) stackedHigh() Reason {
	height := c.played.after.Height
	inDanger := 4*(height+c.state.Incoming) > 3*c.state.Rules.Traits().Height
	raised := height > c.before.Height && height > c.better.after.Height
	return fault(inDanger && raised, StackedHigh, height, c.cancels, c.lowerStack, c.survives)
}

// buries compares the cells that each move piles on some holes, given by column. Holes are dug out from
// the top, so the highest row in which the moves differ decides.
func (c *Comparison) buries(cause Cause, holes []uint64) Reason {
	const rowsInSight = 3
	var rows uint64
	for _, column := range holes {
		rows |= column
	}
	for n := 0; n < rowsInSight && rows != 0; n++ {
		y := bits.Len64(rows) - 1
		if played, better := c.played.cellsOver(holes, y), c.better.cellsOver(holes, y); played != better {
			return fault(played > better, cause, 0, c.digs, c.lessToDig)
		}
		rows &^= 1 << y
	}
	return Reason{}
}

func (c *Comparison) buriedGarbage() Reason {
	holes := make([]uint64, len(c.before.Columns))
	for x, column := range c.before.Columns {
		holes[x] = ^column & movegen.Below(c.state.GarbageRows)
	}
	return c.buries(BuriedGarbage, holes)
}

// buriedHole is for the holes that the player made.
func (c *Comparison) buriedHole() Reason {
	holes := make([]uint64, len(c.before.Columns))
	for x, column := range c.before.Columns {
		holes[x] = movegen.HolesIn(column) &^ movegen.Below(c.state.GarbageRows)
	}
	return c.buries(BuriedHole, holes)
}

func (c *Comparison) missedClear() Reason {
	// Where clears earn bonuses, a small one is worth making only from a high stack.
	missed := c.better.lines > c.played.lines && !c.played.isDifficult() && c.wantsLow()
	return fault(missed, MissedClear, c.better.lines, c.digs, c.clearsLines)
}

func (c *Comparison) deepGap() Reason {
	played := &c.played.after
	cause, depth := SecondGap, 0
	if played.DeepGaps == 1 {
		cause, depth = DeepGap, played.Deepest
	}
	// One deep gap is a fault only if it is no well: its rows lack other cells too.
	faulty := played.DeepGaps > 1 || played.WellDepth < 2
	added := played.DeepGaps > c.before.DeepGaps && played.DeepGaps > c.better.after.DeepGaps
	return fault(faulty && added, cause, depth, c.fewerHoles, c.fewerGaps, c.flatterStack)
}

// wastedPiece is for a T or an I that the better move keeps for a slot or a well.
func (c *Comparison) wastedPiece() Reason {
	kind, better := c.played.Piece.Kind, &c.better.after
	inHand := c.state.Piece.Kind == kind || c.state.Held.Kind == kind
	saved := c.better.Piece.Kind != kind && inHand && !c.played.isDifficult()
	if kind == core.T {
		used := better.TSlot || c.better.line.Sum(outcome.SpinLines) > 0
		return fault(saved && c.stakes.Spins && used, WastedT, 0, c.tSpin, c.tSlot)
	}
	missesWell := c.played.lines == 0 && better.WellDepth >= 2 && c.played.kept[better.Well] == 0
	return fault(saved && kind == core.I && missesWell, WastedI, 0, c.quad, c.clearsLines)
}

// clearedTooSoon is for a small clear that spends rows which were waiting for a quad.
func (c *Comparison) clearedTooSoon() Reason {
	small := c.played.lines > 0 && !c.played.isDifficult() && c.better.lines == 0
	saves := c.better.after.WellDepth >= 2 && c.better.after.WellDepth > c.played.after.WellDepth
	return fault(c.stakes.Bonuses && small && saves, ClearedTooSoon, 0, c.quad)
}

func (c *Comparison) jagged() Reason {
	played := c.played.after.Bumpiness
	rougher := played > c.before.Bumpiness && played >= c.better.after.Bumpiness+stepsLead
	return fault(rougher, Jagged, 0, c.fewerHoles, c.flatterStack)
}

// poorFit always holds. It is for a move whose fault shows only in the stack that its line leaves.
func (c *Comparison) poorFit() Reason {
	cause := PoorFit
	switch c.swap() {
	case WithHold:
		cause = ShouldHold
	case WithoutHold:
		cause = ShouldNotHold
	}
	if c.stakes.Attack {
		// In versus an uneven stack is often the start of a spin.
		return fault(true, cause, 0, c.digs, c.fewerHoles, c.tSlot, c.lowerStack)
	}
	return fault(true, cause, 0,
		c.keepsCombo, c.digs, c.fewerHoles, c.tSlot, c.lessToDig, c.lowerStack, c.fewerGaps, c.flatterStack)
}

package review

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

// comparison is two moves in one position. Each of its checks returns a reason only if the played
// move has a fault that the better move does not, and the zero Reason otherwise.
type comparison struct {
	stakes
	state          *bot.State
	before         surface
	played, better effect
}

func compareMoves(d *Decision, played, better []bot.Move) *comparison {
	state := d.State()
	return &comparison{
		stakes: stakesOf(d.Goal, state.Rules), state: &state, before: surfaceOf(&state.Position),
		played: effectOf(&d.Game, played), better: effectOf(&d.Game, better),
	}
}

// find returns the first reason that holds, from the gravest and plainest to the slightest.
func (c *comparison) find() Reason {
	for _, check := range [...]func() Reason{
		c.toppedOut, c.endedComboGame, c.missedPerfectClear, c.missedSpin, c.missedQuad, c.spoiledTSlot, c.blockedWell,
		c.coveredCells, c.brokeBackToBack, c.stackedHigh, c.buriedGarbage, c.brokeCombo, c.buriedHole, c.missedClear,
		c.deepGap, c.wastedPiece, c.clearedTooSoon, c.jagged,
	} {
		if r := check(); r.Cause != "" {
			return r
		}
	}
	r := Reason{Cause: PoorFit, Merit: c.plainMerit()}
	switch c.swap() {
	case WithHold:
		r.Cause = ShouldHold
	case WithoutHold:
		r.Cause = ShouldNotHold
	}
	return r
}

func (c *comparison) swap() Swap {
	switch c.better.Piece.Kind {
	case c.played.Piece.Kind:
		return ""
	case c.state.Piece.Kind:
		return WithoutHold
	default:
		return WithHold
	}
}

// plainMerit is the most that can be said for the better move when the played one has no plain fault.
func (c *comparison) plainMerit() Merit {
	switch played, better := &c.played.after, &c.better.after; {
	case c.spins && better.TSlotLines > played.TSlotLines && !c.before.TSlot:
		return MakesTSlot
	case better.Holes < c.before.Holes && better.Holes < played.Holes && c.better.lines > 0:
		return OpensHole
	case better.Holes < c.before.Holes && better.Holes < played.Holes:
		return FillsHole
	case better.Bumpiness+1 < played.Bumpiness:
		return StaysFlatter
	case better.Height+1 < played.Height:
		return StaysLower
	default:
		return SuitsQueue
	}
}

func reasonIf(holds bool, r Reason) Reason {
	if holds {
		return r
	}
	return Reason{}
}

func (c *comparison) toppedOut() Reason {
	return reasonIf(c.played.topsOut && !c.better.topsOut, Reason{Cause: ToppedOut, Merit: Survives})
}

func (c *comparison) endedComboGame() Reason { return reasonIf(c.onlyCombo, c.brokeCombo()) }

func (c *comparison) brokeCombo() Reason {
	// One clear is not yet a combo, except where it is all that keeps the game going.
	running := (c.spins && c.state.Clears >= 2) || (c.onlyCombo && c.state.Clears >= 1)
	return reasonIf(running && c.played.lines == 0 && c.better.lines > 0, Reason{Cause: BrokeCombo, Merit: KeepsCombo})
}

func (c *comparison) missedPerfectClear() Reason {
	r := Reason{Cause: MissedPerfectClear, Count: c.better.perfectIn, Merit: LeadsToPerfect}
	if r.Count == 1 {
		r.Merit = ClearsField
	}
	return reasonIf(c.bonuses && r.Count > 0 && c.played.perfectIn == 0, r)
}

func (c *comparison) missedSpin() Reason {
	// A spin that is only put off is not missed.
	gone := c.played.after.TSlotLines < c.better.lines || c.played.Piece.Kind == core.T
	missed := c.better.isSpin() && gone && c.played.lines < 4 && (!c.played.isSpin() || c.played.lines < c.better.lines)
	return reasonIf(c.spins && missed, Reason{Cause: MissedSpin, Count: c.better.lines, Merit: Spins})
}

func (c *comparison) missedQuad() Reason {
	// If the piece went on to cover cells, that is the plainer fault.
	missed := c.better.lines >= 4 && c.played.lines < 4 && !c.played.isSpin() && countCells(c.played.covered) == 0
	return reasonIf(missed, Reason{Cause: MissedQuad, Merit: Clears})
}

func (c *comparison) spoiledTSlot() Reason {
	spoiled := c.before.TSlotLines > 0 && c.played.after.TSlotLines == 0 && !c.played.isSpin()
	return reasonIf(c.spins && spoiled && c.better.after.TSlotLines > 0, Reason{Cause: SpoiledTSlot, Merit: KeepsTSlot})
}

func (c *comparison) blockedWell() Reason {
	well := c.before.Well
	// Above garbage the lowest column is a hole to dig through, not a well that the player built.
	isWell := c.before.WellDepth >= 2 && c.before.height(well) >= c.state.GarbageRows
	r := Reason{Cause: BlockedWell, Merit: KeepsWell}
	if c.better.lines > 0 {
		r.Merit = Clears
	}
	return reasonIf(isWell && c.played.covered[well] != 0 && c.better.covered[well] == 0, r)
}

func (c *comparison) coveredCells() Reason {
	played, better := countCells(c.played.covered), countCells(c.better.covered)
	r := Reason{Cause: CoveredCells, Count: played, Merit: CoversFewer}
	switch {
	case c.better.after.Holes == 0:
		r.Merit = KeepsClean
	case better == 0:
		r.Merit = CoversNothing
	}
	// The roof of a T-slot covers a cell on purpose.
	isRoof := c.spins && played == 1 && c.played.after.TSlotLines > c.before.TSlotLines
	return reasonIf(played > better && !isRoof, r)
}

func (c *comparison) brokeBackToBack() Reason {
	broke := func(e *effect) bool { return e.lines > 0 && !e.isDifficult() && e.perfectIn != 1 }
	running := c.spins && c.state.DifficultClears > 0
	needless := broke(&c.played) && !broke(&c.better)
	return reasonIf(running && needless, Reason{Cause: BrokeBackToBack, Merit: KeepsBackToBack})
}

func (c *comparison) stackedHigh() Reason {
	height := c.played.after.Height
	inDanger := 4*(height+c.state.Incoming) > 3*c.state.Rules.Traits().Height
	raised := height > c.before.Height && height > c.better.after.Height
	return reasonIf(inDanger && raised, Reason{Cause: StackedHigh, Count: height, Merit: StaysLower})
}

// buries compares the cells that each move piles on some holes, given by column. Holes are dug out from
// the top, so the highest row in which the moves differ decides.
func (c *comparison) buries(cause Cause, holes []uint64) Reason {
	const rowsInSight = 3
	r := Reason{Cause: cause, Merit: BuriesLess}
	if c.better.lines > c.played.lines {
		r.Merit = Clears
	}
	var rows uint64
	for _, column := range holes {
		rows |= column
	}
	for n := 0; n < rowsInSight && rows != 0; n++ {
		y := bits.Len64(rows) - 1
		if played, better := c.played.cellsOver(holes, y), c.better.cellsOver(holes, y); played != better {
			return reasonIf(played > better, r)
		}
		rows &^= 1 << y
	}
	return Reason{}
}

func (c *comparison) buriedGarbage() Reason {
	holes := make([]uint64, len(c.before.columns))
	for x, column := range c.before.columns {
		holes[x] = ^column & movegen.Below(c.state.GarbageRows)
	}
	return c.buries(BuriedGarbage, holes)
}

// buriedHole is for the holes that the player made.
func (c *comparison) buriedHole() Reason {
	holes := make([]uint64, len(c.before.columns))
	for x, column := range c.before.columns {
		holes[x] = holesIn(column) &^ movegen.Below(c.state.GarbageRows)
	}
	return c.buries(BuriedHole, holes)
}

func (c *comparison) missedClear() Reason {
	missed := c.better.lines > c.played.lines && !c.played.isDifficult()
	return reasonIf(missed, Reason{Cause: MissedClear, Count: c.better.lines, Merit: Clears})
}

func (c *comparison) deepGap() Reason {
	played := &c.played.after
	r := Reason{Cause: SecondGap, Merit: AvoidsGap}
	if played.deepGaps == 1 {
		r = Reason{Cause: DeepGap, Count: played.deepest, Merit: AvoidsGap}
	}
	// One deep gap is a fault only if it is no well: its rows lack other cells too.
	faulty := played.deepGaps > 1 || played.WellDepth < 2
	return reasonIf(faulty && played.deepGaps > c.before.deepGaps && played.deepGaps > c.better.after.deepGaps, r)
}

// wastedPiece is for a T or an I that the better move keeps for a slot or a well that is waiting.
func (c *comparison) wastedPiece() Reason {
	kind, better := c.played.Piece.Kind, &c.better.after
	inHand := c.state.Piece.Kind == kind || c.state.Held.Kind == kind
	saved := c.better.Piece.Kind != kind && inHand && !c.played.isDifficult()
	if kind == core.T {
		return reasonIf(saved && c.spins && better.TSlot, Reason{Cause: WastedT, Merit: SavesPiece})
	}
	missesWell := c.played.lines == 0 && better.WellDepth >= 2 && c.played.kept[better.Well] == 0
	return reasonIf(saved && kind == core.I && missesWell, Reason{Cause: WastedI, Merit: SavesPiece})
}

// clearedTooSoon is for a small clear that spends rows which were waiting for a quad.
func (c *comparison) clearedTooSoon() Reason {
	small := c.played.lines > 0 && !c.played.isDifficult() && c.better.lines == 0
	saves := c.better.after.WellDepth >= 2 && c.better.after.WellDepth > c.played.after.WellDepth
	return reasonIf(c.bonuses && small && saves, Reason{Cause: ClearedTooSoon, Merit: SavesRows})
}

func (c *comparison) jagged() Reason {
	const clearMargin = 3 // rows of steps
	played := c.played.after.Bumpiness
	rougher := played > c.before.Bumpiness && played >= c.better.after.Bumpiness+clearMargin
	return reasonIf(rougher, Reason{Cause: Jagged, Merit: StaysFlatter})
}

package bot

import (
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/finesse"
)

// Style is one way to play: what moves and stacks are worth, in thousandths of a row.
type Style struct {
	// Attack plays for attack, as the built-in bot does, and ignores Weights. With Learned it uses [ModelFor].
	Attack, Learned bool
	// Weights evaluates the other styles, in which neither attack nor a spin is worth anything.
	Weights Weights
	// Races counts only the pieces needed to clear the garbage, wherever [DigModelFor] suits the
	// rules and the position. The rest of the style is for where it does not.
	Races bool
	// Covered is for each empty cell that a move covers, even if it is soon uncovered.
	Covered int
	// Dug is for each row of garbage cleared.
	Dug int
	// Tuck is for a placement that needs a soft drop, and Key for each shift or turn that any needs.
	Tuck, Key int
	// Perfect is for a perfect clear.
	Perfect int
	// WastedT is for a T that clears nothing.
	WastedT int
	Aim     Aim
}

// Aim is an end of the game that a search can reach.
type Aim uint8

// The aims.
const (
	PlayOn        Aim = iota
	FinishLines       // clear Query.LinesLeft lines with the fewest pieces
	FinishGarbage     // clear the last garbage with the fewest pieces
	KeepCombo         // clear a line with every piece; once two in a row have, the first that does not ends the game
)

const (
	// mostCovered is the most cells for which one move is charged.
	mostCovered = 4
	// finishPiece is the cost of a piece when the end is in sight.
	finishPiece = 800
	// comboPiece is the value of each clear of a combo, and of its not having ended.
	comboPiece = 900
	// A perfect clear is harder to see the further off it is. So that missing a far one is no great loss, a search
	// values one at seenPerfect at most, less unseenPerfect for each piece before it.
	seenPerfect, unseenPerfect = 4500, 900
)

// reward returns what the style adds to the evaluator's value of a lock, which has left the stack in
// search.after. It removes from the clear whatever the style does not value.
func (a *Analyser) reward(on movegen.Stack, n *node, before *nodeState, c *core.Clear) (value int) {
	s, style := a.search, &a.style
	if s.digs {
		return a.tidiness()
	}
	if c.Perfect {
		value = style.Perfect
		if style.Attack {
			plain := *c
			plain.Perfect = false
			plain.Attack = s.rules.Attack(plain)
			value, *c = attackRow*(c.Attack-plain.Attack), plain
		}
		if !a.query.SeesPerfect {
			value = min(value, max(seenPerfect-unseenPerfect*s.ply, 0))
		}
	}
	covered := s.after.Holes() - a.parentHoles
	if style.Attack && s.traits.Spins && covered > 0 {
		covered -= a.roofAllowance()
	}
	value += style.Covered * min(max(covered, 0), mostCovered)
	if n.kind == core.T && c.Lines == 0 {
		value += style.WastedT
	}
	if style.Attack {
		return value
	}
	c.Attack, c.Spin = 0, core.NoSpin
	value += style.Dug * int(before.garbageRows-n.garbageRows)
	if style.Tuck != 0 && a.parentHoles > 0 && on.Covers(s.rules.Cells(s.gen.MoveOf(n.kind, n.placement).Piece)) {
		value += style.Tuck
	}
	if style.Key != 0 {
		value += style.Key * a.keys.of(s, n.kind, n.placement)
	}
	return value
}

// roofAllowance returns the cells that a move played for attack may cover for nothing:
// one for a roof that may become a T-slot's, and more if the stack that the move leaves has the slot.
func (a *Analyser) roofAllowance() int {
	s := a.search
	if _, found := findTSlot(s.after, s.evaluator.columnHeights(s.after)); found {
		return 3
	}
	return 1
}

// toGo returns the part of a node's value that comes from the style's aim, and whether the game ends there.
func (a *Analyser) toGo(n *node, before *nodeState) (value int, ends bool) {
	s := a.search
	placed, cells := s.ply+1, 0
	if s.digs {
		return -digPiece * placed, int(n.garbageRows)+s.digger.hidden == 0
	}
	switch a.style.Aim {
	case PlayOn:
		return 0, false
	case KeepCombo:
		if n.clears == 0 && before.clears >= 2 {
			return comboPiece * int(before.clears), true
		}
		return comboPiece * (int(n.clears) + 1), false
	case FinishLines:
		cleared := (a.rootCells + 4*placed - s.after.Cells()) / len(s.after)
		cells = cellsToClear(s.after, a.query.LinesLeft-cleared)
	case FinishGarbage:
		cells = cellsToDig(s.after, int(n.garbageRows))
	}
	if cells == 0 {
		return -finishPiece * placed, true
	}
	// The cells seldom fit the pieces, so one more is allowed for.
	return -finishPiece*(placed+1) - finishPiece*cells/4, false
}

// cellsToClear estimates the cells that must be filled to clear some lines. It takes the fullest rows, and
// counts one that has a hole as empty.
func cellsToClear(s movegen.Stack, lines int) (cells int) {
	var gaps [movegen.MaxRows]uint8
	height, holed := s.Height(), uint64(0)
	for _, column := range s {
		holed |= movegen.HolesIn(column)
		for empty := movegen.Below(height) &^ column; empty != 0; empty &= empty - 1 {
			gaps[bits.TrailingZeros64(empty)]++
		}
	}
	for ; holed != 0; holed &= holed - 1 {
		gaps[bits.TrailingZeros64(holed)] = uint8(len(s))
	}
	slices.Sort(gaps[:height])
	for _, gap := range gaps[:max(min(lines, height), 0)] {
		cells += int(gap)
	}
	return cells + len(s)*max(lines-height, 0)
}

// cellsToDig estimates the cells that must be filled to clear the lowest rows, and every row that covers a gap in them.
func cellsToDig(s movegen.Stack, rows int) int {
	needed := withCover(s, movegen.Below(rows))
	// A row takes a piece of its own, however few cells it lacks.
	return s.Lacking(needed) + 2*bits.OnesCount64(needed)
}

// keyCounts remembers one more than the fewest keys for each kind, rotation and column.
type keyCounts [core.Garbage][4][movegen.MaxWidth]uint8

func (k *keyCounts) of(s *search, kind core.Kind, p movegen.Placement) int {
	count := &k[kind][p.Rotation][p.X]
	if *count == 0 {
		p.Y = 0
		*count = uint8(1 + finesse.Fewest(s.rules, s.spawns[kind], s.gen.MoveOf(kind, p).Piece))
	}
	return int(*count) - 1
}

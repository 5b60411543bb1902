package hint

import (
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// Facts is what a player would notice about a stack.
type Facts struct {
	Height int
	// Holes counts the empty cells that have a filled one somewhere above, and Cover the filled cells above them.
	Holes, Cover int
	// Bumpiness sums the steps between neighbouring columns, leaving out the well if it has any depth.
	Bumpiness int
	// Well is the lowest column. WellDepth counts the rows, from its top upward, that lack only that column.
	Well, WellDepth int
	// TSlot says that a T could reach a full spin, and TSlotLines is the most lines that one would clear.
	TSlot      bool
	TSlotLines int
}

// FactsOf describes the stack of a position.
func FactsOf(p *movegen.Position) Facts {
	var f Facts
	heights := make([]int, p.Rules.Traits().Width)
	for x := range heights {
		var column uint64
		for y, row := range p.Rows {
			column |= uint64(row>>x&1) << y
		}
		heights[x] = bits.Len64(column)
		f.Holes += heights[x] - bits.OnesCount64(column)
		f.Cover += bits.OnesCount64(column >> bits.TrailingZeros64(^column))
	}
	f.Height, f.Well = slices.Max(heights), slices.Index(heights, slices.Min(heights))
	for _, row := range p.Rows[heights[f.Well]:] {
		if bits.OnesCount32(row) != len(heights)-1 {
			break
		}
		f.WellDepth++
	}
	if f.WellDepth > 0 {
		heights = slices.Delete(heights, f.Well, f.Well+1)
	}
	for x := 1; x < len(heights); x++ {
		f.Bumpiness += max(heights[x]-heights[x-1], heights[x-1]-heights[x])
	}
	f.TSlot, f.TSlotLines = findTSlot(p)
	return f
}

func findTSlot(p *movegen.Position) (found bool, lines int) {
	withT := movegen.Position{Rules: p.Rules, Rows: p.Rows, Piece: p.Rules.Entry(core.T), MicrosPerRow: p.MicrosPerRow}
	for _, move := range new(movegen.Pathfinder).Moves(&withT) {
		if move.Spin == core.FullSpin {
			_, cleared := After(p, move.Piece)
			found, lines = true, max(lines, cleared)
		}
	}
	return found, lines
}

// After returns a position with a piece locked and the full rows removed, and how many those were.
// Only the stack changes.
func After(p *movegen.Position, piece core.Piece) (after movegen.Position, lines int) {
	after = *p
	for _, c := range p.Rules.Cells(piece) {
		after.Rows[c.Y] |= 1 << c.X
	}
	width := p.Rules.Traits().Width
	// DeleteFunc zeroes the rows that it frees at the top.
	kept := slices.DeleteFunc(after.Rows[:], func(row uint32) bool { return bits.OnesCount32(row) == width })
	return after, len(after.Rows) - len(kept)
}

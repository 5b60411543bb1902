package review

import (
	"slices"

	"minofall/internal/bots/movegen"
	"minofall/internal/teach/hint"
	"minofall/internal/teach/outcome"
	"minofall/internal/teach/reason"
)

// holeWatch follows the cells that flagged moves covered through the moves after them, and
// completes those moves' reasons with what became of the cells.
type holeWatch struct {
	open []coveredCells
	// stack is as the latest move left it, and round is that move's.
	stack [movegen.MaxRows]uint32
	round int
}

// coveredCells is those cells that one move covered which are still holes, by column.
type coveredCells struct {
	move  int
	cells []uint64
}

// follow takes the move that comes after some earlier ones.
func (w *holeWatch) follow(earlier []Move, m *Move) {
	if m.Round != w.round {
		w.end(earlier)
	}
	w.round = m.Round
	covers := (m.Reason.Cause == reason.CoveredCells || m.Reason.Cause == reason.BlockedWell) && m.Standing != TakenBack
	if m.Decision == nil || (len(w.open) == 0 && !covers) {
		w.open = nil
		return
	}
	before, _ := movegen.PositionOf(&m.Decision.Game)
	risen, same := risenUnder(&w.stack, &before.Rows)
	if !same {
		w.open = nil // after an undo or a wipe, what became of the cells is unknown
	}
	if covers {
		_, cells := outcome.CoveredBy(&before, m.Played.Piece)
		if m.Reason.Cause == reason.BlockedWell {
			well := hint.FactsOf(&before).Well
			clear(cells[:well])
			clear(cells[well+1:])
		}
		w.open = append(w.open, coveredCells{len(earlier), cells})
	}
	after, _ := hint.After(&before, m.Played.Piece)
	columns, cleared := after.Columns(), outcome.RowsClearedBy(&before, m.Played.Piece)
	w.stack = after.Rows
	w.open = slices.DeleteFunc(w.open, func(c coveredCells) bool {
		isEarlier := c.move < len(earlier)
		for x := range c.cells {
			if isEarlier {
				c.cells[x] <<= risen
			}
			c.cells[x] = outcome.WithoutRows(c.cells[x], cleared) & movegen.HolesIn(columns[x])
		}
		mended := outcome.CountCells(c.cells) == 0
		if mended && isEarlier {
			earlier[c.move].Reason.DugOutIn = len(earlier) - c.move
		}
		return mended
	})
}

// end notes that a round is over, with the cells still covered.
func (w *holeWatch) end(moves []Move) {
	for _, c := range w.open {
		moves[c.move].Reason.NeverDugOut = true
	}
	w.open = nil
}

// risenUnder returns how many rows have risen under a stack, or false if it has changed in another way.
func risenUnder(was, now *[movegen.MaxRows]uint32) (rows int, same bool) {
	for rows = range len(now) / 2 {
		if slices.Equal(now[rows:], was[:len(was)-rows]) {
			return rows, true
		}
	}
	return 0, false
}

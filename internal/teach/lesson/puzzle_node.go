package lesson

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

const (
	// PuzzleWidth is the width of every puzzle's field.
	PuzzleWidth = 10
	// MaxPuzzlePieces is the piece in play and five previews, so none is hidden.
	MaxPuzzlePieces = 6
)

// node is a moment in a search. The hold lets a player choose between the first two pieces
// that are left, so it makes no difference which of those is held.
type node struct {
	stack  [PuzzleWidth]uint64
	pieces [MaxPuzzlePieces]core.Kind
	left   int8
	// garbage is how many rows, from the floor up, are still to be dug out.
	garbage int8
	// progress counts the T-spins made, or the clears of the combo that is running.
	progress int8
}

func nodeOf(game *core.Game) (p node) {
	for y := range game.StackHeight() {
		for x := range PuzzleWidth {
			cell := game.Cell(x, y)
			if cell != core.Empty {
				p.stack[x] |= 1 << y
			}
			if cell == core.Garbage {
				p.garbage = int8(y + 1)
			}
		}
	}
	add := func(piece core.Piece, _ bool) {
		if piece.Kind != core.Empty && p.left < MaxPuzzlePieces {
			p.pieces[p.left] = piece.Kind
			p.left++
		}
	}
	add(game.Held())
	add(game.Piece())
	for i := range MaxPuzzlePieces {
		add(game.Next(i))
	}
	return p
}

// nodeAfter is nodeOf for a game in which some pieces have been placed towards a goal.
func nodeAfter(game *core.Game, goal *Goal, placed []Placed) node {
	var past node
	for _, p := range placed {
		past.note(goal, p.Clear.Rows, p.Clear.Spin)
	}
	now := nodeOf(game)
	now.progress = past.progress
	return now
}

// without returns the node with one of its first two pieces taken away.
func (p node) without(i int) node {
	copy(p.pieces[i:], p.pieces[i+1:])
	p.pieces[MaxPuzzlePieces-1] = core.Empty
	p.left--
	return p
}

// note counts a lock that filled some rows towards a goal, and reports whether that reaches it.
func (p *node) note(goal *Goal, full uint64, spin core.Spin) bool {
	switch PuzzleKindOf(goal) {
	case SpinPuzzle:
		if spin == core.FullSpin && bits.OnesCount64(full) >= goal.Spin {
			p.progress++
		}
		return int(p.progress) >= max(goal.Spins, 1)
	case ComboPuzzle:
		p.progress++
		if full == 0 {
			p.progress = 0
		}
		return int(p.progress) >= goal.Combo
	case DigPuzzle:
		p.garbage -= int8(bits.OnesCount64(full & movegen.Below(int(p.garbage))))
		return p.garbage == 0
	default:
		return p.stack == [PuzzleWidth]uint64{}
	}
}

// hopeful reports whether so many more pieces might reach a goal. It is what keeps a search small.
func (p *node) hopeful(goal *Goal, pieces int) bool {
	switch PuzzleKindOf(goal) {
	case SpinPuzzle:
		return p.maySpin(max(goal.Spins, 1)-int(p.progress), goal.Spin, pieces)
	case DigPuzzle:
		return p.piecesToDig() <= pieces
	case PerfectClearPuzzle:
		return p.mayEmpty(pieces)
	default:
		return int(p.progress)+pieces >= goal.Combo
	}
}

// maySpin reports whether there are enough Ts, and enough cells to fill the fullest rows.
func (p *node) maySpin(spins, lines, pieces int) bool {
	ts := 0
	for _, kind := range p.pieces {
		if kind == core.T {
			ts++
		}
	}
	return min(ts, pieces) >= spins && movegen.Stack(p.stack[:]).CellsToFill(spins*lines) <= 4*pieces
}

// piecesToDig counts a piece for each shaft of holes in the garbage, and one more if the top shaft is shut in.
// It takes each row of garbage to have one hole.
func (p *node) piecesToDig() (pieces int) {
	top := int(p.garbage) - 1
	for x, column := range p.stack {
		holes := ^column & movegen.Below(top+1)
		pieces += bits.OnesCount64(holes &^ (holes >> 1))
		if holes>>top != 0 && !p.opensToSky(x, top) {
			pieces++
		}
	}
	return pieces
}

// opensToSky reports whether empty cells join a cell to the space above the stack.
func (p *node) opensToSky(x, y int) bool {
	var reached [PuzzleWidth + 2]uint64
	reached[x+1] = 1 << y
	for grown := true; grown; {
		grown = false
		for i, column := range p.stack {
			was := reached[i+1]
			now := (was | was<<1 | was>>1 | reached[i] | reached[i+2]) &^ column
			if now > column {
				return true
			}
			reached[i+1], grown = now, grown || now != was
		}
	}
	return false
}

// mayEmpty reports whether some number of the pieces has exactly the cells that the stack's rows lack.
func (p *node) mayEmpty(pieces int) bool {
	stack := movegen.Stack(p.stack[:])
	cells, height := stack.Cells(), stack.Height()
	for ; pieces > 0; pieces-- {
		total := cells + 4*pieces
		if total%PuzzleWidth == 0 && height <= total/PuzzleWidth && p.dividesIntoFours(total/PuzzleWidth) {
			return true
		}
	}
	return false
}

// dividesIntoFours reports whether each part of the lowest rows that is walled off has room for whole pieces.
func (p *node) dividesIntoFours(rows int) bool {
	all, empty := movegen.Below(rows), 0
	for x := range PuzzleWidth - 1 {
		empty += rows - bits.OnesCount64(p.stack[x])
		if p.stack[x]|p.stack[x+1] == all && empty%4 != 0 {
			return false
		}
	}
	return true
}

package opener

import (
	"iter"
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

func (s *stack) has(c core.Point) bool {
	return c.X >= 0 && c.X < width && c.Y >= 0 && s[c.X]>>c.Y&1 != 0
}

func (s *stack) hasAll(cells [4]core.Point) bool {
	return !slices.ContainsFunc(cells[:], func(c core.Point) bool { return !s.has(c) })
}

func (s *stack) count() int { return movegen.Stack(s[:]).Cells() }

// without returns the cells that are not in another stack.
func (s *stack) without(other stack) stack {
	for x := range other {
		other[x] = s[x] &^ other[x]
	}
	return other
}

// firstCell returns the first in reading order. The stack must not be empty.
func (s *stack) firstCell() (first core.Point) {
	first.Y = -1
	for x, column := range s {
		if y := bits.Len64(column) - 1; y > first.Y {
			first = core.Point{X: x, Y: y}
		}
	}
	return first
}

// maxTilingSteps bounds the work on a picture that can almost be split into pieces in very many ways.
const maxTilingSteps = 20_000

// tilings yields the ways to split cells into pieces of the colours that kindAt gives.
// A piece may be parted by full rows, if it is placed after they have cleared.
func tilings(rules *core.Rules, cells stack, full uint64, kindAt func(core.Point) core.Kind) iter.Seq[[]slot] {
	return func(yield func([]slot) bool) {
		steps := 0
		var split func(left stack, slots []slot) bool
		split = func(left stack, slots []slot) bool {
			if left == (stack{}) {
				return yield(slices.Clone(slots))
			}
			steps++
			first := left.firstCell()
			kind := kindAt(first)
			for _, piece := range piecesFrom(rules, kind, first, full) {
				isOther := func(c core.Point) bool { return kindAt(c) != kind }
				if !left.hasAll(piece) || slices.ContainsFunc(piece[:], isOther) {
					continue
				}
				var taken stack
				taken.fill(piece)
				next := slot{kind: kind, cells: piece}
				if steps > maxTilingSteps || !split(left.without(taken), append(slots, next)) {
					return false
				}
			}
			return true
		}
		split(cells, nil)
	}
}

// piecesFrom returns every placing of a kind whose first cell in reading order is given. Whole pieces come first.
func piecesFrom(rules *core.Rules, kind core.Kind, first core.Point, full uint64) (pieces [][4]core.Point) {
	if kind == core.Garbage {
		return nil
	}
	for rotation := range rules.Rotations(kind) {
		shape := rules.Cells(core.Piece{Kind: kind, Rotation: rotation})
		for _, rows := range rowsDownFrom(first.Y, shape[0].Y-shape[3].Y+1, full) {
			var piece [4]core.Point
			for i, c := range shape {
				piece[i] = core.Point{X: first.X + c.X - shape[0].X, Y: rows[shape[0].Y-c.Y]}
			}
			if !slices.Contains(pieces, piece) {
				pieces = append(pieces, piece)
			}
		}
	}
	slices.SortStableFunc(pieces, func(a, b [4]core.Point) int { return gapsIn(a) - gapsIn(b) })
	return pieces
}

// gapsIn counts the rows that part a piece.
func gapsIn(piece [4]core.Point) (gaps int) {
	for i := range 3 {
		gaps += max(piece[i].Y-piece[i+1].Y-1, 0)
	}
	return gaps
}

// rowsDownFrom returns the ways to choose so many rows from a top one down, leaving out only full ones.
func rowsDownFrom(top, count int, full uint64) (choices [][]int) {
	if count == 1 {
		return [][]int{{top}}
	}
	for next := top - 1; next >= 0; next-- {
		for _, rest := range rowsDownFrom(next, count-1, full) {
			choices = append(choices, append([]int{top}, rest...))
		}
		if full>>next&1 == 0 {
			break
		}
	}
	return choices
}

package opener

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"unicode"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// stack holds a word for each column, as [movegen.Stack] does, but copies by assignment.
type stack [width]uint64

func (s *stack) fill(cells [4]core.Point) {
	for _, c := range cells {
		s[c.X] |= 1 << c.Y
	}
}

// fullRows has bit y for each full row y.
func (s *stack) fullRows() uint64 {
	full := ^uint64(0)
	for _, column := range s {
		full &= column
	}
	return full
}

// clear removes the full rows, and returns which they were.
func (s *stack) clear() (rows uint64) {
	rows = s.fullRows()
	for left := rows; left != 0; {
		kept := movegen.Below(bits.Len64(left) - 1)
		for x, column := range s {
			s[x] = column&kept | column>>1&^kept
		}
		left &= kept
	}
	return rows
}

// linesWith returns how many rows some cells would complete.
func (s *stack) linesWith(cells [4]core.Point) int {
	after := *s
	after.fill(cells)
	return bits.OnesCount64(after.fullRows())
}

// isClearedBy reports whether some cells would leave the field empty.
func (s *stack) isClearedBy(cells [4]core.Point) bool {
	after := *s
	after.fill(cells)
	after.clear()
	return after == stack{}
}

// covers reports whether anything lies above one of some cells.
func (s *stack) covers(cells [4]core.Point) bool { return movegen.Stack(s[:]).Covers(cells) }

// lowered returns where cells are once some rows have been cleared.
func lowered(cells [4]core.Point, cleared uint64) [4]core.Point {
	for i, c := range cells {
		cells[i].Y -= bits.OnesCount64(cleared & movegen.Below(c.Y))
	}
	return cells
}

// raised is the reverse of lowered.
func raised(cells [4]core.Point, cleared uint64) [4]core.Point {
	for ; cleared != 0; cleared &= cleared - 1 {
		for i, c := range cells {
			if c.Y >= bits.TrailingZeros64(cleared) {
				cells[i].Y++
			}
		}
	}
	return cells
}

// slot is the place of one piece in a shape.
type slot struct {
	kind  core.Kind
	cells [4]core.Point // in reading order
	// lines is how many the piece clears. One that clears any must be a T-spin.
	lines int
	// anyLines lets it clear whatever it completes, with or without a spin.
	anyLines bool
	// A spare piece may go here if it comes before the end, but is not needed.
	spare bool
	stage int
}

// shape is one picture in an opener's file.
type shape struct {
	rows []string
	// base is what the earlier stages have left.
	base  stack
	slots []slot
}

func parseShape(rules *core.Rules, rows []string) (shape, error) {
	s := shape{rows: rows}
	if len(rows) > rules.Traits().Height/2 {
		return s, fmt.Errorf("its %d rows fill more than half of the field", len(rows))
	}
	cellsOf, letters := map[rune][]core.Point{}, []rune{}
	for i, row := range rows {
		if len(row) != width {
			return s, fmt.Errorf("row %q is not %d cells wide", row, width)
		}
		for x, letter := range row {
			switch y := len(rows) - 1 - i; letter {
			case '.':
			case 'X':
				s.base[x] |= 1 << y
			default:
				if cellsOf[letter] == nil {
					letters = append(letters, letter)
				}
				cellsOf[letter] = append(cellsOf[letter], core.Point{X: x, Y: y})
			}
		}
	}
	filled := s.base
	for _, letter := range letters {
		kind, err := core.ParseKind(letter)
		if err != nil {
			return s, err
		}
		if !isPiece(rules, kind, cellsOf[letter]) {
			return s, fmt.Errorf("the cells marked %c do not form that piece", letter)
		}
		cells := [4]core.Point(cellsOf[letter])
		s.slots = append(s.slots, slot{kind: kind, cells: cells, spare: unicode.IsLower(letter)})
		filled.fill(cells)
	}
	if lines := bits.OnesCount64(filled.fullRows()); lines > 0 {
		t := slices.Index(letters, 'T')
		if t < 0 {
			return s, fmt.Errorf("it has %d full rows and no T to clear them", lines)
		}
		s.slots[t].lines = lines
	}
	return s, nil
}

// isPiece reports whether cells in reading order are some rotation of a kind.
func isPiece(rules *core.Rules, kind core.Kind, cells []core.Point) bool {
	for rotation := range rules.Rotations(kind) {
		piece := core.Piece{Kind: kind, Rotation: rotation}
		first := rules.Cells(piece)[0]
		piece.X, piece.Y = cells[0].X-first.X, cells[0].Y-first.Y
		if moved := rules.Cells(piece); slices.Equal(moved[:], cells) {
			return true
		}
	}
	return false
}

// follows reports whether the shape stands on what a variation leaves.
func (s *shape) follows(v *Variation) bool {
	left, _ := v.stackOf(v.needed)
	return left == s.base
}

// mirror returns the slot with left and right exchanged.
func (s slot) mirror() slot {
	s.kind = [...]core.Kind{
		core.I: core.I, core.O: core.O, core.T: core.T,
		core.S: core.Z, core.Z: core.S, core.J: core.L, core.L: core.J,
	}[s.kind]
	for i := range s.cells {
		s.cells[i].X = width - 1 - s.cells[i].X
	}
	slices.SortFunc(s.cells[:], func(a, b core.Point) int { return cmp.Or(b.Y-a.Y, a.X-b.X) })
	return s
}

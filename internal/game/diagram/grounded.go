package diagram

import "strings"

// Grounded reports whether every cell of the board is joined to the floor. Line clears can leave some in the air.
func (d Diagram) Grounded() bool {
	cells := []byte(strings.Join(d.Board, ""))
	width := len(cells) / max(len(d.Board), 1)
	var erase func(x, row int)
	erase = func(x, row int) {
		inside := x >= 0 && x < width && row >= 0 && row < len(d.Board)
		if inside && cells[row*width+x] != '.' {
			cells[row*width+x] = '.'
			erase(x-1, row)
			erase(x+1, row)
			erase(x, row-1)
			erase(x, row+1)
		}
	}
	for x := range width {
		erase(x, len(d.Board)-1)
	}
	return strings.Trim(string(cells), ".") == ""
}

package main

import (
	"strings"

	"minofall/internal/game/diagram"
	"minofall/internal/teach/lesson"
)

// silhouette returns text that two boards share if they have the same cells, in any colours or mirrored.
func silhouette(d diagram.Diagram) string {
	cells := func(d diagram.Diagram) string {
		return strings.Map(func(cell rune) rune {
			if cell == '.' {
				return cell
			}
			return 'X'
		}, strings.Join(d.Board, ""))
	}
	return min(cells(d), cells(d.Mirror()))
}

// grounded reports whether every cell of a board is joined to the floor. Line clears can leave some in the air.
func grounded(d diagram.Diagram) bool {
	cells := []byte(strings.Join(d.Board, ""))
	var erase func(x, row int)
	erase = func(x, row int) {
		inside := x >= 0 && x < lesson.PuzzleWidth && row >= 0 && row < len(d.Board)
		if inside && cells[row*lesson.PuzzleWidth+x] != '.' {
			cells[row*lesson.PuzzleWidth+x] = '.'
			erase(x-1, row)
			erase(x+1, row)
			erase(x, row-1)
			erase(x, row+1)
		}
	}
	for x := range lesson.PuzzleWidth {
		erase(x, len(d.Board)-1)
	}
	return strings.Trim(string(cells), ".") == ""
}

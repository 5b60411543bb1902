package main

import (
	"strings"

	"minofall/internal/game/diagram"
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

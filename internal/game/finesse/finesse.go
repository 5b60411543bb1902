// Package finesse works out the fewest key presses that a placement needs, and
// tells when a player used more.
package finesse

import (
	"math"

	"minofall/core"
)

// Fewest returns the fewest shifts and quarter turns that take a piece to the columns and
// orientation of another, in an empty field. Holding a direction to the wall counts as one.
func Fewest(rules *core.Rules, from, to core.Piece) int {
	width, turns := rules.Traits().Width, rules.Rotations(to.Kind)
	target, start := outlineOf(rules, to), outlineOf(rules, from)
	fewest := math.MaxInt
	for quarter := range turns {
		turned := from
		turned.Rotation = (from.Rotation + quarter) % turns
		o := outlineOf(rules, turned)
		if o.form != target.form {
			continue
		}
		// The piece may stay, or go to either wall before or after it turns.
		rightmost := width - o.width
		shifts := abs(target.left - o.left)
		for _, left := range [...]int{0, rightmost, o.left - start.left, o.left - start.left + width - start.width} {
			shifts = min(shifts, 1+abs(target.left-min(max(left, 0), rightmost)))
		}
		fewest = min(fewest, shifts+min(quarter, turns-quarter))
	}
	return fewest
}

// outline is a piece's shape, relative to its first cell, and the columns that it spans.
type outline struct {
	form        [4]core.Point
	left, width int
}

func outlineOf(rules *core.Rules, p core.Piece) outline {
	cells := rules.Cells(p)
	o, right := outline{left: math.MaxInt}, math.MinInt
	for i, c := range cells {
		o.form[i] = core.Point{X: c.X - cells[0].X, Y: c.Y - cells[0].Y}
		o.left, right = min(o.left, c.X), max(right, c.X)
	}
	o.width = right - o.left + 1
	return o
}

func abs(n int) int { return max(n, -n) }

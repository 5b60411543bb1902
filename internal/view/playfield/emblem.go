package playfield

import (
	"minofall/core"
	"minofall/internal/scene"
)

// Emblem returns a piece lying flat, for a picture that belongs to no rule set.
func Emblem(kind core.Kind) scene.Shape {
	// Each is four cells, counted along a lower row of four and then along an upper one.
	cells := [core.L + 1][4]int{
		core.I: {0, 1, 2, 3}, core.O: {0, 1, 4, 5}, core.T: {0, 1, 2, 5}, core.S: {0, 1, 5, 6},
		core.Z: {1, 2, 4, 5}, core.J: {0, 1, 2, 4}, core.L: {0, 1, 2, 6},
	}
	shape := scene.Shape{Kind: kind}
	for i, at := range cells[kind] {
		shape.Cells[i] = core.Point{X: at % 4, Y: at / 4}
	}
	return shape
}

package core_test

import (
	"testing"

	"minofall/core"
)

func TestAnInvalidPieceHasNoShape(t *testing.T) {
	rules, err := core.Builtin("arcade")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range []core.Piece{
		{}, {Kind: core.Garbage}, {Kind: 200}, {Kind: core.O, Rotation: 1}, {Kind: core.T, Rotation: -1},
	} {
		if rules.Cells(p) != [4]core.Point{} || rules.Kicks(p, core.Clockwise) != nil {
			t.Errorf("%+v has cells or kicks", p)
		}
		if p.Rotation == 0 && (rules.Entry(p.Kind) != core.Piece{} || rules.Rotations(p.Kind) != 0 ||
			rules.CentreColumnRule(p.Kind)) {
			t.Errorf("kind %d is taken for a piece", p.Kind)
		}
	}
}

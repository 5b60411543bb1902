package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"minofall/internal/game/diagram"
	"minofall/internal/teach/lesson"
)

func TestASeedDecidesProvablePuzzles(t *testing.T) {
	for _, goal := range []lesson.Goal{{Spin: 2}, {Perfect: true}, {Dig: true}, {Combo: 3}} {
		r := recipe{Goal: goal, pieces: 3, wanted: 1}
		var runs [2][]lesson.Puzzle
		for i := range runs {
			g, err := newGenerator(5)
			if err != nil {
				t.Fatal(err)
			}
			runs[i], err = g.generate(r)
			if err != nil {
				t.Fatal(err)
			}
			if placed, err := runs[i][0].Prove(g.rules); err != nil || len(placed) != r.pieces {
				t.Errorf("%v: %d pieces, %v", r, len(placed), err)
			}
		}
		if diff := cmp.Diff(runs[0], runs[1]); diff != "" {
			t.Errorf("%v differs between runs:\n%s", r, diff)
		}
	}
}

func TestShapes(t *testing.T) {
	board := func(rows ...string) diagram.Diagram { return diagram.Diagram{Board: rows} }
	if silhouette(board("J.........", "JJJ.......")) != silhouette(board(".........X", ".......XXX")) {
		t.Error("a mirror in other colours has another silhouette")
	}
	if silhouette(board("J.........", "JJJ.......")) == silhouette(board("..L.......", "LLL.......")) {
		t.Error("two different boards have one silhouette")
	}
	if !board("JJJ.......", "..J.......").Grounded() || board("JJ........", "..J.......").Grounded() {
		t.Error("an overhang is grounded, and a touch at a corner is not")
	}
}

func TestThePuzzlesAreGroundedAndAllDifferent(t *testing.T) {
	all, err := lesson.Puzzles()
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	for i, p := range all {
		if !p.Grounded() || seen[silhouette(p.Diagram)] {
			t.Errorf("puzzle %d floats, or repeats an earlier one: %q", i+1, p.Board)
		}
		seen[silhouette(p.Diagram)] = true
	}
}

func TestNoPuzzleOfOneStarNeedsATwistOrATriple(t *testing.T) {
	all, err := lesson.Puzzles()
	if err != nil {
		t.Fatal(err)
	}
	g, err := newGenerator(1)
	if err != nil {
		t.Fatal(err)
	}
	for i, p := range all {
		if p.Stars() == 1 && g.forSpins(&p) > 0 {
			t.Errorf("puzzle %d has one star, and is solved by %v", i+1, p.Solution)
		}
	}
}

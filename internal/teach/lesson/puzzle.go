package lesson

import (
	_ "embed"
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// The program internal/dev/tools/puzzles writes this file.
//
//go:embed puzzles.toml
var puzzleFile []byte

// MaxPuzzleRows is the most rows that a puzzle's board has.
const MaxPuzzleRows = 10

// Puzzle is an exercise whose pieces are all in view, and all needed.
type Puzzle struct {
	// Difficulty puts the puzzles in order. docs/dev/engine.md says how it is measured.
	Difficulty int `toml:"difficulty"`
	Exercise
}

// PuzzleFile is puzzles.toml.
type PuzzleFile struct {
	Puzzles []Puzzle `toml:"puzzle"`
}

// Puzzles reads the puzzles, which come easiest first.
func Puzzles() ([]Puzzle, error) {
	var file PuzzleFile
	if err := toml.Unmarshal(puzzleFile, &file); err != nil {
		return nil, fmt.Errorf("reading the puzzles: %w", err)
	}
	return file.Puzzles, nil
}

// ID names a puzzle by its position and goal, so that progress outlives a change of order or of solution.
func (p *Puzzle) ID() string {
	h, g := fnv.New64a(), &p.Goal
	fmt.Fprintln(h, strings.Join(p.Board, "/"), p.Queue, g.Spin, max(g.Spins, 1), g.Combo, g.Perfect, g.Dig)
	return fmt.Sprintf("%016x", h.Sum64())
}

// ProgressKey returns the puzzle's key in a player's progress.
func (p *Puzzle) ProgressKey() string { return "puzzle." + p.ID() }

// MostStars is the top of the scale of [Puzzle.Stars].
const MostStars = 5

// Stars is the difficulty on a scale from 1.
func (p *Puzzle) Stars() int {
	const firstStep, step = 45, 20
	return min(max(p.Difficulty-firstStep+step, 0)/step+1, MostStars)
}

// PuzzleKind is a sort of puzzle.
type PuzzleKind uint8

// The kinds.
const (
	SpinPuzzle PuzzleKind = iota
	PerfectClearPuzzle
	DigPuzzle
	ComboPuzzle
	// Kinds is the number of kinds.
	Kinds
)

// GarbageRow returns a row of a puzzle's board that is full but for one column.
func GarbageRow(hole int) string {
	return strings.Repeat("X", hole) + "." + strings.Repeat("X", PuzzleWidth-1-hole)
}

// PuzzleKindOf returns the kind of puzzle that has a goal.
func PuzzleKindOf(goal *Goal) PuzzleKind {
	switch {
	case goal.Spin > 0:
		return SpinPuzzle
	case goal.Perfect:
		return PerfectClearPuzzle
	case goal.Dig:
		return DigPuzzle
	default:
		return ComboPuzzle
	}
}

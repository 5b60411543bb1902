package apptest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/records"
)

// LeftEdge returns the leftmost column of the piece in a well.
func (r *Rig) LeftEdge(well int) int {
	return slices.MinFunc(r.Scene.Wells[well].Piece.Cells[:], func(a, b core.Point) int { return a.X - b.X }).X
}

// CellsInStack counts the filled cells of a well.
func (r *Rig) CellsInStack(well int) (cells int) {
	for _, row := range r.Scene.Wells[well].Stack {
		for _, kind := range row {
			if kind != core.Empty {
				cells++
			}
		}
	}
	return cells
}

// SavedReplays returns the paths of the files in the replays folder.
func (r *Rig) SavedReplays() []string {
	r.Settle()
	paths, _ := filepath.Glob(r.Store.ReplayPath("*.mfr")) // the pattern is well formed
	return paths
}

// BestScore returns the best game of the records' first table, or nil.
func (r *Rig) BestScore() *records.Summary {
	r.Settle()
	if tables := r.Store.Records().Tables; len(tables) > 0 {
		return &tables[0].Best[0]
	}
	return nil
}

// WriteFile writes a file, and makes its folder if need be.
func WriteFile(tb testing.TB, path, text string) {
	tb.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		tb.Fatal(err)
	}
}

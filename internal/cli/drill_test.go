package cli_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"testing"

	"minofall/internal/teach/drill"
)

//nolint:gochecknoglobals // flags have to be declared before the tests run
var drillCount = flag.Int("drills", 12, "how many exercises of each kind to replay, or 2 with -short")

type drilled struct {
	Board        []string
	Queue, Moves string
	Rating       int
	Goal         struct {
		Spin, Height, Attack, Pieces, Millis int
		Dig, Mend, Perfect                   bool
		NoHoles                              bool `json:"no_holes"`
	}
}

type simulated struct {
	Board                 []string
	Spin, Error           string
	Pieces, Lines, Attack int
}

func hasHole(board []string) bool {
	for y := 1; y < len(board); y++ {
		for x := range board[y] {
			if board[y][x] == '.' && board[y-1][x] != '.' {
				return true
			}
		}
	}
	return false
}

// reaches judges by what sim prints alone. That has no colours, so a dig shows only in the count of lines.
func (d *drilled) reaches(kind drill.Kind, end simulated) bool {
	g, garbage := d.Goal, strings.Count(strings.Join(d.Board, ""), "X")/9
	return end.Error == "" && end.Pieces <= g.Pieces && [...]bool{
		drill.FindSpin:     g.Spin > 0 && end.Spin == "full" && end.Lines >= g.Spin,
		drill.BuildSpin:    g.Spin > 0 && end.Spin == "full" && end.Lines >= g.Spin,
		drill.Dig:          g.Dig && garbage > 1 && end.Lines >= garbage,
		drill.Stack:        g.NoHoles && !hasHole(end.Board) && len(end.Board) <= g.Height && end.Pieces == g.Pieces,
		drill.Repair:       g.Mend && hasHole(d.Board) && !hasHole(end.Board),
		drill.Decide:       g.Millis > 0 && !hasHole(end.Board) && len(end.Board) <= g.Height && end.Pieces == g.Pieces,
		drill.AnswerAttack: g.Attack > 1 && end.Attack >= g.Attack,
		drill.PerfectClear: g.Perfect && len(end.Board) == 0,
	}[kind]
}

func TestDrillsAreDistinctAndReplayThroughSim(t *testing.T) {
	count := *drillCount
	if testing.Short() {
		count = 2
	}
	for _, kind := range drill.Kinds() {
		printed := call(t, "", "drill", kind.ID(), "--rating", "1000", "--count", fmt.Sprint(count)).succeeded(t).stdout
		all, seen := decodeLines[drilled](t, printed), map[string]bool{}
		var scenarios strings.Builder
		for _, d := range all {
			seen[fmt.Sprint(d.Board, d.Queue)] = true
			scenario := map[string]any{"board": d.Board, "queue": d.Queue, "moves": d.Moves}
			if err := json.NewEncoder(&scenarios).Encode(scenario); err != nil {
				t.Fatal(err)
			}
		}
		ends := decodeLines[simulated](t, call(t, scenarios.String(), "sim").succeeded(t).stdout)
		if len(seen) != count || len(ends) != count {
			t.Fatalf("%s: %d distinct and %d replayed, of %d", kind.ID(), len(seen), len(ends), count)
		}
		for i, end := range ends {
			if !all[i].reaches(kind, end) {
				t.Errorf("%s: %+v ends in %+v", kind.ID(), all[i], end)
			}
		}
	}
}

func TestAWrongCallOfDrillNamesTheCause(t *testing.T) {
	for args, want := range map[string]string{
		"drill spins":            `"spins" is not a kind of drill: choose from spin, build-spin,`,
		"drill dig --count 0":    "--count must be 1 or more",
		"drill dig --rating=-10": "--rating must be above zero",
	} {
		if o := call(t, "", strings.Fields(args)...); o.status != 2 || !strings.Contains(o.stderr, want) || o.stdout != "" {
			t.Errorf("%s: status %d, %q", args, o.status, o.stderr)
		}
	}
}

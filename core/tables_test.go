package core

import (
	"math"
	"slices"
	"testing"
)

// These tests read the tables directly, because no game could reach every entry in turn.

func mustBuiltin(t *testing.T, name string) *Rules {
	t.Helper()
	r, err := Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func scaled(offsets []Point, x, y int) (out []Point) {
	for _, o := range offsets {
		out = append(out, Point{o.X * x, o.Y * y})
	}
	return out
}

func TestModernKickTables(t *testing.T) {
	r := mustBuiltin(t, "modern")
	common := [4][]Point{
		{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
		{{1, 0}, {1, -1}, {0, 2}, {1, 2}},
		{{1, 0}, {1, 1}, {0, -2}, {1, -2}},
		{{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
	}
	long := [4][]Point{
		{{-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
		{{-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
		{{2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		{{1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
	}
	flat, upright := []Point{{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}, []Point{{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}
	half := [4][]Point{flat, upright, scaled(flat, -1, -1), scaled(upright, -1, 1)}

	for _, kind := range []Kind{I, T, S, Z, J, L} {
		check := func(from int, turn Turn, want []Point) {
			got := r.kicks(Piece{Kind: kind, Rotation: from}, turn)
			if !slices.Equal(got, append([]Point{{}}, want...)) {
				t.Errorf("%s from %d by %d quarters: %v, want %v after (0,0)", kind, from, turn, got, want)
			}
		}
		for from := range 4 {
			quarter, flip := common[from], half[from]
			if kind == I {
				quarter, flip = long[from], flip[:1]
			}
			check(from, Clockwise, quarter)
			check((from+1)%4, CounterClockwise, scaled(quarter, -1, -1))
			check(from, HalfTurn, flip)
		}
	}
}

// The T points right. Its half turn takes the fifth kick, two rows up, and ends with the corners of a mini T-spin.
func TestAHalfTurnIsNeverTheFifthKick(t *testing.T) {
	game, err := New(Setup{Rules: mustBuiltin(t, "modern"), Queue: "T", Board: []string{
		"..X.......",
		"..........",
		"X.X.......",
		"X.........",
		"..........",
	}})
	if err != nil {
		t.Fatal(err)
	}
	game.active.piece = Piece{Kind: T, Rotation: 1, X: 0, Y: 2}
	events := game.Do(MoveHard, game.Do(MoveHalf, nil))
	if got, want := events[0].Piece, (Piece{Kind: T, Rotation: 3, X: 0, Y: 4}); got != want {
		t.Fatalf("the piece flips to %+v, want %+v", got, want)
	}
	if got := game.Status().LastClear.Spin; got != MiniSpin {
		t.Errorf("the spin is %s, want mini", got)
	}
}

func TestModernGravityFormula(t *testing.T) {
	r := mustBuiltin(t, "modern")
	for level := 1; level < 20; level++ {
		want := int64(math.Round(1e6 * math.Pow(0.8-0.007*float64(level-1), float64(level-1))))
		if got := r.fallSpeed(level).microsPerRow(r.tickRate); got != want {
			t.Errorf("level %d takes %d µs a row, want %d", level, got, want)
		}
	}
}

func TestArcadeGrades(t *testing.T) {
	r, below := mustBuiltin(t, "arcade"), "9"
	for _, g := range []grade{
		{"8", 400}, {"7", 800}, {"6", 1400}, {"5", 2000}, {"4", 3500}, {"3", 5500}, {"2", 8000}, {"1", 12_000},
		{"S1", 16_000}, {"S2", 22_000}, {"S3", 30_000}, {"S4", 40_000}, {"S5", 52_000}, {"S6", 66_000},
		{"S7", 82_000}, {"S8", 100_000}, {"S9", 120_000},
	} {
		for score, want := range map[int]string{g.score - 1: below, g.score: g.name} {
			if got := (&stats{score: int64(score)}).grade(r); got != want {
				t.Errorf("%d points earn %s, want %s", score, got, want)
			}
		}
		below = g.name
	}
}

func TestMasterGradeNeedsEveryCheckpointsScore(t *testing.T) {
	r := mustBuiltin(t, "arcade")
	for scores, want := range map[[3]int64]string{
		{12_000, 40_000, 126_000}: "GM",
		{11_999, 40_000, 126_000}: "S9",
		{12_000, 39_999, 126_000}: "S9",
		{12_000, 40_000, 125_999}: "S9",
	} {
		var game stats
		for i, level := range []int{300, 500, 999} {
			game.level = level - 1 // one level short of a checkpoint, nothing is decided
			game.passCheckpoints(r, 0)
			game.level, game.score = level, scores[i]
			game.passCheckpoints(r, 0)
		}
		if got := game.grade(r); got != want {
			t.Errorf("%v earn %s, want %s", scores, got, want)
		}
	}
}

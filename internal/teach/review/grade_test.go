package review_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/seat"
	"minofall/internal/teach/hint"
	"minofall/internal/teach/review"
	"minofall/internal/teach/review/reviewtest"
)

// sample returns all its arguments, or under -short only the first.
func sample[T any](all ...T) []T {
	if testing.Short() {
		return all[:1]
	}
	return all
}

func decisionFor(t *testing.T, goal review.Goal, rules string, setup core.Setup) *review.Decision {
	t.Helper()
	var err error
	setup.Rules, err = core.Builtin(rules)
	if err != nil {
		t.Fatal(err)
	}
	setup.Handling = core.DefaultHandling()
	game, err := core.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return &review.Decision{Game: game, Goal: goal}
}

// dropAt returns the highest legal move of a kind whose cells span the columns from left to right.
func dropAt(t *testing.T, p *review.Decision, kind core.Kind, left, right int) movegen.Move {
	t.Helper()
	state := p.State()
	var found movegen.Move
	for _, m := range new(movegen.Pathfinder).Moves(&state.Position) {
		if l, r := span(state.Rules, m); m.Piece.Kind == kind && l == left && r == right &&
			(found.Piece.Kind == core.Empty || m.Piece.Y > found.Piece.Y) {
			found = m
		}
	}
	if found.Piece.Kind == core.Empty {
		t.Fatalf("no %v spans columns %d to %d", kind, left, right)
	}
	return found
}

func span(rules *core.Rules, m movegen.Move) (left, right int) {
	left = movegen.MaxWidth
	for _, c := range rules.Cells(m.Piece) {
		left, right = min(left, c.X), max(right, c.X)
	}
	return left, right
}

func wellOnRight(rows int) []string { return slices.Repeat([]string{"XXXXXXXXX."}, rows) }

func TestCappingTheWellIsAMistakeAndTheQuadIsNot(t *testing.T) {
	for _, goal := range []review.Goal{
		review.ForScore, review.ForSpeed, review.ForDigging, review.ForSurvival, review.ForAttack, review.ForPractice,
	} {
		p := decisionFor(t, goal, "modern", core.Setup{Board: wellOnRight(6), Queue: "OISZLJT"})
		capped, quad := review.Judge(p, dropAt(t, p, core.O, 8, 9)), review.Judge(p, dropAt(t, p, core.I, 9, 9))
		if !capped.Grade.IsMistake() || quad.Grade > review.Good || capped.Value >= quad.Value {
			t.Errorf("goal %d: capping is %v, with value %d; the quad is %v, with %d",
				goal, capped.Grade, capped.Value, quad.Grade, quad.Value)
		}
		if again := review.Judge(p, capped.Better); again.Grade > review.Good {
			t.Errorf("goal %d: the better move is itself %v", goal, again.Grade)
		}
	}
}

func TestPiecesOutOfViewChangeNothing(t *testing.T) {
	var verdicts []review.Verdict
	for _, unseen := range []string{"IIIIIII", "SZSZSZS"} {
		p := decisionFor(t, review.ForAttack, "modern", core.Setup{Board: wellOnRight(6), Queue: "OJSZLT" + unseen})
		verdicts = append(verdicts, review.Judge(p, dropAt(t, p, core.O, 8, 9)))
	}
	if a, b := verdicts[0], verdicts[1]; a.Loss == 0 || a.Loss != b.Loss || !slices.Equal(a.Line, b.Line) {
		t.Errorf("the verdicts differ: %+v and %+v", a, b)
	}
}

func TestAtTheEndOfASprintOnlyTheLastLinesMatter(t *testing.T) {
	// The I finishes the last line lying flat, although that covers the hole below for good.
	p := decisionFor(t, review.ForSpeed, "modern",
		core.Setup{Board: []string{"XXXXXX....", "XXXXXXX..X", "XXXXXXX..X"}, Queue: "ISZSZSZ"})
	p.LinesLeft = 1
	if v := review.Judge(p, dropAt(t, p, core.I, 6, 9)); v.Grade != review.Best {
		t.Errorf("finishing is %v", v.Grade)
	}
	v := review.Judge(p, dropAt(t, p, core.I, 0, 3))
	if left, right := span(p.Game.Rules(), v.Better); v.Grade == review.Best || left != 6 || right != 9 {
		t.Errorf("not finishing is %v, and the better move spans %d to %d", v.Grade, left, right)
	}
}

func TestTheBetterMoveIsWithinAHandsReach(t *testing.T) {
	// The well is five columns from the spawn. At level 19 a piece falls a row in 33 ms, so the 400 ms
	// that five taps take cost twelve rows, and the I cannot get over a stack of twelve. At level 0 it can.
	board := slices.Repeat([]string{".XXXXXXXXX"}, 12)
	for level, want := range map[int]bool{0: true, 19: false} {
		p := decisionFor(t, review.ForScore, "retro", core.Setup{Board: board, Queue: "OIO", Level: level})
		// The first piece of a game waits in the air, so it is put out of the way.
		for range 4 {
			p.Game.Do(core.MoveRight, nil)
		}
		p.Game.Do(core.MoveHard, nil)
		p.Game.Advance(1, nil)
		v := review.Judge(p, dropAt(t, p, core.I, 4, 7))
		if left, right := span(p.Game.Rules(), v.Better); (left == 0 && right == 0) != want {
			t.Errorf("at level %d the move is %v, and the better one spans %d to %d", level, v.Grade, left, right)
		}
	}
}

func TestAMissedPerfectClearCountsWhereTheGoalValuesIt(t *testing.T) {
	for goal, want := range map[review.Goal]bool{
		review.ForAttack: true, review.ForScore: true, review.ForSpeed: false,
	} {
		p := decisionFor(t, goal, "modern", core.Setup{Board: []string{"XXXXXXXX..", "XXXXXXXX.."}, Queue: "OLJTISZ"})
		if v := review.Judge(p, dropAt(t, p, core.O, 0, 1)); (v.Grade >= review.Inaccuracy) != want {
			t.Errorf("goal %d: missing it is %v", goal, v.Grade)
		}
	}
}

func TestPlantedBlundersAreFoundInEveryMode(t *testing.T) {
	for _, mode := range seat.Modes() {
		p := reviewtest.Game{Mode: mode, Seed: 1, Pieces: 20}.PlantBlunders()
		if p.Tried == 0 || p.Wronged != 0 {
			t.Errorf("%s: %d planted, and %d right moves called mistakes", mode, p.Tried, p.Wronged)
		}
		for _, m := range p.Missed {
			t.Errorf("%s: planted and not found:\n%s", mode, reviewtest.Picture(&m))
		}
	}
}

func TestABlunderThatBecomesASpinIsStillFound(t *testing.T) {
	// Under League's rules the player mends these overhangs with spins of other pieces.
	for _, seed := range sample(6003, 6001, 6004, 6008, 6010, 6013) {
		for _, m := range (reviewtest.Game{Mode: seat.Versus, Rules: "league", Seed: seed, Pieces: 42}).PlantBlunders().Missed {
			t.Errorf("seed %d: planted and not found:\n%s", seed, reviewtest.Picture(&m))
		}
	}
}

func TestAccuracyRisesWithStrength(t *testing.T) {
	var accuracies []float64
	game, strengths := reviewtest.Game{Mode: seat.Marathon, Seed: 2, Pieces: 35}, []int{1, 3, 6, 10}
	if testing.Short() {
		game.Pieces, strengths = 15, []int{1, 10}
	}
	for _, strength := range strengths {
		accuracies = append(accuracies, reviewtest.Graded(game.PlayedBy(bot.New(strength, 2))).Accuracy())
	}
	if !slices.IsSorted(accuracies) || accuracies[0] > 70 || slices.Max(accuracies) < 92 {
		t.Errorf("strengths %v have accuracies of %v", strengths, accuracies)
	}
}

func TestStrongPlayersMakeFewMistakes(t *testing.T) {
	moves, mistakes := 0, 0
	add := func(mode seat.Mode, engine bot.Engine) {
		report := reviewtest.Graded(reviewtest.Game{Mode: mode, Seed: 3, Pieces: 25}.PlayedBy(engine))
		moves, mistakes = moves+len(report.Moves), mistakes+reviewtest.Mistakes(report)
	}
	for _, mode := range sample(seat.Sprint, seat.Marathon, seat.Dig) {
		add(mode, reviewtest.StrongPlayer(mode))
		add(mode, reviewtest.NonSpinner())
	}
	for _, mode := range sample(seat.Combo, seat.Survival, seat.Versus) {
		add(mode, reviewtest.StrongPlayer(mode))
	}
	if 50*mistakes >= moves {
		t.Errorf("%d of %d moves are called mistakes", mistakes, moves)
	}
}

func TestLinesCanBePlayedOut(t *testing.T) {
	lines := 0
	for _, m := range reviewtest.Graded(reviewtest.Game{Mode: seat.Marathon, Seed: 4, Pieces: 15}.PlayedBy(bot.New(1, 4))).Moves {
		if m.Grade < review.Inaccuracy {
			continue
		}
		lines++
		_, better := movegen.MovesFor(m.Decision.Game, m.Line[:len(m.Line)-1])
		_, played := movegen.MovesFor(m.Decision.Game, m.PlayedLine[:len(m.PlayedLine)-1])
		if !better || !played || m.Line[0] != m.Better {
			t.Errorf("a line cannot be played:\n%s", reviewtest.Picture(&m))
		}
	}
	if lines == 0 {
		t.Error("the weakest bot made no inaccuracy")
	}
}

func TestTheGoalsEnginesPlayForIt(t *testing.T) {
	last := func(mode seat.Mode, pieces int) (review.Move, int) {
		moves := reviewtest.Graded(reviewtest.Game{Mode: mode, Seed: 5, Pieces: pieces}.PlayedBy(review.GoalOf(mode).NewEngine(8, 0))).Moves
		return moves[len(moves)-1], len(moves)
	}
	if _, pieces := last(seat.Dig, 40); pieces >= 40 {
		t.Errorf("ten rows of garbage took %d pieces", pieces)
	}
	m, _ := last(seat.Sprint, 30)
	if state := m.Decision.State(); hint.FactsOf(&state.Position).Holes > 0 || m.Decision.Game.StackHeight() > 8 {
		t.Errorf("a sprint's stack is not low and clean:\n%s", reviewtest.Picture(&m))
	}
}

func TestAHoleThatServesNothingIsAnInaccuracy(t *testing.T) {
	// The J closes in the second column's cell, and no piece in view opens it or spins over it.
	p := decisionFor(t, review.ForScore, "modern",
		core.Setup{Board: []string{"X.........", "X....XXXXX", "X.X..XXXXX"}, Queue: "JZILTSJ"})
	state := p.State()
	tried := 0
	for _, move := range new(movegen.Pathfinder).Moves(&state.Position) {
		if left, right := span(state.Rules, move); move.Piece.Kind == core.J && left == 1 && right == 3 &&
			reviewtest.ClosesIn(&state.Position, move) {
			tried++
			if review.Judge(p, move).Grade < review.Inaccuracy {
				t.Errorf("%+v is not flagged", move)
			}
		}
	}
	if tried == 0 {
		t.Error("no J closes the cell in")
	}
}

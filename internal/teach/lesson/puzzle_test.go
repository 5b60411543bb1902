package lesson_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/diagram"
	"minofall/internal/teach/lesson"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// player makes moves in real games.
type player struct{ finder movegen.Pathfinder }

// place makes a move through core, and returns what locked.
func (pl *player) place(tb testing.TB, game *core.Game, move movegen.Move) lesson.Placed {
	tb.Helper()
	position, _ := movegen.PositionOf(game)
	route, found := pl.finder.Route(&position, move)
	if !found {
		tb.Fatalf("%+v is out of reach in %+v", move, diagram.Of(game))
	}
	for _, step := range route {
		game.Do(step.Move(), nil)
	}
	game.Do(core.MoveHard, nil)
	return lesson.Placed{Piece: move.Piece, Clear: game.Status().LastClear}
}

func TestEveryPuzzleIsSolvedByItsSolution(t *testing.T) {
	rules := must(core.Builtin("modern"))
	for i, p := range must(lesson.Puzzles()) {
		placed, err := p.Prove(rules)
		if err != nil || len(placed) != len(p.Queue) || slices.Contains(p.Solution, core.MoveHalf) ||
			slices.Contains(p.Solution, core.MoveDown) {
			t.Errorf("puzzle %d: %d pieces placed of %s, by %v: %v", i+1, len(placed), p.Queue, p.Solution, err)
		}
		if len(p.Queue) > 1+rules.Traits().Previews || len(p.Board) > lesson.MaxPuzzleRows {
			t.Errorf("puzzle %d is not all in view", i+1)
		}
	}
}

func TestThePuzzlesRiseAndVary(t *testing.T) {
	all := must(lesson.Puzzles())
	var kinds [lesson.Kinds]int
	ids, spins, stars := map[string]bool{}, map[int]bool{}, map[int]bool{}
	for i, p := range all {
		if i > 0 && p.Difficulty < all[i-1].Difficulty {
			t.Errorf("puzzle %d is easier than the one before", i+1)
		}
		kinds[lesson.PuzzleKindOf(&p.Goal)]++
		ids[p.ID()], stars[p.Stars()] = true, true
		if p.Goal.Spin > 0 && len(p.Queue) > 2 {
			spins[p.Goal.Spin] = true
		}
	}
	if slices.Min(kinds[:]) < 25 || len(ids) != len(all) || len(spins) != 3 || len(stars) != lesson.MostStars {
		t.Errorf("kinds %v, %d ids for %d puzzles, slots to build %v, stars %v",
			kinds, len(ids), len(all), spins, stars)
	}
	if first, last := all[0], all[len(all)-1]; len(first.Queue) != 1 || len(last.Queue) != lesson.MaxPuzzlePieces {
		t.Errorf("the first has the pieces %s, and the last %s", first.Queue, last.Queue)
	}
}

// Players' progress is stored under the ID, so its form must never change.
func TestIDDependsOnlyOnPositionAndGoal(t *testing.T) {
	var p lesson.Puzzle
	p.Board, p.Queue, p.Goal = []string{"XXXXXX...."}, "I", lesson.Goal{Dig: true}
	const want = "acd66a6acdecb5c4" // FNV-1a of "XXXXXX.... I 0 1 0 false true\n"
	p.Difficulty, p.Solution = 9, []core.Move{core.MoveHard}
	if p.ID() != want {
		t.Errorf("the ID is %s, want %s", p.ID(), want)
	}
	p.Goal = (lesson.Goal{Perfect: true})
	if p.ID() == want {
		t.Error("another goal has the same ID")
	}
}

// chanceThroughCore tries every line of play in real games, with no pruning, and lets lesson judge them.
func (pl *player) chanceThroughCore(
	t *testing.T, e *lesson.Exercise, game core.Game, placed []lesson.Placed,
) (chance float64) {
	switch verdict := e.Judge(&game, placed, nil); {
	case verdict == lesson.Solved:
		return 1
	case verdict.Failed():
		return 0
	}
	position, _ := movegen.PositionOf(&game)
	moves := pl.finder.Moves(&position)
	for _, move := range moves {
		after := game
		last := pl.place(t, &after, move)
		chance += pl.chanceThroughCore(t, e, after, append(slices.Clip(placed), last)) / float64(len(moves))
	}
	return chance
}

func TestChanceAgreesWithPlayingEveryLine(t *testing.T) {
	var pl player
	rules := must(lesson.PuzzleRules())
	search := lesson.NewSearch(rules)
	for i, p := range must(lesson.Puzzles()) {
		if len(p.Queue) > 2 {
			continue
		}
		game := must(core.New(p.Setup(rules)))
		got, _ := search.Chance(&game, &p.Goal, lesson.Limits{})
		if want := pl.chanceThroughCore(t, &p.Exercise, game, nil); math.Abs(got-want) > want/1e6 || want > 0.06 {
			t.Errorf("puzzle %d: the search gives a chance of %g, and play gives %g", i+1, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	rules := must(lesson.PuzzleRules())
	search := lesson.NewSearch(rules)
	for name, c := range map[string]struct {
		d      diagram.Diagram
		barred lesson.Limits
	}{
		"hold": {
			diagram.Diagram{Board: []string{"XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."}, Queue: "OI"},
			lesson.Limits{NoHold: true},
		},
		"twist": {
			diagram.Diagram{Board: []string{"XXX.XXXX..", "XXX...XXXX"}, Queue: "J"},
			lesson.Limits{NoTwists: true},
		},
		"tuck": {
			diagram.Diagram{Board: []string{"JJ........", "X...XXXXXX", "XX.XXXXXX."}, Queue: "T"},
			lesson.Limits{NoTucks: true},
		},
	} {
		game, goal := must(core.New(c.d.Setup(rules))), &lesson.Goal{Combo: 1}
		free, barred := search.Solve(&game, goal, nil, lesson.Limits{}), search.Solve(&game, goal, nil, c.barred)
		if len(free) != 1 || len(barred) == 1 {
			t.Errorf("%s: solved by %v with it, and by %v without", name, free, barred)
		}
	}
}

// firstMoves returns a puzzle's game, and every way to begin it.
func (pl *player) firstMoves(p *lesson.Puzzle, rules *core.Rules) (core.Game, []movegen.Move) {
	game := must(core.New(p.Setup(rules)))
	position, _ := movegen.PositionOf(&game)
	return game, pl.finder.Moves(&position)
}

func TestHintsLeadToTheGoalFromAnyFirstMoveThatHasOne(t *testing.T) {
	var pl player
	rules := must(lesson.PuzzleRules())
	search, others := lesson.NewSearch(rules), 0
	for i, p := range must(lesson.Puzzles()) {
		if len(p.Queue) > 4 {
			continue
		}
		solution := must(p.Prove(rules))
		start, moves := pl.firstMoves(&p, rules)
		solved := 0
		for _, first := range moves {
			game := start
			placed := []lesson.Placed{pl.place(t, &game, first)}
			for p.Judge(&game, placed, nil) == lesson.Playing {
				move, found := search.Hint(&game, &p.Goal, placed, solution)
				if !found {
					break
				}
				placed = append(placed, pl.place(t, &game, move))
			}
			if p.Judge(&game, placed, nil) == lesson.Solved {
				solved++
			} else if len(placed) > 1 {
				t.Errorf("puzzle %d: the hints after %+v led nowhere", i+1, first)
			}
		}
		others += solved - 1
		if solved == 0 {
			t.Errorf("puzzle %d: no first move had a hint", i+1)
		}
	}
	if others == 0 {
		t.Error("no hint left the stored solution")
	}
}

// BenchmarkHint asks for a hint after every first move of every puzzle, in turn.
func BenchmarkHint(b *testing.B) {
	var pl player
	type question struct {
		game   core.Game
		goal   lesson.Goal
		placed []lesson.Placed
	}
	rules := must(lesson.PuzzleRules())
	var questions []question
	for _, p := range must(lesson.Puzzles()) {
		start, moves := pl.firstMoves(&p, rules)
		for _, first := range moves {
			game := start
			placed := []lesson.Placed{pl.place(b, &game, first)}
			questions = append(questions, question{game, p.Goal, placed})
		}
	}
	search, slowest := lesson.NewSearch(rules), time.Duration(0)
	for i := 0; b.Loop(); i++ {
		q, began := &questions[i%len(questions)], time.Now()
		search.Hint(&q.game, &q.goal, q.placed, nil)
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}

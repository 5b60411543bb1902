package lesson

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

func lessonWithID(t *testing.T, id string) (*Lesson, *core.Rules) {
	t.Helper()
	l, err := Load(slices.Index(IDs(), id))
	if err != nil {
		t.Fatal(err)
	}
	rules, err := l.Rules()
	if err != nil {
		t.Fatal(err)
	}
	return l, rules
}

func eachPosition(t *testing.T, ids []string, test func(*testing.T, *Position, *core.Rules)) {
	t.Helper()
	for _, id := range ids {
		l, rules := lessonWithID(t, id)
		for i := range l.Positions {
			t.Run(fmt.Sprint(id, "-", i+1), func(t *testing.T) { test(t, &l.Positions[i], rules) })
		}
	}
}

// skill reports whether a placement, made on a stack, uses what a lesson teaches.
type skill func(before *core.Game, p Placed) bool

// answers calls found with each way to the goal that never uses a skill, until it returns false.
// It tries every placement that can be reached, with half turns and the hold, and plays it under the rules.
func answers(t *testing.T, e *Exercise, rules *core.Rules, barred skill, found func([]Placed) bool) {
	t.Helper()
	var finder movegen.Pathfinder
	var search func(game *core.Game, placed []Placed) bool
	search = func(game *core.Game, placed []Placed) bool {
		position, _ := movegen.PositionOf(game)
		for _, move := range slices.Clone(finder.Moves(&position)) {
			route, _ := finder.Route(&position, move)
			after := *game
			for _, step := range route {
				after.Do(step.Move(), nil)
			}
			line := e.do(&after, core.MoveHard, slices.Clip(placed))
			if barred != nil && barred(game, line[len(placed)]) {
				continue
			}
			verdict := e.Judge(&after, line, nil)
			if (verdict == Solved && !found(line)) || (verdict == Playing && !search(&after, line)) {
				return false
			}
		}
		return true
	}
	game, err := e.Start(rules)
	if err != nil {
		t.Fatal(err)
	}
	search(&game, nil)
}

func stackOf(game *core.Game) movegen.Stack {
	n := nodeOf(game)
	return n.stack[:]
}

func tucks(before *core.Game, p Placed) bool {
	return stackOf(before).Covers(before.Rules().Cells(p.Piece))
}

func twists(kind core.Kind) skill {
	return func(before *core.Game, p Placed) bool {
		return p.Piece.Kind == kind && !slidesOut(stackOf(before), before.Rules().Cells(p.Piece))
	}
}

// donates reports whether a piece covers a well of four rows.
func donates(before *core.Game, p Placed) bool {
	cells, stack := before.Rules().Cells(p.Piece), stackOf(before)
	return slices.ContainsFunc(cells[:], func(c core.Point) bool { return stack[c.X] == 0 && c.Y >= 4 })
}

// The goals of the other lessons name their skill, as a T-spin or a combo does.
func TestNoPositionIsPassedWithoutItsSkill(t *testing.T) {
	for id, barred := range map[string]skill{
		"tuck":   tucks,
		"spin-s": twists(core.S), "spin-z": twists(core.Z), "spin-j": twists(core.J), "spin-l": twists(core.L),
		"spin-i":   twists(core.I),
		"donation": donates,
		"skim":     func(_ *core.Game, p Placed) bool { return p.Clear.Lines > 0 && p.Clear.Lines < 4 },
		"timing":   func(_ *core.Game, p Placed) bool { return p.Rose > 0 },
		// The slot is not there at the start: something has to be built first.
		"slot":         func(_ *core.Game, p Placed) bool { return p.Piece.Kind != core.T },
		"triple-setup": func(_ *core.Game, p Placed) bool { return p.Piece.Kind != core.T },
	} {
		eachPosition(t, []string{id}, func(t *testing.T, p *Position, rules *core.Rules) {
			if testing.Short() && len(p.Queue) > 3 {
				t.Skip("too many lines of play")
			}
			answers(t, &p.Exercise, rules, barred, func(line []Placed) bool {
				t.Errorf("passed by %+v", line)
				return false
			})
		})
	}
}

func TestOtherRightAnswersCount(t *testing.T) {
	ids := []string{"flat", "steps", "well", "six-three", "timing"}
	eachPosition(t, ids, func(t *testing.T, p *Position, rules *core.Rules) {
		if testing.Short() && len(p.Queue) > 4 {
			t.Skip("too many lines of play")
		}
		solution, _ := p.Prove(rules)
		same := func(a, b Placed) bool { return Compare(rules, a.Piece, b.Piece) == Playing }
		other := false
		answers(t, &p.Exercise, rules, nil, func(line []Placed) bool {
			other = !slices.EqualFunc(line, solution, same)
			return !other
		})
		if !other {
			t.Error("only the stored solution is accepted")
		}
	})
}

func TestTheBagsLastPieceDecidesTheFirstMove(t *testing.T) {
	eachPosition(t, []string{"bag"}, func(t *testing.T, p *Position, rules *core.Rules) {
		if bag := slices.Sorted(slices.Values([]byte(p.Dealt + p.Queue))); string(bag) != "IJLOSTZ" {
			t.Errorf("%s and %s are not one bag", p.Dealt, p.Queue)
		}
		if traits := rules.Traits(); traits.Previews > 0 || traits.Hold {
			t.Error("the last piece can be seen")
		}
		firstMoves := func(last rune) (all []core.Piece) {
			e := p.Exercise
			e.Queue = e.Queue[:1] + string(last)
			answers(t, &e, rules, nil, func(line []Placed) bool {
				all = append(all, line[0].Piece)
				return true
			})
			return all
		}
		right := firstMoves(rune(p.Queue[1]))
		isRight := func(p core.Piece) bool { return slices.Contains(right, p) }
		if !strings.ContainsFunc(p.Dealt, func(last rune) bool {
			other := firstMoves(last)
			return other != nil && !slices.ContainsFunc(other, isRight)
		}) {
			t.Error("one first move suits whatever comes next")
		}
	})
}

func TestOnlyTheOpponentsBoardSaysWhenToAttack(t *testing.T) {
	l, rules := lessonWithID(t, "opponent")
	now, later := &l.Positions[1], &l.Positions[2]
	if now.Queue != later.Queue || !slices.Equal(now.Board, later.Board) || now.Goal != later.Goal {
		t.Fatal("the player's own side differs")
	}
	for p, want := range map[*Position]int{&l.Positions[0]: 3, now: 1, later: 3} {
		// Where the other pieces go makes no difference, so only those at the left wall are tried.
		elsewhere := func(_ *core.Game, p Placed) bool { return p.Clear.Lines == 0 && !inColumn(rules, p.Piece, 0) }
		answers(t, &p.Exercise, rules, elsewhere, func(line []Placed) bool {
			turn := 1 + slices.IndexFunc(line, func(p Placed) bool { return p.Clear.Lines == 4 })
			if turn != want {
				t.Errorf("%+v is reached by a quad with piece %d, want %d", p.Goal, turn, want)
			}
			return turn == want
		})
	}
}

package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
)

// plainSearch tries every order and every placement, with no pruning and no cache.
type plainSearch struct {
	rules     *core.Rules
	generator *movegen.Generator
}

// placements calls try with the stack after each placement of a piece under a height, until it returns true.
func (p plainSearch) placements(
	stack movegen.Stack, height int, kind core.Kind, try func(after movegen.Stack, height int) bool,
) bool {
	if !p.generator.SpawnPiece(stack, p.rules.Entry(kind)) {
		return false
	}
	return slices.ContainsFunc(p.generator.Placements(nil), func(at movegen.Placement) bool {
		if top := p.rules.Cells(p.generator.MoveOf(kind, at).Piece)[0]; top.Y >= height {
			return false
		}
		after := make(movegen.Stack, len(stack))
		lines := after.Lock(stack, &p.generator.Shapes(kind)[at.Rotation], int(at.X), int(at.Y))
		return try(after, height-lines)
	})
}

func (p plainSearch) clears(stack movegen.Stack, height int, queue []core.Kind, held core.Kind, holdUsed bool) bool {
	play := func(kind core.Kind, rest []core.Kind, held core.Kind) bool {
		return p.placements(stack, height, kind,
			func(after movegen.Stack, height int) bool { return p.clears(after, height, rest, held, false) })
	}
	switch {
	case height == 0:
		return true
	case len(queue) == 0:
		return held != core.Empty && play(held, nil, core.Empty)
	case play(queue[0], queue[1:], held):
		return true
	case holdUsed || !p.rules.Traits().Hold:
		return false
	case held != core.Empty:
		return play(held, queue[1:], queue[0])
	default:
		return len(queue) > 1 && play(queue[1], queue[2:], queue[0])
	}
}

// randomQuestion digs a connected hollow of four cells for each piece out of full rows. Its
// overhangs, and now and then a row that is still full, call for tucks, kicks and split pieces.
func randomQuestion(random *rand.Rand, traits core.Traits) (solver.Question, movegen.Stack) {
	q := solver.Question{Height: 2 + random.IntN(5)}
	pieces := min(2+random.IntN(3), q.Height*traits.Width/4)
	stack := slices.Repeat(movegen.Stack{movegen.Below(q.Height)}, traits.Width)
	hollow := []core.Point{{X: random.IntN(traits.Width), Y: q.Height}}
	for len(hollow) <= 4*pieces {
		from := hollow[random.IntN(len(hollow))]
		step := [...]core.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Y: -1}, {Y: -2}}[random.IntN(6)]
		if x, y := from.X+step.X, from.Y+step.Y; x >= 0 && x < traits.Width && y >= 0 && stack[x]>>y&1 != 0 {
			stack[x] &^= 1 << y
			hollow = append(hollow, core.Point{X: x, Y: y})
		}
	}
	q.Rows = make([]uint32, q.Height)
	for x, column := range stack {
		for y := range q.Rows {
			q.Rows[y] |= uint32(column>>y&1) << x
		}
	}
	clear(stack)
	for y, row := range openRows(q, traits.Width) {
		for x := range stack {
			stack[x] |= uint64(row>>x&1) << y
		}
	}
	for range pieces + random.IntN(3) {
		q.Queue = append(q.Queue, core.I+core.Kind(random.IntN(7)))
	}
	if traits.Hold && random.IntN(2) == 0 {
		q.Hold, q.Queue, q.HoldUsed = q.Queue[0], q.Queue[1:], random.IntN(3) == 0
	}
	return q, stack
}

// openRows returns a question's rows without the full ones, which are gone before the first piece.
func openRows(q solver.Question, width int) []uint32 {
	return slices.DeleteFunc(slices.Clone(q.Rows), func(row uint32) bool { return row == 1<<width-1 })
}

// replay plays a solution in a real game, and reports whether a line clear split one of its pieces.
func replay(t *testing.T, rules *core.Rules, q solver.Question, answer solver.Answer) (split bool) {
	t.Helper()
	setup := core.Setup{Rules: rules, Handling: core.DefaultHandling(), Hold: q.Hold, QueueEnds: true, NoGravity: true}
	for _, kind := range q.Queue {
		setup.Queue += kind.String()
	}
	rows := openRows(q, rules.Traits().Width)
	for _, row := range slices.Backward(rows) {
		line := make([]byte, rules.Traits().Width)
		for x := range line {
			line[x] = ".X"[row>>x&1]
		}
		setup.Board = append(setup.Board, string(line))
	}
	game, err := core.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	moves, _ := movegen.MovesFor(game, answer.Moves)
	// origins holds the row of the question that each row of the field began as.
	origins := []int{0, 1, 2, 3, 4, 5}[:q.Height-(len(q.Rows)-len(rows))]
	for _, move := range moves {
		for _, e := range game.Do(move, nil) {
			if e.Type != core.Locked {
				continue
			}
			cells := rules.Cells(e.Piece)
			top, bottom := cells[0].Y, cells[3].Y
			split = split || origins[top]-origins[bottom] > top-bottom
			for y := range slices.Backward(origins) {
				if e.Clear.Rows>>y&1 != 0 {
					origins = slices.Delete(origins, y, y+1)
				}
			}
		}
	}
	if game.StackHeight() != 0 || len(origins) != 0 || (q.HoldUsed && answer.Moves[0].Piece.Kind != q.Queue[0]) {
		t.Fatalf("%+v: the solution %+v does not work", q, answer)
	}
	return split
}

func TestAgreesWithAPlainSearch(t *testing.T) {
	const questions = 3000
	for seed, rules := range []*core.Rules{
		rulesNamed(t, "modern", false), rulesNamed(t, "modern", true), rulesNamed(t, "league", true),
		rulesNamed(t, "compact", true), rulesNamed(t, "retro", true),
	} {
		s, plain := newSolver(t, rules), plainSearch{rules, movegen.NewGenerator(rules)}
		random := rand.New(rand.NewPCG(uint64(seed), 14))
		var solved, split int
		for range questions {
			q, stack := randomQuestion(random, rules.Traits())
			height := len(openRows(q, rules.Traits().Width))
			got, want := solve(t, s, q), plain.clears(stack, height, q.Queue, q.Hold, q.HoldUsed)
			if got.Verdict != verdictFor(want) {
				t.Fatalf("%s, %+v: verdict %d, want solvable %t", rules.Traits().Name, q, got.Verdict, want)
			}
			if want {
				solved++
				if replay(t, rules, q, got) {
					split++
				}
			}
		}
		if solved < questions/100 || split < questions/300 {
			t.Errorf("%s: only %d questions had a solution, %d with a split piece", rules.Traits().Name, solved, split)
		}
	}
}

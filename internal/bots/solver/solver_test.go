package solver_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/bots/solver"
)

func rulesNamed(tb testing.TB, name string, halfTurns bool) *core.Rules {
	tb.Helper()
	rules, err := core.Builtin(name)
	if err == nil && !halfTurns {
		rules, err = solver.WithoutHalfTurns(rules)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

func newSolver(tb testing.TB, rules *core.Rules) *solver.Solver {
	tb.Helper()
	s, err := solver.New(rules)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// ask makes a question from rows that run from top to bottom.
func ask(height int, letters string, board ...string) solver.Question {
	q := solver.Question{Height: height, Queue: solver.Kinds(letters)}
	for _, line := range slices.Backward(board) {
		var row uint32
		for x, mark := range line {
			if mark != '.' {
				row |= 1 << x
			}
		}
		q.Rows = append(q.Rows, row)
	}
	return q
}

func solve(tb testing.TB, s *solver.Solver, q solver.Question) solver.Answer {
	tb.Helper()
	answer, err := s.Solve(tb.Context(), q, solver.DefaultLimit)
	if err != nil {
		tb.Fatal(err)
	}
	return answer
}

// knownCase is a question without half turns, and solution-finder 1.43's answer.
type knownCase struct {
	Name, Queue string
	Board       []string
	Height      int
	Want        struct{ Solvable bool }
}

func knownCases(tb testing.TB) (cases []knownCase) {
	tb.Helper()
	text, err := os.ReadFile("testdata/clears.jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range bytes.Lines(text) {
		var c knownCase
		if err := json.Unmarshal(line, &c); err != nil {
			tb.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

func verdictFor(solvable bool) solver.Verdict {
	if solvable {
		return solver.Solved
	}
	return solver.None
}

func TestAgreesWithSolutionFinder(t *testing.T) {
	s := newSolver(t, rulesNamed(t, "modern", false))
	for _, c := range knownCases(t) {
		if got := solve(t, s, ask(c.Height, c.Queue, c.Board...)); got.Verdict != verdictFor(c.Want.Solvable) {
			t.Errorf("%s: verdict %d, want solvable %t", c.Name, got.Verdict, c.Want.Solvable)
		}
	}
}

func TestPrefersTheLowestClear(t *testing.T) {
	s, q := newSolver(t, rulesNamed(t, "modern", true)), ask(4, "OOOOOOOOOO")
	if got := solve(t, s, q); got.Height != 4 || len(got.Moves) != 10 {
		t.Errorf("exactly four lines: got %+v", got)
	}
	q.OrLower = true
	if got := solve(t, s, q); got.Height != 2 || len(got.Moves) != 5 {
		t.Errorf("up to four lines: got %+v", got)
	}
}

func TestALimitNeverTurnsIntoAWrongAnswer(t *testing.T) {
	s := newSolver(t, rulesNamed(t, "modern", false))
	for _, c := range knownCases(t) {
		q := ask(c.Height, c.Queue, c.Board...)
		for limit := 0; ; limit += 1 + limit/2 {
			got, _ := s.Solve(t.Context(), q, limit)
			if again, _ := s.Solve(t.Context(), q, limit); !reflect.DeepEqual(got, again) {
				t.Fatalf("%s, limit %d: got %+v and then %+v", c.Name, limit, got, again)
			}
			if got.Verdict == verdictFor(c.Want.Solvable) {
				break
			}
			if got.Verdict != solver.TooLarge {
				t.Fatalf("%s, limit %d: verdict %d", c.Name, limit, got.Verdict)
			}
		}
	}
}

func TestCancellingStopsASearch(t *testing.T) {
	s, stopped := newSolver(t, rulesNamed(t, "modern", true)), make(chan error)
	search := job.Start(nil, func(ctx context.Context) (solver.Odds, error) {
		odds, err := s.Chance(ctx, ask(6, "SSSZZZ"), 0, math.MaxInt)
		stopped <- err
		return odds, err
	})
	for s.Nodes() == 0 {
		runtime.Gosched()
	}
	search.Cancel()
	if err := <-stopped; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, ok := search.Take(); ok {
		t.Error("a cancelled job has a result")
	}
}

func TestRefusesAWideField(t *testing.T) {
	if _, err := solver.New(rulesNamed(t, "wide", true)); err == nil || !strings.Contains(err.Error(), "limit is 10") {
		t.Errorf("got %v", err)
	}
}

// opener is the usual perfect-clear opener, with its I in place.
func opener(letters string) solver.Question {
	return ask(4, letters, "XXXX....XX", "XXXX...XXX", "XXXX..XXXX", "XXXX...XXX")
}

func TestChance(t *testing.T) {
	s := newSolver(t, rulesNamed(t, "modern", false))
	gap := func(letters string) solver.Question { return ask(1, letters, "XXX....XXX") }
	after := func(letters string) solver.Bag { return solver.BagAfter(solver.Kinds(letters)) }
	for name, c := range map[string]struct {
		question solver.Question
		bag      solver.Bag
		want     solver.Odds
	}{
		"the opener, as solution-finder counts it": {opener(""), 0, solver.Odds{Solved: 514, Orders: 840, Unseen: 4}},
		"an I in the first two of a bag":           {gap(""), 0, solver.Odds{Solved: 12, Orders: 42, Unseen: 2}},
		"an I next, of three left": {
			gap("O"), after("TSZO"), solver.Odds{Solved: 1, Orders: 3, Unseen: 1},
		},
		"the bag's I has gone": {gap("O"), after("IO"), solver.Odds{Orders: 5, Unseen: 1}},
		"an L, and then a new bag": {
			gap(""), after("IOTSZJ"), solver.Odds{Solved: 1, Orders: 7, Unseen: 2},
		},
		"a repeat begins a bag": {
			gap("O"), after("IOO"), solver.Odds{Solved: 1, Orders: 6, Unseen: 1},
		},
		"nothing unseen": {gap("OIT"), 0, solver.Odds{Solved: 1, Orders: 1}},
	} {
		if got, err := s.Chance(t.Context(), c.question, c.bag, solver.DefaultLimit); got != c.want || err != nil {
			t.Errorf("%s: got %+v and %v, want %+v", name, got, err, c.want)
		}
	}
	if got, _ := s.Chance(t.Context(), opener(""), 0, 100); got != (solver.Odds{Unseen: 4, TooLarge: true}) {
		t.Errorf("with a small limit: got %+v", got)
	}
}

func TestASampleIsNearTheWhole(t *testing.T) {
	// Eight pieces have 35,280 orders. With the first known, each 5,040 of them are searched in full.
	s := newSolver(t, rulesNamed(t, "modern", false))
	q := ask(4, "", "XXX.......", "XXX.......", "XXX.......", "XXX.......")
	sample, _ := s.Chance(t.Context(), q, 0, solver.DefaultLimit)
	var whole solver.Odds
	for _, first := range "IOTSZJL" {
		q.Queue = solver.Kinds(string(first))
		part, _ := s.Chance(t.Context(), q, solver.BagAfter(q.Queue), solver.DefaultLimit)
		whole.Solved, whole.Orders = whole.Solved+part.Solved, whole.Orders+part.Orders
		whole.Sampled = whole.Sampled || part.Sampled
	}
	share := func(o solver.Odds) float64 { return float64(o.Solved) / float64(o.Orders) }
	if !sample.Sampled || whole.Sampled || whole.Orders != 35280 || math.Abs(share(sample)-share(whole)) > 0.02 {
		t.Errorf("the sample is %+v, and the whole %+v", sample, whole)
	}
}

// BenchmarkOpener searches all 840 queues, with a new solver each time.
func BenchmarkOpener(b *testing.B) {
	rules := rulesNamed(b, "modern", false)
	for b.Loop() {
		if odds, _ := newSolver(b, rules).Chance(b.Context(), opener(""), 0, solver.DefaultLimit); odds.Solved != 514 {
			b.Fatalf("got %+v", odds)
		}
	}
}

// BenchmarkFourRowCases answers every four-row case with a new solver, and also reports the one that takes longest.
func BenchmarkFourRowCases(b *testing.B) {
	rules := rulesNamed(b, "modern", false)
	cases := slices.DeleteFunc(knownCases(b), func(c knownCase) bool { return c.Height != 4 })
	spent := make([]time.Duration, len(cases))
	for b.Loop() {
		for i, c := range cases {
			start := time.Now()
			solve(b, newSolver(b, rules), ask(c.Height, c.Queue, c.Board...))
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(slices.Max(spent).Seconds()*1000/float64(b.N), "ms/slowest")
}

func TestALayoutFillsEachEmptyCellOnce(t *testing.T) {
	rules := rulesNamed(t, "modern", false)
	s := newSolver(t, rules)
	for _, c := range knownCases(t) {
		if !c.Want.Solvable {
			continue
		}
		q := ask(c.Height, c.Queue, c.Board...)
		rows := make([]uint32, c.Height)
		copy(rows, q.Rows)
		for _, cells := range solver.Layout(rules, q.Rows, solve(t, s, q).Moves) {
			for _, cell := range cells {
				rows[cell.Y] += 1 << cell.X
			}
		}
		if !slices.Equal(rows, slices.Repeat([]uint32{1<<10 - 1}, c.Height)) {
			t.Errorf("%s: the rows end as %010b", c.Name, rows)
		}
	}
}

// BenchmarkEmptyField clears four or six rows with new bags.
func BenchmarkEmptyField(b *testing.B) {
	rules := rulesNamed(b, "modern", false)
	for _, height := range []int{4, 6} {
		b.Run(strconv.Itoa(height), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				q := solver.Question{Height: height}
				for _, i := range slices.Concat(random.Perm(7), random.Perm(7), random.Perm(7)) {
					q.Queue = append(q.Queue, core.I+core.Kind(i))
				}
				solve(b, newSolver(b, rules), q)
			}
		})
	}
}

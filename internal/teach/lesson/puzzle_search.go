package lesson

import (
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// Limits narrow a search. The zero value allows everything.
type Limits struct {
	// NoHold plays the pieces in their order.
	NoHold bool
	// NoTucks drops every piece straight down, except a T that spins.
	NoTucks bool
	// NoTwists lets a piece slide under the stack but not turn there, except a T that spins.
	NoTwists bool
	// Positions is how many positions to look at before giving up.
	Positions int
}

// Search tries every line of play of a puzzle. It serves one goroutine at a time.
type Search struct {
	rules *core.Rules
	gen   *movegen.Generator

	goal   *Goal
	limits Limits
	// spare is how many pieces must be left over.
	spare int
	// firstOnly ends the search at the first solution, which is then in line.
	firstOnly bool
	line      []movegen.Move
	chances   map[node]float64
	// placements is scratch space for each number of pieces left and each of the two choices.
	placements [MaxPuzzlePieces + 1][2][]movegen.Placement
}

// NewSearch returns a search under some rules, whose field must be [PuzzleWidth] wide.
func NewSearch(rules *core.Rules) *Search {
	return &Search{rules: rules, gen: movegen.NewGenerator(rules), chances: map[node]float64{}}
}

// Solve returns the fewest placements that reach a goal after those that have been placed, or nil if it finds none.
func (s *Search) Solve(game *core.Game, goal *Goal, placed []Placed, limits Limits) []movegen.Move {
	from := nodeAfter(game, goal, placed)
	s.goal, s.limits, s.firstOnly = goal, limits, true
	for s.spare = int(from.left) - 1; s.spare >= 0; s.spare-- {
		clear(s.chances)
		s.line = nil
		if s.chance(from) > 0 {
			return s.line
		}
	}
	return nil
}

// Chance returns how likely it is that a goal is reached by choosing each placement at random,
// among all that the two available pieces can reach. It returns false if it gave up.
func (s *Search) Chance(game *core.Game, goal *Goal, limits Limits) (chance float64, finished bool) {
	s.goal, s.limits, s.firstOnly, s.spare = goal, limits, false, 0
	clear(s.chances)
	return s.chance(nodeOf(game)), !s.gaveUp()
}

func (s *Search) gaveUp() bool { return s.limits.Positions > 0 && len(s.chances) >= s.limits.Positions }

func (s *Search) chance(from node) float64 {
	if pieces := int(from.left) - s.spare; pieces == 0 || !from.hopeful(s.goal, pieces) || s.gaveUp() {
		return 0
	}
	if known, ok := s.chances[from]; ok {
		return known
	}
	sum, options := 0.0, 0
	for choice, kind := range from.pieces[:min(from.left, 2)] {
		if choice == 1 && (s.limits.NoHold || kind == from.pieces[0]) {
			continue
		}
		fits := s.gen.SpawnPiece(from.stack[:], s.rules.Entry(kind))
		if !fits {
			continue
		}
		all := s.gen.Placements(s.placements[from.left][choice][:0])
		s.placements[from.left][choice], options = all, options+len(all)
		for _, at := range all {
			sum += s.chanceAfter(&from, choice, at)
			if sum > 0 && s.firstOnly {
				s.line = append([]movegen.Move{s.gen.MoveOf(kind, at)}, s.line...)
				return 1
			}
		}
	}
	chance := sum / float64(max(options, 1))
	s.chances[from] = chance
	return chance
}

func (s *Search) chanceAfter(from *node, choice int, at movegen.Placement) float64 {
	kind, before := from.pieces[choice], movegen.Stack(from.stack[:])
	if (s.limits.NoTucks || s.limits.NoTwists) && (s.goal.Spin == 0 || at.Spin != core.FullSpin) {
		if s.isCovered(before, kind, at) && (s.limits.NoTucks || !slidesOut(before, s.cellsOf(kind, at))) {
			return 0
		}
	}
	shape, x, y := &s.gen.Shapes(kind)[at.Rotation], int(at.X), int(at.Y)
	after, full := from.without(choice), uint64(0)
	if movegen.Stack(after.stack[:]).Lock(before, shape, x, y) > 0 {
		full = before.FullRows(shape, x, y)
	}
	if after.note(s.goal, full, at.Spin) {
		return 1
	}
	return s.chance(after)
}

func (s *Search) cellsOf(kind core.Kind, at movegen.Placement) [4]core.Point {
	return s.rules.Cells(s.gen.MoveOf(kind, at).Piece)
}

// isCovered reports whether the stack has a cell above any of a placement's.
func (s *Search) isCovered(stack movegen.Stack, kind core.Kind, at movegen.Placement) bool {
	return stack.Covers(s.cellsOf(kind, at))
}

// slidesOut reports whether a piece could leave the stack sideways and upwards, and so get there without a turn.
func slidesOut(stack movegen.Stack, cells [4]core.Point) bool {
	blocked := func(c core.Point) bool { return c.X < 0 || c.X >= len(stack) || stack[c.X]>>c.Y&1 != 0 }
	reached := [][4]core.Point{cells}
	for i := 0; i < len(reached); i++ {
		if !stack.Covers(reached[i]) {
			return true
		}
		for _, step := range [...]core.Point{{X: -1}, {X: 1}, {Y: 1}} {
			next := reached[i]
			for j := range next {
				next[j].X += step.X
				next[j].Y += step.Y
			}
			if !slices.ContainsFunc(next[:], blocked) && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return false
}

package bot

import (
	"context"
	"math"
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// Lost is a value below that of any line that survives, and above that of any that tops out.
const Lost = lossValue / 2

// Query says which lines an [Analyser] is to search, and how hard.
type Query struct {
	// Depth limits the pieces placed, if it is not zero. Width is that of the beam.
	Depth, Width int
	// Guesses is how many pieces past the previews to guess by counting the bag, in a style that has a model.
	Guesses int
	// SeesPerfect gives a perfect clear its whole value, however far off it is.
	SeesPerfect bool
	// Forced, if not nil, is the first move. It is not checked, so it may be one that movegen does not list.
	Forced *Move
	// Then lists the moves that follow Forced. A line in which one of them cannot be made is lost.
	Then []Move
	// KeepsChain rules out every clear that would end a back-to-back run, and SavesT every clear by a T without a spin.
	KeepsChain, SavesT bool
	// Allowed, if not nil, says which first moves may be made.
	Allowed func(Move) bool
	// LinesLeft is how many lines end the game, for a style whose aim is [FinishLines].
	LinesLeft int
}

// Line is a sequence of moves, and its value in thousandths of a row. Only the
// values of lines from one position, in one style and to one depth, can be compared.
type Line struct {
	Moves []Move
	Value int
}

// Analyser finds the best line in a [Style]. Unlike an engine it searches to the full depth
// even when the first move is settled, and guesses at pieces that are not in view only if asked to.
// Its answers depend only on what it is asked. It serves one goroutine at a time.
type Analyser struct {
	search *search
	style  Style
	query  Query
	// plies holds the frontier after each ply, so that a line can be traced back.
	plies [][]node
	// ending is the best node so far at which the game ends, and endingPly is its ply, or -1.
	ending    node
	endingPly int
	// rootCells counts the filled cells at the start, and parentHoles the holes of the node being expanded.
	rootCells, parentHoles int
	keys                   *keyCounts
}

// NewAnalyser returns an analyser for games under a rule set.
func NewAnalyser(rules *core.Rules, style Style) *Analyser {
	a := &Analyser{style: style}
	if style.Attack {
		a.search = newSearch(rules, WeightsFor(rules), 0, 0)
		if style.Learned {
			a.search.setModel(ModelFor(rules))
		}
	} else {
		a.search = newSearch(rules, style.Weights, 0, 0)
	}
	if style.Races {
		a.search.digger.model = DigModelFor(rules)
	}
	a.search.analyser = a
	if style.Key != 0 {
		a.keys = new(keyCounts)
	}
	return a
}

// HasModel reports whether the style evaluates by a [Model] under these rules. Only then can it guess.
func (a *Analyser) HasModel() bool { return a.search.model != nil }

// Best returns the best line that a query allows. It has no moves if the first piece cannot be placed.
func (a *Analyser) Best(state *State, query Query) Line {
	s := a.search
	s.guesses = min(query.Guesses, maxGuesses)
	s.begin(state, query.Width)
	a.query, a.endingPly, a.rootCells = query, -1, s.stackIn(s.stacks, 0).Cells()
	if a.style.Dug != 0 || a.style.Aim == FinishGarbage {
		s.frontier[0].garbageRows = uint8(min(state.GarbageRows, movegen.MaxRows))
	}
	depth := s.plies(maxDepth)
	if query.Depth > 0 {
		depth = min(depth, query.Depth)
	}
	for s.ply = 0; s.ply < depth; s.ply++ {
		for i := range s.frontier {
			a.parentHoles = s.stackIn(s.stacks, i).Holes()
			s.expand(i)
		}
		s.advance()
		if len(s.frontier) == 0 {
			break
		}
		if s.ply == len(a.plies) {
			a.plies = append(a.plies, nil)
		}
		a.plies[s.ply] = append(a.plies[s.ply][:0], s.frontier...)
	}
	switch survived := s.ply == depth; {
	case a.endingPly >= 0 && (!survived || a.ending.value >= s.frontier[0].value):
		return Line{a.trace(a.ending, a.endingPly), int(a.ending.value)}
	case survived:
		return Line{a.trace(s.frontier[0], depth-1), int(s.frontier[0].value)}
	case s.ply > 0:
		return Line{a.trace(a.plies[s.ply-1][0], s.ply-1), lossValue}
	}
	return Line{Value: lossValue}
}

// trace returns the moves that lead to a node of some ply.
func (a *Analyser) trace(n node, ply int) []Move {
	moves := make([]Move, ply+1)
	for ; ply >= 0; ply-- {
		moves[ply] = a.search.gen.MoveOf(n.kind, n.placement)
		if ply > 0 {
			n = a.plies[ply-1][n.parent]
		}
	}
	return moves
}

// allowed replaces a piece's placements with those that the query allows at this ply.
func (a *Analyser) allowed(kind core.Kind, placements []movegen.Placement) []movegen.Placement {
	switch s := a.search; {
	case s.ply > len(a.query.Then):
		return placements
	case s.ply > 0:
		next := a.query.Then[s.ply-1]
		cells := s.rules.Cells(next.Piece)
		return slices.DeleteFunc(placements, func(p movegen.Placement) bool {
			return p.Spin != next.Spin || s.rules.Cells(s.gen.MoveOf(kind, p).Piece) != cells
		})
	}
	if forced := a.query.Forced; forced != nil {
		if forced.Piece.Kind != kind {
			return placements[:0]
		}
		return append(placements[:0], placementOf(a.search.rules, *forced))
	}
	return slices.DeleteFunc(placements, func(p movegen.Placement) bool {
		return a.query.Allowed != nil && !a.query.Allowed(a.search.gen.MoveOf(kind, p))
	})
}

// addAim adds the style's aim to a node's value, and reports whether the game ends there.
// It keeps the best node that does.
func (a *Analyser) addAim(n *node, before *nodeState) (ends bool) {
	toGo, ends := a.toGo(n, before)
	if !ends {
		n.value += int32(toGo)
		return false
	}
	n.value = n.reward + int32(toGo)
	if a.endingPly < 0 || n.value > a.ending.value {
		a.ending, a.endingPly = *n, a.search.ply
	}
	return true
}

// placementOf is the inverse of [movegen.Generator.MoveOf].
func placementOf(rules *core.Rules, move Move) movegen.Placement {
	x, y := math.MaxInt, math.MaxInt
	for _, c := range rules.Cells(move.Piece) {
		x, y = min(x, c.X), min(y, c.Y)
	}
	return movegen.Placement{Rotation: uint8(move.Piece.Rotation), X: uint8(x), Y: uint8(y), Spin: move.Spin}
}

// NewEngine returns a bot that plays in this style, with a skill's depth, width and noise. It ignores the time allowed.
func (s Style) NewEngine(skill Skill, seed uint64) Engine {
	return &styled{style: s, skill: skill, seed: seed}
}

type styled struct {
	style    Style
	skill    Skill
	seed     uint64
	analyser *Analyser
}

func (e *styled) Think(ctx context.Context, state State, _ time.Duration) ([]Move, error) {
	if e.analyser == nil || e.analyser.search.rules != state.Rules {
		e.analyser = NewAnalyser(state.Rules, e.style)
		// A style's weights are smaller than the tuned ones, so half the noise makes about as many errors.
		e.analyser.search.noise, e.analyser.search.seed = e.skill.Noise/2, mix(e.seed)
	}
	best := e.analyser.Best(&state, Query{Depth: e.skill.Depth, Width: e.skill.Width}).Moves
	// The ranking knows nothing of lines that end the game, so it only supplies moves to fall back on.
	return slices.Concat(best[:min(len(best), 1)], e.analyser.search.ranking()), ctx.Err()
}

func (*styled) Close() error { return nil }

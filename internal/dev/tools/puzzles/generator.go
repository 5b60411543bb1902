package main

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/diagram"
	"minofall/internal/teach/lesson"
)

const (
	// mostPositions drops a candidate that is too open to count its lines of play.
	mostPositions = 60_000
	// mostGames ends the run if a recipe cannot be met.
	mostGames = 50_000
	// choice is how many puzzles are found for each that is kept.
	choice = 3
)

// What each piece, and each skill that a puzzle cannot be solved without, adds to its difficulty.
const perPiece, forHold, forTuck, forKick = 5, 10, 10, 10

// A twist is seldom found by trying, so it adds more. One is enough to take a puzzle out of the first star.
const forTwist, forTriple = 30, 25

type generator struct {
	// rules have no half turns, so no solution needs one.
	rules  *core.Rules
	search *lesson.Search
	// withoutKicks searches under rules that have no kicks either.
	withoutKicks *lesson.Search
	finder       movegen.Pathfinder
	seed         uint64
	random       *rand.Rand
	// seen holds the silhouette of each board that has been found.
	seen map[string]bool
}

func newGenerator(seed uint64) (*generator, error) {
	rules, err := lesson.PuzzleRules()
	if err != nil {
		return nil, err
	}
	const text = "[rotation]\nhalf_turn = false\nkicks = false\n"
	noKicks, err := core.ParseRules(core.RuleFile{Name: "no kicks", Text: []byte(text)}, nil)
	if err != nil {
		return nil, err
	}
	return &generator{
		rules: rules, search: lesson.NewSearch(rules), withoutKicks: lesson.NewSearch(noKicks),
		seed: seed, seen: map[string]bool{},
	}, nil
}

// generate returns a recipe's puzzles. It takes at most one from a game, so that no two look alike.
func (g *generator) generate(r recipe) (kept []lesson.Puzzle, err error) {
	// Each recipe has its own random stream, so changing one leaves the others' puzzles as they are.
	stream := int(lesson.PuzzleKindOf(&r.Goal))<<16 | r.Spin<<12 | r.Spins<<8 | r.Combo<<4 | r.pieces
	g.random = rand.New(rand.NewPCG(g.seed, uint64(stream)))
	var found []lesson.Puzzle
	for games := 0; len(found) < choice*r.wanted; games++ {
		if games == mostGames {
			return nil, fmt.Errorf("%d games gave only %d puzzles for %v", games, len(found), r)
		}
		for d := range g.candidates(r) {
			if p, ok := g.judge(d, r); ok {
				found, g.seen[silhouette(d)] = append(found, p), true
				break
			}
		}
	}
	slices.SortStableFunc(found, byDifficulty)
	for i := choice - 1; i < len(found); i += choice {
		// This comes after the choice, so that the seed still gives the puzzles that players have solved.
		found[i].Difficulty += g.forSpins(&found[i])
		kept = append(kept, found[i])
	}
	return kept, nil
}

// forSpins returns what a puzzle's spins add to its difficulty: a twist under
// the stack that its goal does not name, or the kick of a T-spin triple.
func (g *generator) forSpins(p *lesson.Puzzle) (added int) {
	game := g.start(p.Diagram)
	if g.search.Solve(&game, &p.Goal, nil, lesson.Limits{NoTwists: true}) == nil {
		added += forTwist
	}
	if p.Goal.Spin == 3 {
		added += forTriple
	}
	return added
}

func byDifficulty(a, b lesson.Puzzle) int { return cmp.Compare(a.Difficulty, b.Difficulty) }

// judge makes a puzzle of a position, if it is new, takes all its pieces, and is not solved by luck.
func (g *generator) judge(d diagram.Diagram, r recipe) (p lesson.Puzzle, ok bool) {
	if len(d.Board) < 2 || len(d.Board) > lesson.MaxPuzzleRows || !d.Grounded() || g.seen[silhouette(d)] {
		return p, false
	}
	game, limits := g.start(d), lesson.Limits{Positions: mostPositions}
	line := g.search.Solve(&game, &r.Goal, nil, limits)
	if len(line) != r.pieces {
		return p, false
	}
	// A spin's goal names the largest that can be made.
	if larger := (lesson.Goal{Spin: r.Spin + 1}); r.Spin == 1 && g.search.Solve(&game, &larger, nil, limits) != nil {
		return p, false
	}
	chance, finished := g.search.Chance(&game, &r.Goal, limits)
	if !finished || chance > mostLuck(r.pieces) {
		return p, false
	}

	p = lesson.Puzzle{Exercise: lesson.Exercise{Diagram: d, Goal: r.Goal}}
	p.Difficulty = int(math.Round(-10*math.Log10(chance))) + perPiece*r.pieces
	if g.withoutKicks.Solve(&game, &r.Goal, nil, limits) == nil {
		p.Difficulty += forKick
	}
	// The solution that is kept is the plainest: without a tuck if there is one, and then without the hold.
	needsTuck := true
	if plain := g.search.Solve(&game, &r.Goal, nil, lesson.Limits{NoTucks: true}); plain != nil {
		line, needsTuck = plain, false
	} else {
		p.Difficulty += forTuck
	}
	inOrder := g.search.Solve(&game, &r.Goal, nil, lesson.Limits{NoHold: true, NoTucks: !needsTuck})
	if inOrder != nil {
		line = inOrder
	} else if g.search.Solve(&game, &r.Goal, nil, lesson.Limits{NoHold: true}) == nil {
		p.Difficulty += forHold
	}

	for _, move := range line {
		placed := lesson.PlacePlainly(&game, move)
		if placed == nil {
			return p, false
		}
		p.Solution = append(p.Solution, placed...)
	}
	switch {
	case r.pieces > 1:
		return p, true
	case r.Spin > 0:
		// These come first, so the way into the slot is short.
		return p, !slices.Contains(p.Solution[slices.Index(p.Solution, core.MoveSonic)+1:], core.MoveSonic)
	default:
		// One piece that only has to be dropped is no puzzle.
		return p, needsTuck
	}
}

// mostLuck is the highest chance that random play may have.
func mostLuck(pieces int) float64 { return [...]float64{1: 0.06, 2: 0.005, 3: 0.0005}[min(pieces, 3)] }

func (g *generator) newGame(setup core.Setup) core.Game {
	setup.Rules, setup.Handling, setup.Seed, setup.NoGravity = g.rules, core.DefaultHandling(), g.random.Uint64(), true
	return must(core.New(setup))
}

func (g *generator) start(d diagram.Diagram) core.Game { return must(core.New(d.Setup(g.rules))) }

// must is for the generator's own setups, which only a mistake in it can make wrong.
func must(game core.Game, err error) core.Game {
	if err != nil {
		panic(err)
	}
	return game
}

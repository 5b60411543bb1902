package main

import (
	"context"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
)

const (
	// solverNodes limits each question to the solver.
	solverNodes = 20_000
	// candidates is how many of the bot's moves are compared by their chance of a perfect clear.
	candidates = 10
)

// perfectClears plays a perfect clear whenever the pieces in view make one. Until then it keeps the stack low,
// by the move after which most of the pieces that the bag may deal next would bring one into view.
func perfectClears(rules *core.Rules) (strategy, error) {
	s, err := solver.New(rules)
	if err != nil {
		return nil, err
	}
	style := tidy([4]int{})
	style.Weights.Height = -300
	keepLow := inStyle(style)
	return func(game *core.Game) []bot.Move {
		moves := keepLow(game)
		if answer := solve(s, solver.QuestionOf(game)); answer.Verdict == solver.Solved {
			return slices.Concat(answer.Moves[:1], moves)
		}
		best, most := 0, 0
		for i, move := range moves[:min(len(moves), candidates)] {
			if n := clearsAfter(s, *game, move); n > most {
				best, most = i, n
			}
		}
		return slices.Concat(moves[best:], moves[:best])
	}, nil
}

func solve(s *solver.Solver, q solver.Question) solver.Answer {
	answer, _ := s.Solve(context.Background(), q, solverNodes) // it fails only if it is cancelled
	return answer
}

// clearsAfter counts the pieces that may be dealt next with which a move leads to a perfect clear.
func clearsAfter(s *solver.Solver, game core.Game, move bot.Move) (n int) {
	state, _ := bot.StateOf(&game)
	bag, _ := state.Bag()
	known := solver.QuestionOf(&game).Known()
	if !new(movegen.Pathfinder).Place(&game, move) {
		return 0
	}
	// The copy of the game now shows pieces that the player has not seen, so they are cut off.
	q := solver.QuestionOf(&game)
	seen := q.Queue[:len(q.Queue)-(q.Known()-(known-1))]
	for kind := core.I; kind <= core.L; kind++ {
		q.Queue = append(slices.Clip(seen), kind)
		if bag.Has(kind) && solve(s, q).Verdict == solver.Solved {
			n++
		}
	}
	return n
}

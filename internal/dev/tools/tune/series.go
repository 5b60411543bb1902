package main

import (
	"fmt"
	"math"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
)

const (
	// seriesMillis and seriesPieces are the time for a piece, and the length of a drawn game, as in bot match.
	seriesMillis, seriesPieces = 400, 800
	// The sequential test decides between an even chance and betterChance of winning a game, and errs with errorChance.
	betterChance, errorChance = 0.6, 0.05
)

// series plays whole games between two skills, neither of which sees its incoming garbage. Their budgets are
// fixed, so it repeats exactly. It ends after some games, or as soon as a sequential test is decided.
func series(rules *core.Rules, skills [2]bot.Skill, seed uint64, games int, sequential bool) {
	var sides [2]side
	var total [2]stats
	var thinking [2]time.Duration
	for i, skill := range skills {
		sides[i] = side{engine: skill.NewEngine(0), stats: &total[i], blind: true}
	}
	a, b := &sides[0], &sides[1]
	played, verdict := 0, "undecided"
	for ; played < games && (!sequential || verdict == "undecided"); played++ {
		setup := core.Setup{Rules: rules, Handling: bot.Handling(), Seed: seed<<32 + uint64(played), NoGravity: true}
		game, err := core.New(setup)
		if err != nil {
			panic(err) // every built-in rule set can start so
		}
		a.game, b.game = game, game
		for piece := 0; piece < seriesPieces && !a.game.Over() && !b.game.Over(); piece++ {
			var sent [2]int
			for i := range sides {
				began := time.Now()
				sent[i] = sides[i].move()
				thinking[i] += time.Since(began)
			}
			for i := range sides {
				sides[i].game.Receive(sent[1-i])
				sides[i].game.Advance(seriesMillis, nil)
			}
		}
		verdict = sequentialTest(total[1].losses, total[0].losses)
	}
	fmt.Printf("%d games: %s\n", played, verdict)
	for i, name := range []string{"ours", "theirs"} {
		moves := int64(total[i].pieces)
		nodes, took := bot.NodesOf(sides[i].engine)/moves, thinking[i]/time.Duration(moves)
		fmt.Printf("%s: %v, %d nodes and %v a move\n", name, total[i], nodes, took)
	}
}

// sequentialTest is Wald's probability ratio test.
func sequentialTest(wins, losses int) string {
	logRatio := float64(wins)*math.Log(2*betterChance) + float64(losses)*math.Log(2*(1-betterChance))
	switch bound := math.Log((1 - errorChance) / errorChance); {
	case logRatio >= bound:
		return "better"
	case logRatio <= -bound:
		return "no better"
	default:
		return "undecided"
	}
}

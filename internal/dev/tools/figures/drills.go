package main

import (
	"context"
	"fmt"
	"log"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/lesson"
)

// drills prints how often the weaker bots miss the exercises of each kind and rating: ten exercises for each game.
func (o *options) drills() {
	const perGame = 10
	rules, err := lesson.PuzzleRules()
	if err != nil {
		log.Fatal(err)
	}
	strengths, count := []int{3, 4, 5, 6}, o.games*perGame
	for _, kind := range drill.Kinds() {
		for _, rating := range []int{600, 1100, 1600, 2100} {
			rated, missed := 0, make([]int, len(strengths))
			for i := range count {
				seed := uint64(o.seed + rating*count + i)
				e, err := drill.New(context.Background(), kind, rating, seed)
				if err != nil {
					log.Fatal(err)
				}
				rated += e.Rating
				for j, strength := range strengths {
					if !solves(&e, rules, strength, seed) {
						missed[j]++
					}
				}
			}
			fmt.Printf("%-13s asked %4d, mean %4d: strengths %v missed %v of %d\n",
				kind.ID(), rating, rated/count, strengths, missed, count)
		}
	}
}

// solves lets a bot try an exercise at its usual pace. It is not told the goal, but only whether to play for
// T-spins, to shun holes or to dig.
func solves(e *drill.Exercise, rules *core.Rules, strength int, seed uint64) bool {
	if e.Millis > 0 && float64(e.Pieces())/botplay.PaceOf(strength).PiecesPerSecond*1000 > float64(e.Millis) {
		return false
	}
	game, err := e.Start(rules)
	if err != nil {
		log.Fatal(err)
	}
	skill, weights := bot.SkillOf(strength), bot.WeightsFor(rules)
	if e.Goal.Spin+e.Goal.Cancel == 0 {
		weights.Clear, weights.TSlot, weights.WastedT, weights.WellRow = [4]int{}, [4]int{}, 0, 0
	}
	if e.Goal.NoHoles || e.Goal.Mend {
		weights.Hole, weights.Overhang = 3*weights.Hole, 0
	}
	skill.Weights = &weights
	engine, verdict := skill.NewEngine(seed), lesson.Playing
	if e.Goal.Dig {
		engine = bot.Style{Weights: weights, Dug: 1000, Aim: bot.FinishGarbage}.NewEngine(skill, seed)
	}
	var finder movegen.Pathfinder
	for placed := []lesson.Placed(nil); verdict == lesson.Playing; verdict = e.Judge(&game, placed, nil) {
		state, _ := bot.StateOf(&game)
		moves, err := engine.Think(context.Background(), state, 0)
		if err != nil || len(moves) == 0 || !finder.Place(&game, moves[0]) {
			return false
		}
		placed = append(placed, lesson.Placed{Piece: moves[0].Piece, Clear: game.Status().LastClear})
	}
	return verdict == lesson.Solved
}

package main

import (
	"context"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/game/challenge"
	"minofall/internal/teach/review"
)

// strategy returns moves for the piece in play, best first. It uses only what the player can see of the game.
type strategy func(*core.Game) []bot.Move

// forbidden is the weight of a clear that would end the game.
const forbidden = -200_000

func strategyFor(c *challenge.Challenge) (strategy, error) {
	const strength = 8
	goal, w := c.Rules.Goal(), bot.WeightsFor(c.Rules)
	switch {
	case goal.Count == core.CountPerfects:
		return perfectClears(c.Rules)
	case goal.Only == core.OnlyTSpinDoubles:
		return doubles(c.Rules), nil
	case goal.Only == core.OnlySpins:
		w.Clear, w.WastedT, w.Mini = [4]int{forbidden, forbidden, forbidden, forbidden}, -5000, 1000
	case goal.KeepBackToBack:
		w.Clear = [4]int{forbidden, forbidden, forbidden, w.Clear[3]}
	case goal.Only == core.OnlySingles:
		return inStyle(tidy([4]int{0, forbidden, forbidden, forbidden})), nil
	case goal.Count == core.CountQuads:
		style := tidy([4]int{forbidden, forbidden, forbidden, 3000})
		style.Weights.WellRow, style.Weights.WellColumn[0], style.Weights.HeldI = 130, 400, 400
		return inStyle(style), nil
	case goal.Count == core.CountCombo:
		w = bot.Weights{Combo: 3000, Hole: -300, Height: -50, NearTop: -3000}
	case goal.Count == core.CountSent:
		// Every attack comes back, so the stack must stay far lower than in a match.
		w.Height, w.AboveHalf, w.NearTop, w.MeanHeightSquared = -400, -1500, -4000, -60
	case goal.Count == core.CountTime:
		// Spins score more than the quads that Review looks for.
	default:
		return asking(review.GoalFor(c.Key.Mode, c.Rules).NewEngine(strength, 0)), nil
	}
	return asking(bot.Skill{Depth: 8, Width: 40, Weights: &w}.NewEngine(0)), nil
}

func asking(engine bot.Engine) strategy {
	return func(game *core.Game) []bot.Move {
		state, _ := bot.StateOf(game)
		moves, _ := engine.Think(context.Background(), state, 0) // it fails only if it is cancelled
		return moves
	}
}

func inStyle(style bot.Style) strategy {
	return asking(style.NewEngine(bot.Skill{Depth: 6, Width: 30}, 0))
}

// tidy keeps the stack flat and free of holes, with a weight for each number of lines cleared.
func tidy(clears [4]int) bot.Style {
	return bot.Style{Covered: -900, Tuck: -300, Weights: bot.Weights{
		Clear: clears, Spin: [3]int(clears[:3]), Mini: clears[0],
		Height: -25, NearTop: -500, Hole: -450, HoleRow: -1000, Cover: -60, RowTransition: -90,
		Bumpiness: [3]int{-50, -120, -260}, ExtraBumpiness: -110, Pit: -220,
	}}
}

package reviewtest

import (
	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/game/seat"
	"minofall/internal/teach/review"
)

func withWeights(w bot.Weights) bot.Engine {
	return bot.Skill{Depth: 8, Width: 50, Weights: &w}.NewEngine(0)
}

// NonSpinner is the built-in search with the weights that were tuned for rules without spins.
func NonSpinner() bot.Engine {
	return withWeights(bot.WeightsFor(must(core.Builtin("retro"))))
}

// StrongPlayer plays well for a mode's goal with the built-in bot's search, and weights that the review does not have.
func StrongPlayer(mode seat.Mode) bot.Engine {
	flat := bot.Weights{
		Height: -150, AboveHalf: -300, NearTop: -900, Hole: -3000, HoleRow: -6000, Cover: -300, TopHoleCover: -300,
		RowTransition: -900, Bumpiness: [3]int{-200, -500, -900}, ExtraBumpiness: -400, Pit: -700, Climb: -400,
	}
	switch review.GoalOf(mode) {
	case review.ForSpeed:
		return withWeights(flat)
	case review.ForDigging, review.ForSurvival:
		flat.Hole, flat.HoleRow, flat.Cover, flat.TopHoleCover, flat.RowTransition = -1500, -5000, -600, -1200, -500
		return withWeights(flat)
	case review.ForCombo:
		return withWeights(bot.Weights{
			Clear: [4]int{3000, 2000, 2000, 2000}, Spin: [3]int{3000, 2000, 2000},
			Mini: 3000, Combo: 500, Hole: -200, RowTransition: -50,
		})
	case review.ForAttack:
		return withWeights(bot.Weights{
			Clear: [4]int{-700, -600, -500, 0}, Spin: [3]int{-500, 300, 300}, Mini: -900,
			Combo: 250, WastedT: -1500, BackToBack: 700, HeldI: 200,
			Height: -60, AboveHalf: -450, NearTop: -1500, Hole: -900,
			HoleRow: -600, Overhang: 300, Cover: -300, TopHoleCover: -300,
			RowTransition: -500, Bumpiness: [3]int{-150, -250, -400}, ExtraBumpiness: -100, Pit: -150, Climb: -150,
			WellRow: 100, WellColumn: [5]int{0, 0, 400, 500, 500},
			TSlot: [4]int{100, 800, 2200, 2400}, TSlotWithoutT: -600,
		})
	default:
		flat.Clear = [4]int{-1200, -2500, -3500, 1500}
		flat.WellRow, flat.WellColumn, flat.HeldI = 500, [5]int{800}, 1000
		return withWeights(flat)
	}
}

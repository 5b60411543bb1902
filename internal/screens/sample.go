package screens

import (
	"math"
	"math/bits"

	"minofall/core"
)

// sampleGame returns a game a few pieces in, to show what a rule set looks like.
func sampleGame(rules *core.Rules, rubble int) *core.Game {
	game, err := core.New(core.Setup{Rules: rules, Seed: 12, Rubble: rubble, NoTopOut: true})
	if err != nil {
		return nil
	}
	t := rules.Traits()
	for range t.Width * (t.Height - rubble) / 14 {
		game = tidiestDrop(&game, t.Width)
	}
	for range t.Height / 5 {
		game.Do(core.MoveDown, nil)
	}
	return &game
}

// tidiestDrop tries each turn and column, and keeps the lowest stack with the
// fewest holes. It leaves the last column open, so that there is a stack to see.
func tidiestDrop(game *core.Game, width int) core.Game {
	best, lowest := *game, math.MaxInt
	var events []core.Event
	for turns := range 4 {
		turned := *game
		events = turned.Do(core.MoveDown, events[:0])
		for range turns {
			events = turned.Do(core.MoveCW, events[:0])
		}
		for range width {
			events = turned.Do(core.MoveLeft, events[:0])
		}
		for range width {
			trial := turned
			events = trial.Do(core.MoveHard, events[:0])
			if cost := untidiness(&trial, width) + 1000*(trial.Status().Lines-game.Status().Lines); cost < lowest {
				best, lowest = trial, cost
			}
			events = turned.Do(core.MoveRight, events[:0])
		}
	}
	return best
}

func untidiness(game *core.Game, width int) int {
	cost, covered := 0, uint32(0)
	for y := game.StackHeight() - 1; y >= 0; y-- {
		row := game.Row(y)
		cost += y*bits.OnesCount32(row) + 14*bits.OnesCount32(covered&^row) + 9*int(row>>(width-1))
		covered |= row
	}
	return cost
}

func drawSample(c *canvas, area box, game *core.Game) {
	if game == nil {
		return
	}
	w, _ := drawPicture(c, area, game)
	piece, _ := game.Piece()
	w.Piece = shapeOf(game.Rules(), piece)
	if ghost, _ := game.Ghost(); c.Settings.Ghost {
		w.Ghost = shapeOf(game.Rules(), ghost)
	}
}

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
	var stacker stacker
	for range samplePieces(t.Width, t.Height-rubble) {
		turns, column := stacker.choose(&game)
		stacker.drop(&game, turns, column)
	}
	for range t.Height / 5 {
		game.Do(core.MoveDown, nil)
	}
	return &game
}

// samplePieces returns how many pieces fill about a quarter of a field.
func samplePieces(width, height int) int { return width * height / 14 }

// stacker builds a stack to look at. Unlike a bot, it avoids clearing it.
type stacker struct {
	trial  core.Game
	events []core.Event
}

// choose returns the clockwise turns, and the shifts from the left wall, that leave the tidiest stack.
func (s *stacker) choose(game *core.Game) (turns, column int) {
	width, lines, lowest := game.Rules().Traits().Width, game.Status().Lines, math.MaxInt
	for t := range 4 {
		for x := range width {
			s.trial = *game
			s.drop(&s.trial, t, x)
			if cost := untidiness(&s.trial, width) + 1000*(s.trial.Status().Lines-lines); cost < lowest {
				lowest, turns, column = cost, t, x
			}
		}
	}
	return turns, column
}

func (s *stacker) drop(game *core.Game, turns, column int) {
	repeat := func(move core.Move, times int) {
		for range times {
			s.events = game.Do(move, s.events[:0])
		}
	}
	repeat(core.MoveDown, 1) // some rules leave no room to turn at the very top
	repeat(core.MoveCW, turns)
	repeat(core.MoveLeft, game.Rules().Traits().Width)
	repeat(core.MoveRight, column)
	repeat(core.MoveHard, 1)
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
	w := drawPicture(c, area, game)
	piece, _ := game.Piece()
	w.Piece = shapeOf(game.Rules(), piece)
	if ghost, _ := game.Ghost(); c.Settings.Ghost {
		w.Ghost = shapeOf(game.Rules(), ghost)
	}
}

package playfield

import (
	"math"
	"math/bits"

	"minofall/core"
	"minofall/internal/view/ui"
)

// SampleGame returns a game a few pieces in, to show what a rule set looks like.
func SampleGame(rules *core.Rules, garbage int) *core.Game {
	game, err := core.New(core.Setup{Rules: rules, Seed: 12, Rubble: garbage, NoTopOut: true})
	if err != nil {
		return nil
	}
	t := rules.Traits()
	var stacker Stacker
	for range SamplePieces(t.Width, t.Height-garbage) {
		turns, column := stacker.Choose(&game)
		stacker.drop(&game, turns, column)
	}
	for range t.Height / 5 {
		game.Do(core.MoveDown, nil)
	}
	return &game
}

// SamplePieces returns how many pieces fill about a quarter of a field.
func SamplePieces(width, height int) int { return width * height / 14 }

// Stacker builds a stack to look at. Unlike a bot, it avoids clearing it.
type Stacker struct {
	// Clears makes it clear lines after all, for a picture that goes on.
	Clears bool

	trial  core.Game
	events []core.Event
}

// Choose returns the clockwise turns, and the shifts from the left wall, that leave the tidiest stack.
func (s *Stacker) Choose(game *core.Game) (turns, column int) {
	width, lines, lowest := game.Rules().Traits().Width, game.Status().Lines, math.MaxInt
	for t := range 4 {
		for x := range width {
			s.trial = *game
			s.drop(&s.trial, t, x)
			cost, inLastColumn := stackCost(&s.trial, width)
			if !s.Clears {
				cost += 9*inLastColumn + 1000*(s.trial.Status().Lines-lines)
			}
			if cost < lowest {
				lowest, turns, column = cost, t, x
			}
		}
	}
	return turns, column
}

func (s *Stacker) drop(game *core.Game, turns, column int) {
	s.events = game.Do(core.MoveHard, Aim(game, turns, column, s.events[:0]))
}

// Aim turns and shifts the piece as [Stacker.Choose] said, and appends what happened to events.
func Aim(game *core.Game, turns, column int, events []core.Event) []core.Event {
	repeat := func(move core.Move, times int) {
		for range times {
			events = game.Do(move, events)
		}
	}
	repeat(core.MoveDown, 1) // some rules leave no room to turn at the very top
	repeat(core.MoveCW, turns)
	repeat(core.MoveLeft, game.Rules().Traits().Width)
	repeat(core.MoveRight, column)
	return events
}

func stackCost(game *core.Game, width int) (cost, inLastColumn int) {
	covered := uint32(0)
	for y := game.StackHeight() - 1; y >= 0; y-- {
		row := game.Row(y)
		cost += y*bits.OnesCount32(row) + 14*bits.OnesCount32(covered&^row)
		inLastColumn += int(row >> (width - 1))
		covered |= row
	}
	return cost, inLastColumn
}

// DrawSample shows a sample game with its piece, or nothing if it is nil.
func DrawSample(c *ui.Canvas, area ui.Box, game *core.Game, withGhost bool) {
	if game == nil {
		return
	}
	w := DrawPicture(c, area, game)
	piece, _ := game.Piece()
	w.Piece = ShapeOf(game.Rules(), piece)
	if ghost, _ := game.Ghost(); withGhost {
		w.Ghost = ShapeOf(game.Rules(), ghost)
	}
}

// ModernRules returns the rules that pictures and demos use.
func ModernRules() *core.Rules {
	rules, _ := core.Builtin("modern") // it is built in
	return rules
}

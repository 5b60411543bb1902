package drill

import (
	"context"
	"iter"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/diagram"
	"minofall/internal/teach/lesson"
)

// botStrength is modest, so that the stacks have the flaws of a person's.
const botStrength = 5

// turn is a piece that was placed, and the position before it.
type turn struct {
	diagram.Diagram
	move  movegen.Move
	clear core.Clear
	// rose says that garbage came up after it.
	rose bool
}

// botGame is a game that the bot plays, and its turns so far.
type botGame struct {
	core.Game
	*generator
	engine bot.Engine
	turns  []turn
}

// newGame starts a game on some garbage, which came as attacks of at most so many rows.
func (g *generator) newGame(garbage, largest int) *botGame {
	var board []string
	for len(board) < garbage {
		row := lesson.GarbageRow(g.random.IntN(lesson.PuzzleWidth))
		board = append(board, slices.Repeat([]string{row}, 1+g.random.IntN(largest))...)
	}
	game, err := core.New(core.Setup{
		Rules: g.rules, Handling: core.DefaultHandling(),
		Seed: g.random.Uint64(), Board: board[:garbage], NoGravity: true,
	})
	if err != nil {
		panic(err) // only a mistake here can make the setup wrong
	}
	skill, weights := bot.SkillOf(botStrength), g.botWeights()
	skill.Weights = &weights
	g.effort += newGameEffort
	return &botGame{Game: game, generator: g, engine: skill.NewEngine(g.random.Uint64())}
}

// choices returns the bot's moves, best first. There are none once the game is lost or the context is done.
func (b *botGame) choices(ctx context.Context) []movegen.Move {
	state, inPlay := bot.StateOf(&b.Game)
	if !inPlay {
		return nil
	}
	moves, err := b.engine.Think(ctx, state, 0)
	if err != nil {
		return nil
	}
	return moves
}

// place plays a turn, and reports whether it could.
func (b *botGame) place(move movegen.Move) bool {
	b.effort++
	t, before := turn{Diagram: diagram.Of(&b.Game), move: move}, b.GarbageLeft()
	if !b.finder.Place(&b.Game, move) {
		return false
	}
	t.clear, t.rose = b.Status().LastClear, b.GarbageLeft() > before
	b.turns = append(b.turns, t)
	return true
}

// play lets the bot play, and yields after each turn. Before one turn in every so many, it is sent an attack
// of at most so many rows.
func (b *botGame) play(ctx context.Context, every, largest int) iter.Seq[*turn] {
	const longest, safeRows = 80, 8
	return func(yield func(*turn) bool) {
		for len(b.turns) < longest {
			if waiting, _ := b.Incoming(); b.random.IntN(every) == 0 && b.StackHeight()+waiting <= safeRows {
				b.ReceiveWithHole(1+b.random.IntN(largest), b.random.IntN(lesson.PuzzleWidth), 0)
			}
			moves := b.choices(ctx)
			if len(moves) == 0 || !b.place(moves[0]) || !yield(&b.turns[len(b.turns)-1]) {
				return
			}
		}
	}
}

// rewind goes back by the pieces wanted, and returns the position there with the turns since. The queue is the pieces
// of those turns, in the order in which they were dealt. It returns nil if garbage rose in between.
func (b *botGame) rewind() (*candidate, []turn) {
	if len(b.turns) < b.pieces {
		return nil, nil
	}
	turns := b.turns[len(b.turns)-b.pieces:]
	c := &candidate{}
	var used []rune
	for _, t := range turns {
		if t.rose {
			return nil, nil
		}
		c.known, used = append(c.known, t.move), append(used, rune(t.move.Piece.Kind.String()[0]))
	}
	c.Board = turns[0].Board
	for _, piece := range turns[0].Hold + turns[0].Queue {
		if i := slices.Index(used, piece); i >= 0 {
			c.Queue, used = c.Queue+string(piece), slices.Delete(used, i, i+1)
		}
	}
	c.Queue += string(used)
	return c, turns
}

// ahead returns a game's position, with as many of the pieces in view as are wanted.
func (g *generator) ahead(game *core.Game, goal lesson.Goal) *candidate {
	c, seen := &candidate{}, diagram.Of(game)
	c.Board, c.Queue, c.Goal = seen.Board, seen.Queue[:min(g.pieces, len(seen.Queue))], goal
	return c
}

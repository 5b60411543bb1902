package main

import (
	"context"
	"iter"
	"math"
	"math/bits"
	"slices"
	"strings"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/diagram"
	"minofall/internal/teach/lesson"
)

// candidates plays or stacks one game, and returns positions from it that may suit a recipe.
// Every board is built by placing pieces, so it looks like a moment of real play.
func (g *generator) candidates(r recipe) iter.Seq[diagram.Diagram] {
	return func(yield func(diagram.Diagram) bool) {
		switch lesson.PuzzleKindOf(&r.Goal) {
		case lesson.SpinPuzzle:
			g.spins(r, yield)
		case lesson.DigPuzzle:
			g.digs(r, yield)
		case lesson.PerfectClearPuzzle:
			g.perfectClears(r, yield)
		default:
			g.combos(r, yield)
		}
	}
}

// turn is a piece that the bot placed, with the board before it.
type turn struct {
	board []string
	piece core.Kind
	clear core.Clear
}

// selfPlay lets the bot play a game, and yields all its turns so far after each one.
func (g *generator) selfPlay(game *core.Game, skill bot.Skill) iter.Seq[[]turn] {
	const longest = 150
	return func(yield func([]turn) bool) {
		engine := skill.NewEngine(g.random.Uint64())
		for turns := []turn(nil); len(turns) < longest && !game.Over(); {
			state, _ := bot.StateOf(game)
			moves, err := engine.Think(context.Background(), state, 0)
			board := diagram.Of(game).Board
			if err != nil || len(moves) == 0 || !g.finder.Place(game, moves[0]) {
				return
			}
			turns = append(turns, turn{board, moves[0].Piece.Kind, game.Status().LastClear})
			if !yield(turns) {
				return
			}
		}
	}
}

// rewind returns the position before some turns. Half of the time one piece comes early, to call for the hold.
func (g *generator) rewind(turns []turn) diagram.Diagram {
	var queue []byte
	for _, t := range turns {
		queue = append(queue, t.piece.String()...)
	}
	if from := g.random.IntN(len(queue)); from > 0 && g.random.IntN(2) == 0 {
		early := queue[from]
		queue = slices.Insert(slices.Delete(queue, from, from+1), g.random.IntN(from), early)
	}
	return diagram.Diagram{Board: turns[0].board, Queue: string(queue)}
}

// spins goes back from the T-spins of a bot that prizes those of the right size.
func (g *generator) spins(r recipe, yield func(diagram.Diagram) bool) {
	const opening, prize = 8, 4000
	weights := bot.WeightsFor(g.rules)
	weights.Spin[r.Spin-1] += prize
	weights.TSlot[r.Spin] += prize / 2
	game := g.newGame(core.Setup{Dig: g.random.IntN(4)})
	isSpin := func(t turn) bool { return t.clear.Spin == core.FullSpin && t.clear.Lines == r.Spin }
	for turns := range g.selfPlay(&game, bot.Skill{Depth: 4, Width: 6, Noise: 400, Weights: &weights}) {
		if len(turns) < opening+r.pieces || !isSpin(turns[len(turns)-1]) {
			continue
		}
		last := turns[len(turns)-r.pieces:]
		spins := len(last) - len(slices.DeleteFunc(slices.Clone(last), isSpin))
		if spins == max(r.Spins, 1) && !yield(g.rewind(last)) {
			return
		}
	}
}

// digs goes back from where the bot clears its last row of garbage.
func (g *generator) digs(r recipe, yield func(diagram.Diagram) bool) {
	weights := bot.WeightsFor(g.rules)
	weights.Clear, weights.TSlot, weights.WastedT = [4]int{}, [4]int{}, 0
	game := g.newGame(core.Setup{Board: g.garbage(6)})
	for range 2 + g.random.IntN(4) {
		g.stack(&game, func(core.Point) bool { return true }, 0)
	}
	for turns := range g.selfPlay(&game, bot.Skill{Depth: 4, Width: 8, Noise: 400, Weights: &weights}) {
		if garbageRows(diagram.Of(&game).Board) > 0 {
			continue
		}
		if len(turns) >= r.pieces {
			if d := g.rewind(turns[len(turns)-r.pieces:]); garbageRows(d.Board) >= r.pieces/2+1 {
				yield(d)
			}
		}
		return
	}
}

// garbage returns rows with one hole each, which now and then stays in its column.
func (g *generator) garbage(rows int) (board []string) {
	hole := g.random.IntN(lesson.PuzzleWidth)
	for range rows {
		if g.random.IntN(5) > 0 {
			hole = g.random.IntN(lesson.PuzzleWidth)
		}
		board = append(board, lesson.GarbageRow(hole))
	}
	return board
}

func garbageRows(board []string) (rows int) {
	for _, row := range board {
		if strings.Contains(row, "X") {
			rows++
		}
	}
	return rows
}

// perfectClears stacks part of four or six rows and tries random queues on the rest. A short puzzle is
// the end of a longer one's solution, which can leave overhangs.
func (g *generator) perfectClears(r recipe, yield func(diagram.Diagram) bool) {
	rows, last, lean := 4+2*g.random.IntN(2), max(r.pieces, 4), g.random.IntN(5)-2
	game := g.newGame(core.Setup{})
	for range rows*lesson.PuzzleWidth/4 - last {
		if !g.stack(&game, func(c core.Point) bool { return c.Y < rows-game.Status().Lines }, lean) {
			return
		}
	}
	for range 6 {
		d := diagram.Diagram{Board: diagram.Of(&game).Board, Queue: g.deal(last)}
		end := g.start(d)
		line := g.search.Solve(&end, &r.Goal, nil, lesson.Limits{Positions: mostPositions})
		if len(line) != last {
			continue
		}
		var turns []turn
		for _, move := range line {
			turns = append(turns, turn{board: diagram.Of(&end).Board, piece: move.Piece.Kind})
			g.finder.Place(&end, move)
		}
		d = g.rewind(turns[last-r.pieces:])
		if len(d.Board) > r.pieces/2 && !yield(d) {
			return
		}
	}
}

// combos stacks around a well two to four wide, drops a few pieces into it, and tries random queues.
func (g *generator) combos(r recipe, yield func(diagram.Diagram) bool) {
	width := 2 + g.random.IntN(3)
	left := min(max(g.random.IntN(lesson.PuzzleWidth+2)-2, 0), lesson.PuzzleWidth-width)
	game := g.newGame(core.Setup{})
	for range (r.Combo + 2 + g.random.IntN(3)) * (lesson.PuzzleWidth - width) / 4 {
		if !g.stack(&game, func(c core.Point) bool { return c.X < left || c.X >= left+width }, 0) {
			return
		}
	}
	for range 1 + g.random.IntN(2) {
		g.stack(&game, func(core.Point) bool { return true }, 0)
	}
	for range 6 {
		if !yield(diagram.Diagram{Board: diagram.Of(&game).Board, Queue: g.deal(r.pieces)}) {
			return
		}
	}
}

// stack places a piece low and flat, on allowed cells and over no gap, and reports whether it could.
// A positive lean favours the left.
func (g *generator) stack(game *core.Game, allowed func(core.Point) bool, lean int) bool {
	position, _ := movegen.PositionOf(game)
	var best movegen.Move
	lowest := math.MaxInt
	for _, move := range g.finder.Moves(&position) {
		rows, cost, fits := position.Rows, g.random.IntN(6), true
		for _, c := range g.rules.Cells(move.Piece) {
			rows[c.Y] |= 1 << c.X
			cost, fits = cost+3*c.Y+lean*c.X/2, fits && allowed(c)
		}
		for _, c := range g.rules.Cells(move.Piece) {
			fits = fits && (c.Y == 0 || rows[c.Y-1]>>c.X&1 != 0)
		}
		for _, row := range rows {
			cost += bits.OnesCount32((row ^ row>>1) & (1<<(lesson.PuzzleWidth-1) - 1))
		}
		if fits && cost < lowest {
			best, lowest = move, cost
		}
	}
	return lowest < math.MaxInt && g.finder.Place(game, best)
}

// deal returns a run of pieces as a seven-bag could deal them.
func (g *generator) deal(pieces int) string {
	const bag = "IOTSZJL"
	var letters []byte
	for range 2 {
		for _, i := range g.random.Perm(len(bag)) {
			letters = append(letters, bag[i])
		}
	}
	return string(letters[g.random.IntN(len(bag)):][:pieces])
}

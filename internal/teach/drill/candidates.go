package drill

import (
	"cmp"
	"context"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
	"minofall/internal/game/diagram"
	"minofall/internal/teach/lesson"
)

// opening is how many pieces make a stack look like the middle of a game.
const opening = 6

// candidates plays one game. After each turn it yields a position that may suit the kind, or nil.
func (g *generator) candidates(ctx context.Context) iter.Seq[*candidate] {
	return func(yield func(*candidate) bool) {
		if g.kind == PerfectClear {
			g.perfectClears(ctx, yield)
			return
		}
		// A game has an attack of up to largest rows about once in every so many turns.
		every, largest := 14, 4
		if g.kind == Dig {
			every, largest = 3, 2
		}
		b := g.newGame(g.random.IntN(5), largest)
		for latest := range b.play(ctx, every, largest) {
			if len(b.turns) >= opening && !g.offer(yield, func() *candidate { return b.candidate(ctx, latest) }) {
				return
			}
		}
	}
}

// offer yields a candidate from one moment of a game, and then another each time that a new length is wanted.
func (g *generator) offer(yield func(*candidate) bool, ofLength func() *candidate) bool {
	var tried [lesson.MaxPuzzlePieces + 1]bool
	for !tried[g.pieces] {
		tried[g.pieces] = true
		if !yield(ofLength()) {
			return false
		}
	}
	return true
}

// botWeights make the bot play in a way that leads to the kind's positions.
func (g *generator) botWeights() bot.Weights {
	const prize = 3000
	w := g.weights
	switch g.kind {
	case FindSpin, BuildSpin:
		// Doubles are what a player mostly needs. Triples have a kick to find, so they suit the higher ratings.
		lines := 2
		if roll := g.random.IntN(MostRating * 2); roll < g.wanted-LeastRating {
			lines = 3
		}
		w.Spin[lines-1] += prize
		w.TSlot[lines] += prize / 2
		if g.kind == FindSpin {
			// A slot that is built early has more of its rows to fill.
			w.TSlot[0], w.TSlot[1] = w.TSlot[0]+g.wanted, w.TSlot[1]+g.wanted
		}
	case Dig:
		w.Clear, w.TSlot, w.WastedT, w.WellRow = [4]int{}, [4]int{}, 0, 0
	case Stack, Repair, Decide, PerfectClear:
		w.TSlot, w.WastedT, w.Spin, w.Hole = [4]int{}, 0, [3]int{}, w.Hole-prize/2
	case AnswerAttack:
		// Left to itself, the bot attacks with little but T-spins.
		if g.random.IntN(2) == 0 {
			w.TSlot, w.WastedT = [4]int{}, 0
		}
	}
	return w
}

func (b *botGame) candidate(ctx context.Context, latest *turn) *candidate {
	switch b.kind {
	case FindSpin:
		return cmp.Or(b.spin(latest), b.openSlot())
	case BuildSpin:
		return b.spin(latest)
	case Dig:
		return b.dig(latest)
	case Repair:
		return b.misdrop(ctx)
	case AnswerAttack:
		return b.attack(latest)
	default:
		return b.stack()
	}
}

// spin goes back from a T-spin. If there was another on the way, both must be doubles, and the goal is both.
func (b *botGame) spin(latest *turn) *candidate {
	isSpin := func(t turn) bool { return t.clear.Spin == core.FullSpin && t.clear.Lines > 0 }
	if !isSpin(*latest) {
		return nil
	}
	c, turns := b.rewind()
	if c == nil {
		return nil
	}
	c.Goal.Spin = latest.clear.Lines
	if first := slices.IndexFunc(turns, isSpin); first < len(turns)-1 {
		if c.Goal.Spin != 2 || turns[first].clear.Lines != 2 {
			return nil
		}
		c.Goal.Spins = 2
	}
	return c
}

// openSlot asks for the rows of a slot to be filled with some of the pieces in view. They are in any order,
// since the bot builds a slot only when its own order makes that easy.
func (b *botGame) openSlot() *candidate {
	position, _ := movegen.PositionOf(&b.Game)
	stack := position.Columns()
	rows := bot.TSlotRows(stack)
	lacking := stack.Lacking(rows) - 4 // the T's own cells
	if lacking <= 0 || b.pieces == 1 {
		return nil
	}
	seen := diagram.Of(&b.Game)
	queue := []byte(strings.ReplaceAll(seen.Hold+seen.Queue, "T", ""))
	b.random.Shuffle(len(queue), func(i, j int) { queue[i], queue[j] = queue[j], queue[i] })
	queue = queue[:min(len(queue), b.pieces-1, lacking/2+1)]
	c := &candidate{}
	c.Board, c.Goal.Spin = seen.Board, bits.OnesCount64(rows)
	c.Queue = string(slices.Insert(queue, b.random.IntN(len(queue)+1), 'T'))
	return c
}

// dig goes back from a clear of garbage, and leaves out the garbage that lay deeper.
func (b *botGame) dig(latest *turn) *candidate {
	if !latest.clear.Garbage {
		return nil
	}
	c, _ := b.rewind()
	if c == nil {
		return nil
	}
	deeper := b.GarbageLeft()
	c.Board, c.Goal.Dig = c.Board[:len(c.Board)-deeper], true
	for i := range c.known {
		c.known[i].Piece.Y -= deeper
	}
	if rows := bits.OnesCount64(c.GarbageRows()); rows < 2 || rows == len(c.Board) {
		return nil
	}
	return c
}

// attack goes back from an attack, and asks for all that the turns since were worth by themselves.
func (b *botGame) attack(latest *turn) *candidate {
	if latest.clear.Attack == 0 || latest.clear.Perfect {
		return nil
	}
	c, turns := b.rewind()
	if c == nil {
		return nil
	}
	var streaks core.Streaks
	for _, t := range turns {
		t.clear, streaks = b.rules.Judge(t.clear, streaks)
		c.Goal.Cancel += t.clear.Attack
	}
	if c.Goal.Cancel < 2 {
		return nil
	}
	c.Incoming = lesson.Garbage{Rows: c.Goal.Cancel, Hole: 1, Slow: true}
	return c
}

// stack asks for the next pieces to go on a sound stack, under a ceiling that is lower at the higher ratings.
func (b *botGame) stack() *candidate {
	const leastRows = 3
	if lesson.Holes(&b.Game) > 0 || b.StackHeight() < leastRows {
		return nil
	}
	cells := 4 * b.pieces
	for y := range b.StackHeight() {
		cells += bits.OnesCount32(b.Row(y))
	}
	spare := 2
	if b.kind == Stack {
		spare = (MostRating-b.wanted+b.random.IntN(900))/900 - 1
	}
	level := (cells + lesson.PuzzleWidth - 1) / lesson.PuzzleWidth
	return b.ahead(&b.Game, lesson.Goal{NoHoles: true, Height: max(level+spare, b.StackHeight())})
}

// misdrop lets the bot's next piece fall one column from where it was meant to, on a sound stack.
func (b *botGame) misdrop(ctx context.Context) *candidate {
	const mostHoles = 4
	// Garbage that rose with the misdrop would bring holes of its own.
	if waiting, _ := b.Incoming(); waiting > 0 || lesson.Holes(&b.Game) > 0 {
		return nil
	}
	b.effort++
	moves := b.choices(ctx)
	if len(moves) == 0 {
		return nil
	}
	game := b.Game
	meant, found := movegen.MovesFor(game, moves[:1])
	if !found || slices.Contains(meant, core.MoveDown) {
		return nil
	}
	slip := [...]core.Move{core.MoveLeft, core.MoveRight}[b.random.IntN(2)]
	for _, move := range append(meant[:len(meant)-1], slip) {
		game.Do(move, nil)
	}
	landing, _ := game.Ghost()
	game.Do(core.MoveHard, nil)
	if holes := lesson.Holes(&game); holes == 0 || holes > mostHoles || game.Status().LastClear.Lines > 0 {
		return nil
	}
	c := b.ahead(&game, lesson.Goal{Mend: true})
	c.Misdrop = landing
	return c
}

// perfectClears lets the bot stack within a few rows until the solver can see the end, and goes back from there.
func (g *generator) perfectClears(ctx context.Context, yield func(*candidate) bool) {
	const solverNodes, solverEffort = 20_000, 4
	// These are the heights that whole pieces can fill, with the rows of garbage that they hold.
	shape := [...]struct{ rows, garbage int }{{4, 0}, {4, 0}, {5, 2}, {6, 0}, {6, 4}}[g.random.IntN(5)]
	b := g.newGame(shape.garbage, 4)
	fits := func(move movegen.Move) bool {
		return g.rules.Cells(move.Piece)[0].Y < shape.rows-b.Status().Lines
	}
	pieces := (shape.rows*lesson.PuzzleWidth - shape.garbage*(lesson.PuzzleWidth-1)) / 4
	for len(b.turns) < pieces-max(g.pieces, 5) {
		moves := b.choices(ctx)
		if i := slices.IndexFunc(moves, fits); i < 0 || !b.place(moves[i]) {
			yield(nil)
			return
		}
	}
	question := solver.QuestionOf(&b.Game)
	question.Height, question.OrLower = shape.rows-b.Status().Lines, false
	g.effort += solverEffort
	answer, _ := g.solver.Solve(ctx, question, solverNodes) // with an error there are no moves
	for _, move := range answer.Moves {
		b.place(move)
	}
	g.offer(yield, func() *candidate {
		c, _ := b.rewind()
		if c == nil || !b.Status().LastClear.Perfect {
			return nil
		}
		c.Goal.Perfect = true
		return c
	})
}

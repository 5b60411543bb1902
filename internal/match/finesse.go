package match

import (
	"math"
	"math/bits"

	"minofall/core"
)

// finesse compares the shifts and turns pressed for a piece with the fewest that
// would have done, where holding a direction to the wall counts as one.
type finesse struct {
	entered core.Piece
	presses int
}

func (f *finesse) isFault(lock *core.Event, risen int, game *core.Game) bool {
	return f.presses > fewestPresses(game.Rules(), f.entered, lock.Piece) &&
		lock.Clear.Spin == core.NoSpin && !wasTucked(lock, risen, game)
}

func rowsRisen(events []core.Event) (rows int) {
	for i := range events {
		if events[i].Type == core.Rose {
			rows += events[i].Rows
		}
	}
	return rows
}

// wasTucked reports whether the piece went under part of the stack, which takes extra presses.
// Since the lock, the stack has lost its full rows and risen by so many.
func wasTucked(lock *core.Event, risen int, game *core.Game) bool {
	cells := game.Rules().Cells(lock.Piece)
	for _, c := range cells {
		y := c.Y + 1
		for _, other := range cells {
			if other.X == c.X {
				y = max(y, other.Y+1)
			}
		}
		if lock.Clear.Rows>>y != 0 {
			return true // a full row lay above it
		}
		for y += risen - bits.OnesCount64(lock.Clear.Rows); y < game.StackHeight(); y++ {
			if game.Cell(c.X, y) != core.Empty {
				return true
			}
		}
	}
	return false
}

func fewestPresses(rules *core.Rules, from, to core.Piece) int {
	width, turns := rules.Traits().Width, rules.Rotations(to.Kind)
	target, start := outlineOf(rules, to), outlineOf(rules, from)
	fewest := math.MaxInt
	for quarter := range turns {
		turned := from
		turned.Rotation = (from.Rotation + quarter) % turns
		o := outlineOf(rules, turned)
		if o.form != target.form {
			continue
		}
		// The piece may stay, or go to either wall before or after it turns.
		rightmost := width - o.width
		shifts := abs(target.left - o.left)
		for _, left := range [...]int{0, rightmost, o.left - start.left, o.left - start.left + width - start.width} {
			shifts = min(shifts, 1+abs(target.left-min(max(left, 0), rightmost)))
		}
		fewest = min(fewest, shifts+min(quarter, turns-quarter))
	}
	return fewest
}

// outline is a piece's cells apart from where they are, and the columns that they span.
type outline struct {
	form        [4]core.Point
	left, width int
}

func outlineOf(rules *core.Rules, p core.Piece) outline {
	cells := rules.Cells(p)
	o, right := outline{left: math.MaxInt}, math.MinInt
	for i, c := range cells {
		o.form[i] = core.Point{X: c.X - cells[0].X, Y: c.Y - cells[0].Y}
		o.left, right = min(o.left, c.X), max(right, c.X)
	}
	o.width = right - o.left + 1
	return o
}

func abs(n int) int { return max(n, -n) }

package seat

import (
	"slices"

	"minofall/core"
)

// Fading says when each cell of a fading stack goes out of sight. A seat keeps it, so that it is right after a seek,
// an undo or Continue. It has no effect on play. A value never changes, and nil is a stack with nothing in sight.
type Fading struct{ goneAt []fadingRow }

// fadingRow has a time on the game's clock for each column of the widest field.
type fadingRow [32]int32

// Fading returns that of the seat's stack. It is nil unless the rules make the stack fade.
func (s *Seat) Fading() *Fading { return s.fading }

// GoneAt returns the [core.Game.Millis] from which a cell is out of sight.
func (f *Fading) GoneAt(x, y int) int {
	if rows := f.rows(); y < len(rows) {
		return int(rows[y][x])
	}
	return 0
}

func (f *Fading) rows() []fadingRow {
	if f == nil {
		return nil
	}
	return f.goneAt
}

// After returns the times that follow from a game's newest events.
func (f *Fading) After(game *core.Game, events []core.Event) *Fading {
	life, _ := game.Rules().StackLife()
	if life == 0 {
		return nil
	}
	for i := range events {
		switch e := &events[i]; e.Type {
		case core.Locked:
			f = f.afterLock(game.Rules().Cells(e.Piece), e.Clear.Rows, game.Millis()+life)
		case core.Rose:
			f = &Fading{append(make([]fadingRow, e.Rows, e.Rows+len(f.rows())), f.rows()...)}
		case core.Wiped:
			f = nil
		default:
		}
	}
	return f
}

// afterLock adds a piece, and then takes out each row whose bit is set in cleared.
func (f *Fading) afterLock(cells [4]core.Point, cleared uint64, goneAt int) *Fading {
	rows := slices.Clone(f.rows())
	for _, c := range cells {
		for len(rows) <= c.Y {
			rows = append(rows, fadingRow{})
		}
		rows[c.Y][c.X] = int32(goneAt)
	}
	kept := rows[:0]
	for y := range rows {
		if cleared>>y&1 == 0 {
			kept = append(kept, rows[y])
		}
	}
	return &Fading{kept}
}

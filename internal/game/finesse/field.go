package finesse

import (
	"slices"

	"minofall/core"
)

// The largest field that any rules have.
const (
	maxWidth = 32
	maxRows  = 64
)

// field is the stack on which a piece was played, with bit x of a row for column x.
type field struct {
	*Judge
	rows [maxRows]uint32
}

// fieldBefore works back from the game to the stack before a lock: it takes away the garbage that
// rose, puts back the cleared rows and removes the piece. It returns false if the field was wiped.
func (j *Judge) fieldBefore(lock *core.Event, later []core.Event, game *core.Game) (f field, known bool) {
	f.Judge = j
	from := 0
	for i := range later {
		switch later[i].Type {
		case core.Rose:
			from += later[i].Rows
		case core.Wiped:
			return f, false
		default:
		}
	}
	for y := range j.traits.Rows {
		if lock.Clear.Rows>>y&1 != 0 {
			f.rows[y] = ^uint32(0)
		} else {
			f.rows[y] = game.Row(from)
			from++
		}
	}
	for _, c := range j.rules.Cells(lock.Piece) {
		f.rows[c.Y] &^= 1 << c.X
	}
	return f, true
}

func (f *field) blocked(c core.Point) bool {
	return c.X < 0 || c.X >= f.traits.Width || c.Y < 0 || c.Y >= f.traits.Rows || f.rows[c.Y]>>c.X&1 != 0
}

// firstBlocked returns the index of the first of a piece's cells that is blocked, or -1.
func (f *field) firstBlocked(p core.Piece) int {
	cells := f.rules.Cells(p)
	return slices.IndexFunc(cells[:], f.blocked)
}

// covers reports whether part of the stack lies above a piece, which was therefore tucked.
func (f *field) covers(p core.Piece) bool {
	for _, c := range f.rules.Cells(p) {
		for ; c.Y < f.traits.Rows; c.Y++ {
			if f.blocked(c) {
				return true
			}
		}
	}
	return false
}

// move returns a piece after a move, or the piece as it was and false if there is no room.
func (f *field) move(p core.Piece, dx, dy int) (core.Piece, bool) {
	moved := p
	moved.X, moved.Y = p.X+dx, p.Y+dy
	if f.firstBlocked(moved) >= 0 {
		return p, false
	}
	return moved, true
}

// fall lowers a piece as far as it goes, up to some rows.
func (f *field) fall(p core.Piece, rows int) core.Piece {
	for free := true; free && rows > 0; rows-- {
		p, free = f.move(p, 0, -1)
	}
	return p
}

// turn returns a piece after a turn with its kicks, or as it was if the turn fails.
func (f *field) turn(p core.Piece, turn core.Turn) core.Piece {
	turned := p
	turned.Rotation = (p.Rotation + int(turn)) % f.rules.Rotations(p.Kind)
	for i, kick := range f.kicks[p.Kind][p.Rotation][turn] {
		if kicked, ok := f.move(turned, kick.X, kick.Y); ok {
			return kicked
		}
		if i == 0 && f.rules.CentreColumnRule(p.Kind) && f.rules.Cells(turned)[f.firstBlocked(turned)].X == p.X+1 {
			break
		}
	}
	return p
}

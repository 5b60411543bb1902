package fumen

import (
	"slices"
	"strings"
)

// The rotations, by the format's numbers.
const (
	reverse = iota
	right
	spawn
	left
)

// The flags of an action.
const (
	flagRise = 1 << iota
	flagMirror
	flagColours
	flagComment
	flagNoLock
	flagLimit
)

func rotationName(rotation int) string {
	return [...]string{"reverse", "right", "spawn", "left"}[rotation]
}

// action is a page's piece and flags, as they are stored.
type action struct {
	kind     byte // a cell number; zero for no piece
	rotation int
	x, y     int // near the piece's centre; see centre
	flags    int
}

// unpackAction splits a stored number, in a version whose field has so many rows.
func unpackAction(n, height int) action {
	cells := (height + 1) * Width
	index := n / 32 % cells
	return action{
		kind: byte(n % 8), rotation: n / 8 % 4,
		x: index % Width, y: height - 1 - index/Width, flags: n / 32 / cells,
	}
}

func (a action) pack() int {
	index := 0
	if a.kind != 0 {
		index = (Height-1-a.y)*Width + a.x
	}
	return int(a.kind) + 8*(a.rotation+4*(index+fieldCells*a.flags))
}

// centre returns the cell that the piece turns about. The format stores another cell for some
// rotations of the pieces that look the same when upside down.
func (a action) centre() (x, y int) {
	is := func(rotation int, letters string) bool {
		return a.rotation == rotation && strings.IndexByte(letters, cellLetters[a.kind]) >= 0
	}
	x, y = a.x, a.y
	if is(spawn, "OSZ") || is(left, "IO") {
		y--
	}
	if is(reverse, "IO") || is(left, "ZO") {
		x++
	}
	if is(right, "S") {
		x--
	}
	return x, y
}

// cells returns what the piece covers, sorted.
func (a action) cells() [][2]int {
	around := [...][3][2]int{
		{{-1, 0}, {1, 0}, {2, 0}},  // I
		{{-1, 0}, {1, 0}, {1, 1}},  // L
		{{1, 0}, {0, 1}, {1, 1}},   // O
		{{1, 0}, {0, 1}, {-1, 1}},  // Z
		{{-1, 0}, {1, 0}, {0, 1}},  // T
		{{-1, 0}, {1, 0}, {-1, 1}}, // J
		{{-1, 0}, {0, 1}, {1, 1}},  // S
	}[a.kind-1]
	x, y := a.centre()
	cells := append(make([][2]int, 0, 4), [2]int{x, y})
	for _, c := range around {
		for range (spawn - a.rotation + 4) % 4 { // clockwise quarter turns
			c = [2]int{c[1], -c[0]}
		}
		cells = append(cells, [2]int{x + c[0], y + c[1]})
	}
	slices.SortFunc(cells, compareCells)
	return cells
}

func compareCells(a, b [2]int) int { return slices.Compare(a[:], b[:]) }

func checkInside(cells [][2]int) *Error {
	for _, c := range cells {
		if c[0] < 0 || c[0] >= Width || c[1] < 0 || c[1] >= Height {
			return failure("the piece lies outside the field of 10 by 23 cells")
		}
	}
	return nil
}

// details returns the piece and flags in the form that callers see.
func (a action) details() Details {
	d := Details{Rise: a.flags&flagRise != 0, Mirror: a.flags&flagMirror != 0}
	if a.flags&flagNoLock != 0 {
		d.Lock = new(false)
	}
	if a.kind != 0 {
		d.Piece, d.Rotation = &Piece{cellLetters[a.kind : a.kind+1], a.cells()}, rotationName(a.rotation)
	}
	return d
}

// actionOf is the reverse of details.
func actionOf(d *Details) (a action, err *Error) {
	if d.Piece != nil {
		a, err = locate(d.Piece, d.Rotation)
	}
	if d.Rise {
		a.flags |= flagRise
	}
	if d.Mirror {
		a.flags |= flagMirror
	}
	if !d.Locks() {
		a.flags |= flagNoLock
	}
	return a, err
}

// locate finds the rotation and place at which a piece covers its cells.
func locate(p *Piece, rotation string) (action, *Error) {
	if len(p.Type) != 1 || !strings.Contains(pieceLetters, p.Type) {
		return action{}, failureAt("{{.}} is not a piece; use I, O, T, S, Z, J or L", p.Type)
	}
	rotations := []int{spawn, right, reverse, left}
	if rotation != "" {
		rotations = slices.DeleteFunc(rotations, func(r int) bool { return rotation != rotationName(r) })
	}
	if len(rotations) == 0 {
		return action{}, failureAt("{{.}} is not a rotation; use spawn, right, reverse or left", rotation)
	}
	if len(p.Cells) != 4 {
		return action{}, failureOf("a piece has 4 cells, and this one has {{.}}", len(p.Cells))
	}
	want := slices.SortedFunc(slices.Values(p.Cells), compareCells)
	for _, r := range rotations {
		a := action{kind: byte(strings.Index(cellLetters, p.Type)), rotation: r}
		first := a.cells()[0]
		a.x, a.y = want[0][0]-first[0], want[0][1]-first[1]
		if slices.Equal(a.cells(), want) {
			return a, checkInside(want)
		}
	}
	name := strings.TrimSpace(p.Type + " " + rotation)
	return action{}, failureAt("the cells do not have the shape of the piece {{.}}", name)
}

package fumen

import (
	"slices"
	"strings"
)

// cellLetters gives each of the format's cell numbers its letter.
const cellLetters = ".ILOZTJSX"

const (
	// fieldCells counts the garbage row too.
	fieldCells = (Height + 1) * Width
	// unchanged is the stored value of a cell that is as the last page left it.
	unchanged = 8
)

type row [Width]byte

// field holds cell numbers. Row 0 is the floor.
type field struct {
	rows    [Height]row
	garbage row
}

// cell returns a cell by its place in reading order, in a version whose field has so many rows.
func (f *field) cell(index, height int) *byte {
	if y := height - 1 - index/Width; y >= 0 {
		return &f.rows[y][index%Width]
	}
	return &f.garbage[index%Width]
}

// lock turns a page's field into the one that the next page starts from.
func (f *field) lock(a action) {
	if a.flags&flagNoLock != 0 {
		return
	}
	if a.kind != 0 {
		for _, c := range a.cells() {
			f.rows[c[1]][c[0]] = a.kind
		}
	}
	// DeleteFunc empties the rows that it frees at the top.
	_ = slices.DeleteFunc(f.rows[:], func(r row) bool { return !slices.Contains(r[:], 0) })
	if a.flags&flagRise != 0 {
		copy(f.rows[1:], f.rows[:])
		f.rows[0], f.garbage = f.garbage, row{}
	}
	if a.flags&flagMirror != 0 {
		for y := range f.rows {
			slices.Reverse(f.rows[y][:])
		}
	}
}

func (r row) String() string {
	for x, cell := range r {
		r[x] = cellLetters[cell]
	}
	return string(r[:])
}

// board returns the rows from the highest that has a cell down to the floor.
func (f *field) board() []string {
	board := []string{}
	for _, r := range slices.Backward(f.rows[:]) {
		if len(board) > 0 || r != (row{}) {
			board = append(board, r.String())
		}
	}
	return board
}

func parseRow(text string) (r row, err *Error) {
	for _, letter := range text {
		if !strings.ContainsRune(cellLetters, letter) {
			return r, failureAt("{{.}} is not a cell; use a dot, X or a piece's letter", string(letter))
		}
	}
	if len(text) != Width {
		return r, failureOf("a fumen's field is 10 cells wide, and this one is {{.}}", len(text))
	}
	for x := range r {
		r[x] = byte(strings.IndexByte(cellLetters, text[x]))
	}
	return r, nil
}

func fieldOf(page *Page) (f field, err *Error) {
	for i, text := range page.Board {
		r, err := parseRow(text)
		switch y := len(page.Board) - 1 - i; {
		case err != nil:
			return f, err
		case y < Height:
			f.rows[y] = r
		case r != row{}:
			return f, failureOf("a fumen's field is 23 rows high, and this stack is {{.}}", y+1)
		}
	}
	if page.Garbage != "" {
		f.garbage, err = parseRow(page.Garbage)
	}
	return f, err
}

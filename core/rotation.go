package core

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

//go:embed rotations/*.toml
var rotationFiles embed.FS

// rotationSystem holds the shapes of the pieces and the kicks between them.
// The arrays are indexed by Kind, then by rotation, then by Turn.
type rotationSystem struct {
	shapes       [Garbage][]shape
	kicks        [Garbage][4][4][]Point
	centreColumn [Garbage]bool
}

// rotationFile is the form of the files in rotations/.
type rotationFile struct {
	Shapes []struct {
		Piece string
		Turns []string
	}
	Kicks          []kickRow
	SymmetricKicks []kickRow `toml:"symmetric_kicks"`
	CentreColumn   string    `toml:"centre_column"`
}

type kickRow struct {
	Pieces  string
	From    []int
	Turns   []Turn
	Offsets [][2]int
}

func (r *Rules) loadRotationSystem() (*rotationSystem, error) {
	name := string(r.rotation.system)
	text, err := rotationFiles.ReadFile("rotations/" + name + ".toml")
	if err != nil {
		return nil, fmt.Errorf("rotation system %s: %w", name, err)
	}
	var file rotationFile
	if err := toml.Unmarshal(text, &file); err != nil {
		return nil, fmt.Errorf("rotation system %s: %w", name, err)
	}
	system := &rotationSystem{}
	for _, entry := range file.Shapes {
		kind := strings.Index(kindLetters, entry.Piece)
		for _, drawing := range entry.Turns {
			system.shapes[kind] = append(system.shapes[kind], parseShape(drawing))
		}
	}
	if r.rotation.symmetricI {
		file.Kicks = append(file.SymmetricKicks, file.Kicks...)
	}
	if !r.rotation.kicks {
		file.Kicks = nil
	}
	for kind := I; kind <= L; kind++ {
		system.centreColumn[kind] = strings.Contains(file.CentreColumn, kind.String())
		if len(system.shapes[kind]) == 1 {
			continue // it never turns
		}
		for from := range system.shapes[kind] {
			for turn := Clockwise; turn <= CounterClockwise; turn++ {
				system.kicks[kind][from][turn] = file.offsets(kind, from, turn)
			}
		}
	}
	return system, nil
}

// offsets returns a turn in place, followed by the kicks of the first row that names the turn.
func (f *rotationFile) offsets(kind Kind, from int, turn Turn) []Point {
	offsets := []Point{{}}
	for _, k := range f.Kicks {
		namesPiece := strings.Contains(k.Pieces, kind.String())
		if namesPiece && slices.Contains(k.From, from) && slices.Contains(k.Turns, turn) {
			for _, o := range k.Offsets {
				offsets = append(offsets, Point{o[0], o[1]})
			}
			break
		}
	}
	return offsets
}

func (r *Rules) shape(p Piece) *shape { return &r.system.shapes[p.Kind][p.Rotation] }

// pivotRow returns the row of the cell that a piece turns about. If its drawing marks
// none, that is the highest row which all its orientations reach.
func (r *Rules) pivotRow(p Piece) int {
	if r.shape(p).pivoted {
		return p.Y
	}
	offset := 0
	for _, s := range r.system.shapes[p.Kind] {
		offset = min(offset, s.max.Y)
	}
	return p.Y + offset
}

// Rotations returns how many orientations a piece has, or zero if the kind is not a piece.
func (r *Rules) Rotations(kind Kind) int {
	if kind > L {
		return 0
	}
	return len(r.system.shapes[kind])
}

// hasShape reports whether the rules have a piece of that kind and rotation.
func (r *Rules) hasShape(p Piece) bool { return p.Rotation >= 0 && p.Rotation < r.Rotations(p.Kind) }

// Cells returns the four cells that a piece covers, in reading order. They are all
// zero if p is not a real piece, such as an empty hold.
func (r *Rules) Cells(p Piece) [4]Point {
	if !r.hasShape(p) {
		return [4]Point{}
	}
	cells := r.shape(p).cells
	for i := range cells {
		cells[i].X += p.X
		cells[i].Y += p.Y
	}
	return cells
}

func (r *Rules) kicks(p Piece, turn Turn) []Point {
	if turn == HalfTurn && !r.rotation.halfTurn {
		return nil
	}
	return r.system.kicks[p.Kind][p.Rotation][turn]
}

// turn returns the piece after a turn on a board, and the index of the kick that it
// used. Index 0 is a turn in place.
func (r *Rules) turn(b *board, p Piece, turn Turn) (turned Piece, kick int, ok bool) {
	turned = p
	turned.Rotation = (p.Rotation + int(turn)) % r.Rotations(p.Kind)
	for kick, offset := range r.kicks(p, turn) {
		if kicked := turned.moved(offset.X, offset.Y); r.fits(b, kicked) {
			return kicked, kick, true
		}
		if kick == 0 && r.system.centreColumn[p.Kind] && r.centreColumnForbids(b, turned) {
			break
		}
	}
	return p, 0, false
}

// centreColumnForbids reports whether the first blocked cell, in reading order,
// lies in the middle column of the piece's box.
func (r *Rules) centreColumnForbids(b *board, p Piece) bool {
	for _, c := range r.Cells(p) {
		if b.blocked(c.X, c.Y) {
			return c.X == p.X+1
		}
	}
	return false
}

func (r *Rules) fits(b *board, p Piece) bool {
	for _, c := range &r.shape(p).cells {
		if b.blocked(p.X+c.X, p.Y+c.Y) {
			return false
		}
	}
	return true
}

package tbp

import (
	"fmt"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
)

// move is where a piece locks, in the protocol's form.
type move struct {
	Location location `json:"location"`
	Spin     spin     `json:"spin"`
}

// location places a piece by the cell that it turns about, where core places it by its box.
type location struct {
	Piece       letter      `json:"type"`
	Orientation orientation `json:"orientation"`
	X           int         `json:"x"`
	Y           int         `json:"y"`
}

// cells returns the cells that the piece covers. Turning the north shape about its
// centre cell gives the protocol's centres for every piece, including I and O.
func (l location) cells() [4]core.Point {
	cells := northShape(core.Kind(l.Piece))
	for i, c := range cells {
		for range l.Orientation {
			c = core.Point{X: c.Y, Y: -c.X}
		}
		cells[i] = core.Point{X: l.X + c.X, Y: l.Y + c.Y}
	}
	return cells
}

// northShape returns a piece's cells as offsets from its centre, which comes first.
func northShape(kind core.Kind) [4]core.Point {
	return [...][4]core.Point{
		core.I: {{}, {X: -1}, {X: 1}, {X: 2}},
		core.O: {{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}},
		core.T: {{}, {X: -1}, {X: 1}, {Y: 1}},
		core.S: {{}, {X: -1}, {Y: 1}, {X: 1, Y: 1}},
		core.Z: {{}, {X: 1}, {Y: 1}, {X: -1, Y: 1}},
		core.J: {{}, {X: -1}, {X: 1}, {X: -1, Y: 1}},
		core.L: {{}, {X: -1}, {X: 1}, {X: 1, Y: 1}},
	}[kind]
}

// toGame converts the move to the game's form.
func (m move) toGame(rules *core.Rules) bot.Move {
	piece := core.Piece{Kind: core.Kind(m.Location.Piece), Rotation: int(m.Location.Orientation)}
	piece.X, piece.Y = translation(rules.Cells(piece), m.Location.cells())
	if t := rules.Traits(); !t.AllSpins && (piece.Kind != core.T || !t.Spins) {
		// If a bot claims a spin that the rules do not have, its placement still stands.
		return bot.Move{Piece: piece}
	}
	return bot.Move{Piece: piece, Spin: core.Spin(m.Spin)}
}

// fromGame converts a move to the protocol's form.
func fromGame(rules *core.Rules, m bot.Move) move {
	at := location{Piece: letter(m.Piece.Kind), Orientation: orientation(m.Piece.Rotation)}
	at.X, at.Y = translation(at.cells(), rules.Cells(m.Piece))
	return move{at, spin(m.Spin)}
}

// translation returns the offset from one copy of a shape to another, whatever the order of their cells.
func translation(from, to [4]core.Point) (dx, dy int) {
	for i := range from {
		dx += to[i].X - from[i].X
		dy += to[i].Y - from[i].Y
	}
	return dx / len(from), dy / len(from)
}

// orientation counts clockwise turns from north.
type orientation int

func orientationNames() []string { return []string{"north", "east", "south", "west"} }

func (o orientation) MarshalText() ([]byte, error) { return []byte(orientationNames()[o]), nil }

func (o *orientation) UnmarshalText(text []byte) error {
	return parseName(o, orientationNames(), text)
}

type spin core.Spin

func spinNames() []string { return []string{"none", "mini", "full"} }

func (s spin) MarshalText() ([]byte, error) { return []byte(spinNames()[s]), nil }

func (s *spin) UnmarshalText(text []byte) error { return parseName(s, spinNames(), text) }

func parseName[T orientation | spin](into *T, names []string, text []byte) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		return fmt.Errorf("%s is not one of %v", quote(string(text)), names)
	}
	*into = T(i)
	return nil
}

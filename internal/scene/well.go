package scene

import "minofall/core"

// Look is a rule set's own style of well.
type Look string

// The looks, as rule files spell them.
const (
	StandardLook Look = "standard"
	StoneLook    Look = "stone"
	WhiteLook    Look = "white"
	RedLook      Look = "red"
	PaperLook    Look = "paper"
	PixelLook    Look = "pixel"
	ArcadeLook   Look = "arcade"
	WovenLook    Look = "woven"
)

// Backdrop returns the backdrop that goes with a look, or Plain if it has none of its own.
func (l Look) Backdrop() Backdrop {
	switch l {
	case PixelLook:
		return Bricks
	case ArcadeLook:
		return Circuit
	case StoneLook:
		return Masonry
	case WhiteLook:
		return Terminal
	case RedLook:
		return Girders
	case WovenLook:
		return Weave
	case PaperLook:
		return Desk
	default:
		return Plain
	}
}

// Shape is four cells of one kind. Its zero value is no shape.
type Shape struct {
	Kind  core.Kind
	Cells [4]core.Point
}

// Outline marks a place in a well, such as a better move or a mistake. Its zero value is none.
type Outline struct {
	Shape Shape
	// Tone, if set, replaces the piece's own colour.
	Tone   Tone
	Dashed bool
	// Fade is how far it has faded away, from 0 to 1.
	Fade float32
	// Number, if not zero, is written in one of its cells, to give its place in a line of moves.
	Number int
}

// MostOutlines is enough for two bags of pieces.
const MostOutlines = 14

// The largest field that a rule file can ask for.
const mostRows, mostColumns = 64, 32

// Well is a playing field.
type Well struct {
	// X and Y place the top left corner of the rows in view. Cell is a cell's side.
	X, Y, Cell    int
	Columns, Rows int
	// Big draws each cell as two by two tiles.
	Big  bool
	Look Look
	// Level picks the colours of a look that changes them with the level.
	Level int

	// Stack is indexed by row, then column, up to StackHeight.
	Stack       [mostRows][mostColumns]core.Kind
	StackHeight int
	// Faded is how far each cell of Stack has faded away, out of 255.
	Faded [mostRows][mostColumns]uint8
	// Seams marks where neighbours of one kind are not one piece.
	Seams [mostRows]core.Links
	// GreyRows is how many rows, from the floor, have lost their colour.
	GreyRows int
	// Curtain covers the rows from its first number up to its second.
	Curtain [2]int

	Piece, Ghost, Suggestion Shape
	// GreyGhost takes its colour away, for when an S's green or a Z's red would pass for an outline's.
	GreyGhost bool
	// Outlines are drawn over the stack and under the piece.
	Outlines [MostOutlines]Outline
	// Resting is how much of the piece's lock delay is gone, from 0 to 1.
	Resting float32
	// Frame, if set, colours the well's border.
	Frame Tone
	// OnCard draws the well over the scene's boxes. Otherwise it is under them.
	OnCard bool

	Effects []Effect
}

// Preview is a piece centred in a rectangle.
type Preview struct {
	Rect
	Shape Shape
	Cell  int
	Look  Look
	// Level and Big are as in Well.
	Level int
	Big   bool
	// Spent greys it out.
	Spent bool
}

// Package diagram is a position as text: the stack, the pieces to come and the hold.
// Lessons, puzzles, openers and the editor all keep their positions in this form.
package diagram

import (
	"slices"
	"strings"

	"minofall/core"
)

// Diagram is a position.
type Diagram struct {
	// Board holds rows from top to bottom, resting on the floor. A cell is a dot if
	// empty, a piece's letter for its colour, or X for garbage.
	Board []string `toml:"board,multiline,omitempty" json:"board,omitempty"`
	// Queue holds the letters of the piece in play and of those after it.
	Queue string `toml:"queue,omitempty" json:"queue,omitempty"`
	// Hold is the letter of the held piece, if there is one.
	Hold string `toml:"hold,omitempty" json:"hold,omitempty"`
}

// Of returns what a player can see of a game.
func Of(game *core.Game) Diagram {
	var d Diagram
	traits := game.Rules().Traits()
	for y := game.StackHeight() - 1; y >= 0; y-- {
		var row strings.Builder
		for x := range traits.Width {
			row.WriteString(game.Cell(x, y).String())
		}
		d.Board = append(d.Board, row.String())
	}
	if piece, inPlay := game.Piece(); inPlay {
		d.Queue = piece.Kind.String()
	}
	for i := range traits.Previews {
		if next, ok := game.Next(i); ok {
			d.Queue += next.Kind.String()
		}
	}
	if held, _ := game.Held(); held.Kind != core.Empty {
		d.Hold = held.Kind.String()
	}
	return d
}

// KindOf reads a cell of a board. Whatever is neither a dot nor a piece's letter is garbage.
func KindOf(cell rune) core.Kind {
	if kind, err := core.ParseKind(cell); err == nil {
		return kind
	}
	if cell == '.' {
		return core.Empty
	}
	return core.Garbage
}

// Mirror returns the diagram with left and right exchanged, which also exchanges S with Z and J with L.
func (d Diagram) Mirror() Diagram {
	swap := strings.NewReplacer("S", "Z", "Z", "S", "J", "L", "L", "J").Replace
	mirrored := Diagram{Queue: swap(d.Queue), Hold: swap(d.Hold)}
	for _, row := range d.Board {
		cells := []rune(swap(row))
		slices.Reverse(cells)
		mirrored.Board = append(mirrored.Board, string(cells))
	}
	return mirrored
}

// Setup returns a game that starts from the diagram without gravity, and ends with its queue.
// [core.New] says what is wrong with a diagram that does not suit the rules.
func (d Diagram) Setup(rules *core.Rules) core.Setup {
	setup := core.Setup{
		Rules: rules, Handling: core.DefaultHandling(), Board: d.Board, Coloured: true,
		Queue: d.Queue, QueueEnds: true, NoGravity: true,
	}
	if d.Hold != "" {
		var err error
		setup.Hold, err = core.ParseKind(rune(d.Hold[0]))
		if err != nil || len(d.Hold) > 1 {
			setup.Hold = core.Garbage
		}
	}
	return setup
}

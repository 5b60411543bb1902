// Package diagram is a position as text: the stack, the pieces to come and the hold.
// Lessons, puzzles, openers and the editor all keep their positions in this form.
package diagram

import (
	"slices"
	"strings"
	"unicode/utf8"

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
	// Bag holds the letters of what is left of the bag after the queue, if that is known.
	Bag string `toml:"bag,omitempty" json:"bag,omitempty"`
}

// Of returns what a player can see of a game.
func Of(game *core.Game) Diagram {
	d := Diagram{Bag: game.RestOfBag()}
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
	mirrored := Diagram{Queue: swap(d.Queue), Hold: swap(d.Hold), Bag: swap(d.Bag)}
	for _, row := range d.Board {
		cells := []rune(swap(row))
		slices.Reverse(cells)
		mirrored.Board = append(mirrored.Board, string(cells))
	}
	return mirrored
}

// Held returns the piece in the hold, or Empty. Text that names no piece gives Garbage, which [core.New] refuses.
func (d Diagram) Held() core.Kind {
	if d.Hold == "" {
		return core.Empty
	}
	kind, err := core.ParseKind(rune(d.Hold[0]))
	if err != nil || len(d.Hold) > 1 {
		return core.Garbage
	}
	return kind
}

// Rows returns the board from the floor up, with bit x set if column x is filled.
func (d Diagram) Rows() []uint32 {
	rows := make([]uint32, len(d.Board))
	for i, row := range d.Board {
		for x, cell := range []rune(row) {
			if KindOf(cell) != core.Empty {
				rows[len(rows)-1-i] |= 1 << x
			}
		}
	}
	return rows
}

// WithoutFullRows returns the board as it is once its lines have cleared.
func (d Diagram) WithoutFullRows(width int) []string {
	return slices.DeleteFunc(slices.Clone(d.Board), func(row string) bool {
		return utf8.RuneCountInString(row) == width && !strings.Contains(row, ".")
	})
}

// Setup returns a game that starts from the diagram without gravity, and ends with its queue.
// Full rows are gone: a diagram keeps them to show lines that have been cleared.
// [core.New] says what is wrong with a diagram that does not suit the rules.
func (d Diagram) Setup(rules *core.Rules) core.Setup {
	return core.Setup{
		Rules: rules, Handling: core.DefaultHandling(), Board: d.WithoutFullRows(rules.Traits().Width), Coloured: true,
		Queue: d.Queue, Bag: d.Bag, Hold: d.Held(), QueueEnds: true, NoGravity: true,
	}
}

// Grey returns the board with every filled cell as garbage.
func (d Diagram) Grey() (board []string) {
	for _, row := range d.Board {
		board = append(board, strings.Map(func(cell rune) rune {
			if cell == '.' {
				return cell
			}
			return 'X'
		}, row))
	}
	return board
}

// Letters spells a queue.
func Letters(queue []core.Kind) string {
	var letters strings.Builder
	for _, kind := range queue {
		letters.WriteString(kind.String())
	}
	return letters.String()
}

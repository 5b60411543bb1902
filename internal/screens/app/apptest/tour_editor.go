package apptest

import (
	"minofall/internal/game/fumen"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
)

// tourEditor starts and ends on the title screen, and needs a replay to have been filed.
func (r *Rig) tourEditor(see func(screen, state string)) {
	board := []string{"L........S", "L..ZZ...SS", "LL..ZZOOSJ", "XXX.XXOOXJ"}
	diagram, err := fumen.Encode([]fumen.Page{{Board: board, Details: fumen.Details{
		Piece:   &fumen.Piece{Type: "T", Cells: [][2]int{{5, 2}, {6, 2}, {7, 2}, {6, 3}}},
		Comment: "#Q=[I](T)SZOJLITSZO;The T goes on the right, and leaves the well open.", Garbage: "XXX.XXXXXX",
	}}, {Board: board}})
	if err != nil {
		r.Fatal(err)
	}
	r.Open("Learn")
	r.Open("Editor")
	see("editor", "empty")
	r.Open("Open")
	see("positions", "empty")
	r.Tap("Esc")
	r.Paste(diagram)
	see("editor", "pages")
	r.Open("QUEUE")
	see("queue", "")
	r.Tap("Esc")
	r.Open("Save")
	r.Type("First try")
	r.Tap("Enter")
	r.Open("Open")
	see("positions", "")
	r.Tap("Esc P")
	see("free play", "")
	r.Tap("Esc Tab Enter")
	r.TapOn(Pad(1), control.PadRight)
	see("editor", "pad")
	r.Tap("Esc")
	see("confirm", "editor")
	r.Tap("Right Enter Esc")

	r.Open("Replays")
	r.Settle()
	r.Tap("Home Enter Right LeftBracket Right Right RightBracket Delete")
	see("diagram", "")
	r.Tap("Esc")
	see("viewer", "marked")
	r.Tap("Esc Esc")

	r.App.Start(seat.Zen, r.Rules.Named("wide"))
	r.Draw()
	r.Wait(Countdown + 15_000)
	r.Tap("P")
	see("pause", "zen")
	r.Open("Edit this position")
	see("editor", "wide")
	r.Tap("Esc")
	r.Open("End game")
	r.AwaitResults()
	r.Tap("Esc")
}

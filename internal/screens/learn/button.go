package learn

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// button is one of a card's buttons.
type button struct {
	label i18n.Msg
	// shortcut presses it at any time. Pause stands for the key that leaves.
	shortcut control.Action
	// primary fills it with the accent colour.
	primary bool
	do      func() ui.Request
}

// backButton leaves the screen. Every card needs one, since a right click turns the piece.
func backButton() button { return button{label: "Back", shortcut: control.Pause, do: ui.Pop} }

func showButton(do func()) button {
	return button{label: "Show me", shortcut: control.Hint, do: ui.Staying(do)}
}

func undoButton(do func()) button {
	return button{label: "Undo", shortcut: control.Undo, do: ui.Staying(do)}
}

func retryButton(do func()) button {
	return button{label: "Retry", shortcut: control.Restart, do: ui.Staying(do)}
}

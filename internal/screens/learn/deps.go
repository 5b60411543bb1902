package learn

import (
	"time"

	"minofall/core"
	"minofall/internal/files/store"
	"minofall/internal/view/board"
	"minofall/internal/view/ui"
)

// Deps is what the screens of Learn need.
type Deps struct {
	Player   board.Player
	Progress *store.Learning
	// Rules are those that all of Learn plays under: the modern ones, with a long lock delay.
	Rules *core.Rules
	// NewSeed deals a drill its pieces.
	NewSeed func() uint64
	// Editor opens the editor.
	Editor func() ui.Request

	Mistakes MistakeStore
	// Clock says when a mistake is due.
	Clock func() time.Time
	// Replays opens the replay browser.
	Replays func() ui.Request
}

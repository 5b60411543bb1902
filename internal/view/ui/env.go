// Package ui is the toolkit that screens are built from: layout, menus, lists and
// notices. It knows no files, no settings and no game.
package ui

import (
	"log/slog"

	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
)

// Env is how a screen talks to the player: in their language, through their
// devices, at the present time. Anything else that a screen needs, it names itself.
type Env struct {
	*i18n.Translator
	// Now is the milliseconds since the start. It times animations, never the game.
	Now int
	// ReducedMotion makes things jump to their places.
	ReducedMotion bool
	Devices       Devices
	Feedback      Feedback
	Notices       Notices
	Jobs          *job.Runner
	Clipboard     Clipboard
	Log           *slog.Logger
}

// Warn tells the player, and the log, that something went wrong.
func (e *Env) Warn(text string) {
	e.Log.Warn(text)
	e.Notices.warn(text)
}

// WarnOf is Warn for an error, which it translates if it can.
func (e *Env) WarnOf(err error) { e.Warn(e.Explain(err)) }

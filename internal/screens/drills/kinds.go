package drills

import (
	"minofall/internal/base/i18n"
	"minofall/internal/teach/drill"
)

// Name returns what a kind of drill is called.
func Name(kind drill.Kind) i18n.Msg {
	return [...]i18n.Msg{
		"Find a spin", "Build a spin", "Dig", "Stack cleanly",
		"Repair a misdrop", "Beat the clock", "Answer an attack", "Perfect clear",
	}[kind]
}

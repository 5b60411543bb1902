package finesse

import "minofall/core"

// Key is one press of a button.
type Key struct {
	Button core.Button
	// Held says that a direction was kept down until it repeated, or a soft drop until the piece landed.
	Held bool
}

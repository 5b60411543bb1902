package learn

import (
	"minofall/internal/game/finesse"
	"minofall/internal/view/ui"
)

// OpenPractice opens the finesse drill on the pieces and places that a review found at fault.
func OpenPractice(env *ui.Env, deps Deps, focus finesse.Focus) ui.Request {
	return openDrill(env, deps, focus)
}

package playfield

import (
	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
)

// marathonBackdrops is how many Marathon goes through.
const marathonBackdrops = int(scene.Orbit-scene.Dusk) + 1

// ModeBackdrop returns the backdrop on which a mode begins.
func ModeBackdrop(mode seat.Mode) scene.Backdrop {
	switch mode {
	case seat.Sprint:
		return scene.Highway
	case seat.Ultra:
		return scene.Storm
	case seat.Dig:
		return scene.Cavern
	case seat.Zen:
		return scene.Garden
	case seat.Survival:
		return scene.Reef
	case seat.Combo:
		return scene.Ripples
	case seat.Daily:
		return scene.Sunrise
	case seat.Versus:
		return scene.Volcano
	default:
		return scene.Dusk
	}
}

// Backdrop returns what is behind a game: the backdrop of the rules' own look, or else its mode's.
// Marathon moves on every second level, and after the last begins again.
func Backdrop(mode seat.Mode, t *core.Traits, level int) scene.Backdrop {
	if own := scene.Look(t.Look).Backdrop(); own != scene.Plain {
		return own
	}
	first := ModeBackdrop(mode)
	if first != scene.Dusk {
		return first
	}
	return first + scene.Backdrop((level-t.FirstLevel)/t.LevelStep/2%marathonBackdrops)
}

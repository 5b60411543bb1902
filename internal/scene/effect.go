package scene

import "minofall/core"

// EffectKind is a kind of effect.
type EffectKind uint8

// The effects. All but Glint are drawn behind the stack and the piece, or outside the well.
const (
	// Glint lights up Shape, which has just locked.
	Glint EffectKind = iota
	// Trail streaks Count rows upward from Shape.
	Trail
	// Sweep is a beam along each of Rows, which reaches out of the well on both sides.
	Sweep
	// Sparks scatters Count sparks from Shape.
	Sparks
	// Glow shines around the well's border.
	Glow
	// Wave sends a band of light up the well.
	Wave
	// Burst breaks the Cells of a Row into shards of their own colours. A larger Count throws them further.
	Burst
	// Confetti throws Count shards up from the well's floor.
	Confetti
	// Words writes Text, in colours that are readable on the well whatever the theme.
	Words
	// Arc is an attack of Count rows, flying along Path.
	Arc
)

// Effect is an effect at one moment of its life. Its kind says which of the other fields count.
type Effect struct {
	Kind EffectKind
	// Progress runs from 0 to 1. Strength is the player's setting, from 0 to 1.
	Progress, Strength float32
	Tone               Tone
	Shape              Shape
	Rows               uint64
	Row, Count         int
	Cells              Row
	Text               Text
	Path               Path
	// Within, if set, is the area that the effect keeps to, so that it stays off other wells.
	Within Rect
}

// Row is the cells of one row of a well.
type Row = [mostColumns]core.Kind

// Path is a curve from one pixel to another, which rises by Lift pixels on the way.
type Path struct{ FromX, FromY, ToX, ToY, Lift int }

// Scatter returns three numbers from 0 to 1 that look random, and are always the same for the same particle.
func Scatter(particle int) (a, b, c float32) {
	hash := uint32(particle+1) * 2654435761
	hash = (hash ^ hash>>15) * 2246822519
	hash ^= hash >> 13
	return float32(hash>>20&1023) / 1023, float32(hash>>10&1023) / 1023, float32(hash&1023) / 1023
}

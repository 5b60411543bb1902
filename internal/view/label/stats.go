package label

import (
	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
)

// KeysPerPiece returns the mean number of keys that a piece took.
func KeysPerPiece(s *seat.Stats) scene.Number {
	if s.Pieces == 0 {
		return scene.Hundredths(0)
	}
	return scene.Hundredths(100 * s.Keys / s.Pieces)
}

// OtherSpins lists the spins of every piece but the T, as in "S 2 · L 1".
func OtherSpins(s *seat.Stats) string {
	var counts []string
	for kind := core.I; kind <= core.L; kind++ {
		if n := s.SpinsOf[kind]; n > 0 && kind != core.T {
			counts = append(counts, kind.String()+" "+scene.Count(n).String())
		}
	}
	return Join(counts...)
}

package bot

import (
	"math/bits"

	"minofall/internal/bots/movegen"
)

// hashStack mixes a stack with a key for the rest of the game.
func hashStack(s movegen.Stack, key uint64) uint64 {
	key = mix(key)
	for _, column := range s {
		key = bits.RotateLeft64(key, 23) ^ column*goldenRatio
	}
	return mix(key)
}

// goldenRatio is odd and has no pattern in its bits, so multiplying by it spreads them.
const goldenRatio = 0x9e3779b97f4a7c15

func mix(n uint64) uint64 {
	high, low := bits.Mul64(n^goldenRatio, goldenRatio)
	return high ^ low
}

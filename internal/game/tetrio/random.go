package tetrio

import (
	"minofall/core"
)

// random is Park and Miller's generator.
type random int64

const modulus = 2147483647

func newRandom(seed int64) random {
	state := random(seed % modulus)
	if state <= 0 {
		state += modulus - 1
	}
	return state
}

// draw returns a number from 0 up to 1.
func (r *random) draw() float64 {
	*r = *r * 16807 % modulus
	return float64(*r-1) / (modulus - 1)
}

func (r *random) below(n int) int { return int(r.draw() * float64(n)) }

// bag deals the pieces, and remembers them all.
type bag struct {
	random random
	noSZO  bool
	pieces []core.Kind // in whole bags
	dealt  int
}

func (b *bag) deal() core.Kind {
	// The rules look one bag ahead, and a player who takes the game over gets another of the real ones.
	const ahead = 14
	for len(b.pieces) <= b.dealt+ahead {
		b.shuffle()
	}
	b.dealt++
	return b.pieces[b.dealt-1]
}

func (b *bag) shuffle() {
	next := []core.Kind{core.Z, core.L, core.O, core.S, core.I, core.J, core.T}
	for i := len(next) - 1; i > 0; i-- {
		j := b.random.below(i + 1)
		next[i], next[j] = next[j], next[i]
	}
	for b.noSZO && len(b.pieces) == 0 && (next[0] == core.S || next[0] == core.Z || next[0] == core.O) {
		next = append(next[1:], next[0])
	}
	b.pieces = append(b.pieces, next...)
}

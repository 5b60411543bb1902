package play

import (
	"context"
	"math"
	"sync/atomic"
)

// Progress says how far the opening of a journal has got. Any goroutine may read it.
// Its zero value is ready to use, and a nil one is allowed wherever one is asked for.
type Progress struct{ bits atomic.Uint32 }

// Fraction returns how much of the work is done, from 0 to 1.
func (p *Progress) Fraction() float32 { return math.Float32frombits(p.bits.Load()) }

func (p *Progress) set(fraction float32) {
	if p != nil {
		p.bits.Store(math.Float32bits(fraction))
	}
}

// stage returns a function for one stage of the work, which covers a span of the whole,
// to call with how much of itself is done. An error from it means that the work must stop.
func (p *Progress) stage(ctx context.Context, from, to float32) func(done float32) error {
	return func(done float32) error {
		p.set(from + (to-from)*done)
		return ctx.Err()
	}
}

package tetrio

import (
	"math"

	"minofall/core"
	"minofall/internal/game/seat"
)

// keys is what the player holds down, and the state of DAS.
type keys struct {
	down [core.Hold + 1]bool
	// active is the direction that repeats while it is down. The other does not charge.
	active        core.Button
	charge, timer [core.Right + 1]float64
	// guard is the slices left in which a hard drop is ignored, after a piece has locked by itself.
	guard int
}

func direction(b core.Button) int { return 2*int(b) - 1 }

func turnOf(b core.Button) core.Turn {
	return [...]core.Turn{
		core.TurnCW: core.Clockwise, core.TurnCCW: core.CounterClockwise, core.TurnHalf: core.HalfTurn,
	}[b]
}

// heldTurn returns the sum of the turn keys that are down, or zero.
func (k *keys) heldTurn() (sum core.Turn) {
	for b := core.TurnCW; b <= core.TurnHalf; b++ {
		if k.down[b] {
			sum += turnOf(b)
		}
	}
	return sum % 4
}

func (s *simulation) press(b core.Button, hoisted bool) {
	k, h := &s.keys, &s.handling
	k.down[b] = true
	s.record(seat.Command{Verb: seat.Press, Button: b})
	switch b {
	case core.Left, core.Right:
		k.active, k.charge[b], k.timer[b] = b, 0, h.arr
		if hoisted {
			k.charge[b] = h.das - h.dcd
		}
		s.shift(direction(b))
	case core.HardDrop:
		if k.guard == 0 {
			s.descend(math.Inf(1), core.Dropped)
			s.lock(false)
		}
	case core.TurnCW, core.TurnCCW, core.TurnHalf:
		s.turn(turnOf(b))
	case core.Hold:
		s.swapWithHold()
	case core.SoftDrop:
	}
}

func (s *simulation) release(b core.Button) {
	k := &s.keys
	if k.down[b] {
		s.record(seat.Command{Verb: seat.Release, Button: b})
	}
	k.down[b] = false
	if b > core.Right {
		return
	}
	other := core.Right - b
	k.charge[b] = 0
	if k.down[other] {
		k.active = other
	}
	if s.handling.cancel {
		k.charge[other], k.timer[other] = 0, s.handling.arr
	}
}

// cutDAS makes a piece that was against a wall wait for the DAS cut delay before it repeats again.
func (s *simulation) cutDAS() {
	k, h := &s.keys, &s.handling
	if !s.piece.blocked || h.dcd <= 0 {
		return
	}
	for b := range k.charge {
		k.charge[b], k.timer[b] = min(k.charge[b], h.das-h.dcd), h.arr
	}
}

// repeatShift runs DAS and ARR for a part of a frame.
func (s *simulation) repeatShift(t float64) {
	k, h := &s.keys, &s.handling
	if !k.down[k.active] {
		return
	}
	charge, timer := &k.charge[k.active], &k.timer[k.active]
	spare := max(t-max(h.das-*charge, 0), 0)
	*charge = min(*charge+t, h.das)
	if *charge < h.das {
		return
	}
	*timer += spare
	if *timer < h.arr {
		return
	}
	shifts := float64(s.width)
	if h.arr > 0 {
		shifts = math.Floor(*timer / h.arr)
		*timer -= float64(shifts * h.arr)
	}
	for i := 0; i < s.width && float64(i) < shifts; i++ {
		s.shift(direction(k.active))
	}
}

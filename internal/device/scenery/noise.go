package scenery

// random is a sequence of numbers from 0 to 1. Every strip starts each sequence
// afresh from the same seed, and so puts every star and tree in the same place.
type random uint32

func (r *random) next() float32 {
	*r++
	return hash(uint32(*r) * 0x9e3779b1)
}

func (r *random) between(low, high float32) float32 { return low + (high-low)*r.next() }

// seeded returns a sequence that shares no run with those of nearby seeds.
func seeded(seed int) random { return random(seed << 16) }

func hash(n uint32) float32 {
	n = (n ^ n>>16) * 0x7feb352d
	n = (n ^ n>>15) * 0x846ca68b
	return float32((n^n>>16)>>8) / (1 << 24)
}

// noise wanders smoothly between 0 and 1, with about one turn for each whole x.
func noise(seed int, x float32) float32 {
	cell := floor(x)
	n, t := uint32(int32(cell))+uint32(seed)<<12, x-cell
	from, to := hash(n), hash(n+1)
	return from + (to-from)*t*t*(3-2*t)
}

// hills is noise with finer and finer detail added.
func hills(seed int, x float32) float32 {
	return 0.62*noise(seed, x) + 0.25*noise(seed+1, 2.3*x) + 0.09*noise(seed+2, 5.7*x) + 0.04*noise(seed+3, 15*x)
}

// crags is like hills, with sharp peaks and straight slopes.
func crags(seed int, x float32) (sum float32) {
	weight := float32(0.6)
	for octave := range 5 {
		cell := floor(x)
		n := uint32(int32(cell)) + uint32(seed+octave)<<12
		// Peaks and valleys take turns.
		odd := float32(n & 1)
		from, to := 0.5*hash(n)+0.5*odd, 0.5*hash(n+1)+0.5*(1-odd)
		sum += weight * (from + (to-from)*(x-cell))
		x, weight = x*2.37+0.3, weight*0.42
	}
	return sum
}

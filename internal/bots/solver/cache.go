package solver

import "math/bits"

// The sizes of the cache, in entries of 16 bytes.
const smallestCache, largestCache = 1 << 8, 1 << 20

// cache remembers a yes or no for positions, each in one slot that a later position may take over.
// It starts small and grows with the search, so that a small question pays for a small cache.
type cache struct {
	entries []entry
	shift   int // leaves as many bits of a hash as it takes to index entries
	stores  int
}

// entry holds its answer in the top bit of empty, which no cell uses.
type entry struct {
	empty  cells
	pieces uint64
}

const yes cells = 1 << 63

// reset forgets everything, and takes a size that is a power of two.
func (c *cache) reset(size int) {
	if size > cap(c.entries) {
		c.entries = make([]entry, size)
	} else {
		c.entries = c.entries[:size]
		clear(c.entries)
	}
	c.shift, c.stores = 64-bits.TrailingZeros(uint(size)), 0
}

func (c *cache) slot(empty cells, pieces uint64) *entry {
	// The constants are SplitMix64's.
	hash := uint64(empty)*0x9e3779b97f4a7c15 ^ pieces*0xbf58476d1ce4e5b9
	return &c.entries[(hash^hash>>32)*0x94d049bb133111eb>>(c.shift&63)]
}

func (c *cache) load(empty cells, pieces uint64) (answer, found bool) {
	e := c.slot(empty, pieces)
	return e.empty&yes != 0, e.empty&^yes == empty && e.pieces == pieces
}

func (c *cache) store(empty cells, pieces uint64, answer bool) {
	c.stores++
	if c.stores > len(c.entries) && len(c.entries) < largestCache {
		c.reset(4 * len(c.entries))
	}
	e := c.slot(empty, pieces)
	*e = entry{empty, pieces}
	if answer {
		e.empty |= yes
	}
}

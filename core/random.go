package core

import "math/bits"

// stream is a SplitMix64 generator. It lives here, not in math/rand, because
// stored games depend on every number that it gives.
type stream uint64

// Each use of chance draws from a stream of its own, so that garbage, say,
// never changes which pieces come.
const (
	pieceStream = iota + 1
	entryStream
	garbageStream
)

func newStream(seed, use uint64) stream {
	s := stream(seed ^ use<<56)
	return stream(s.next())
}

func (s *stream) next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to n-1.
func (s *stream) below(n int) int {
	high, _ := bits.Mul64(s.next(), uint64(n))
	return int(high)
}

package replay

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// A frame is its payload's length, a check byte for that length, the payload,
// and a CRC-32 of every payload so far. The chain catches frames that were lost
// or moved; the check byte tells a flipped length from a file that was cut short.
const (
	frameHead  = 3
	frameFoot  = 4
	maxPayload = 1<<16 - 1
	// A frame of records ends soon after this size, so that a flipped bit leaves most of what came before it.
	fullFrame = 1 << 10
)

// Tail is the state of the end of a file.
type Tail uint8

// The tails. Whatever the tail, the frames before it are good.
const (
	Whole Tail = iota
	// Torn files stop in the middle of a frame, as after a power cut.
	Torn
	// Corrupt files have a frame that fails its check.
	Corrupt
)

func lengthCheck(low, high byte) byte { return ^(low ^ high) }

func appendFrame(out, payload []byte, sum uint32) (framed []byte, next uint32) {
	low, high := byte(len(payload)), byte(len(payload)>>8)
	next = crc32.Update(sum, crc32.IEEETable, payload)
	out = append(append(out, low, high, lengthCheck(low, high)), payload...)
	return binary.LittleEndian.AppendUint32(out, next), next
}

type frameReader struct {
	rest []byte
	sum  uint32
	tail Tail
}

// next returns the next payload, or false at the end of the good frames.
func (r *frameReader) next() ([]byte, bool) {
	if len(r.rest) == 0 {
		return nil, false
	}
	if len(r.rest) < frameHead {
		return r.stop(Torn)
	}
	if r.rest[2] != lengthCheck(r.rest[0], r.rest[1]) {
		// A power cut can leave a file longer than what reached it, padded with zeros.
		if !slices.ContainsFunc(r.rest, func(b byte) bool { return b != 0 }) {
			return r.stop(Torn)
		}
		return r.stop(Corrupt)
	}
	end := frameHead + int(binary.LittleEndian.Uint16(r.rest))
	if len(r.rest) < end+frameFoot {
		return r.stop(Torn)
	}
	payload := r.rest[frameHead:end]
	sum := crc32.Update(r.sum, crc32.IEEETable, payload)
	if sum != binary.LittleEndian.Uint32(r.rest[end:]) {
		return r.stop(Corrupt)
	}
	r.rest, r.sum = r.rest[end+frameFoot:], sum
	return payload, true
}

func (r *frameReader) stop(tail Tail) ([]byte, bool) {
	r.tail = tail
	return nil, false
}

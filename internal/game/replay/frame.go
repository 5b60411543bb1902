package replay

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// A frame is its payload's length, a check byte for that length, the payload, and a CRC-32
// of every payload so far. The running CRC catches frames that were lost or moved, and the
// check byte tells a damaged length from a file that was cut short.
const (
	frameHead  = 3
	frameFoot  = 4
	maxPayload = 1<<16 - 1
)

// Tail is the state of the end of a file.
type Tail uint8

// The tails. Whatever the tail, the journal before it is good.
const (
	Whole Tail = iota
	// Torn files stop in the middle of a frame or a batch, as after a power cut.
	Torn
	// Corrupt files have a frame that fails its check.
	Corrupt
)

func lengthCheck(low, high byte) byte { return ^(low ^ high) }

// appendFrame frames a payload that is given in pieces. sum is the previous frame's CRC.
func appendFrame(out []byte, sum uint32, pieces ...[]byte) (framed []byte, next uint32) {
	start := len(out)
	out = append(out, 0, 0, 0)
	for _, piece := range pieces {
		out = append(out, piece...)
	}
	head, payload := out[start:], out[start+frameHead:]
	binary.LittleEndian.PutUint16(head, uint16(len(payload)))
	head[2] = lengthCheck(head[0], head[1])
	next = crc32.Update(sum, crc32.IEEETable, payload)
	return binary.LittleEndian.AppendUint32(out, next), next
}

// frameReader reads a file's frames in order.
type frameReader struct {
	rest   []byte
	sum    uint32
	failed bool // the frame at rest fails its check
}

// next returns the next frame's payload, or false if no whole, good frame comes next.
func (f *frameReader) next() (payload []byte, ok bool) {
	data := f.rest
	if len(data) < frameHead {
		return nil, false
	}
	f.failed = data[2] != lengthCheck(data[0], data[1])
	end := frameHead + int(binary.LittleEndian.Uint16(data))
	if f.failed || len(data) < end+frameFoot {
		return nil, false
	}
	sum := crc32.Update(f.sum, crc32.IEEETable, data[frameHead:end])
	f.failed = sum != binary.LittleEndian.Uint32(data[end:])
	if f.failed {
		return nil, false
	}
	f.rest, f.sum = data[end+frameFoot:], sum
	return data[frameHead:end], true
}

// tail says what follows the good frames, once next has returned false.
func (f *frameReader) tail() Tail {
	switch {
	case len(f.rest) == 0:
		return Whole
	case f.failed && slices.ContainsFunc(f.rest, func(b byte) bool { return b != 0 }):
		return Corrupt
	default:
		return Torn // a power cut can also leave zeros in place of what never reached the disk
	}
}

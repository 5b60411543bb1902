package replay

import (
	"encoding/binary"
	"hash/crc32"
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

// cutFrame takes the first frame off data. Unless the frame is Whole it returns data as the rest.
func cutFrame(data []byte, sum *uint32) (payload, rest []byte, state Tail) {
	if len(data) < frameHead {
		return nil, data, Torn
	}
	if data[2] != lengthCheck(data[0], data[1]) {
		return nil, data, Corrupt
	}
	end := frameHead + int(binary.LittleEndian.Uint16(data))
	if len(data) < end+frameFoot {
		return nil, data, Torn
	}
	next := crc32.Update(*sum, crc32.IEEETable, data[frameHead:end])
	if next != binary.LittleEndian.Uint32(data[end:]) {
		return nil, data, Corrupt
	}
	*sum = next
	return data[frameHead:end], data[end+frameFoot:], Whole
}

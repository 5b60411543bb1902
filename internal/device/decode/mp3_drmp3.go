//go:build drmp3

package decode

/*
#define DR_MP3_IMPLEMENTATION
#define DR_MP3_NO_STDIO
#include <dr_mp3.h>
*/
import "C"

import (
	"bytes"
	"encoding/binary"
	"unsafe"
)

// mp3 is the downloads' decoder. They link everything in, which libmpg123's licence would put conditions on.
type mp3 struct {
	source  *source
	decoder *C.drmp3dec
	// window is the part of buffer that is read but not decoded. The library needs ten frames in it to find the first.
	buffer, window []byte
	// decoded and promised count frames. Only some files promise a length.
	decoded, promised int64
	// before and after count the samples of silence at the ends of the promised frames, if the file says.
	before, after int64
}

func newMP3(s *source) (codec, error) {
	return &mp3{source: s, decoder: new(C.drmp3dec), buffer: make([]byte, 2*readSize)}, nil
}

func (m *mp3) close() {}

func (m *mp3) next(c *Chunk) error {
	if len(m.window) < readSize {
		kept := copy(m.buffer, m.window)
		m.window = m.buffer[:kept+m.source.read(m.buffer[kept:])]
	}
	if len(m.window) == 0 {
		return mp3End(m.decoded*mp3Frame, m.promised*mp3Frame)
	}
	c.reset(Format{Channels: 1}, C.DRMP3_MAX_SAMPLES_PER_FRAME)
	var info C.drmp3dec_frame_info
	length := C.drmp3dec_decode_frame(m.decoder, (*C.drmp3_uint8)(&m.window[0]), C.int(len(m.window)),
		unsafe.Pointer(&c.Samples[0]), &info)
	used := max(info.frame_bytes, 1)
	frame := m.window[:used]
	m.window = m.window[used:]
	c.Format, c.Samples = Format{Rate: int(info.hz), Channels: int(info.channels)}, c.Samples[:length*info.channels]
	switch {
	case length == 0:
	case m.decoded == 0 && m.readLength(frame):
		c.Samples = c.Samples[:0]
	default:
		m.trim(c, int64(length))
		m.decoded++
	}
	return nil
}

// trim takes the encoder's silence out of the next frame, so that a tune loops with no gap.
func (m *mp3) trim(c *Chunk, length int64) {
	if m.decoded >= m.promised {
		return // another file has been joined on
	}
	from := min(max(m.before-m.decoded*length, 0), length)
	to := max(min((m.promised-m.decoded)*length-m.after, length), from)
	c.Samples = append(c.Samples[:0], c.Samples[int(from)*c.Channels:int(to)*c.Channels]...)
}

// readLength reports whether a frame is the silent one in which an encoder writes the number of frames.
func (m *mp3) readLength(frame []byte) bool {
	for _, mark := range []string{"Xing", "Info"} {
		if _, fields, ok := bytes.Cut(frame, []byte(mark)); ok && len(fields) >= 8 && fields[3]&1 != 0 {
			m.promised = int64(binary.BigEndian.Uint32(fields[4:]))
			m.readSilence(fields)
			return true
		}
	}
	return false
}

// readSilence reads the delay and the padding from the tag that LAME and FFmpeg write after those fields.
func (m *mp3) readSilence(fields []byte) {
	const flagBytes, delayInTag, decoderDelay = 4, 21, 529
	at := flagBytes
	for flag, size := range []int{4, 4, 100, 4} { // the frames, the bytes, a table for seeking, and the quality
		at += size * int(fields[3]>>flag&1)
	}
	if len(fields) < at+delayInTag+4 || fields[at] == 0 {
		return
	}
	both := int64(binary.BigEndian.Uint32(fields[at+delayInTag:]) >> 8) // twelve bits each
	m.before, m.after = both>>12+decoderDelay, max(both&0xfff-decoderDelay, 0)
}

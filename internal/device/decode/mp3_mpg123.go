//go:build !drmp3

package decode

/*
#cgo pkg-config: libmpg123
#include <mpg123.h>
*/
import "C"

import (
	"io"
	"unsafe"
)

type mp3 struct {
	source *source
	handle *C.mpg123_handle
	input  []byte
	format Format
	// decoded and promised count samples of one channel. Only some files promise a length.
	decoded, promised int64
}

func newMP3(s *source) (codec, error) {
	C.mpg123_init()
	handle := C.mpg123_new(nil, nil)
	if handle == nil {
		return nil, errTooCostly
	}
	C.mpg123_param(handle, C.MPG123_ADD_FLAGS, C.MPG123_QUIET|C.MPG123_SKIP_ID3V2|C.MPG123_GAPLESS, 0)
	// Left to itself, the library gives 16-bit samples at the file's own rate.
	if C.mpg123_open_feed(handle) != C.MPG123_OK {
		C.mpg123_delete(handle)
		return nil, errTooCostly
	}
	return &mp3{source: s, handle: handle, input: make([]byte, readSize)}, nil
}

func (m *mp3) close() { C.mpg123_delete(m.handle) }

func (m *mp3) next(c *Chunk) error {
	c.reset(Format{Channels: 2}, mp3Frame)
	var size C.size_t
	status := C.mpg123_read(m.handle, unsafe.Pointer(&c.Samples[0]), C.size_t(2*len(c.Samples)), &size)
	c.Format, c.Samples = m.format, c.Samples[:size/2]
	if size > 0 {
		m.decoded += int64(len(c.Samples) / m.format.Channels)
	}
	switch {
	case status == C.MPG123_NEW_FORMAT:
		m.readFormat()
	case status == C.MPG123_OK || size > 0:
	case status == C.MPG123_NEED_MORE || status == C.MPG123_DONE:
		n := m.source.read(m.input)
		if n == 0 {
			return mp3End(m.decoded, m.promised)
		}
		C.mpg123_feed(m.handle, (*C.uchar)(&m.input[0]), C.size_t(n))
	case m.decoded == 0:
		return errUnknown
	case m.promised > 0 && m.decoded >= m.promised:
		return io.EOF // What follows the music is some kind of tag.
	default:
		return errDamaged
	}
	return nil
}

func (m *mp3) readFormat() {
	var rate C.long
	var channels, encoding C.int
	C.mpg123_getformat(m.handle, &rate, &channels, &encoding)
	m.format = Format{Rate: int(rate), Channels: int(channels)}
	if m.decoded == 0 {
		m.promised = int64(C.mpg123_length(m.handle))
	}
}

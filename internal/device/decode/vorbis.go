package decode

/*
#cgo pkg-config: vorbis ogg
#include <stdlib.h>
#include <vorbis/codec.h>

// The libraries keep pointers between these parts, so their memory cannot be Go's.
typedef struct {
	ogg_sync_state sync;
	ogg_page page;
	ogg_stream_state stream;
	ogg_packet packet;
	vorbis_info info;
	vorbis_comment comment;
	vorbis_dsp_state dsp;
	vorbis_block block;
	float **samples;
} vorbis_state;

// give_empty_tags stands in for the file's own, since the library insists on some.
static int give_empty_tags(vorbis_state *s) {
	unsigned char tags[] = {3, 'v', 'o', 'r', 'b', 'i', 's', 0, 0, 0, 0, 0, 0, 0, 0, 1};
	ogg_packet packet = {.packet = tags, .bytes = sizeof tags};
	return vorbis_synthesis_headerin(&s->info, &s->comment, &packet);
}
*/
import "C"

import (
	"bytes"
	"errors"
	"io"
	"math"
	"math/bits"
	"unsafe"

	"minofall/internal/base/i18n"
)

// vorbisStage is what a Vorbis stream holds next. A file may have several streams, one after another.
type vorbisStage int

const (
	noStream vorbisStage = iota
	formatHeader
	tagsHeader
	codebooksHeader
	soundPackets
)

// vorbis drives libogg and libvorbis itself, because libvorbisfile would keep the cover art in memory.
type vorbis struct {
	source *source
	state  *C.vorbis_state
	stage  vorbisStage
	// atEnd is what to return if the file ends here.
	atEnd error
}

func newVorbis(s *source) codec {
	v := &vorbis{source: s, state: (*C.vorbis_state)(C.calloc(1, C.sizeof_vorbis_state)), atEnd: errCutShort}
	C.ogg_sync_init(&v.state.sync)
	return v
}

func (v *vorbis) close() {
	v.endStream()
	C.ogg_sync_clear(&v.state.sync)
	C.free(unsafe.Pointer(v.state))
}

func (v *vorbis) endStream() {
	s := v.state
	C.vorbis_block_clear(&s.block)
	C.vorbis_dsp_clear(&s.dsp)
	C.vorbis_comment_clear(&s.comment)
	C.vorbis_info_clear(&s.info)
	C.ogg_stream_clear(&s.stream)
	v.stage = noStream
}

func (v *vorbis) next(c *Chunk) error {
	s := v.state
	if v.stage == noStream {
		return v.readPage()
	}
	switch found := C.ogg_stream_packetout(&s.stream, &s.packet); {
	case found == 0 && C.ogg_stream_eos(&s.stream) != 0:
		v.endStream()
		v.atEnd = io.EOF
		return nil
	case found == 0:
		return v.readPage()
	case v.stage == tagsHeader: // This is the tags, or the gap that readPage left in their place.
		C.give_empty_tags(s)
		v.stage++
		return nil
	case found < 0:
		return errDamaged
	case v.stage == soundPackets:
		v.readSound(c)
		return nil
	default:
		return v.readHeader()
	}
}

// readPage gives the stream its next page, or reads more of the file.
func (v *vorbis) readPage() error {
	s := v.state
	switch found := C.ogg_sync_pageout(&s.sync, &s.page); {
	case found < 0 && v.stage != noStream:
		return errDamaged
	case found < 0: // Some programs put a tag after the music.
		return nil
	case found == 0:
		n := v.source.read(unsafe.Slice((*byte)(unsafe.Pointer(C.ogg_sync_buffer(&s.sync, readSize))), readSize))
		if n == 0 {
			return v.atEnd
		}
		C.ogg_sync_wrote(&s.sync, C.long(n))
		return nil
	}
	if v.stage == noStream {
		switch body := unsafe.Slice((*byte)(s.page.body), s.page.body_len); {
		case bytes.HasPrefix(body, []byte("OpusHead")):
			return errOpus
		case !bytes.HasPrefix(body, []byte("\x01vorbis")):
			if !errors.Is(v.atEnd, io.EOF) {
				v.atEnd = errUnknown
			}
			return nil
		}
		C.ogg_stream_init(&s.stream, C.ogg_page_serialno(&s.page))
		C.vorbis_info_init(&s.info)
		v.stage, v.atEnd = formatHeader, errCutShort
	}
	if onlyTags := v.stage == tagsHeader && C.ogg_page_packets(&s.page) == 0; !onlyTags {
		C.ogg_stream_pagein(&s.stream, &s.page) // It ignores a page of another stream, such as a video.
	}
	return nil
}

func (v *vorbis) readHeader() error {
	s := v.state
	if v.stage == codebooksHeader && !codebooksFit(unsafe.Slice((*byte)(s.packet.packet), s.packet.bytes)) {
		return errTooCostly
	}
	if C.vorbis_synthesis_headerin(&s.info, &s.comment, &s.packet) != 0 {
		return errDamaged
	}
	if s.info.channels > mostChannels {
		return &i18n.Error{Message: "it has more than {{.}} channels", Data: mostChannels}
	}
	v.stage++
	if v.stage == soundPackets {
		if C.vorbis_synthesis_init(&s.dsp, &s.info) != 0 {
			return errDamaged
		}
		C.vorbis_block_init(&s.dsp, &s.block)
	}
	return nil
}

func (v *vorbis) readSound(c *Chunk) {
	s := v.state
	if C.vorbis_synthesis(&s.block, &s.packet) != 0 {
		return // The specification says to pass over a packet that is not sound.
	}
	C.vorbis_synthesis_blockin(&s.dsp, &s.block)
	frames := C.vorbis_synthesis_pcmout(&s.dsp, &s.samples)
	if frames == 0 {
		return
	}
	l := vorbisLayout(int(s.info.channels))
	c.reset(Format{Rate: int(s.info.rate), Channels: l.channels}, int(frames))
	for channel, samples := range unsafe.Slice(s.samples, s.info.channels) {
		for i, sample := range unsafe.Slice(samples, frames) {
			c.Samples[i*l.channels+l.places[channel]] = int16(min(max(sample, -1), 1) * math.MaxInt16)
		}
	}
	C.vorbis_synthesis_read(&s.dsp, frames)
}

// codebooksFit reports whether a header's codebooks need a sane amount of memory. libvorbis sets no limit, and a few
// bytes can ask it for gigabytes. A codebook begins, at any bit, with a mark, its dimensions and its entries.
func codebooksFit(header []byte) bool {
	const mark, mostBytes = 0x564342, 32 << 20
	var window, needed uint64
	for i := range 8 * len(header) {
		window = window>>1 | uint64(header[i/8]>>(i%8)&1)<<63
		if window&0xffffff != mark {
			continue
		}
		// The library refuses a larger one itself, and such a mark is most likely there by chance.
		if dimensions, entries := window>>24&0xffff, window>>40; bits.Len64(dimensions)+bits.Len64(entries) <= 24 {
			needed += entries * (4*dimensions + 24)
		}
	}
	return needed <= mostBytes
}

package decode

/*
#cgo pkg-config: flac
#cgo windows CFLAGS: -DFLAC__NO_DLL
#include <FLAC/stream_decoder.h>

// These are the Go functions below.
extern FLAC__StreamDecoderReadStatus minofallReadFLAC(void *, FLAC__byte *, size_t *, uintptr_t);
extern FLAC__StreamDecoderWriteStatus minofallWriteFLAC(void *, FLAC__Frame *, FLAC__int32 **, uintptr_t);
extern void minofallFailFLAC(void *, FLAC__StreamDecoderErrorStatus, uintptr_t);

static inline FLAC__StreamDecoderInitStatus start_flac(FLAC__StreamDecoder *d, uintptr_t handle) {
	return FLAC__stream_decoder_init_stream(d, (FLAC__StreamDecoderReadCallback)minofallReadFLAC, 0, 0, 0, 0,
		(FLAC__StreamDecoderWriteCallback)minofallWriteFLAC, 0,
		(FLAC__StreamDecoderErrorCallback)minofallFailFLAC, (void *)handle);
}
*/
import "C"

import (
	"io"
	"runtime/cgo"
	"unsafe"
)

// flac is a decoder that passes over tags and pictures without keeping them.
type flac struct {
	source  *source
	decoder *C.FLAC__StreamDecoder
	// handle is how the callbacks find this value.
	handle cgo.Handle
	chunk  *Chunk
	// decoded counts samples of one channel.
	decoded        uint64
	damaged, atEnd bool
}

func newFLAC(s *source) (codec, error) {
	f := &flac{source: s, decoder: C.FLAC__stream_decoder_new()}
	if f.decoder == nil {
		return nil, errTooCostly
	}
	f.handle = cgo.NewHandle(f)
	if C.start_flac(f.decoder, C.uintptr_t(f.handle)) != C.FLAC__STREAM_DECODER_INIT_STATUS_OK {
		f.close()
		return nil, errTooCostly
	}
	return f, nil
}

func (f *flac) close() {
	C.FLAC__stream_decoder_delete(f.decoder)
	f.handle.Delete()
}

func (f *flac) next(c *Chunk) error {
	promised := uint64(C.FLAC__stream_decoder_get_total_samples(f.decoder)) // 0 if the file does not say
	if promised > 0 && f.decoded >= promised {
		return io.EOF
	}
	f.chunk = c
	ok := C.FLAC__stream_decoder_process_single(f.decoder) != 0
	switch {
	case f.atEnd && len(c.Samples) == 0 && promised == 0 && f.decoded > 0:
		return io.EOF
	case f.atEnd && len(c.Samples) == 0:
		return errCutShort
	case f.damaged || !ok:
		return errDamaged
	default:
		return nil
	}
}

//export minofallReadFLAC
func minofallReadFLAC(
	_ unsafe.Pointer, buffer *C.FLAC__byte, size *C.size_t, handle C.uintptr_t,
) C.FLAC__StreamDecoderReadStatus {
	f := cgo.Handle(handle).Value().(*flac)
	*size = C.size_t(f.source.read(unsafe.Slice((*byte)(buffer), *size)))
	if *size == 0 {
		f.atEnd = true
		return C.FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM
	}
	return C.FLAC__STREAM_DECODER_READ_STATUS_CONTINUE
}

//export minofallWriteFLAC
func minofallWriteFLAC(
	_ unsafe.Pointer, frame *C.FLAC__Frame, channels **C.FLAC__int32, handle C.uintptr_t,
) C.FLAC__StreamDecoderWriteStatus {
	f, header := cgo.Handle(handle).Value().(*flac), &frame.header
	if f.damaged {
		return C.FLAC__STREAM_DECODER_WRITE_STATUS_ABORT
	}
	l := flacLayout(int(header.channels))
	f.chunk.reset(Format{Rate: int(header.sample_rate), Channels: l.channels}, int(header.blocksize))
	for channel, samples := range unsafe.Slice(channels, header.channels) {
		for i, sample := range unsafe.Slice(samples, header.blocksize) {
			f.chunk.Samples[i*l.channels+l.places[channel]] = int16(int64(sample) << 16 >> header.bits_per_sample)
		}
	}
	f.decoded += uint64(header.blocksize)
	return C.FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE
}

//export minofallFailFLAC
func minofallFailFLAC(_ unsafe.Pointer, status C.FLAC__StreamDecoderErrorStatus, handle C.uintptr_t) {
	_ = status // Every kind is damage. cgo allows only one parameter with no name.
	cgo.Handle(handle).Value().(*flac).damaged = true
}

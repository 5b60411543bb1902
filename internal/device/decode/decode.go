// Package decode reads Ogg Vorbis, MP3 and FLAC files a little at a time, through libvorbis, libmpg123 and libFLAC.
// The build tag drmp3 puts dr_mp3 in libmpg123's place. The errors are written for players.
package decode

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"time"

	"minofall/internal/base/i18n"
)

const (
	largestFile = 1 << 30
	// longestSearch is how many bytes of tags, or of anything else, may be read on the way to the next sound.
	longestSearch = 64 << 20
	// shortestTune keeps a file that loops from being opened thousands of times a second.
	shortestTune = 100 * time.Millisecond
	// readSize is how much of a file is read at once.
	readSize = 16 << 10

	lowestRate, highestRate = 8000, 384_000
	mostChannels            = 8
)

var (
	errEmpty     = &i18n.Error{Message: "it is empty"}
	errTooLarge  = &i18n.Error{Message: "it is larger than 1 GB"}
	errUnknown   = &i18n.Error{Message: "it is not Ogg Vorbis, MP3 or FLAC"}
	errOpus      = &i18n.Error{Message: "it is Opus, not Ogg Vorbis, MP3 or FLAC"}
	errWAV       = &i18n.Error{Message: "it is WAV, not Ogg Vorbis, MP3 or FLAC"}
	errMP4       = &i18n.Error{Message: "it is MP4 or M4A, not Ogg Vorbis, MP3 or FLAC"}
	errDamaged   = &i18n.Error{Message: "it is damaged"}
	errCutShort  = &i18n.Error{Message: "part of it is missing"}
	errNoSound   = &i18n.Error{Message: "it has 64 MB with no sound"}
	errTooShort  = &i18n.Error{Message: "it lasts less than a tenth of a second"}
	errTooCostly = &i18n.Error{Message: "it needs too much memory"}
)

// Format describes samples. Channels are in SDL's order.
type Format struct{ Rate, Channels int }

// Chunk is a run of samples, with the channels interleaved. The format may change in the middle of a file.
type Chunk struct {
	Format
	Samples []int16
}

// reset fills the chunk with so many frames of silence.
func (c *Chunk) reset(f Format, frames int) {
	c.Format = f
	c.Samples = slices.Grow(c.Samples[:0], frames*f.Channels)[:frames*f.Channels]
	clear(c.Samples)
}

// codec is one library's decoder.
type codec interface {
	// next fills c, perhaps with nothing, or returns io.EOF at the proper end.
	next(c *Chunk) error
	close()
}

// Decoder is a file that is being decoded. It must be closed.
type Decoder struct {
	source source
	codec  codec
	chunk  Chunk
	// length is how much has been decoded.
	length time.Duration
}

// New returns a decoder for a file of the given size. It goes by the contents, since names are often wrong.
func New(file io.ReaderAt, size int64) (*Decoder, error) {
	switch {
	case size == 0:
		return nil, errEmpty
	case size > largestFile:
		return nil, errTooLarge
	}
	start, head, err := skipID3(file)
	if err != nil {
		return nil, err
	}
	d := &Decoder{source: source{file: io.NewSectionReader(file, start, size-start)}}
	switch {
	case bytes.HasPrefix(head, []byte("OggS")):
		d.codec = newVorbis(&d.source)
	case bytes.HasPrefix(head, []byte("fLaC")):
		d.codec, err = newFLAC(&d.source)
	case bytes.HasPrefix(head, []byte("RIFF")):
		err = errWAV
	case bytes.HasPrefix(head[4:], []byte("ftyp")):
		err = errMP4
	default: // MP3 has no signature.
		d.codec, err = newMP3(&d.source)
	}
	if err != nil {
		return nil, err
	}
	return d, nil
}

// skipID3 returns where the file goes on after its ID3 tag, if it has one, and the bytes there.
// The tag often holds a large picture, which is not read.
func skipID3(file io.ReaderAt) (start int64, head []byte, err error) {
	head = make([]byte, 10)
	if _, err := file.ReadAt(head, 0); err != nil || !bytes.HasPrefix(head, []byte("ID3")) {
		return 0, head, shortIfEOF(err)
	}
	for _, b := range head[6:] {
		start = start<<7 | int64(b&0x7f)
	}
	start += int64(len(head))
	if hasFooter := head[5]&0x10 != 0; hasFooter {
		start += int64(len(head))
	}
	_, err = file.ReadAt(head, start)
	return start, head, shortIfEOF(err)
}

func shortIfEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return errCutShort
	}
	return err
}

// Next returns the next samples, which are good until it is called again, or io.EOF after the last.
// It must not be called after an error.
func (d *Decoder) Next() (Chunk, error) {
	c := &d.chunk
	for c.Samples, d.source.searched = c.Samples[:0], 0; len(c.Samples) == 0; {
		err := d.codec.next(c)
		switch {
		case d.source.err != nil:
			return Chunk{}, d.source.err
		case errors.Is(err, io.EOF) && d.length < shortestTune:
			return Chunk{}, errTooShort
		case err != nil:
			return Chunk{}, err
		}
	}
	if c.Rate < lowestRate || c.Rate > highestRate {
		return Chunk{}, &i18n.Error{
			Message: "its sample rate, {{.Rate}} Hz, is not from {{.Lowest}} to {{.Highest}}",
			Data:    i18n.Args{"Rate": c.Rate, "Lowest": lowestRate, "Highest": highestRate},
		}
	}
	d.length += time.Duration(len(c.Samples)/c.Channels) * time.Second / time.Duration(c.Rate)
	return *c, nil
}

// Close frees the library's memory. It does not close the file.
func (d *Decoder) Close() { d.codec.close() }

// source is the file as the libraries read it. To them a failure looks like the end, so its cause is kept here.
type source struct {
	file     io.Reader
	searched int
	err      error
}

// read returns 0 at the end.
func (s *source) read(p []byte) int {
	if s.searched > longestSearch {
		s.err = errNoSound
		return 0
	}
	n, err := s.file.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		s.err = err
	}
	s.searched += n
	return n
}

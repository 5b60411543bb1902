// Package decode reads Ogg Vorbis, MP3 and FLAC files a little at a time, through libvorbis, libmpg123 and libFLAC.
// The build tag drmp3 puts dr_mp3 in libmpg123's place. The errors are written for players.
package decode

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

const (
	largestFile = 1 << 30
	// longestSearch is how many bytes of tags, or of anything else, may be read on the way to the next sound.
	longestSearch = 64 << 20
	// readSize is how much of a file is read at once.
	readSize = 16 << 10

	lowestRate, highestRate = 8000, 384_000
	mostChannels            = 8
	// mp3Slack is how many frames an MP3 may lack, because encoders disagree about what its length counts.
	mp3Slack = 3
)

var (
	errEmpty     = errors.New("it is empty")
	errTooLarge  = errors.New("it is larger than 1 GB")
	errUnknown   = errors.New("it is not Ogg Vorbis, MP3 or FLAC")
	errOpus      = errors.New("it is Opus, not Ogg Vorbis, MP3 or FLAC")
	errWAV       = errors.New("it is WAV, not Ogg Vorbis, MP3 or FLAC")
	errMP4       = errors.New("it is MP4 or M4A, not Ogg Vorbis, MP3 or FLAC")
	errDamaged   = errors.New("it is damaged")
	errCutShort  = errors.New("part of it is missing")
	errNoSound   = errors.New("it has 64 MB with no sound")
	errTooCostly = errors.New("it needs too much memory")
)

// Format describes samples. Channels are in SDL's order.
type Format struct{ Rate, Channels int }

// Chunk is a run of samples, with the channels interleaved. The format may change in the middle of a file.
type Chunk struct {
	Format
	Samples []int16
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
		if d.source.err != nil {
			return Chunk{}, d.source.err
		}
		if err != nil {
			return Chunk{}, err
		}
	}
	if c.Rate < lowestRate || c.Rate > highestRate {
		return Chunk{}, fmt.Errorf("its sample rate, %d Hz, is not from %d to %d", c.Rate, lowestRate, highestRate)
	}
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

package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func tune(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// decodeAll joins the chunks that have the same format.
func decodeAll(file io.ReaderAt, size int) (parts []Chunk, err error) {
	d, err := New(file, int64(size))
	if err != nil {
		return nil, err
	}
	defer d.Close()
	for {
		c, err := d.Next()
		if errors.Is(err, io.EOF) {
			return parts, nil
		} else if err != nil {
			return parts, err
		}
		if len(parts) == 0 || parts[len(parts)-1].Format != c.Format {
			parts = append(parts, Chunk{Format: c.Format})
		}
		last := &parts[len(parts)-1]
		last.Samples = append(last.Samples, c.Samples...)
	}
}

func decodeBytes(data []byte) ([]Chunk, error) { return decodeAll(bytes.NewReader(data), len(data)) }

// pitches returns the test tone that each channel holds at about half of full scale, or 0.
func pitches(c Chunk) []int {
	found, frames := make([]int, c.Channels), len(c.Samples)/c.Channels
	for channel := range found {
		for pitch := 400; pitch <= 1400; pitch += 200 {
			var sum complex128
			for i := range frames {
				sum += cmplx.Rect(float64(c.Samples[i*c.Channels+channel]), 2*math.Pi*float64(pitch*i)/float64(c.Rate))
			}
			if level := 2 * cmplx.Abs(sum) / float64(frames) / math.MaxInt16; level > 0.3 && level < 0.6 {
				found[channel] = pitch
			}
		}
	}
	return found
}

func TestPitchLengthAndChannels(t *testing.T) {
	for _, c := range []struct {
		name    string
		rate    int
		pitches []int
	}{
		{"stereo.ogg", 44100, []int{400, 600}},
		{"stereo.mp3", 44100, []int{400, 600}},
		{"stereo.flac", 44100, []int{400, 600}},
		{"cover.ogg", 44100, []int{400, 600}},
		{"mono.ogg", 8000, []int{400}},
		{"mono.mp3", 8000, []int{400}},
		{"mono.flac", 11025, []int{400}},
		{"deep.flac", 96000, []int{400}},
		{"three.flac", 8000, []int{400, 600, 800, 0, 0, 0}},
		{"surround.ogg", 22050, []int{400, 600, 800, 1000, 1200, 1400}},
	} {
		parts, err := decodeBytes(tune(t, c.name))
		if err != nil || len(parts) != 1 {
			t.Errorf("%s has %d parts: %v", c.name, len(parts), err)
			continue
		}
		got, padding := parts[0], 1
		if c.name == "mono.mp3" {
			padding = 2 * 1152 // Its frames are too small to say how much silence the encoder added.
		}
		if extra := len(got.Samples)/got.Channels - c.rate/2; got.Rate != c.rate || extra < 0 || extra > padding {
			t.Errorf("%s is %+v, with %d samples too many", c.name, got.Format, extra)
		}
		if found := pitches(got); !slices.Equal(found, c.pitches) {
			t.Errorf("%s holds %v Hz, want %v", c.name, found, c.pitches)
		}
	}
}

func TestJoinedMP3sPlayToTheEnd(t *testing.T) {
	parts, err := decodeBytes(slices.Repeat(tune(t, "stereo.mp3"), 2))
	if err != nil || len(parts) != 1 || len(parts[0].Samples) < 2*44100 {
		t.Errorf("there are %d parts, or they are short: %v", len(parts), err)
	}
}

func TestAChainedOggChangesFormat(t *testing.T) {
	parts, err := decodeBytes(slices.Concat(tune(t, "stereo.ogg"), tune(t, "mono.ogg")))
	if err != nil || len(parts) != 2 || len(parts[0].Samples) != 44100 || len(parts[1].Samples) != 4000 {
		t.Errorf("there are %d parts: %v", len(parts), err)
	}
}

// badDisk fails to read a part of a file.
type badDisk struct {
	data     []byte
	from, to int
}

var errDisk = errors.New("the disk failed")

func (d badDisk) ReadAt(p []byte, at int64) (int, error) {
	if int(at) < d.to && int(at)+len(p) > d.from {
		return 0, errDisk
	}
	return bytes.NewReader(d.data).ReadAt(p, at)
}

func TestID3TagsAreNotRead(t *testing.T) {
	const size = 1 << 14
	before, after := append([]byte("ID3\x04\x00\x00\x00\x01\x00\x00"), make([]byte, size)...), make([]byte, 128)
	copy(after, "TAG")
	for _, name := range []string{"stereo.mp3", "stereo.flac"} {
		data := slices.Concat(before, tune(t, name), after)
		parts, err := decodeAll(badDisk{data, 10, 10 + size}, len(data))
		if err != nil || !slices.Equal(pitches(parts[0]), []int{400, 600}) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestABadFileSaysWhatIsWrong(t *testing.T) {
	cut := func(name string) []byte { data := tune(t, name); return data[:len(data)*2/3] }
	spoil := func(name string, at int) []byte {
		data := tune(t, name)
		copy(data[at:], "some other bytes")
		return data
	}
	noise := make([]byte, 100_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":        {nil, errEmpty},
		"text":         {[]byte("These words are not music."), errUnknown},
		"noise":        {noise, errUnknown},
		"Opus":         {tune(t, "opus.ogg"), errOpus},
		"WAV":          {[]byte("RIFF\x00\x00\x00\x00WAVE"), errWAV},
		"M4A":          {[]byte("\x00\x00\x00\x20ftypM4A "), errMP4},
		"only a tag":   {[]byte("ID3\x04\x00\x00\x7f\x7f\x7f\x7f"), errCutShort},
		"cut Ogg":      {cut("stereo.ogg"), errCutShort},
		"cut MP3":      {cut("stereo.mp3"), errCutShort},
		"cut FLAC":     {cut("stereo.flac"), errCutShort},
		"damaged Ogg":  {spoil("stereo.ogg", 1000), errDamaged},
		"damaged FLAC": {spoil("stereo.flac", 1000), errDamaged},
	} {
		if _, err := decodeBytes(c.data); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	if _, err := decodeAll(badDisk{to: 1}, 1<<30+1); !errors.Is(err, errTooLarge) {
		t.Errorf("a huge file: %v", err)
	}
	for _, name := range []string{"stereo.ogg", "stereo.mp3", "stereo.flac"} {
		data := tune(t, name)
		if _, err := decodeAll(badDisk{data, 2000, 2001}, len(data)); !errors.Is(err, errDisk) {
			t.Errorf("%s on a bad disk: %v", name, err)
		}
	}
}

func TestVastCodebooksAreRefused(t *testing.T) {
	// One dimension and 2^23-1 entries, at a byte's start and four bits into one.
	for _, header := range []string{"BCV\x01\x00\xff\xff\x7f", "\x20\x34\x64\x15\x00\xf0\xff\xff\x07"} {
		if codebooksFit([]byte(header)) {
			t.Errorf("%q was accepted", header)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, name := range []string{"mono.ogg", "mono.mp3", "mono.flac", "stereo.mp3", "three.flac", "opus.ogg"} {
		f.Add(tune(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		parts, _ := decodeBytes(withOggChecksums(slices.Clone(data)))
		for _, c := range parts {
			if c.Channels < 1 || c.Channels > 8 || c.Rate < 8000 || len(c.Samples)%c.Channels != 0 {
				t.Errorf("%d samples of %+v", len(c.Samples), c.Format)
			}
		}
	})
}

// withOggChecksums makes each page's checksum right, since otherwise no damage would get as far as libvorbis.
func withOggChecksums(data []byte) []byte {
	const mark, checksumAt = "OggS", 22
	for rest := data; bytes.HasPrefix(rest, []byte(mark)); {
		size := len(rest)
		if next := bytes.Index(rest[1:], []byte(mark)); next >= 0 {
			size = 1 + next
		}
		if size < checksumAt+4 {
			break
		}
		clear(rest[checksumAt:][:4])
		var sum uint32
		for _, b := range rest[:size] {
			sum ^= uint32(b) << 24
			for range 8 {
				sum = sum<<1 ^ 0x04c11db7*(sum>>31)
			}
		}
		binary.LittleEndian.PutUint32(rest[checksumAt:], sum)
		rest = rest[size:]
	}
	return data
}

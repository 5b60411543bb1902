package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxTextBytes bounds the files that people write by hand.
const maxTextBytes = 1 << 20

var errTextTooLarge = errors.New("the file is over the limit of 1 MB")

// readText returns a hand-written file as UTF-8 with plain newlines, however it was saved.
func readText(path string) ([]byte, error) {
	raw, err := readAtMost(path, maxTextBytes, errTextTooLarge)
	if err != nil {
		return nil, err
	}
	// Text copied from a web page has no-break spaces, which nobody can see to remove.
	return bytes.ReplaceAll(decodeText(raw), []byte("\u00a0"), []byte(" ")), nil
}

func decodeText(raw []byte) []byte {
	var fallback transform.Transformer = transform.Nop
	switch {
	case len(raw) >= 2 && raw[0] != 0 && raw[1] == 0:
		fallback = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	case len(raw) >= 2 && raw[0] == 0 && raw[1] != 0:
		fallback = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case !utf8.Valid(raw):
		fallback = charmap.Windows1252.NewDecoder() // what Notepad calls ANSI
	}
	// These decoders replace what they cannot read; none of them fails.
	text, _, _ := transform.Bytes(unicode.BOMOverride(fallback), raw)
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

// readAtMost reads a file, but gives up on a large one without reading it.
func readAtMost(path string, limit int64, tooLarge error) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fileError(path, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > limit {
		return nil, fileError(path, tooLarge)
	}
	// A pipe has no size, so the limit applies to the reading too.
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(data)) > limit {
		err = tooLarge
	}
	if err != nil {
		return nil, fileError(path, err)
	}
	return data, nil
}

// fileError says "path: cause", without the name of the system call.
func fileError(path string, err error) error { return fmt.Errorf("%s: %w", path, Cause(err)) }

// Cause strips the operation and the path from a file system's error.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

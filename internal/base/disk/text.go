package disk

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

// maxTextBytes is the size limit of the files that people edit.
const maxTextBytes = 1 << 20

var errTextTooLarge = errors.New("the file is over the limit of 1 MB")

// Text is a file that people edit.
type Text struct {
	// UTF8 is its contents with LF line endings, however it was saved, and Raw its bytes on disk.
	UTF8, Raw []byte
	// Windows1252 says that it was read so, because it is neither UTF-8 nor UTF-16. That is only a
	// guess: one stray byte in a UTF-8 file has the same effect.
	Windows1252 bool
}

// ReadText reads a file that people edit.
func ReadText(path string) (Text, error) {
	raw, err := ReadAtMost(path, maxTextBytes, errTextTooLarge)
	if err != nil {
		return Text{}, err
	}
	return editedText(raw), nil
}

func editedText(raw []byte) Text {
	text := decodeText(raw)
	// Text copied from a web page may have no-break spaces. TOML refuses them, and they look like spaces.
	text.UTF8 = bytes.ReplaceAll(text.UTF8, []byte("\u00a0"), []byte(" "))
	return text
}

// WriteText replaces a file that people edit, unless it would be too large for ReadText.
func WriteText(path string, text []byte) error {
	if len(text) > maxTextBytes {
		return errTextTooLarge
	}
	return Replace(path, text)
}

// DecodeText converts UTF-8, UTF-16 or Windows-1252 to UTF-8 with LF line endings.
func DecodeText(raw []byte) []byte { return decodeText(raw).UTF8 }

func decodeText(raw []byte) Text {
	text := Text{Raw: raw}
	var fallback transform.Transformer = transform.Nop
	switch {
	case len(raw) >= 2 && raw[0] != 0 && raw[1] == 0:
		fallback = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	case len(raw) >= 2 && raw[0] == 0 && raw[1] != 0:
		fallback = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case !utf8.Valid(raw) && !hasByteOrderMark(raw):
		fallback, text.Windows1252 = charmap.Windows1252.NewDecoder(), true // what Notepad calls ANSI
	}
	// These decoders replace what they cannot read; none of them fails.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(fallback), raw)
	decoded = bytes.ReplaceAll(decoded, []byte("\r\n"), []byte("\n"))
	text.UTF8 = bytes.ReplaceAll(decoded, []byte("\r"), []byte("\n"))
	return text
}

func hasByteOrderMark(raw []byte) bool {
	return bytes.HasPrefix(raw, []byte("\ufeff")) ||
		bytes.HasPrefix(raw, []byte("\xff\xfe")) || bytes.HasPrefix(raw, []byte("\xfe\xff"))
}

// ReadAtMost reads a file. One that is over the limit is refused, unread, with the error tooLarge.
func ReadAtMost(path string, limit int64, tooLarge error) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, FileError(path, err)
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		if info.Size() > limit {
			return nil, FileError(path, tooLarge)
		}
		data.Grow(int(info.Size()) + bytes.MinRead) // growing by steps would take twice the file's size
	}
	// A pipe has no size, so the limit applies to the reading too.
	size, err := data.ReadFrom(io.LimitReader(file, limit+1))
	if size > limit {
		err = tooLarge
	}
	if err != nil {
		return nil, FileError(path, err)
	}
	return data.Bytes(), nil
}

// FileError returns an error that reads "path: cause", without the name of the system call.
func FileError(path string, err error) error { return fmt.Errorf("%s: %w", path, Cause(err)) }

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

// ReadRegular is ReadAtMost for a path that may be a pipe or a device, which it refuses.
func ReadRegular(path string, limit int64, tooLarge error) ([]byte, error) {
	if Exists(path) && !IsRegular(path) {
		return nil, FileError(path, ErrNotAFile)
	}
	return ReadAtMost(path, limit, tooLarge)
}

package tetrio

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

// The limits of a file. docs/reference/formats.md states them.
const (
	// MaxBytes is the largest file, before or after it is decompressed.
	MaxBytes   = 32 << 20
	maxNesting = 64
	maxValues  = 3_000_000
	maxRounds  = 100
	// These three are totals over all rounds. maxFrames and maxRecords count both players.
	maxFrames  = 6 * 60 * 60 * framesPerSecond
	maxPieces  = 30_000
	maxRecords = 1_000_000
)

// The ways in which a whole file is refused.
var (
	ErrNotReplay = errors.New("not a TETR.IO replay")
	ErrTooLarge  = errors.New("the TETR.IO replay is over the limit of 32 MB")
)

var (
	errTooLong      = errors.New("the file is over the limit of 6 hours of play")
	errTooManyMoves = errors.New("the file is over the limit of a million moves")
)

// allowance is what is left of the totals.
type allowance struct{ frames, pieces, records int }

func (a *allowance) spendPieces(queues []string) error {
	for _, queue := range queues {
		a.pieces -= len(queue)
	}
	if a.pieces < 0 {
		return fmt.Errorf("the file is over the limit of %d pieces", maxPieces)
	}
	return nil
}

const gzipMagic, byteOrderMark = "\x1f\x8b", "\uFEFF"

// plainText returns a file's JSON, if that is within the limits.
func plainText(data []byte) ([]byte, error) {
	if bytes.HasPrefix(data, []byte(gzipMagic)) && len(data) <= MaxBytes {
		reader, err := gzip.NewReader(bytes.NewReader(data))
		if err == nil {
			data, err = io.ReadAll(io.LimitReader(reader, MaxBytes+1))
		}
		if err != nil {
			return nil, fmt.Errorf("%w: %w", ErrNotReplay, err)
		}
	}
	text := bytes.TrimSpace(bytes.TrimPrefix(data, []byte(byteOrderMark)))
	switch {
	case len(data) > MaxBytes:
		return nil, ErrTooLarge
	case !bytes.HasPrefix(text, []byte("{")):
		return nil, ErrNotReplay
	}
	return text, checkShape(text)
}

// checkShape limits the nesting and the number of values, before any memory is spent on them.
func checkShape(text []byte) error {
	depth, values, inString := 0, 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '{' || c == '[':
			depth++
			values++
		case c == '}' || c == ']':
			depth--
		case c == ',':
			values++
		}
		if depth > maxNesting {
			return fmt.Errorf("the file is nested beyond the limit of %d levels", maxNesting)
		}
	}
	if values > maxValues {
		return fmt.Errorf("the file is over the limit of %d values", maxValues)
	}
	return nil
}

package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"minofall/internal/base/disk"
)

const maxLine = 1 << 20

var errLineTooLong = errors.New("the line is over the limit of 1 MB")

// lineAnswerer turns a line of JSON into a value to print.
// Even with an error it returns the line's name, if there is one.
type lineAnswerer func(line []byte) (answer any, name json.RawMessage, err error)

type failedLine struct {
	Name  json.RawMessage `json:"name"`
	Error string          `json:"error"`
}

// answerLines prints a line of JSON for each one in a file, or in standard input if the path is
// empty or a dash. A bad line is answered with its cause, and the first of them is also returned.
func (c *invocation) answerLines(path, subject string, answer lineAnswerer) error {
	in := c.Stdin
	if path != "" && path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return disk.FileError(path, err)
		}
		defer file.Close()
		in = file
	}
	r := lineRun{subject: subject, answer: answer, out: json.NewEncoder(c.Stdout)}
	r.out.SetEscapeHTML(false)
	// The buffer holds the longest line allowed, with its line ending.
	return r.run(bufio.NewReaderSize(decodeBOM(in), maxLine+2))
}

// decodeBOM drops a byte order mark, and converts the UTF-16 that one may announce.
func decodeBOM(in io.Reader) io.Reader {
	return transform.NewReader(in, unicode.BOMOverride(transform.Nop))
}

type lineRun struct {
	subject string // what the lines are, in the plural
	answer  lineAnswerer
	out     *json.Encoder

	line, failures int
	firstFailure   error
}

func (r *lineRun) run(lines *bufio.Reader) error {
	for skipping := false; ; {
		text, readErr := lines.ReadSlice('\n')
		overlong := errors.Is(readErr, bufio.ErrBufferFull)
		// The answer to an overlong line comes at once, before the rest of it is skipped.
		if !skipping {
			r.line++
			if err := r.print(bytes.TrimRight(text, "\r\n"), overlong); err != nil {
				return fmt.Errorf("writing the answer: %w", disk.Cause(err))
			}
		}
		skipping = overlong
		switch {
		case errors.Is(readErr, io.EOF):
			return r.verdict()
		case readErr != nil && !overlong:
			return fmt.Errorf("reading the %s: %w", r.subject, disk.Cause(readErr))
		}
	}
}

func (r *lineRun) print(line []byte, overlong bool) error {
	if overlong || len(line) > maxLine {
		return r.fail(nil, errLineTooLong)
	}
	if len(bytes.TrimSpace(line)) == 0 {
		return nil
	}
	answer, name, err := r.answer(line)
	if err != nil {
		return r.fail(name, err)
	}
	return r.out.Encode(answer)
}

func (r *lineRun) fail(name json.RawMessage, err error) error {
	r.failures++
	if r.failures == 1 {
		r.firstFailure = fmt.Errorf("line %d: %w", r.line, err)
	}
	return r.out.Encode(failedLine{name, disk.ValidUTF8(err.Error())})
}

func (r *lineRun) verdict() error {
	if r.failures > 1 {
		return fmt.Errorf("%w (%d bad lines in all)", r.firstFailure, r.failures)
	}
	return r.firstFailure
}

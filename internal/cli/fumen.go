package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"minofall/internal/base/disk"
	"minofall/internal/game/fumen"
)

const maxPagesJSON = 64 << 20

type fumenCmd struct {
	Decode fumenDecodeCmd `cmd:"" help:"Print the pages of a fumen string or link as JSON."`
	Encode fumenEncodeCmd `cmd:"" help:"Read that JSON on standard input, and print a fumen string."`
}

type fumenPages struct {
	Pages []fumen.Page `json:"pages"`
}

type fumenDecodeCmd struct {
	Text string `arg:"" help:"The string or link; - reads it from standard input."`
}

func (cmd *fumenDecodeCmd) Run(c *invocation) error {
	text := cmd.Text
	if text == "-" {
		data, err := readInput(c.Stdin, fumen.MaxBytes)
		if err != nil {
			return err
		}
		text = string(data)
	}
	pages, err := fumen.Decode(text)
	if err != nil {
		return err
	}
	out := json.NewEncoder(c.Stdout)
	out.SetEscapeHTML(false)
	return disk.Cause(out.Encode(fumenPages{pages}))
}

type fumenEncodeCmd struct{}

func (*fumenEncodeCmd) Run(c *invocation) error {
	data, err := readInput(c.Stdin, maxPagesJSON)
	if err != nil {
		return err
	}
	// The pages are counted before any is parsed, since each takes far more memory than "{}" does.
	var in struct {
		Pages [fumen.MaxPages + 1]json.RawMessage
	}
	if err := unmarshalStrictly(data, &in); err != nil {
		return fmt.Errorf(`standard input is not an object such as {"pages":[…]}: %w`, plainJSONError(err))
	}
	var pages []fumen.Page
	for i := 0; i < len(in.Pages) && in.Pages[i] != nil; i++ {
		pages = append(pages, fumen.Page{})
		if err := unmarshalStrictly(in.Pages[i], &pages[i]); err != nil {
			return fmt.Errorf("page %d: %w", i+1, plainJSONError(err))
		}
	}
	text, err := fumen.Encode(pages)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.Stdout, text)
	return disk.Cause(err)
}

// readInput reads standard input to its end, unless that lies past a limit of whole megabytes.
func readInput(stdin io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(decodeBOM(stdin), int64(limit)+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("reading standard input: %w", disk.Cause(err))
	case len(data) > limit:
		return nil, fmt.Errorf("standard input is over the limit of %d MB", limit>>20)
	}
	return data, nil
}

// unmarshalStrictly is json.Unmarshal, but refuses an unknown key.
func unmarshalStrictly(data []byte, into any) error {
	// A decoder would stop at the end of the first value, whatever followed it.
	if err := json.Unmarshal(data, new(json.RawMessage)); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// plainJSONError leaves the names of Go's types out of an error.
func plainJSONError(err error) error {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return fmt.Errorf("%.120s", strings.Replace(err.Error(), "json: unknown field", "unknown key", 1))
	case wrong.Field == "":
		return fmt.Errorf("found a JSON %.40s in place of an object", wrong.Value)
	default:
		return fmt.Errorf("%s cannot hold a JSON %.40s", strings.TrimPrefix(wrong.Field, "Details."), wrong.Value)
	}
}

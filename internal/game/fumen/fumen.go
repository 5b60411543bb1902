// Package fumen reads and writes the strings in which players share diagrams, such as "v115@vhAAgH".
//
// A fumen is a series of pages. Each stores how its field differs from what the page before it
// left, then a piece with some flags, and then its comment if that has changed.
package fumen

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"minofall/internal/base/i18n"
)

// The size of the field, and the limits on a diagram.
const (
	Width    = 10
	Height   = 23
	MaxPages = 10_000
	MaxBytes = 1 << 20
	// maxComment counts a comment's characters once it is escaped.
	maxComment = 4095
)

// Page is one page of a diagram.
type Page struct {
	// Board holds rows from top to bottom, as in a diagram.Diagram. It is without the piece.
	Board []string `json:"board"`
	Details
}

// Details is everything on a page but its board.
type Details struct {
	Piece   *Piece `json:"piece" toml:"piece,inline,omitempty"`
	Comment string `json:"comment" toml:"comment,omitempty"`
	// Rotation is spawn, right, reverse or left. Without one, it is the first of those that fits the piece's cells.
	Rotation string `json:"rotation,omitempty" toml:"rotation,omitempty"`
	// Garbage is the row under the floor, if it has any cells.
	Garbage string `json:"garbage,omitempty" toml:"garbage,omitempty"`
	// Lock is true unless set. After a page that locks, the piece is painted and full rows are
	// removed. Then the garbage row may Rise, and the field may be turned over by Mirror.
	Lock   *bool `json:"lock,omitempty" toml:"lock,omitempty"`
	Rise   bool  `json:"rise,omitempty" toml:"rise,omitempty"`
	Mirror bool  `json:"mirror,omitempty" toml:"mirror,omitempty"`
}

// Locks reports whether the page leaves its piece on the next page's field.
func (d *Details) Locks() bool { return d.Lock == nil || *d.Lock }

// Piece is a piece's letter, and its cells as x and y from the bottom left.
type Piece struct {
	Type  string   `json:"type" toml:"type"`
	Cells [][2]int `json:"cells" toml:"cells"`
}

// UnmarshalJSON refuses an unknown key, and a cell that is not a pair, which package json would pad or cut to fit.
func (p *Piece) UnmarshalJSON(data []byte) error {
	var loose struct {
		Type  string  `json:"type"`
		Cells [][]int `json:"cells"`
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&loose); err != nil {
		return err
	}
	*p = Piece{Type: loose.Type}
	for _, cell := range loose.Cells {
		if len(cell) != 2 {
			return errors.New("a cell is two numbers, x and y")
		}
		p.Cells = append(p.Cells, [2]int(cell))
	}
	return nil
}

// Error says why text is not a fumen, or why pages cannot become one.
type Error struct {
	// Page counts from one. It is zero if the cause lies on no one page.
	Page int
	// Cause may have a placeholder for Value.
	Cause i18n.Msg
	Value string
}

func (e *Error) Error() string {
	cause := strings.Replace(string(e.Cause), "{{.}}", e.Value, 1)
	if e.Page > 0 {
		return "page " + strconv.Itoa(e.Page) + ": " + cause
	}
	return cause
}

// Explain returns an error's text in the player's language, if it is an [*Error].
func Explain(t *i18n.Translator, err error) string {
	fault, ok := errors.AsType[*Error](err)
	if !ok {
		return err.Error()
	}
	cause := t.Trf(fault.Cause, fault.Value)
	if fault.Page == 0 {
		return cause
	}
	return t.Trf("page {{.Page}}: {{.Cause}}", i18n.Args{"Page": fault.Page, "Cause": cause})
}

func failure(cause i18n.Msg) *Error { return &Error{Cause: cause} }

// failureAt quotes the start of the text that is at fault.
func failureAt(cause i18n.Msg, text string) *Error {
	const longest = 24
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return &Error{Cause: cause, Value: strconv.Quote(text)}
}

func failureOf(cause i18n.Msg, n int) *Error { return &Error{Cause: cause, Value: strconv.Itoa(n)} }

func tooManyPages() *Error { return failure("the diagram is over the limit of 10,000 pages") }

func tooLarge() *Error { return failure("the diagram is over the limit of 1 MB") }

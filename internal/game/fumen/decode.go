package fumen

import (
	"cmp"
	"errors"
	"strings"

	"minofall/internal/base/i18n"
	"minofall/internal/base/paste"
)

// digits are those of the format's numbers, which are written least significant first.
const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// NoFumen is the cause of the error for a text that has no fumen at all.
const NoFumen i18n.Msg = "there is no fumen here; one begins with v115@"

// Decode reads the first sound fumen of version 1.15 or 1.10 in a text: alone, in a link, or with a chat around it.
// Its errors are of type [*Error].
func Decode(text string) ([]Page, error) {
	if len(text) > MaxBytes {
		return nil, tooLarge()
	}
	pages, err := paste.Find(text, func(word, onward string) ([]Page, error) {
		switch version, after := cutVersion(word); version {
		case "115":
			return decodeStretch(readStretch(onward[after:]), Height)
		case "110":
			return decodeStretch(readStretch(onward[after:]), Height-2)
		case "":
			return nil, paste.ErrNothing
		default:
			return nil, failureAt("version {{.}} cannot be read; only v115 and v110 can", "v"+version)
		}
	})
	if errors.Is(err, paste.ErrNothing) {
		return nil, failure(NoFumen)
	}
	return pages, err
}

// decodeStretch returns the most pages that end where a fumen can.
func decodeStretch(s stretch, height int) ([]Page, error) {
	d := decoder{data: s.digits, height: height}
	var pages, whole []Page
	for d.err == nil && (len(pages) == 0 || d.data != "" || d.repeats > 0) {
		if len(pages) == MaxPages {
			return nil, tooManyPages()
		}
		pages = append(pages, d.page())
		if at := len(s.digits) - len(d.data); d.err == nil && d.repeats == 0 && s.ends[at] {
			whole = nil
			if s.canEndAt(at) {
				whole = pages
			}
		}
	}
	switch {
	case whole != nil:
		return whole, nil
	case s.beyond > 0 && (d.err == nil || d.err.Cause == cutShort):
		return nil, failureAt("the character {{.}} does not belong in a fumen", string(s.stray))
	}
	d.err.Page = len(pages)
	return nil, d.err
}

const cutShort i18n.Msg = "the diagram is cut short"

// decoder keeps its first error, and reads zeros once the data has run out.
type decoder struct {
	data   string
	height int
	err    *Error

	field   field
	caption caption
	// repeats is how many of the coming pages store no field.
	repeats int
}

func (d *decoder) fail(err *Error) { d.err = cmp.Or(d.err, err) }

func (d *decoder) number(length int) (n int) {
	if len(d.data) < length {
		d.fail(failure(cutShort))
		return 0
	}
	for i := length - 1; i >= 0; i-- {
		n = n*len(digits) + strings.IndexByte(digits, d.data[i])
	}
	d.data = d.data[length:]
	return n
}

func (d *decoder) page() Page {
	d.readField()
	a := unpackAction(d.number(3), d.height)
	page := Page{Board: d.field.board(), Details: a.details()}
	if d.field.garbage != (row{}) {
		page.Garbage = d.field.garbage.String()
	}
	if a.flags >= flagLimit {
		d.fail(failure("the piece's flags are damaged"))
	}
	if page.Piece != nil {
		d.fail(checkInside(page.Piece.Cells))
	}
	page.Comment = d.caption.text
	if a.flags&flagComment != 0 {
		page.Comment = d.readComment()
		d.caption.set(page.Comment)
	}
	if d.err == nil {
		d.field.lock(a)
		d.caption.lock(a)
	}
	return page
}

func (d *decoder) readField() {
	if d.repeats > 0 {
		d.repeats--
		return
	}
	cells := (d.height + 1) * Width
	for index := 0; index < cells; {
		run := d.number(2)
		change, length := run/cells-unchanged, run%cells+1
		if change == 0 && length == cells && index == 0 {
			d.repeats = d.number(1)
			return
		}
		for ; length > 0 && index < cells; length, index = length-1, index+1 {
			cell := d.field.cell(index, d.height)
			value := int(*cell) + change
			if value < 0 || value >= len(cellLetters) {
				break
			}
			*cell = byte(value)
		}
		// Some published diagrams' last run is one cell too long, and other readers let that pass.
		if endsLate := index == cells && length == 1; length > 0 && !endsLate {
			d.fail(failure("the field is damaged"))
			return
		}
	}
}

func (d *decoder) readComment() string {
	escaped := make([]byte, d.number(2))
	for at := 0; at < len(escaped); at += groupLength {
		group, damaged := d.number(groupDigits), false
		for i := at; i < at+groupLength; i, group = i+1, group/commentBase {
			if i < len(escaped) {
				escaped[i] = byte(' ' + group%commentBase)
				damaged = damaged || escaped[i] > '~'
			}
		}
		if damaged || group != 0 {
			d.fail(failure("the comment is damaged"))
		}
	}
	return unescape(string(escaped))
}

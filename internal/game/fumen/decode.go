package fumen

import (
	"cmp"
	"net/url"
	"strings"
)

// digits are those of the format's numbers, which are written least significant first.
const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// Decode reads a fumen of version 1.15 or 1.10, alone or in a link. Its errors are of type [*Error].
func Decode(text string) ([]Page, error) {
	data, height, err := unwrap(text)
	if err != nil {
		return nil, err
	}
	d := decoder{data: data, height: height}
	var pages []Page
	for len(pages) == 0 || d.data != "" || d.repeats > 0 {
		if len(pages) == MaxPages {
			return nil, tooManyPages()
		}
		pages = append(pages, d.page())
		if d.err != nil {
			d.err.Page = len(pages)
			return nil, d.err
		}
	}
	return pages, nil
}

// unwrap returns a fumen's digits, and the rows that its version has.
func unwrap(text string) (data string, height int, err *Error) {
	if len(text) > MaxBytes {
		return "", 0, tooLarge()
	}
	before, version, data := cutVersion(strings.ReplaceAll(text, "%40", "@"))
	switch version {
	case "115":
		height = Height
	case "110":
		height = Height - 2
	case "":
		return "", 0, failure("there is no fumen here; one begins with v115@")
	default:
		return "", 0, failureAt("version {{.}} cannot be read; only v115 and v110 can", "v"+version)
	}
	data, _, _ = strings.Cut(data, "&")
	if strings.Contains(before, "://") {
		data, _, _ = strings.Cut(data, "#") // a link's fragment
	}
	if plain, err := url.PathUnescape(data); err == nil {
		data = plain
	}
	data = strings.ReplaceAll(withoutSpace(data), "?", "")
	for _, r := range data {
		if !strings.ContainsRune(digits, r) {
			return "", 0, failureAt("the character {{.}} does not belong in a fumen", string(r))
		}
	}
	return data, height, nil
}

// cutVersion finds the first mark such as "v115@", and returns its number with the text on either side.
func cutVersion(text string) (before, version, after string) {
	for at := len("v115"); at < len(text); at++ {
		letter, number := text[at-4], text[at-3:at]
		if text[at] == '@' && strings.IndexByte("vmd", letter) >= 0 && strings.Trim(number, "0123456789") == "" {
			return text[:at-4], number, text[at+1:]
		}
	}
	return text, "", ""
}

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
		d.fail(failure("the diagram is cut short"))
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
		if length > 0 { // the run passed the field's end, or made a cell that does not exist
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

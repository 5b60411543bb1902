package fumen

import (
	"slices"
	"strings"
)

// Encode writes pages as a fumen of version 1.15. Its errors are of type [*Error].
func Encode(pages []Page) (string, error) {
	switch {
	case len(pages) == 0:
		return "", failure("the diagram has no pages")
	case len(pages) > MaxPages:
		return "", tooManyPages()
	}
	var e encoder
	for i := range pages {
		if err := e.page(&pages[i], i == 0); err != nil {
			err.Page = i + 1
			return "", err
		}
		if len(e.data) > MaxBytes {
			break
		}
	}
	text := wrap(e.data)
	if len(text) > MaxBytes {
		return "", tooLarge()
	}
	return text, nil
}

// wrap adds the version, and the question marks at which forums may break the line.
func wrap(data []byte) string {
	const lineLength = 47
	var text strings.Builder
	for line := range slices.Chunk(append([]byte("v115@"), data...), lineLength) {
		if text.Len() > 0 {
			text.WriteByte('?')
		}
		text.Write(line)
	}
	return text.String()
}

type encoder struct {
	data    []byte
	field   field
	caption caption
	// counter is the place in data of the digit that counts the present run of unchanged fields, or zero.
	counter int
}

func (e *encoder) number(n, length int) {
	for range length {
		e.data, n = append(e.data, digits[n%len(digits)]), n/len(digits)
	}
}

func (e *encoder) page(page *Page, first bool) *Error {
	f, err := fieldOf(page)
	if err != nil {
		return err
	}
	a, err := actionOf(&page.Details)
	if err != nil {
		return err
	}
	if first {
		a.flags |= flagColours
	}
	if page.Comment != e.caption.text {
		a.flags |= flagComment
	}
	e.writeField(&f)
	e.number(a.pack(), 3)
	if a.flags&flagComment != 0 {
		if err := e.writeComment(page.Comment); err != nil {
			return err
		}
		e.caption.set(page.Comment)
	}
	e.field = f
	e.field.lock(a)
	e.caption.lock(a)
	return nil
}

func (e *encoder) writeField(f *field) {
	same := *f == e.field
	if same && e.counter > 0 {
		if count := strings.IndexByte(digits, e.data[e.counter]) + 1; count < len(digits) {
			e.data[e.counter] = digits[count]
			return
		}
	}
	change := func(index int) int { return int(*f.cell(index, Height)) - int(*e.field.cell(index, Height)) }
	for from, to := 0, 1; from < fieldCells; to++ {
		if to == fieldCells || change(to) != change(from) {
			e.number((change(from)+unchanged)*fieldCells+to-from-1, 2)
			from = to
		}
	}
	e.counter = 0
	if same {
		e.counter = len(e.data)
		e.number(0, 1)
	}
}

func (e *encoder) writeComment(comment string) *Error {
	// Escaping never shortens text, so a huge comment is refused before that work.
	var escaped []byte
	if len(comment) <= maxComment {
		escaped = escape(comment)
	}
	if max(len(comment), len(escaped)) > maxComment {
		return failure("the comment is over the limit of 4,095 characters, once escaped")
	}
	e.number(len(escaped), 2)
	for characters := range slices.Chunk(escaped, groupLength) {
		group := 0
		for _, c := range slices.Backward(characters) {
			group = group*commentBase + int(c-' ')
		}
		e.number(group, groupDigits)
	}
	return nil
}

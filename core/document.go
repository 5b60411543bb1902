package core

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// keyValue is one "key = value" of a rule file. Files are read from the parser's
// syntax tree, because decoding into a struct would lose the line numbers.
type keyValue struct {
	key   string // normalised, with its table's name and a dot in front
	line  int
	value value
}

type valueKind uint8

const (
	otherValue valueKind = iota
	stringValue
	numberValue
	boolValue
	listValue
)

type value struct {
	kind  valueKind
	text  string
	items []value
}

// maxKeys is far more keys than the schema has. It stops the reading of a huge file early.
const maxKeys = 500

// normalise lets a name be written in any letter case, and with - in place of _.
func normalise(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_")
}

type document struct {
	parser  unstable.Parser
	entries []keyValue
}

func readEntries(file string, text []byte) ([]keyValue, error) {
	var d document
	d.parser.Reset(text)
	table := ""
	for len(d.entries) < maxKeys && d.parser.NextExpression() {
		if node := d.parser.Expression(); node.Kind == unstable.KeyValue {
			d.add(table, node)
		} else {
			table, _ = keyOf(node)
			table += "."
		}
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](d.parser.Error()); ok {
		offset := int(d.parser.Range(syntax.Highlight).Offset)
		// The parser's message names only the first byte of a character such as a curly quote.
		if r, size := utf8.DecodeRune(text[offset:]); size > 1 {
			syntax.Message = fmt.Sprintf("unexpected character %q", r)
		}
		return nil, fmt.Errorf(`%s:%d: %s; a line is [section] or key = value, with text in "quotes"`,
			file, d.lineAt(offset), syntax.Message)
	}
	return d.entries, d.parser.Error()
}

// lineAt counts the lines itself, since the parser's Shape method takes longer than all the parsing.
func (d *document) lineAt(offset int) int {
	return 1 + bytes.Count(d.parser.Data()[:offset], []byte("\n"))
}

func (d *document) add(table string, pair *unstable.Node) {
	key, offset := keyOf(pair)
	if pair.Value().Kind != unstable.InlineTable {
		d.entries = append(d.entries, keyValue{table + key, d.lineAt(offset), valueOf(pair.Value())})
		return
	}
	for inner := pair.Value().Children(); len(d.entries) < maxKeys && inner.Next(); {
		d.add(table+key+".", inner.Node())
	}
}

func keyOf(node *unstable.Node) (key string, offset int) {
	var parts []string
	for it := node.Key(); it.Next(); {
		parts = append(parts, normalise(string(it.Node().Data)))
		offset = int(it.Node().Raw.Offset)
	}
	return strings.Join(parts, "."), offset
}

func valueOf(node *unstable.Node) value {
	switch node.Kind {
	case unstable.String:
		return value{kind: stringValue, text: string(node.Data)}
	case unstable.Integer, unstable.Float:
		return value{kind: numberValue, text: string(node.Data)}
	case unstable.Bool:
		return value{kind: boolValue, text: string(node.Data)}
	case unstable.Array:
		v := value{kind: listValue}
		for it := node.Children(); it.Next() && len(v.items) <= maxEntries; {
			v.items = append(v.items, valueOf(it.Node()))
		}
		return v
	default:
		return value{text: string(node.Data)}
	}
}

func (v value) isList() bool { return v.kind == listValue && len(v.items) <= maxEntries }

func (v value) integer(low, high int) (int, bool) {
	n, err := strconv.ParseInt(strings.TrimSuffix(v.text, ".0"), 0, 32)
	return int(n), v.kind == numberValue && err == nil && int(n) >= low && int(n) <= high
}

func (v value) integers(high int) (list, bool) {
	all := make(list, len(v.items))
	for i, item := range v.items {
		var ok bool
		all[i], ok = item.integer(0, high)
		if !ok {
			return nil, false
		}
	}
	return all, v.isList() && len(all) > 0
}

// String returns the value as it was written, cut short to fit in a message.
func (v value) String() string {
	s := v.text
	switch v.kind {
	case stringValue:
		s = strconv.Quote(s)
	case listValue:
		s = "[" + join(v.items, value.String) + "]"
	default:
	}
	return shorten(s)
}

func shorten(s string) string {
	if runes := []rune(s); len(runes) > 40 {
		return string(runes[:40]) + "…"
	}
	return s
}

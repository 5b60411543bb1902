package config

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"minofall/internal/files/media"
	"minofall/internal/scene/control"
)

// setting ties a field of Settings to its form in the file.
type setting interface {
	// read stores a decoded TOML value, and returns false if the value is not valid.
	read(v any) bool
	// expected describes the valid values, for error messages and the file's comments.
	expected() string
	// String returns the stored value as TOML.
	String() string
}

type intValue struct {
	field     *int
	low, high int
}

func (s intValue) read(v any) bool {
	if text, ok := v.(string); ok {
		if n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64); err == nil {
			v = n // a number in quotes is accepted too
		}
	}
	if f, ok := v.(float64); ok && f == math.Trunc(f) && math.Abs(f) < math.MaxInt32 {
		v = int64(f)
	}
	n, ok := v.(int64)
	if !ok || n < int64(s.low) || n > int64(s.high) {
		return false
	}
	*s.field = int(n)
	return true
}
func (s intValue) expected() string {
	return fmt.Sprintf("a whole number from %d to %d", s.low, s.high)
}
func (s intValue) String() string { return strconv.Itoa(*s.field) }

// frameCapValue also takes 0, which means no cap.
type frameCapValue struct{ intValue }

func (s frameCapValue) read(v any) bool  { return intValue{s.field, 0, 0}.read(v) || s.intValue.read(v) }
func (s frameCapValue) expected() string { return "0 for no cap, or " + s.intValue.expected() }

type boolValue struct{ field *bool }

func (s boolValue) read(v any) bool {
	on, ok := v.(bool)
	if text, quoted := v.(string); quoted {
		on, ok = normalise(text) == "true", normalise(text) == "true" || normalise(text) == "false"
	}
	if ok {
		*s.field = on
	}
	return ok
}
func (s boolValue) expected() string { return "true or false" }
func (s boolValue) String() string   { return strconv.FormatBool(*s.field) }

type nameValue struct{ field *string }

func (s nameValue) read(v any) bool {
	if n, ok := v.(int64); ok {
		v = strconv.FormatInt(n, 10)
	}
	text, ok := v.(string)
	if !ok || text == "" || len(text) > 255 {
		return false
	}
	*s.field = text
	return true
}
func (s nameValue) expected() string { return "a name in quotes" }
func (s nameValue) String() string   { return quote(*s.field) }

// mediaValue is a file's name, or else builtin or media.Shuffle in any letter case.
type mediaValue struct {
	nameValue
	builtin string
}

func (s mediaValue) read(v any) bool {
	if text, ok := v.(string); ok && (normalise(text) == s.builtin || normalise(text) == media.Shuffle) {
		v = normalise(text)
	}
	return s.nameValue.read(v)
}

// quote returns text as a TOML string. Go's own quoting has escapes that TOML lacks.
func quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		if r == '"' || r == '\\' || unicode.IsControl(r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}

func quoteAll[E any](items []E) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = quote(fmt.Sprint(item))
	}
	return strings.Join(quoted, ", ")
}

type enumValue[N ~string] struct {
	field *N
	names []N
}

func oneOf[N ~string](field *N, names ...N) setting { return enumValue[N]{field, names} }

func (s enumValue[N]) read(v any) bool {
	text, isText := v.(string)
	for _, name := range s.names {
		if isText && normalise(text) == normalise(string(name)) {
			*s.field = name
			return true
		}
	}
	return false
}
func (s enumValue[N]) expected() string { return "one of " + quoteAll(s.names) }
func (s enumValue[N]) String() string   { return quote(string(*s.field)) }

// normalise puts a name in lower case and turns - into _, so that spellings compare equal.
func normalise(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_")
}

type bindingValue struct {
	bindings *control.Bindings
	action   control.Action
	onPad    bool
}

func (s bindingValue) read(v any) bool {
	names, ok := stringList(v)
	if !ok || len(names) > control.MaxBindings {
		return false
	}
	var bound [control.MaxBindings]control.Control
	for i, name := range names {
		bound[i], ok = control.Parse(name, s.onPad)
		if !ok || bound[i].Reserved() {
			return false
		}
	}
	s.bindings[s.action] = bound
	return true
}

func (s bindingValue) expected() string {
	if s.onPad {
		return `a list of up to 4 buttons other than start, such as ["a", "dpleft", "leftx-"]`
	}
	return `a list of up to 4 keys other than Esc, F11 and F12, such as ["Space", "X", "LeftShift"]`
}
func (s bindingValue) String() string { return "[" + quoteAll(s.bindings.Of(s.action)) + "]" }

// stringList reads a list of strings, or one string as a list of one.
func stringList(v any) ([]string, bool) {
	items, isList := v.([]any)
	if !isList {
		items = []any{v}
	}
	all := make([]string, len(items))
	for i, item := range items {
		text, ok := item.(string)
		if !ok {
			return nil, false
		}
		all[i] = text
	}
	return all, true
}

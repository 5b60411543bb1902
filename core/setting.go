package core

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// setting reads one field of Rules from a rule file, and writes it back.
type setting interface {
	// read stores v, and reports whether it was valid.
	read(v value) bool
	// expected describes the valid values, for messages.
	expected() string
	// String returns the stored value as TOML.
	String() string
}

type number struct {
	to        *int
	low, high int
}

func (s number) read(v value) (ok bool) {
	*s.to, ok = v.integer(s.low, s.high)
	return ok
}
func (s number) expected() string { return fmt.Sprintf("a whole number from %d to %d", s.low, s.high) }
func (s number) String() string   { return strconv.Itoa(*s.to) }

// optionalNumber also takes 0, for "none".
type optionalNumber struct{ number }

func (s optionalNumber) read(v value) bool { return number{s.to, 0, 0}.read(v) || s.number.read(v) }
func (s optionalNumber) expected() string  { return "0, or " + s.number.expected() }

type boolean struct{ to *bool }

func (s boolean) read(v value) bool {
	*s.to = v.text == "true"
	return v.kind == boolValue
}
func (s boolean) choices() []string { return []string{"false", "true"} }
func (s boolean) expected() string  { return "true or false" }
func (s boolean) String() string    { return strconv.FormatBool(*s.to) }

type text struct {
	to    *string
	limit int
}

func (s text) read(v value) bool {
	*s.to = v.text
	return v.kind == stringValue && utf8.RuneCountInString(v.text) <= s.limit &&
		!strings.ContainsFunc(v.text, unicode.IsControl)
}
func (s text) expected() string {
	return fmt.Sprintf("one line in quotes, of %d characters at most", s.limit)
}
func (s text) String() string { return quote(*s.to) }

// quote writes a TOML string. Go's own quoting has escapes that TOML lacks.
func quote(s string) string {
	return `"` + strings.ReplaceAll(strings.ReplaceAll(s, `\`, `\\`), `"`, `\"`) + `"`
}

type choice[N ~string] struct {
	to    *N
	names []N
}

func oneOf[N ~string](to *N, names ...N) setting { return choice[N]{to, names} }

func (s choice[N]) read(v value) bool {
	*s.to = N(strings.ReplaceAll(normalise(v.text), "_", "-"))
	return v.kind == stringValue && slices.Contains(s.names, *s.to)
}

func (s choice[N]) choices() (quoted []string) {
	for _, name := range s.names {
		quoted = append(quoted, quote(string(name)))
	}
	return quoted
}

func (s choice[N]) expected() string { return "one of " + strings.Join(s.choices(), ", ") }
func (s choice[N]) String() string   { return quote(string(*s.to)) }

// hertz is a tick rate. It parses the decimals as digits, because core uses no floats.
type hertz struct{ to *int }

func (s hertz) read(v value) bool {
	whole, decimals, _ := strings.Cut(strings.ReplaceAll(v.text, "_", ""), ".")
	decimals = strings.TrimRight(decimals, "0")
	if v.kind != numberValue || len(decimals) > 4 {
		return false
	}
	rate, err := strconv.Atoi(whole + (decimals + "0000")[:4])
	*s.to = rate
	return err == nil && rate >= 10*rateScale && rate <= 1000*rateScale
}
func (s hertz) expected() string { return "a number from 10 to 1000, with four decimals at most" }
func (s hertz) String() string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%04d", *s.to/rateScale, *s.to%rateScale), "0"), ".")
}

func join[E any](items []E, format func(E) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = format(item)
	}
	return strings.Join(parts, ", ")
}

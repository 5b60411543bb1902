package ui

import (
	"slices"

	"minofall/internal/base/i18n"
)

// Toggle returns a menu item that turns something on and off.
func Toggle(t *i18n.Translator, label, help i18n.Msg, on *bool) Item {
	value := t.Tr("Off")
	if *on {
		value = t.Tr("On")
	}
	return Item{Label: t.Tr(label), Help: t.Tr(help), Value: value, Adjust: func(int) { *on = !*on }}
}

// Stepper returns a menu item that moves a number along a scale, and stops at its ends.
// A number that lies between two steps, as one from a file may, goes to the nearest in that direction.
func Stepper(t *i18n.Translator, label, help i18n.Msg, n *int, scale []int, name func(int) string) Item {
	return Item{Label: t.Tr(label), Help: t.Tr(help), Value: name(*n), Adjust: func(step int) {
		at := slices.Index(scale, *n)
		if at < 0 {
			at = slices.IndexFunc(scale, func(mark int) bool { return mark > *n })
			if at < 0 {
				at = len(scale)
			}
			step = min(step, 0)
		}
		*n = scale[Clamp(at+step, 0, len(scale)-1)]
	}}
}

// Percentage returns a Stepper with a gauge.
func Percentage(t *i18n.Translator, label, help i18n.Msg, n *int, low, high, by int) Item {
	it := Stepper(t, label, help, n, Span(low, high, by), func(n int) string { return t.Trf("{{.}}%", n) })
	it.Gauge = new(float32(*n) / 100)
	return it
}

// NumberOr names a Stepper's numbers, with a word of its own for zero.
func NumberOr(zero string, name func(int) string) func(int) string {
	return func(n int) string {
		if n == 0 {
			return zero
		}
		return name(n)
	}
}

// Span returns the numbers from low to high in steps.
func Span(low, high, by int) []int {
	var all []int
	for n := low; n <= high; n += by {
		all = append(all, n)
	}
	return all
}

// Cycle returns the value so many steps from the current one, wrapping round at the ends.
func Cycle[V comparable](values []V, current V, step int) V {
	at := slices.Index(values, current)
	if at < 0 {
		return values[0]
	}
	return values[(at+step+len(values))%len(values)]
}

package screens

import (
	"slices"

	"minofall/internal/i18n"
)

// This file makes the menu items that change a setting.

func (k *kit) toggle(label, help i18n.Msg, on *bool) item {
	return item{label: k.say(label), help: k.say(help), value: k.onOff(*on), adjust: func(int) { *on = !*on }}
}

// stepper moves a number along a scale, and stops at its ends. A value from a
// settings file that lies between two marks goes to the next one.
func (k *kit) stepper(label, help i18n.Msg, n *int, scale []int, name func(int) string) item {
	return item{label: k.say(label), help: k.say(help), value: name(*n), adjust: func(step int) {
		at := slices.Index(scale, *n)
		if at < 0 {
			at = slices.IndexFunc(scale, func(mark int) bool { return mark > *n })
			if at < 0 {
				at = len(scale)
			}
			step = min(step, 0)
		}
		*n = scale[clamp(at+step, 0, len(scale)-1)]
	}}
}

func (k *kit) percentage(label, help i18n.Msg, n *int, low, high, by int) item {
	it := k.stepper(label, help, n, span(low, high, by), func(n int) string { return k.fill("{}%", n) })
	it.gauge = new(float32(*n) / 100)
	return it
}

// span returns the numbers from low to high in steps.
func span(low, high, by int) []int {
	var all []int
	for n := low; n <= high; n += by {
		all = append(all, n)
	}
	return all
}

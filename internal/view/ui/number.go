package ui

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene/control"
)

// Exact returns a menu item for any whole number from zero to most. A tap changes it by one,
// a held direction soon by more, and it can be typed.
func Exact(t *i18n.Translator, label, help i18n.Msg, n *int, most int, name func(int) string) Item {
	set := func(to int) { *n = Clamp(to, 0, most) }
	return Item{
		Label: t.Tr(label), Help: t.Tr(help), Value: name(*n), Adjust: func(step int) { set(*n + step) }, Set: set,
	}
}

// These are in milliseconds.
const (
	// typingGap is the longest wait between the digits of one number.
	typingGap = 1200
	// repeatGap is longer than a menu's auto-repeat, and shorter than the time between two taps.
	repeatGap = 80
)

// numberEntry remembers the latest keys on an Exact item.
type numberEntry struct {
	typed, typedAt      int
	repeats, adjustedAt int
}

// digit returns the number typed so far.
func (e *numberEntry) digit(digit, now int) int {
	const longest = 1000
	if now-e.typedAt > typingGap || e.typed >= longest {
		e.typed = 0
	}
	e.typed, e.typedAt = 10*e.typed+digit, now
	return e.typed
}

// stepSize returns how far a step goes: further once a direction has been repeating for a while.
func (e *numberEntry) stepSize(in control.Input, now int) int {
	const slowRepeats, fastStep = 8, 5
	// A repeat has no control of its own.
	if in.Kind != control.Press || in.Control != 0 || now-e.adjustedAt > repeatGap {
		e.repeats = 0
	}
	e.repeats, e.adjustedAt, e.typed = e.repeats+1, now, 0
	if e.repeats > slowRepeats {
		return fastStep
	}
	return 1
}

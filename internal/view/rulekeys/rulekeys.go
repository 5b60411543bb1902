// Package rulekeys puts the keys of a rule file in players' words and units. Its table gives each key a page,
// a label, a line of help and sensible steps. Ranges and choices come from core's schema.
package rulekeys

import (
	"slices"
	"strings"

	"minofall/core"
	"minofall/internal/base/i18n"
)

// Page is some keys that belong together.
type Page struct {
	Title i18n.Msg
	Rows  []Row
}

// Row describes one key.
type Row struct {
	// Key is named as in [core.Key].
	Key         string
	Label, Help i18n.Msg

	unit unit
	// zero, if set, is the word for that value.
	zero i18n.Msg
	// steps are what Left and Right stop at. Without any, a number takes every value in its range.
	steps   []float64
	choices []choice
	// when, if set, says whether the key has any effect.
	when condition
}

type choice struct {
	name string
	word i18n.Msg
}

// MainPages returns the keys that players care about first.
func MainPages() []Page {
	return []Page{
		{"Goal", goalRows()}, {"Field", fieldRows()}, {"Pieces", piecesRows()},
		{"Speed", speedRows()}, {"Garbage", garbageRows()}, {"Twists", twistsRows()},
	}
}

// MorePages returns all the other keys.
func MorePages() []Page {
	return []Page{
		{"General", generalRows()}, {"New pieces", entryRows()}, {"Moving", movingRows()},
		{"Falling and levels", fallingRows()}, {"Scoring", scoringRows()}, {"Attack", attackRows()},
		{"Versus", versusRows()},
	}
}

// Rows returns the row of every key, by its name.
func Rows() map[string]Row {
	rows := map[string]Row{}
	for _, page := range slices.Concat(MainPages(), MorePages()) {
		for _, row := range page.Rows {
			rows[row.Key] = row
		}
	}
	return rows
}

func delaySteps() []float64 {
	return []float64{0, 50, 100, 150, 200, 300, 400, 500, 750, 1000, 1500, 2000}
}
func rowSteps() []float64   { return []float64{1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 40} }
func pointSteps() []float64 { return []float64{0, 10, 25, 50, 100, 200, 400, 800, 1600, 3200, 6400} }
func matchSteps() []float64 { return []float64{0, 30, 60, 90, 120, 180, 240, 300, 600} }

// Values is a rule set's keys, which give each other their meaning: a delay depends on the tick rate, say.
type Values struct {
	Keys []core.Key
	// InMatch says that the rules are for a game against others.
	InMatch bool
}

// Key returns the key of a name.
func (v Values) Key(name string) core.Key {
	if at := slices.IndexFunc(v.Keys, func(k core.Key) bool { return k.Name == name }); at >= 0 {
		return v.Keys[at]
	}
	return core.Key{}
}

// word returns a key's value without its quotes.
func (v Values) word(name string) string { return strings.Trim(v.Key(name).Value, `"`) }

// Applies reports whether the key has any effect, given the others.
func (r *Row) Applies(v Values) bool { return r.when == nil || r.when(v) }

// OnlyAlone reports whether a match ignores a key, whatever the others are.
func OnlyAlone(key string) bool {
	return slices.ContainsFunc(
		[]string{"goal.", "garbage.source", "garbage.share", "garbage.timer_", "garbage.replay", "garbage.opponent"},
		func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

type condition func(Values) bool

func alone(v Values) bool   { return !v.InMatch }
func inMatch(v Values) bool { return v.InMatch }

func is(key string, words ...string) condition {
	return func(v Values) bool { return slices.Contains(words, v.word(key)) }
}

func isNot(key, word string) condition { return func(v Values) bool { return v.word(key) != word } }

func both(a, b condition) condition { return func(v Values) bool { return a(v) && b(v) } }

func isAttacked(v Values) bool   { return v.InMatch || v.word("garbage.source") != "none" }
func hasGarbage(v Values) bool   { return isAttacked(v) || v.word("goal.count") == string(core.CountDug) }
func fallsByLevel(v Values) bool { return !v.InMatch || v.word("versus.gravity") == "0" }

// Twists names what a player would most want to be told before a game.
func Twists(v Values) (names []i18n.Msg) {
	for _, twist := range []struct {
		name i18n.Msg
		when condition
	}{
		{"Fading stack", is("twists.stack", "fading")},
		{"Invisible", is("twists.stack", "invisible")},
		{"Big pieces", is("twists.big", "true")},
		{"Backfire", both(alone, is("garbage.source", "attacks"))},
		{"Timed garbage", both(alone, is("garbage.source", "timer"))},
		{"Replayed attacks", both(alone, is("garbage.source", "replay"))},
		{"Instant gravity", both(fallsByLevel, is("gravity.speeds", "0"))},
		{"No hold", is("pieces.hold", "false")},
		{"Unlimited hold", is("twists.unlimited_hold", "true")},
		{"No previews", is("pieces.previews", "0")},
		{"Bag divider", is("twists.bag_divider", "true")},
	} {
		if twist.when(v) {
			names = append(names, twist.name)
		}
	}
	return names
}

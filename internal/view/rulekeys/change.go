package rulekeys

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/view/ui"
)

// This file works out new values. They are written as a rule file would write them.

const targetKey = "goal.target"

// Steps reports whether Left and Right change the key. Otherwise it is a list or a text.
func (r *Row) Steps() bool { return r.unit != numberList && r.unit != attackList && r.unit != freeText }

// IsChoice reports whether the key takes one of a few words, so that there is nothing to type.
func (r *Row) IsChoice(v Values) bool { return len(v.Key(r.Key).Choices) > 0 }

// IsReplay reports whether the key's value is taken from a replay.
func (r *Row) IsReplay() bool { return r.unit == attackList }

// Step returns the value one step from the present one. Choices wrap round, and numbers stop at their ends.
// The base's value is always among the stops, so that the player can come back to it.
func (r *Row) Step(v Values, base string, step int) string {
	row, key := r.in(v), v.Key(r.Key)
	if len(key.Choices) > 0 {
		return ui.Cycle(key.Choices, key.Value, step)
	}
	stops := append(row.stops(v), base, key.Value)
	slices.SortStableFunc(stops, func(a, b string) int {
		return cmp.Or(cmp.Compare(row.rank(v, a), row.rank(v, b)), cmp.Compare(a, b))
	})
	stops = slices.Compact(stops)
	return stops[ui.Clamp(slices.Index(stops, key.Value)+step, 0, len(stops)-1)]
}

func (r *Row) stops(v Values) (values []string) {
	key := v.Key(r.Key)
	if r.steps == nil {
		for _, n := range ui.Span(key.Low, key.High, 1) {
			values = append(values, strconv.Itoa(n))
		}
	}
	for _, step := range r.steps {
		value := decimal(step, 0)
		switch r.unit {
		case ticks:
			value = r.valueOf(v, step/1000)
		case speed:
			value = r.valueOf(v, step)
		default:
		}
		if inRange(key, value) {
			values = append(values, value)
		}
	}
	return values
}

func inRange(key core.Key, value string) bool {
	n, err := strconv.Atoi(value)
	return key.High == 0 || (err == nil && n >= key.Low && n <= key.High)
}

// rank orders values: a table comes before any number, and an instant speed after all the others.
func (r *Row) rank(v Values, value string) float64 {
	switch amount, isNumber := r.amount(v, value); {
	case !isNumber:
		return -1
	case r.unit == speed && amount == 0:
		return math.Inf(1)
	default:
		return amount
	}
}

// Typed returns the value as a player would type it: a number in their units, or a list without its outer brackets.
func (r *Row) Typed(v Values) string {
	row, value := r.in(v), v.Key(r.Key).Value
	switch amount, isNumber := row.amount(v, value); {
	case isNumber:
		return decimal(amount, 4)
	case r.unit == freeText:
		return unquote(value)
	default:
		return strings.TrimSuffix(strings.TrimPrefix(value, "["), "]")
	}
}

// Read is the reverse of Typed. Its error, already translated, gives a number's range. Lists are left to core to check.
func (r *Row) Read(t *i18n.Translator, v Values, typed string) (string, error) {
	row, key := r.in(v), v.Key(r.Key)
	if r.unit == freeText {
		return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(typed) + `"`, nil
	}
	amount, err := strconv.ParseFloat(typed, 64)
	isNumber := err == nil && amount >= 0 && !math.IsInf(amount, 0)
	value := "[" + typed + "]"
	if isNumber && r.Steps() {
		value = row.valueOf(v, amount)
	}
	if !inRange(key, value) {
		low, _ := row.amount(v, strconv.Itoa(key.Low))
		high, _ := row.amount(v, strconv.Itoa(key.High))
		return "", errors.New(t.Trf("Type a number from {{.Low}} to {{.High}}",
			i18n.Args{"Low": decimal(low, 3), "High": decimal(high, 3)}))
	}
	return value, nil
}

// Convert returns the key's value for other rules, so that a delay or a speed stays the same to the player.
// A table's numbers stay as they are.
func (r *Row) Convert(from, to Values) string {
	value := from.Key(r.Key).Value
	amount, isNumber := r.amount(from, value)
	if !isNumber || (r.unit != ticks && r.unit != speed) {
		return value
	}
	if converted := r.valueOf(to, amount); inRange(to.Key(r.Key), converted) {
		return converted
	}
	return strconv.Itoa(to.Key(r.Key).High)
}

// UnitKey returns the key that must go with this one to other rules: a table of speeds is nothing without its unit.
func (r *Row) UnitKey(v Values) (key string, needed bool) {
	_, isNumber := r.amount(v, v.Key(r.Key).Value)
	return "gravity.unit", r.unit == speed && !isNumber
}

// Follower returns the change that goes with another: a new goal brings its usual target, since 40 suits
// lines but not points. A target that the player chose stays. It returns false if nothing follows.
func Follower(before, after Values) (key, value string, ok bool) {
	was, now := core.Count(before.word("goal.count")), core.Count(after.word("goal.count"))
	return targetKey, usualTarget(now), was != now && before.word(targetKey) == usualTarget(was)
}

func usualTarget(count core.Count) string {
	switch count {
	case core.CountNothing:
		return "0"
	case core.CountLines, core.CountSent:
		return "40"
	case core.CountTime, core.CountSurvival:
		return "120"
	case core.CountScore:
		return "50000"
	case core.CountPieces:
		return "100"
	default:
		return "10"
	}
}

package rulekeys

import (
	"math"
	"strconv"
	"strings"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// unit says what a key's value means. The zero unit is a plain count, or a choice.
type unit uint8

const (
	_ unit = iota
	rowCount
	centiRows // hundredths of a row
	percent
	permille
	seconds
	millis
	ticks     // shown as seconds; its steps are milliseconds
	tickCount // shown as ticks
	hertz
	speed     // in gravity.unit; it is shown, and has its steps, in rows a second
	milliRows // thousandths of a row a second
	numberList
	attackList
	freeText
)

// in returns the row as it is among some values. The target's unit and steps follow what the goal counts.
func (r *Row) in(v Values) Row {
	row := *r
	switch count := core.Count(v.word("goal.count")); {
	case row.Key != targetKey:
	case count.InSeconds():
		row.unit, row.steps = seconds, []float64{0, 30, 60, 90, 120, 180, 240, 300, 600, 900, 1800, 3600}
	case count == core.CountScore:
		row.steps = []float64{0, 1e3, 5e3, 1e4, 2e4, 5e4, 1e5, 2e5, 5e5, 1e6}
	}
	return row
}

// amount returns a value in the unit that players see. It returns false if that is not one number.
func (r *Row) amount(v Values, value string) (float64, bool) {
	n, err := strconv.ParseFloat(value, 64)
	if err != nil || n == 0 {
		return 0, err == nil
	}
	factor, inverse := r.scale(v)
	if inverse {
		return factor / n, true
	}
	return n / factor, true
}

// valueOf is the reverse of amount. It never rounds to zero, which often means something else.
func (r *Row) valueOf(v Values, amount float64) string {
	if amount == 0 || r.unit == hertz {
		return decimal(amount, 4)
	}
	factor, inverse := r.scale(v)
	n := amount * factor
	if inverse {
		n = factor / amount
	}
	return decimal(max(n, 1), 0)
}

// scale returns the value that stands for an amount of one. If inverse is set, a greater amount has a lesser value.
func (r *Row) scale(v Values) (factor float64, inverse bool) {
	tickRate, _ := strconv.ParseFloat(v.word("tick_rate"), 64) // core wrote it
	switch r.unit {
	case permille:
		return 10, false
	case centiRows:
		return 100, false
	case millis, milliRows:
		return 1000, false
	case ticks:
		return tickRate, false
	case speed:
		return speedScale(v.word("gravity.unit"), tickRate)
	default:
		return 1, false
	}
}

func speedScale(gravityUnit string, tickRate float64) (factor float64, inverse bool) {
	switch gravityUnit {
	case "us-per-row":
		return 1e6, true
	case "ms-per-row":
		return 1e3, true
	case "ticks-per-row":
		return tickRate, true
	default:
		return 256 / tickRate, false
	}
}

// decimal writes a number to at most so many places.
func decimal(n float64, places int) string {
	shift := math.Pow10(places)
	return strconv.FormatFloat(math.Round(n*shift)/shift, 'f', -1, 64)
}

// Words returns the key's value as players would say it. A list or a text may be long.
func (r *Row) Words(t *i18n.Translator, v Values) string {
	row, value := r.in(v), v.Key(r.Key).Value
	amount, isNumber := row.amount(v, value)
	for _, c := range row.choices {
		if c.name == v.word(r.Key) {
			return t.Tr(c.word)
		}
	}
	switch {
	case value == "true":
		return t.Tr("On")
	case value == "false":
		return t.Tr("Off")
	case value == "[]" || value == `""`:
		return t.Tr("None")
	case value == "0" && row.zero != "":
		return t.Tr(row.zero)
	case isNumber:
		return row.withUnit(t, amount)
	case row.unit == speed:
		return t.Tr("By level")
	case row.unit == ticks:
		return t.Tr("By row")
	case row.unit == attackList:
		attacks := i18n.Plural{One: "{{.}} attack", Other: "{{.}} attacks"}
		return label.Join(unquote(v.Key("garbage.opponent").Value), t.Trn(attacks, strings.Count(value, "[")-1))
	default:
		return ui.Printable(r.Typed(v))
	}
}

// InFull is Words, with the numbers of a table in place of its summary.
func (r *Row) InFull(t *i18n.Translator, v Values) string {
	if strings.HasPrefix(v.Key(r.Key).Value, "[") && r.Steps() {
		return r.Words(t, v) + ": " + r.Typed(v)
	}
	return r.Words(t, v)
}

func (r *Row) withUnit(t *i18n.Translator, amount float64) string {
	switch r.unit {
	case rowCount:
		return label.Rows(t, int(amount))
	case centiRows:
		return t.Trf("+{{.}} a spike", decimal(amount, 2))
	case percent, permille:
		return t.Trf("{{.}}%", decimal(amount, 1))
	case seconds, millis, ticks:
		if amount >= 60 {
			return scene.Clock(int(amount * 1000)).String()
		}
		return t.Trf("{{.}} s", decimal(amount, 3))
	case speed, milliRows:
		return t.Trf("{{.}} rows/s", decimal(amount, 2))
	case hertz:
		return decimal(amount, 4)
	default:
		return scene.Count(int(amount)).String()
	}
}

func unquote(value string) string {
	text, _ := strconv.Unquote(value) // core quotes one line, with only escapes that Go has too
	return ui.Printable(text)
}

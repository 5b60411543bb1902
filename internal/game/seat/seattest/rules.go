// Package seattest generates rule sets, setups and inputs for property tests.
package seattest

import (
	"errors"
	"flag"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minofall/core"
)

// Check tests a property under each built-in rule set, and under generated ones.
// Every run tries the same cases, unless -rapid.seed asks for others.
func Check(t *testing.T, property func(*rapid.T, *core.Rules)) {
	t.Helper()
	makeRepeatable(t)
	var builtins []*core.Rules
	for _, name := range core.BuiltinNames() {
		rules, err := core.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		builtins = append(builtins, rules)
	}
	// Rapid's own choice would favour the first few.
	t.Run("built-in", rapid.MakeCheck(func(t *rapid.T) {
		for _, rules := range builtins {
			t.Log("under", rules.Traits().Name)
			property(t, rules)
		}
	}))
	files := ruleFiles(builtins[0])
	t.Run("generated", rapid.MakeCheck(func(t *rapid.T) {
		rules, err := parseAgreeing(files.Draw(t, "rules"))
		if err != nil {
			t.Fatal(err)
		}
		property(t, rules)
	}))
}

// parseAgreeing reads a rule file, leaving out each key that asks for what another denies.
func parseAgreeing(file string) (*core.Rules, error) {
	rules, err := core.ParseRules(core.RuleFile{Name: "generated", Text: []byte(file)}, nil)
	var clash *core.ContradictionError
	if errors.As(err, &clash) && strings.Contains(file, "\n"+clash.Keys[0]+" ") {
		return parseAgreeing(strings.Replace(file, "\n"+clash.Keys[0]+" ", "\n# ", 1))
	}
	return rules, err
}

// CheckInParallel is Check for a slow property, beside the other parallel tests.
func CheckInParallel(t *testing.T, property func(*rapid.T, *core.Rules)) {
	t.Helper()
	makeRepeatable(t) // it writes to flags, so it comes while the test is still alone
	t.Parallel()
	Check(t, property)
}

func makeRepeatable(t *testing.T) {
	setDefault(t, "rapid.seed", "0", "1")
	setDefault(t, "rapid.nofailfile", "false", "true")
}

func setDefault(t *testing.T, name, unset, value string) {
	if f := flag.Lookup(name); f.Value.String() == unset {
		if err := f.Value.Set(value); err != nil {
			t.Fatal(err)
		}
	}
}

// ruleFiles changes some keys of a built-in rule set. It learns the keys from the
// comments of a printed rule file, so a new key is covered, and the comments are
// proved right.
func ruleFiles(sample *core.Rules) *rapid.Generator[string] {
	var keys []*rapid.Generator[string]
	section, takes := "", ""
	for line := range strings.Lines(sample.Annotated()) {
		switch key, _, isKey := strings.Cut(line, " = "); {
		case strings.HasPrefix(line, "# Takes "):
			takes = strings.TrimSuffix(strings.TrimPrefix(line, "# Takes "), ".\n")
		case line[0] == '[':
			section = strings.Trim(line, "[]\n") + "."
		case isKey && line[0] != '#':
			name := section + key
			keys = append(keys, rapid.Map(values(takes), func(v string) string { return name + " = " + v + "\n" }))
		}
	}
	return rapid.Custom(func(t *rapid.T) string {
		file := fmt.Sprintf("base = %q\n", rapid.SampledFrom(core.BuiltinNames()).Draw(t, "base"))
		for _, key := range keys {
			if rapid.Bool().Draw(t, "changed") {
				file += key.Draw(t, "key")
			}
		}
		return file
	})
}

func values(takes string) *rapid.Generator[string] {
	var figures []int
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(takes, -1) {
		n, _ := strconv.Atoi(digits) // they are digits
		figures = append(figures, n)
	}
	switch {
	case takes == "true or false":
		return rapid.SampledFrom([]string{"true", "false"})
	case strings.HasPrefix(takes, "one of "):
		return rapid.SampledFrom(strings.Split(strings.TrimPrefix(takes, "one of "), ", "))
	case strings.HasPrefix(takes, "one line"):
		return rapid.StringMatching(`"([a-z #'é方]|\\"|\\\\){0,4}"`)
	case strings.HasPrefix(takes, "a number from 10 to 1000"):
		return rapid.StringMatching(`1000|[1-9][0-9]{1,2}(\.[0-9]{1,4})?`)
	case strings.Contains(takes, `["name", score]`):
		return rapid.SampledFrom([]string{`[]`, `[["a", 0], ["b", 50]]`})
	case strings.Contains(takes, "[level, score, seconds]"):
		return rapid.SampledFrom([]string{`[]`, `[[2, 10, 60], [3, 0, 86400]]`})
	case strings.Contains(takes, "[milliseconds, rows]"):
		return rapid.SampledFrom([]string{`[]`, `[[1, 40]]`, `[[300, 1], [900, 4]]`})
	case strings.Contains(takes, "pairs"):
		one := number(0, figures[1])
		return rapid.OneOf(one, list(one, 1, 4), rapid.Custom(func(t *rapid.T) string {
			return fmt.Sprintf("[[1, %s], [3, %s]]", one.Draw(t, "first"), one.Draw(t, "second"))
		}))
	case strings.HasPrefix(takes, "a list of up to"):
		return list(number(0, figures[2]), 1, 4)
	case strings.HasPrefix(takes, "a list of"):
		return list(number(0, figures[2]), figures[0], figures[0])
	default:
		return number(figures[len(figures)-2], figures[len(figures)-1])
	}
}

func number(low, high int) *rapid.Generator[string] {
	return rapid.Map(rapid.IntRange(low, high), strconv.Itoa)
}

func list(item *rapid.Generator[string], least, most int) *rapid.Generator[string] {
	join := func(items []string) string { return "[" + strings.Join(items, ", ") + "]" }
	return rapid.Map(rapid.SliceOfN(item, least, most), join)
}

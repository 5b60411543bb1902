package core

import (
	"fmt"
	"strings"
)

// Key is one key of a rule file, with its value in a rule set.
type Key struct {
	// Name has its section before it, as in "field.width". Help is a sentence or two, in English.
	Name, Help string
	// Value is as a rule file would write it.
	Value string
	// Choices lists the values of a key that takes a name, or true or false. They are written as Value is.
	Choices []string
	// Low and High are the range of a key that takes one whole number. Otherwise High is zero.
	Low, High int
}

// Keys returns every key that a rule file can set. All rule sets list the same keys in the same order.
func (r *Rules) Keys() []Key {
	var keys []Key
	for _, o := range r.schema() {
		key := Key{Name: o.key, Help: o.help, Value: o.value.String()}
		switch s := o.unmarked().(type) {
		case interface{ choices() []string }:
			key.Choices = s.choices()
		case number:
			key.Low, key.High = s.low, s.high
		}
		keys = append(keys, key)
	}
	return keys
}

// With returns the same rules with some keys changed. The changes are a rule file that names no base.
// Errors are as those of [ParseRules], with name as the file's.
func (r *Rules) With(name, changes string) (*Rules, error) {
	file := RuleFile{Name: name, Text: []byte(changes)}
	entries, err := readEntries(file.Name, file.Text)
	if err != nil {
		return nil, err
	}
	changed := *r
	loader := ruleLoader{rules: &changed, schema: changed.schema()}
	if err := loader.applyAll(file, entries); err != nil {
		return nil, err
	}
	return changed.finish(file)
}

// Split divides the rules into those that the second release can read, and the changes that [Rules.With]
// needs to restore the rest. There are no changes if that release can play the rules as they are.
func (r *Rules) Split() (older *Rules, changes string) { return r.reset(option.isNewer) }

// Essential returns the rules without the keys that make too little difference to keep an
// older game out of a match, or to part one table of records from another.
func (r *Rules) Essential() *Rules {
	essential, _ := r.reset(option.isMinor)
	return essential
}

// NeedsNewerBuild reports whether the rules use a key or a value that the second release lacked.
func (r *Rules) NeedsNewerBuild() bool {
	_, changes := r.Split()
	return changes != ""
}

// reset returns the rules with some keys at their baseline, and a line for each that this changed.
func (r *Rules) reset(chosen func(option) bool) (rest *Rules, changes string) {
	var lines strings.Builder
	changed := *r
	entries, _ := readEntries("", baselineText) // no Rules could exist if it failed
	for _, o := range changed.schema() {
		if !chosen(o) {
			continue
		}
		before := o.value.String()
		o.value.read(entries[indexOfKey(entries, o.key)].value)
		if o.value.String() != before {
			fmt.Fprintf(&lines, "%s = %s\n", o.key, before)
		}
	}
	if lines.Len() == 0 {
		return r, ""
	}
	changed.scaleField()
	return &changed, lines.String()
}

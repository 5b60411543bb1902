// Package ruledraft holds a rule set while it is being changed, and writes and reads it as text.
// Unlike a rule file, a draft may contradict itself, so that keys can be changed in any order.
package ruledraft

import (
	"errors"
	"slices"
	"strings"

	"minofall/core"
)

// Draft is a base and the changes to it. Its methods return a new one, so an old one can be kept for an undo.
type Draft struct {
	// BaseID is the name that a rule file would give as its base.
	BaseID string
	base   *core.Rules
	// changes has the latest last, and none that equals the base's value.
	changes []change
}

type change struct{ key, value string }

// New returns a draft with no changes.
func New(baseID string, base *core.Rules) Draft { return Draft{BaseID: baseID, base: base} }

// Base returns the rules that the draft started from.
func (d Draft) Base() *core.Rules { return d.base }

// Changed returns the names of the keys that differ from the base, with the latest change last.
func (d Draft) Changed() (keys []string) {
	for _, c := range d.changes {
		keys = append(keys, c.key)
	}
	return keys
}

// Keys returns every key, with its value in the draft.
func (d Draft) Keys() []core.Key {
	keys := d.base.Keys()
	for i := range keys {
		if at := slices.IndexFunc(d.changes, func(c change) bool { return c.key == keys[i].Name }); at >= 0 {
			keys[i].Value = d.changes[at].value
		}
	}
	return keys
}

// Set changes a key. It refuses a value that the key could never take, but not one that contradicts another key.
func (d Draft) Set(key, value string) (Draft, error) {
	if strings.ContainsAny(key+value, "\r\n") || !slices.ContainsFunc(d.base.Keys(), named(key)) {
		return d, errors.New("there is no such key, or its value is not one line")
	}
	const file = "value"
	rules, err := d.base.With(file, key+" = "+value)
	if _, clashes := errors.AsType[*core.ContradictionError](err); err != nil && !clashes {
		// The player wrote only a value, so the file's name and the advice about its lines would puzzle them.
		cause, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), file+":1: "), "; a line is")
		return d, errors.New(cause)
	}
	if err == nil {
		value = valueOf(rules, key) // as core writes it, so that equal values are equal text
	}
	d = d.Without(func(other string) bool { return other == key })
	if value != valueOf(d.base, key) {
		d.changes = append(d.changes, change{key, value})
	}
	return d, nil
}

func named(name string) func(core.Key) bool { return func(k core.Key) bool { return k.Name == name } }

func valueOf(rules *core.Rules, key string) string {
	keys := rules.Keys()
	return keys[slices.IndexFunc(keys, named(key))].Value
}

// SetLines is Set for each "key = value" line of a text. It goes on past those that it refuses.
func (d Draft) SetLines(text string) (Draft, error) {
	var refused error
	for line := range strings.Lines(text) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), " = ")
		if key == "" {
			continue
		}
		var err error
		d, err = d.Set(key, value)
		refused = errors.Join(refused, err)
	}
	return d, refused
}

// Without puts some keys back as the base has them.
func (d Draft) Without(drop func(key string) bool) Draft {
	d.changes = slices.DeleteFunc(slices.Clone(d.changes), func(c change) bool { return drop(c.key) })
	return d
}

// Rules returns the draft as a rule set, and its contradictions. If there are any, the rules
// lack the latest change to each one's keys: they are fit for a preview, but are not what the player asked for.
func (d Draft) Rules() (rules *core.Rules, clashes []*core.ContradictionError) {
	for len(d.changes) > 0 {
		rules, err := d.base.With("", lines(d.changes))
		if err == nil {
			return rules, clashes
		}
		// Set has checked each value, so this is a contradiction. The base has none, so a change is part of it.
		culprit := d.changes[len(d.changes)-1].key
		if clash, ok := errors.AsType[*core.ContradictionError](err); ok {
			clashes, culprit = append(clashes, clash), d.Latest(clash.Keys)
		}
		d = d.Without(func(key string) bool { return key == culprit || culprit == "" })
	}
	return d.base, clashes
}

// Latest returns which of some keys was changed last, or "" if none was.
func (d Draft) Latest(keys []string) string {
	for _, c := range slices.Backward(d.changes) {
		if slices.Contains(keys, c.key) {
			return c.key
		}
	}
	return ""
}

func lines(changes []change) string {
	var text strings.Builder
	for _, c := range changes {
		text.WriteString(c.key + " = " + c.value + "\n")
	}
	return text.String()
}

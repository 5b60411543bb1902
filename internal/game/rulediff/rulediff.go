// Package rulediff says how one rule set differs from another. It knows no key that affects play, so a
// key that is added to core's schema needs nothing here.
package rulediff

import "minofall/core"

// Difference is a key whose value is not that of the base.
type Difference struct {
	core.Key
	// Base is the base's value, as a rule file would write it.
	Base string
}

// Compare returns the keys in which rules differ from a base, in a rule file's order.
// A set's name and description are no part of how it plays, and are left out.
func Compare(rules, base *core.Rules) (differences []Difference) {
	baseKeys := base.Keys()
	for i, key := range rules.Keys() {
		if key.Value != baseKeys[i].Value && key.Name != "name" && key.Name != "description" {
			differences = append(differences, Difference{Key: key, Base: baseKeys[i].Value})
		}
	}
	return differences
}

// Nearest returns the name of the built-in set from which rules differ in the fewest keys, and those keys.
func Nearest(rules *core.Rules) (name string, differences []Difference) {
	for _, candidate := range core.BuiltinNames() {
		base, err := core.Builtin(candidate)
		if err != nil {
			continue
		}
		if found := Compare(rules, base); name == "" || len(found) < len(differences) {
			name, differences = candidate, found
		}
	}
	return name, differences
}

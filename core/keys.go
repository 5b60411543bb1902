package core

// Key is one key of a rule file, with its value in a rule set.
type Key struct {
	// Name has its section before it, as in "field.width". Help is a sentence or two, in English.
	Name, Help string
	// Value is as a rule file would write it.
	Value string
}

// Keys returns every key that a rule file can set. All rule sets list the same keys in the same order.
func (r *Rules) Keys() []Key {
	var keys []Key
	for _, o := range r.schema() {
		keys = append(keys, Key{Name: o.key, Help: o.help, Value: o.value.String()})
	}
	return keys
}

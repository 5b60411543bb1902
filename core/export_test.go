package core

// SchemaKeys returns every key of a rule file, with its section and a dot in front.
func SchemaKeys() (keys []string) {
	for _, o := range new(Rules).schema() {
		keys = append(keys, o.key)
	}
	return keys
}

// AllowsBlockedEntry reports whether a piece may enter inside the stack.
func (r *Rules) AllowsBlockedEntry() bool { return !r.topOut.blockedEntry }

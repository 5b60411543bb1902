package core

// SchemaKeys returns every key of a rule file, with its section and a dot in front.
func SchemaKeys() (keys []string) {
	for _, o := range new(Rules).schema() {
		keys = append(keys, o.key)
	}
	return keys
}

// AllowsBlockedSpawn reports whether a piece may spawn overlapping the stack.
func (r *Rules) AllowsBlockedSpawn() bool { return !r.topOut.blockOut }

// HoleWidth returns the columns in the hole of a row of garbage.
func (r *Rules) HoleWidth() int { return r.garbage.holeWidth }

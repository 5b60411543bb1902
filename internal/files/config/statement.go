package config

import (
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// statement is one header, or one key and its value, of a settings file. Each
// is parsed by itself, so that a typing mistake loses only that setting, and so
// that saving a setting rewrites only its own lines.
type statement struct {
	first, end int // the range of lines, counted from 0
	section    []string
	isHeader   bool
	// path is the key below the section. It is a guess if the statement is broken.
	path   []string
	value  any
	broken bool
	// inline says that other keys share its lines, as in an inline table.
	inline bool
}

// fullKey returns the normalised key with its section, such as "handling.das".
func (s *statement) fullKey() string {
	return normalise(strings.Join(slices.Concat(s.section, s.path), "."))
}

const (
	maxStatementLines = 20
	// These limits are far above any real file. They keep a wrong one from delaying the start.
	maxStatements   = 50_000
	maxBroken       = 2000
	maxSectionBytes = 300
)

// parseStatements also returns how many lines it read, which is all of them unless it met a limit.
func parseStatements(lines []string) (all []statement, read int) {
	var section []string
	for at, broken := 0, 0; at < len(lines); {
		line := strings.TrimSpace(lines[at])
		if line == "" || line[0] == '#' {
			at++
			continue
		}
		if len(all) >= maxStatements || broken >= maxBroken {
			return all, at
		}
		s := statement{first: at, section: section, isHeader: line[0] == '['}
		var tree map[string]any
		tree, s.end = parseFrom(lines, at)
		switch {
		case tree == nil:
			broken++
			key, _, _ := strings.Cut(line, "=")
			s.broken, s.path = true, []string{strings.Trim(key, "[] \t")}
			if s.isHeader {
				section = s.path // its keys must not land in the section before
			}
			all = append(all, s)
		case s.isHeader:
			section = flatten(statement{}, tree)[0].path
			s.section = section
			all = append(all, s)
		default:
			all = append(all, flatten(s, tree)...)
		}
		if s.isHeader && len(line) > maxSectionBytes {
			section = shortened(section)
		}
		at = s.end
	}
	return all, len(lines)
}

// shortened cuts a section's name to its limit, since each of its keys copies the name.
func shortened(section []string) []string {
	name := strings.Join(section, ".")
	return []string{name[:min(len(name), maxSectionBytes)]}
}

// parseFrom parses the shortest run of lines that is valid TOML, or returns nil for one bad line.
func parseFrom(lines []string, first int) (tree map[string]any, end int) {
	last := first + 1
	if _, value, _ := strings.Cut(lines[first], "="); strings.ContainsAny(value, "[{") {
		last = min(first+maxStatementLines, len(lines))
	}
	for end = first + 1; end <= last; end++ {
		tree = nil
		if toml.Unmarshal([]byte(strings.Join(lines[first:end], "\n")), &tree) == nil && len(tree) > 0 {
			return tree, end
		}
	}
	return nil, first + 1
}

// flatten returns a copy of s for each value in a tree of dotted keys and inline tables.
func flatten(s statement, v any) []statement {
	table, _ := v.(map[string]any)
	if len(table) == 0 {
		s.value = v
		return []statement{s}
	}
	var all []statement
	for _, name := range slices.Sorted(maps.Keys(table)) {
		inner := s
		inner.path, inner.inline = append(slices.Clone(s.path), name), s.inline || len(table) > 1
		all = append(all, flatten(inner, table[name])...)
	}
	return all
}

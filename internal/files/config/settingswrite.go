package config

import (
	"fmt"
	"slices"
	"strings"
)

const settingsPreface = `# Minofall's settings. You may edit this file: the game changes only the lines
# whose setting you change in its menus. A line that is left out takes its default.

# The format of this file.
version = %d
`

const botsHelp = `
# Outside bots that speak the Tetris Bot Protocol, each with its program and
# arguments. They appear as opponents in Versus, and are run without a shell.
[bots]
# "Cold Clear" = ["/opt/cold-clear-2/cold-clear-2"]
`

// entry is one setting with its value as TOML. Writing an empty value removes the setting from the file.
type entry struct{ section, name, value string }

// entries returns every setting as the file would hold it.
func (s *Settings) entries() []entry {
	var all []entry
	for _, section := range s.schema() {
		for _, k := range section.keys {
			all = append(all, entry{section.name, k.name, k.value.String()})
		}
	}
	return all
}

// fileText returns a whole settings file, with a comment above each key.
func (s *Settings) fileText() []byte {
	out := fmt.Appendf(nil, settingsPreface, settingsVersion)
	for _, section := range s.schema() {
		out = append(out, '\n')
		if section.help != "" {
			out = fmt.Appendf(out, "# %s\n", section.help)
		}
		if section.name != "" {
			out = fmt.Appendf(out, "[%s]\n", section.name)
		}
		for _, k := range section.keys {
			if k.help != "" {
				out = fmt.Appendf(out, "# %s Takes %s.\n", k.help, k.value.expected())
			}
			out = fmt.Appendf(out, "%s = %s\n", k.name, k.value)
		}
	}
	return append(out, botsHelp...)
}

// changesBetween returns the entries to write, so that a file that holds one list comes to hold another.
func changesBetween(before, now []entry) (changes []entry) {
	unchanged, sections := make(map[entry]bool, len(before)), map[string]bool{}
	for _, e := range before {
		unchanged[e] = true
	}
	for _, e := range now {
		sections[e.section] = true
		if !unchanged[e] {
			changes = append(changes, e)
		}
	}
	for _, old := range before {
		// When a model of pad goes back to the shared bindings, its section's keys are removed.
		if !sections[old.section] {
			changes = append(changes, entry{old.section, old.name, ""})
		}
	}
	return changes
}

func (e entry) fullKey() string { return strings.TrimPrefix(e.section+"."+e.name, ".") }

// applyChanges returns a file's text with these settings written into it.
// Of two changes to one setting, the later counts.
func applyChanges(text []byte, changes []entry) []byte {
	latest := make(map[string]int, len(changes))
	for i, e := range changes {
		latest[e.fullKey()] = i
	}
	edit := newEditor(text)
	for i, e := range changes {
		if latest[e.fullKey()] == i {
			edit.set(e)
		}
	}
	return edit.text()
}

// editor changes a file that it has parsed once. The file's own lines keep their numbers throughout.
type editor struct {
	// lines holds what stands in the place of each line, and inserted what goes before it.
	lines    [][]string
	inserted map[int][]string
	// statements holds the last statement of each key, which is the one that counts.
	statements map[string]*statement
	// sectionEnd holds the line after each section's last statement.
	sectionEnd map[string]int
}

func newEditor(text []byte) *editor {
	lines := strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
	edit := &editor{
		lines: slices.Collect(slices.Chunk(lines, 1)), inserted: map[int][]string{},
		statements: map[string]*statement{}, sectionEnd: map[string]int{"": 0},
	}
	statements, _ := parseStatements(lines)
	for i, st := range statements {
		if !st.isHeader {
			edit.statements[st.fullKey()] = &statements[i]
		}
		if !st.broken {
			edit.sectionEnd[normalise(strings.Join(st.section, "."))] = st.end
		}
	}
	return edit
}

// set replaces a setting's statement, or adds one to its section. Call it once at most for each setting.
func (edit *editor) set(e entry) {
	existing := edit.statements[e.fullKey()]
	// Replacing an inline table would lose its other keys, so it is overridden further down.
	if existing != nil && !existing.inline {
		old := edit.lines[existing.first:existing.end]
		rewritten := e.rewrite(existing, slices.Concat(old...))
		clear(old)
		old[0] = rewritten
		return
	}
	if e.value == "" {
		return
	}
	end, found := edit.sectionEnd[e.section]
	if !found || (existing != nil && end < existing.end) {
		edit.lines = append(edit.lines, []string{"", "[" + e.section + "]"})
		end = len(edit.lines)
		edit.sectionEnd[e.section] = end
	}
	edit.inserted[end] = append(edit.inserted[end], e.name+" = "+e.value)
}

func (edit *editor) text() []byte {
	var out []string
	for at, lines := range edit.lines {
		out = append(append(out, edit.inserted[at]...), lines...)
	}
	return []byte(strings.Join(append(out, edit.inserted[len(edit.lines)]...), "\n") + "\n")
}

// rewrite returns the lines that take a statement's place. Comments from inside a long list go above it.
func (e entry) rewrite(existing *statement, old []string) []string {
	last := len(old) - 1
	var out []string
	for i, line := range old {
		if comment := commentOf(line); comment != "" && (i < last || e.value == "") {
			out = append(out, strings.TrimSpace(comment))
		}
	}
	if e.value == "" {
		return out
	}
	indent := strings.TrimSuffix(old[0], strings.TrimLeft(old[0], " \t"))
	return append(out, indent+strings.Join(existing.path, ".")+" = "+e.value+commentOf(old[last]))
}

// commentOf returns a line's comment, with the space before it.
func commentOf(line string) string {
	var quote byte
	for at := 0; at < len(line); at++ {
		switch c := line[at]; {
		case quote == '"' && c == '\\':
			at++
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0:
		case c == '"' || c == '\'':
			quote = c
		case c == '#':
			return line[len(strings.TrimRight(line[:at], " \t")):]
		}
	}
	return ""
}

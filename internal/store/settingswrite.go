package store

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

// change is one setting on its way to the file. An empty value takes it out.
type change struct{ section, name, value string }

// lines returns every setting as the file would hold it.
func (s *Settings) lines() []change {
	var all []change
	for _, section := range s.schema() {
		for _, k := range section.keys {
			all = append(all, change{section.name, k.name, k.value.String()})
		}
	}
	return all
}

// SaveSettings writes what has changed into the file as it is on disk now, which
// keeps the player's comments, and what another copy of the game has changed.
func (s *Store) SaveSettings(settings *Settings) {
	before, now := s.settingsSaved, settings.lines()
	s.settingsSaved = now
	changes := slices.DeleteFunc(slices.Clone(now), func(c change) bool { return slices.Contains(before, c) })
	for _, old := range before {
		// A pad that gives up its own bindings leaves no keys behind.
		if !slices.ContainsFunc(now, func(c change) bool { return c.section == old.section }) {
			changes = append(changes, change{old.section, old.name, ""})
		}
	}
	s.queue.add(func() {
		s.unsaved = append(s.unsaved, changes...)
		if len(s.unsaved) > 0 || !exists(s.settingsFile()) {
			s.writeSettings()
		}
	})
}

func (s *Store) writeSettings() {
	locked(s.Config, func() {
		text, writable := s.readSettings()
		if !writable {
			return
		}
		if len(text) == 0 {
			text = DefaultSettings().print()
		}
		lines := strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
		for _, c := range s.unsaved {
			lines = c.writeInto(lines)
		}
		if path := s.settingsFile(); s.wrote(path, replaceFile(path, []byte(strings.Join(lines, "\n")+"\n"))) {
			s.unsaved = nil
		}
	})
}

func (s *Settings) print() []byte {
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
				out = fmt.Appendf(out, "# %s Takes %s.\n", k.help, k.value.wants())
			}
			out = fmt.Appendf(out, "%s = %s\n", k.name, k.value)
		}
	}
	return append(out, botsHelp...)
}

// writeInto replaces the setting's own statement, or adds one to its section.
// The last statement of a key is the one that counts.
func (c change) writeInto(lines []string) []string {
	key := strings.TrimPrefix(c.section+"."+c.name, ".")
	statements := parseStatements(lines)
	var own *statement
	insertAt, earliest := -1, 0
	if c.section == "" {
		insertAt = 0
	}
	for i, st := range statements {
		if st.fullKey() == key && !st.isHeader {
			own, earliest = &statements[i], st.end
			if st.inline {
				own = nil // an inline table, whose other keys must stay
			}
		}
		if !st.broken && fold(strings.Join(st.section, ".")) == c.section {
			insertAt = st.end
		}
	}
	switch {
	case own != nil:
		return slices.Replace(lines, own.first, own.end, c.rewrite(own, lines[own.first:own.end])...)
	case c.value == "":
		return lines
	case insertAt < earliest:
		return append(lines, "", "["+c.section+"]", c.name+" = "+c.value)
	}
	return slices.Insert(lines, insertAt, c.name+" = "+c.value)
}

// rewrite returns the lines that take a statement's place. Comments from inside a long list go above it.
func (c change) rewrite(own *statement, old []string) []string {
	last := len(old) - 1
	var out []string
	for i, line := range old {
		if comment := commentOf(line); comment != "" && (i < last || c.value == "") {
			out = append(out, strings.TrimSpace(comment))
		}
	}
	if c.value == "" {
		return out
	}
	indent := strings.TrimSuffix(old[0], strings.TrimLeft(old[0], " \t"))
	return append(out, indent+strings.Join(own.path, ".")+" = "+c.value+commentOf(old[last]))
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

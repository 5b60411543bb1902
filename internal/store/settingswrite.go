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

// change is one setting on its way to the file.
type change struct{ section, name, value string }

// SaveSettings writes what has changed into the file as it is on disk now, which
// keeps the player's comments, and what another copy of the game has changed.
func (s *Store) SaveSettings(settings *Settings) {
	var changes []change
	for _, section := range settings.schema() {
		for _, k := range section.keys {
			if key, value := section.fullKey(k), k.value.String(); s.settingsSaved[key] != value {
				s.settingsSaved[key] = value
				changes = append(changes, change{section.name, k.name, value})
			}
		}
	}
	if !s.settingsFrozen {
		s.queue.add(func() { s.writeSettings(changes) })
	}
}

func (s *Store) writeSettings(changes []change) {
	path := s.settingsFile()
	// Changes that could not be written wait for the next chance.
	if s.unsaved = append(s.unsaved, changes...); len(s.unsaved) == 0 && exists(path) {
		return
	}
	locked(s.Config, func() {
		text, err := readText(path)
		switch _, _, state := parseSettings(text); {
		case isMissing(path, err), state == settingsDamaged && s.setAside(path):
			text, err = DefaultSettings().print(), nil
		case state != settingsUsable:
			return
		}
		if err == nil {
			lines := strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
			for _, c := range s.unsaved {
				lines = c.writeInto(lines)
			}
			err = replaceFile(path, []byte(strings.Join(lines, "\n")+"\n"))
		}
		if s.wrote(path, err) {
			s.unsaved = nil
		}
	})
}

func (s *Settings) print() []byte {
	out := fmt.Appendf(nil, settingsPreface, settingsVersion)
	for _, section := range s.schema() {
		if out = append(out, '\n'); section.help != "" {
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
		shared := (i > 0 && statements[i-1].first == st.first) || (i+1 < len(statements) && statements[i+1].first == st.first)
		if st.fullKey() == key && !st.isHeader {
			if own, earliest = &statements[i], st.end; shared {
				own = nil // an inline table, whose other keys must stay
			}
		}
		if !st.broken && fold(strings.Join(st.section, ".")) == c.section {
			insertAt = st.end
		}
	}
	if own != nil {
		line := strings.Join(own.path, ".") + " = " + c.value + trailingComment(lines[own.end-1])
		return slices.Replace(lines, own.first, own.end, line)
	}
	if insertAt < earliest {
		return append(lines, "", "["+c.section+"]", c.name+" = "+c.value)
	}
	return slices.Insert(lines, insertAt, c.name+" = "+c.value)
}

// trailingComment returns the comment after a value, with the space before it.
func trailingComment(line string) string {
	for at, r := range line {
		if r == '#' && strings.Count(line[:at], `"`)%2 == 0 && strings.Count(line[:at], "'")%2 == 0 {
			return " " + line[at:]
		}
	}
	return ""
}

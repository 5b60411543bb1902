package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"minofall/internal/base/disk"
	"minofall/internal/scene/control"
)

// maxFaults limits how many bad lines are reported, since each gets a notice.
const maxFaults = 100

// parseSettings returns the settings, and a message for each bad line. An error
// is disk.ErrDamaged or disk.ErrNewer, for a file that is of no use as a whole.
func parseSettings(text []byte) (settings *Settings, faults []string, err error) {
	settings = Default()
	if slices.Contains(text, 0) {
		return nil, nil, disk.ErrDamaged
	}
	lines := strings.Split(string(text), "\n")
	statements, read := parseStatements(lines)
	if read < len(lines) {
		const tooMany = "the file has too many settings or mistakes to be read from here on"
		faults = append(faults, fmt.Sprintf("%d: %s", read+1, tooMany))
	}
	// Sections for one model of pad go last, because each starts as a copy of [pad].
	statements = padsLast(statements)
	known, usable, lineOf := settings.keys(), 0, map[string]int{}
	for _, st := range statements {
		if version, ok := st.value.(int64); ok && st.fullKey() == "version" && version > settingsVersion {
			return nil, nil, disk.ErrNewer
		}
		if model, ok := padModel(&st); ok && settings.Controls.Pads[model] == nil {
			padSection(model, PadBindings(&settings.Controls, model)).addKeysTo(known)
		}
		if err := settings.apply(&st, known); err != nil {
			faults = append(faults, fmt.Sprintf("%d: %v", st.first+1, err))
		} else if key := st.fullKey(); !st.isHeader && !st.inline {
			if line, twice := lineOf[key]; twice {
				faults = append(faults, fmt.Sprintf("%d: %.60s is set again on line %d", line, key, st.first+1))
			}
			lineOf[key] = st.first + 1
		}
		if !st.broken || known[st.fullKey()] != nil {
			usable++
		}
	}
	if usable == 0 && len(faults) > 0 {
		return nil, nil, disk.ErrDamaged
	}
	settings.Bots = lastOfEachName(settings.Bots)
	dropClashingDefaults(&settings.Controls.Keyboard, "keyboard", lineOf)
	dropClashingDefaults(&settings.Controls.Pad, "pad", lineOf)
	for model, b := range settings.Controls.Pads {
		dropClashingDefaults(b, "pads."+model, lineOf)
	}
	return settings, faults[:min(len(faults), maxFaults)], nil
}

// dropClashingDefaults is for a file from before the actions that pick a target. If the
// file binds such an action's default control to something else, the action goes unbound.
func dropClashingDefaults(b *control.Bindings, section string, lineOf map[string]int) {
	for a := control.Strategy; a <= control.NextTarget; a++ {
		if _, given := lineOf[section+"."+a.String()]; !given && b.Rival(a, b[a][0]) != control.NoAction {
			b.Unbind(a, b[a][0])
		}
	}
}

func padsLast(statements []statement) []statement {
	var others, pads []statement
	for _, st := range statements {
		if _, ok := padModel(&st); ok {
			pads = append(pads, st)
		} else {
			others = append(others, st)
		}
	}
	return append(others, pads...)
}

// padModel returns the model in a key such as "pads.03005e04.left". Models are hexadecimal.
func padModel(st *statement) (string, bool) {
	parts := strings.Split(st.fullKey(), ".")
	if len(parts) != 3 || parts[0] != "pads" || parts[1] == "" || strings.Trim(parts[1], "0123456789abcdef") != "" {
		return "", false
	}
	return parts[1], true
}

// keys returns every setting by its full key, such as "handling.das".
func (s *Settings) keys() map[string]setting {
	keys := map[string]setting{"version": intValue{new(int), 1, settingsVersion}}
	for _, section := range s.schema() {
		section.addKeysTo(keys)
	}
	return keys
}

func (s section) addKeysTo(keys map[string]setting) {
	for _, k := range s.keys {
		keys[entry{section: s.name, name: k.name}.fullKey()] = k.value
	}
}

func (s *Settings) apply(st *statement, known map[string]setting) error {
	key := st.fullKey()
	value, isKnown := known[key]
	switch {
	case st.isHeader && st.broken:
		return errors.New("a section's name must look like [handling]")
	case st.isHeader:
		return nil
	case isKnown && (st.broken || !value.read(st.value)):
		return fmt.Errorf("%s must be %s", key, value.expected())
	case isKnown:
		return nil
	case strings.HasPrefix(key, "bots."):
		return s.addBot(st)
	default:
		return fmt.Errorf("there is no setting %.60q", key)
	}
}

func (s *Settings) addBot(st *statement) error {
	_, name, _ := strings.Cut(strings.Join(slices.Concat(st.section, st.path), "."), ".")
	command, ok := stringList(st.value)
	// In double quotes, TOML reads the \t of C:\tools as a tab.
	hasControl := strings.ContainsFunc(strings.Join(command, ""), unicode.IsControl)
	if !ok || len(command) == 0 || command[0] == "" || hasControl {
		return fmt.Errorf(`the bot %.40q must be a program and its arguments, `+
			`such as ["/path/to/bot", "--fast"] or ['C:\bots\bot.exe']`, strings.Trim(name, `"'`))
	}
	s.Bots = append(s.Bots, OutsideBot{name, command})
	return nil
}

func lastOfEachName(bots []OutsideBot) (kept []OutsideBot) {
	last := map[string]int{}
	for i, bot := range bots {
		last[bot.Name] = i
	}
	for i, bot := range bots {
		if last[bot.Name] == i {
			kept = append(kept, bot)
		}
	}
	return kept
}

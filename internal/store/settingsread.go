package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// LoadSettings reads the settings. Whatever is wrong with the file becomes a fault and a default.
func (s *Store) LoadSettings() *Settings {
	path := s.settingsFile()
	text, err := readText(path)
	settings, faults, state := parseSettings(text)
	switch {
	case isMissing(path, err):
	case errors.Is(err, errTextTooLarge) || state == settingsDamaged:
		s.settingsFrozen = !s.setAside(path)
	case err != nil:
		s.settingsFrozen = true
		s.report(CannotRead, briefly(path, err))
	case state == settingsNewer:
		s.settingsFrozen = true
		s.report(TooNew, filepath.Base(path))
	default:
		for _, fault := range faults {
			s.report(BadSetting, filepath.Base(path)+":"+fault)
		}
	}
	s.AcceptSettings(settings)
	return settings
}

type settingsState uint8

const (
	settingsUsable settingsState = iota
	settingsDamaged
	settingsNewer
)

// parseSettings returns the defaults if the file as a whole is not usable.
func parseSettings(text []byte) (settings *Settings, faults []string, state settingsState) {
	settings = DefaultSettings()
	if slices.Contains(text, 0) {
		return settings, nil, settingsDamaged
	}
	statements := parseStatements(strings.Split(string(text), "\n"))
	// A pad's own section starts from [pad], wherever in the file that stands.
	slices.SortStableFunc(statements, func(a, b statement) int { return padOrder(&a) - padOrder(&b) })
	known, good := settings.keys(), 0
	for _, st := range statements {
		if version, ok := st.value.(int64); ok && st.fullKey() == "version" && version > settingsVersion {
			return DefaultSettings(), nil, settingsNewer
		}
		if model, ok := padModel(&st); ok && settings.Controls.Pads[model] == nil {
			settings.PadBindings(model)
			known = settings.keys()
		}
		if err := settings.apply(&st, known); err != nil {
			faults = append(faults, fmt.Sprintf("%d: %v", st.first+1, err))
		}
		if !st.broken {
			good++
		}
	}
	if good == 0 && len(faults) > 0 {
		return settings, nil, settingsDamaged
	}
	return settings, faults, settingsUsable
}

func padOrder(st *statement) int {
	if _, ok := padModel(st); ok {
		return 1
	}
	return 0
}

// padModel returns the model in a key such as "pads.03005e04.left". Models are hexadecimal.
func padModel(st *statement) (string, bool) {
	parts := strings.Split(st.fullKey(), ".")
	if len(parts) != 3 || parts[0] != "pads" || parts[1] == "" || strings.Trim(parts[1], "0123456789abcdef") != "" {
		return "", false
	}
	return parts[1], true
}

func (s *Settings) keys() map[string]setting {
	keys := map[string]setting{"version": number{new(int), 1, settingsVersion}}
	for _, section := range s.schema() {
		for _, k := range section.keys {
			keys[section.fullKey(k)] = k.value
		}
	}
	return keys
}

func (s *section) fullKey(k key) string { return strings.TrimPrefix(s.name+"."+k.name, ".") }

func (s *Settings) apply(st *statement, known map[string]setting) error {
	key := st.fullKey()
	value, isKnown := known[key]
	switch {
	case st.isHeader && st.broken:
		return errors.New("a section's name must look like [handling]")
	case st.isHeader:
		return nil
	case isKnown && (st.broken || !value.read(st.value)):
		return fmt.Errorf("%s must be %s", key, value.wants())
	case isKnown:
		return nil
	case strings.HasPrefix(key, "bots."):
		return s.addBot(st)
	default:
		return fmt.Errorf("there is no setting %.60q", key)
	}
}

func (s *Settings) addBot(st *statement) error {
	name := st.path[len(st.path)-1]
	command, ok := texts(st.value)
	if !ok || len(command) == 0 || command[0] == "" {
		return fmt.Errorf(`the bot %.40q must be a program and its arguments, such as ["/path/to/bot", "--fast"]`, name)
	}
	s.Bots = append(s.Bots, OutsideBot{name, command})
	return nil
}

// AcceptSettings makes SaveSettings write only what changes from now on. It is
// how a command-line flag lasts for one run.
func (s *Store) AcceptSettings(settings *Settings) {
	s.settingsSaved = map[string]string{}
	for key, value := range settings.keys() {
		s.settingsSaved[key] = value.String()
	}
}

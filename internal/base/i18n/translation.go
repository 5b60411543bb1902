package i18n

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
)

const (
	// nameKey is the one key of a translation that is not a message.
	nameKey = "language_name"
	// The limits are in characters.
	longestName, longestText = 40, 1000
)

// Translation is a player's own file for a language. Its texts hold no template action but their own messages'
// placeholders, so filling them in can only print values.
type Translation struct {
	// Name is what the language calls itself, or empty if the file does not say.
	Name string
	// Faults says which messages were left out, and why.
	Faults []error
	// Windows1252 says that the file was not Unicode, so its letters are a guess.
	Windows1252 bool

	messages []*goi18n.Message
}

// ParseTranslation reads a file in UTF-8. A wrong message is left out, and an error means that the file is not TOML.
func ParseTranslation(text []byte) (Translation, error) {
	var entries map[string]any
	if err := toml.Unmarshal(text, &entries); err != nil {
		cause := strings.TrimPrefix(err.Error(), "toml: ")
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := at.Position()
			return Translation{}, fmt.Errorf("line %d: %.200s", line, cause)
		}
		return Translation{}, fmt.Errorf("%.200s", cause)
	}
	var t Translation
	checker := textChecker{regexp.MustCompile(`\{\{\s*(\.\w*)\s*\}\}`)}
	for _, id := range slices.Sorted(maps.Keys(entries)) {
		message, err := checker.message(id, entries[id])
		switch {
		case err != nil:
			t.Faults = append(t.Faults, fmt.Errorf("%.60q: %w", id, err))
		case id == nameKey:
			t.Name = fmt.Sprintf("%.*s", longestName, message.Other)
		case id != "" && message.Other != "":
			t.messages = append(t.messages, message)
		}
	}
	return t, nil
}

// pluralForms returns the names of the forms, as Unicode's rules have them.
func pluralForms() []string { return []string{"zero", "one", "two", "few", "many", "other"} }

// formsOf returns a message's text for each plural form.
func formsOf(m *goi18n.Message) map[string]*string {
	return map[string]*string{
		"zero": &m.Zero, "one": &m.One, "two": &m.Two, "few": &m.Few, "many": &m.Many, "other": &m.Other,
	}
}

// textChecker compares a translation's texts with their English.
type textChecker struct{ placeholder *regexp.Regexp }

// message reads one entry: a text, or a table of plural forms. Other is empty if it is not translated yet.
func (c textChecker) message(id string, entry any) (*goi18n.Message, error) {
	given, isTable := entry.(map[string]any)
	if !isTable {
		given = map[string]any{"other": entry}
	}
	message := &goi18n.Message{ID: id}
	forms, begun := formsOf(message), false
	for _, form := range slices.Sorted(maps.Keys(given)) {
		text, isText := given[form].(string)
		switch {
		case forms[form] == nil:
			return nil, fmt.Errorf("%.40q is not one of the plural forms %s", form, strings.Join(pluralForms(), ", "))
		case !isText:
			return nil, errors.New("its translation must be text in quotes")
		case strings.TrimSpace(text) == "":
			continue
		}
		text = c.placeholder.ReplaceAllString(strings.Map(spaceForControl, text), "{{$1}}")
		// A form for particular counts may spell its number out, as in "a row".
		if err := c.check(id, text, form == "other"); err != nil {
			return nil, err
		}
		*forms[form], begun = text, true
	}
	if begun && message.Other == "" {
		return nil, errors.New(`it lacks the plural form "other"`)
	}
	return message, nil
}

func spaceForControl(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// check allows only the placeholders of the English, and no more of each. With needsAll it also allows no fewer.
func (c textChecker) check(english, text string, needsAll bool) error {
	if utf8.RuneCountInString(text) > longestText {
		return fmt.Errorf("its translation is longer than %d characters", longestText)
	}
	unused := c.placeholder.FindAllString(english, -1)
	for _, used := range c.placeholder.FindAllString(text, -1) {
		at := slices.Index(unused, used)
		if at < 0 {
			return fmt.Errorf("its translation has a %.40s that the English does not have", used)
		}
		unused = slices.Delete(unused, at, at+1)
	}
	if slices.ContainsFunc(c.placeholder.Split(text, -1), hasDoubleBrace) || strings.Contains(text, "{{{") {
		return errors.New("its translation has {{ or }} that is not one of its placeholders")
	}
	if needsAll && len(unused) > 0 {
		return fmt.Errorf("its translation lacks %.40s", unused[0])
	}
	return nil
}

func hasDoubleBrace(text string) bool {
	return strings.Contains(text, "{{") || strings.Contains(text, "}}")
}

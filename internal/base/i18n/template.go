package i18n

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
)

const templatePreface = `# A translation of Minofall.
# Save it as %s.toml in a folder named translations, beside settings.toml.
# "minofall translation check FILE" finds mistakes.
#
# Each line has the English on the left, which must stay as it is, and your text on the right.
# A message that is left empty, or left out, stays as the game has it.
#
# {{.}} and the likes of {{.Name}} are placeholders, where the game puts a number or a name.
# Keep each once, spelt as it is, in whatever order suits the sentence. Nothing else may stand in {{ }}.
#
# A message about a count has a text for each plural form. All but "other" may leave placeholders out.
`

// Source is every message that the game has, in English, by the area of the game that says it.
type Source struct {
	areas []area
	// singular holds the English for a count of one, for each message about a count.
	singular map[string]string
}

type area struct {
	name string
	ids  []string
}

// LoadSource lists the messages. They are the keys of a built-in language, which a test keeps complete.
func LoadSource() (*Source, error) {
	files, err := readCatalogues(Simplified)
	if err != nil {
		return nil, err
	}
	plurals, err := readCatalogues(English)
	if err != nil {
		return nil, err
	}
	s, seen := &Source{singular: map[string]string{}}, map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		a := area{name: name}
		for _, m := range files[name] {
			if !seen[m.ID] {
				a.ids, seen[m.ID] = append(a.ids, m.ID), true
			}
		}
		slices.Sort(a.ids)
		s.areas = append(s.areas, a)
	}
	for _, m := range plurals["plurals"] {
		s.singular[m.ID] = m.Other
	}
	return s, nil
}

// Compare returns how many of the game's messages a translation has, out of how many, and its keys that are no message.
func (s *Source) Compare(t Translation) (translated, total int, unknown []string) {
	known := map[string]bool{}
	for _, a := range s.areas {
		for _, id := range a.ids {
			known[id] = true
		}
	}
	for _, m := range t.messages {
		if !known[m.ID] {
			unknown = append(unknown, m.ID)
		}
	}
	return len(t.messages) - len(unknown), len(known), unknown
}

// Template returns a file in which to translate every message into a language. from, if not nil, fills it in.
func (s *Source) Template(l Language, from *Translator) string {
	var out strings.Builder
	fmt.Fprintf(&out, templatePreface, l)
	counts := countsByForm(l)
	forms := slices.DeleteFunc(pluralForms(), func(form string) bool { return counts[form] == nil && form != "other" })
	for _, form := range forms {
		examples := cmp.Or(strings.Join(counts[form], ", "), "any count whose own form is empty")
		fmt.Fprintf(&out, "#   %s: for %s\n", form, examples)
	}
	name := ""
	if from != nil && from.Language() == l {
		name = from.Name()
	}
	fmt.Fprintf(&out, "\n# What the language calls itself.\n%s = %q\n", nameKey, name)
	for _, a := range s.areas {
		fmt.Fprintf(&out, "\n# %s\n", a.name)
		for _, id := range a.ids {
			fmt.Fprintf(&out, "%q = %s\n", id, s.entry(id, forms, from))
		}
	}
	return out.String()
}

// entry returns a message's value as TOML. Its texts have no control characters, so Go's quoting suits TOML too.
func (s *Source) entry(id string, forms []string, from *Translator) string {
	singular, isPlural := s.singular[id]
	filled := new(goi18n.Message)
	switch {
	case from == nil:
	case from.messages[Msg(id)] != nil:
		filled = from.messages[Msg(id)]
	case from.Language() == English:
		filled = &goi18n.Message{Other: id}
		if slices.Equal(forms, []string{"one", "other"}) { // elsewhere "one" may be for 21 too
			filled.One = singular
		}
	}
	if !isPlural {
		return strconv.Quote(filled.Other)
	}
	var texts []string
	for _, form := range forms {
		texts = append(texts, fmt.Sprintf("%s = %q", form, *formsOf(filled)[form]))
	}
	return fmt.Sprintf("{ %s } # one: %s", strings.Join(texts, ", "), singular)
}

// countsByForm returns the first few counts that take each of a language's plural forms.
func countsByForm(l Language) map[string][]string {
	const examples, highest = 5, 200
	probe := &goi18n.Message{ID: "probe"}
	for form, text := range formsOf(probe) {
		*text = form
	}
	localizer, counts := newLocalizer(l), map[string][]string{}
	for n := range highest {
		// The probe has every form, so this cannot fail.
		form, _ := localizer.Localize(&goi18n.LocalizeConfig{DefaultMessage: probe, PluralCount: n})
		if len(counts[form]) < examples {
			counts[form] = append(counts[form], strconv.Itoa(n))
		}
	}
	return counts
}

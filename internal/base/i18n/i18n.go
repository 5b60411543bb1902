// Package i18n translates what the game says, with go-i18n.
//
// A message's ID is its English text, so code reads as the screen does and English
// needs no catalogue. "{{.}}" marks where a single value goes. Several values have
// names, such as "{{.Key}}", so that a translation can put them in its own order.
package i18n

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

// Each language has a file for each area of the game. English has only its singulars, for a translation's template.
// After a change, "make fonts" adds any new characters to the fonts.
//
//go:embed catalogues
var catalogues embed.FS

// Msg is something that the game says, in English. A test finds every constant
// of this type and fails if a catalogue lacks it.
type Msg string

// Plural is a message whose English depends on a count. Other is its ID.
type Plural struct {
	One   string
	Other Msg
}

// Args holds the named values of a message.
type Args map[string]any

// Translator translates into one language at a time. Its zero value speaks English.
type Translator struct {
	language Language
	name     string
	// messages holds those that are translated. Tr answers from it without allocating, as it is called in every frame.
	messages map[Msg]*goi18n.Message
	// localizer is for those messages, and english for the rest. Each is nil until it is needed.
	localizer, english *goi18n.Localizer
}

// Use changes to a built-in language. If that fails, the language is English.
func (t *Translator) Use(l Language) error { return t.UseWith(l, Translation{}) }

// UseWith is Use with a player's translation, which adds the language or corrects a built-in one.
func (t *Translator) UseWith(l Language, own Translation) error {
	*t = Translator{}
	var builtin map[string][]*goi18n.Message
	if l != English {
		var err error
		builtin, err = readCatalogues(l)
		if err != nil {
			return err
		}
	}
	*t = Translator{language: l, name: own.Name, messages: map[Msg]*goi18n.Message{}}
	for _, area := range slices.Sorted(maps.Keys(builtin)) {
		t.add(builtin[area])
	}
	t.add(own.messages)
	return nil
}

func (t *Translator) add(messages []*goi18n.Message) {
	for _, m := range messages {
		t.messages[Msg(m.ID)] = m
	}
}

// readCatalogues returns a language's built-in messages, by area.
func readCatalogues(l Language) (map[string][]*goi18n.Message, error) {
	const folder = "catalogues/"
	ending, areas := "."+string(l)+".toml", map[string][]*goi18n.Message{}
	paths, _ := fs.Glob(catalogues, folder+"*"+ending) // a malformed pattern finds none
	for _, path := range paths {
		var texts map[string]string
		data, err := catalogues.ReadFile(path)
		if err := cmp.Or(err, toml.Unmarshal(data, &texts)); err != nil {
			return nil, fmt.Errorf("loading %s: %w", path, err)
		}
		area := strings.TrimSuffix(strings.TrimPrefix(path, folder), ending)
		for id, text := range texts {
			areas[area] = append(areas[area], &goi18n.Message{ID: id, Other: text})
		}
	}
	return areas, nil
}

// Name returns what the language in use calls itself.
func (t *Translator) Name() string { return cmp.Or(t.name, t.Language().Name()) }

// Language returns the language in use.
func (t *Translator) Language() Language {
	if t.language == "" {
		return English
	}
	return t.language
}

// Tr returns a message's translation, or the English if there is none. Placeholders stay as they are.
func (t *Translator) Tr(m Msg) string {
	if message, ok := t.messages[m]; ok {
		return message.Other
	}
	return string(m)
}

// Trf is Tr with the placeholders filled from data, which is one value or Args.
// A value is only ever printed, never read as a template.
func (t *Translator) Trf(m Msg, data any) string {
	message := &goi18n.Message{ID: string(m), Other: string(m)}
	return t.render(&goi18n.LocalizeConfig{DefaultMessage: message, TemplateData: data})
}

// Trn is Trf for a message about a count, in the plural form that the count takes.
func (t *Translator) Trn(p Plural, count int) string { return t.Trnf(p, count, count) }

// Trnf is Trn for a message with other values than the bare count.
func (t *Translator) Trnf(p Plural, count int, data any) string {
	message := &goi18n.Message{ID: string(p.Other), One: p.One, Other: string(p.Other)}
	return t.render(&goi18n.LocalizeConfig{DefaultMessage: message, PluralCount: count, TemplateData: data})
}

// render fills in the translation of config's message, or else that message itself, by English's plural rules.
func (t *Translator) render(config *goi18n.LocalizeConfig) string {
	localizer, l := &t.english, English
	if translated, ok := t.messages[Msg(config.DefaultMessage.ID)]; ok {
		localizer, l, config.DefaultMessage = &t.localizer, t.language, translated
	}
	if *localizer == nil {
		*localizer = newLocalizer(l)
	}
	// A missing plural form is an error, and still gives the form "other".
	text, _ := (*localizer).Localize(config)
	return text
}

// newLocalizer returns one with a language's plural rules, or English's if those are not known.
func newLocalizer(l Language) *goi18n.Localizer {
	tag := language.Make(string(l))
	bundle := goi18n.NewBundle(tag)
	if err := bundle.AddMessages(tag); err != nil {
		bundle = goi18n.NewBundle(language.English)
	}
	return goi18n.NewLocalizer(bundle)
}

// Package i18n translates what the game says, with go-i18n.
//
// A message's ID is its English text, so code reads as the screen does and English
// needs no catalogue. "{{.}}" marks where a single value goes. Several values have
// names, such as "{{.Key}}", so that a translation can put them in its own order.
package i18n

import (
	"embed"
	"fmt"
	"io/fs"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

// Each language has a file for each area of the game.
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
	language  Language
	localizer *goi18n.Localizer // nil until English needs one
	// texts lets Tr answer without allocating, as it is called in every frame.
	texts map[Msg]string
}

// Use changes the language. If that fails, the language is English.
func (t *Translator) Use(l Language) error {
	*t = Translator{}
	if l == English {
		return nil
	}
	bundle := goi18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	paths, _ := fs.Glob(catalogues, "catalogues/*."+string(l)+".toml") // the pattern is well formed
	texts := map[Msg]string{}
	for _, path := range paths {
		file, err := bundle.LoadMessageFileFS(catalogues, path)
		if err != nil {
			return fmt.Errorf("loading %s: %w", path, err)
		}
		for _, m := range file.Messages {
			texts[Msg(m.ID)] = m.Other
		}
	}
	*t = Translator{l, goi18n.NewLocalizer(bundle, string(l)), texts}
	return nil
}

// Language returns the language in use.
func (t *Translator) Language() Language {
	if t.language == "" {
		return English
	}
	return t.language
}

// Tr returns a message's translation, or the English if there is none. Placeholders stay as they are.
func (t *Translator) Tr(m Msg) string {
	if text, ok := t.texts[m]; ok {
		return text
	}
	return string(m)
}

// Trf is Tr with the placeholders filled from data, which is one value or Args.
// A value is only ever printed, never read as a template.
func (t *Translator) Trf(m Msg, data any) string {
	message := &goi18n.Message{ID: string(m), Other: string(m)}
	return t.localize(&goi18n.LocalizeConfig{DefaultMessage: message, TemplateData: data})
}

// Trn is Trf for a message about a count, in the plural form that the count takes.
func (t *Translator) Trn(p Plural, count int) string { return t.Trnf(p, count, count) }

// Trnf is Trn for a message with other values than the bare count.
func (t *Translator) Trnf(p Plural, count int, data any) string {
	message := &goi18n.Message{ID: string(p.Other), One: p.One, Other: string(p.Other)}
	return t.localize(&goi18n.LocalizeConfig{DefaultMessage: message, PluralCount: count, TemplateData: data})
}

func (t *Translator) localize(config *goi18n.LocalizeConfig) string {
	if t.localizer == nil {
		t.localizer = goi18n.NewLocalizer(goi18n.NewBundle(language.English))
	}
	// A missing translation is an error, and still gives the English.
	text, _ := t.localizer.Localize(config)
	return text
}

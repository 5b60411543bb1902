// Package i18n translates what the game says.
//
// A message is its English text, so code reads as the screen does, and English
// needs no catalogue. "{}" marks where a value goes.
package i18n

import (
	"embed"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

//go:embed *.toml
var catalogues embed.FS

// Msg is something that the game says, in English. A test finds every constant
// of this type and fails if a catalogue lacks it.
type Msg string

// Language is a BCP 47 tag.
type Language string

// The languages.
const (
	English     Language = "en"
	Simplified  Language = "zh-Hans"
	Traditional Language = "zh-Hant"
)

// Languages returns them all, in menu order.
func Languages() []Language { return []Language{English, Simplified, Traditional} }

// Name returns what a language calls itself.
func (l Language) Name() string {
	switch l {
	case Simplified:
		return "简体中文"
	case Traditional:
		return "繁體中文"
	default:
		return "English"
	}
}

// Catalogue holds one language's translations. Nil is English.
type Catalogue map[Msg]string

// Load returns a language's catalogue.
func Load(l Language) (Catalogue, error) {
	if l == English {
		return nil, nil
	}
	var c Catalogue
	text, err := catalogues.ReadFile(string(l) + ".toml")
	if err == nil {
		err = toml.Unmarshal(text, &c)
	}
	if err != nil {
		return nil, fmt.Errorf("loading the language %s: %w", l, err)
	}
	return c, nil
}

// Say returns a message's translation, or the English if there is none.
func (c Catalogue) Say(m Msg) string {
	if text, ok := c[m]; ok {
		return text
	}
	return string(m)
}

// Fill is Say with a value in place of each "{}". The values are never read as anything but text.
func (c Catalogue) Fill(m Msg, values ...any) string {
	var out strings.Builder
	rest := c.Say(m)
	for _, value := range values {
		before, after, _ := strings.Cut(rest, "{}")
		fmt.Fprint(&out, before, fmt.Sprint(value))
		rest = after
	}
	return out.String() + rest
}

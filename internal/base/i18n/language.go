package i18n

import (
	"strings"

	"golang.org/x/text/language"
)

// Language is a BCP 47 tag.
type Language string

// The built-in languages.
const (
	English     Language = "en"
	Simplified  Language = "zh-Hans"
	Traditional Language = "zh-Hant"
)

// Languages returns the built-in ones, in menu order.
func Languages() []Language { return []Language{English, Simplified, Traditional} }

// ParseLanguage returns the usual spelling of a tag, such as pt-BR for pt_br.
func ParseLanguage(text string) (Language, bool) {
	tag, err := language.Parse(strings.TrimSpace(text))
	if err != nil || tag.IsRoot() {
		return "", false
	}
	return Language(tag.String()), true
}

// Name returns what a built-in language calls itself, and the tag of any other.
func (l Language) Name() string {
	switch l {
	case Simplified:
		return "简体中文"
	case Traditional:
		return "繁體中文"
	case English:
		return "English"
	default:
		return string(l)
	}
}

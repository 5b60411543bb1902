package i18n

import (
	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
)

// System returns the language that best suits the system's locale.
func System() Language {
	locales, _ := locale.GetLocales() // with none, it is English
	return match(locales)
}

// match returns the first of the player's locales that the game speaks.
func match(locales []string) Language {
	for _, name := range locales {
		tag := language.Make(name)
		base, _ := tag.Base()
		script, _ := tag.Script()
		switch {
		case tag.IsRoot():
		case base.String() == "en":
			return English
		case script.String() == "Hans":
			return Simplified
		case script.String() == "Hant":
			return Traditional
		}
	}
	return English
}

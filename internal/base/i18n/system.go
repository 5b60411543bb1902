package i18n

import (
	"os/exec"
	"regexp"
	"runtime"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
)

// System returns the language that best suits the system's locale.
func System() Language {
	if runtime.GOOS == "darwin" {
		// go-locale runs this same command, but cuts zh-Hant-TW down to zh, which means Simplified.
		list, _ := exec.Command("defaults", "read", "-g", "AppleLanguages").Output() // with none, it is English
		return firstSpoken(appleLanguages(string(list)))
	}
	locales, _ := locale.GetLocales() // with none, it is English
	return firstSpoken(locales)
}

// appleLanguages returns the tags in a list as macOS prints it: ("zh-Hant-TW", en).
func appleLanguages(list string) []string {
	return regexp.MustCompile(`[\w-]+`).FindAllString(list, -1)
}

// firstSpoken returns the first of the player's locales that the game speaks.
func firstSpoken(locales []string) Language {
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

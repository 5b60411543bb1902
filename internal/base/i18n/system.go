package i18n

import (
	"os/exec"
	"regexp"
	"runtime"
	"slices"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
)

// Locales returns the player's locales, the one that they like best first.
func Locales() []string {
	if runtime.GOOS == "darwin" {
		// go-locale runs this same command, but cuts zh-Hant-TW down to zh, which means Simplified.
		list, _ := exec.Command("defaults", "read", "-g", "AppleLanguages").Output() // with none, it is English
		return appleLanguages(string(list))
	}
	locales, _ := locale.GetLocales() // with none, it is English
	return locales
}

// appleLanguages returns the tags in a list as macOS prints it: ("zh-Hant-TW", en).
func appleLanguages(list string) []string {
	return regexp.MustCompile(`[\w-]+`).FindAllString(list, -1)
}

// Best returns the language that suits the first of the player's locales that any suits, or else English.
func Best(locales []string, languages []Language) Language {
	for _, name := range locales {
		tag := language.Make(name)
		best := slices.MaxFunc(languages, func(a, b Language) int { return a.suits(tag) - b.suits(tag) })
		if best.suits(tag) > 0 {
			return best
		}
	}
	return English
}

// suits says how well a language serves a locale, with zero for not at all.
func (l Language) suits(locale language.Tag) int {
	const otherRegion, anyRegion, sameRegion = 1, 2, 3
	tag := language.Make(string(l))
	base, _ := tag.Base()
	script, _ := tag.Script()
	region, certainty := tag.Region()
	wantedBase, _ := locale.Base()
	wantedScript, _ := locale.Script()
	wantedRegion, _ := locale.Region()
	// Cantonese and its kin are written much as Chinese is.
	isChinese := l == Simplified || l == Traditional
	switch {
	case locale.IsRoot() || script != wantedScript:
		return 0
	case base != wantedBase && isChinese:
		return otherRegion
	case base != wantedBase:
		return 0
	case certainty != language.Exact:
		return anyRegion
	case region == wantedRegion:
		return sameRegion
	default:
		return otherRegion
	}
}

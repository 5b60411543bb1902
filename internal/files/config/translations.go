package config

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"minofall/internal/base/disk"
	"minofall/internal/base/i18n"
)

// SystemLanguage is the language setting that follows the system's locale.
const SystemLanguage = "auto"

// TranslationFolder is the folder of the player's own translations. Each file is named for its language, as de.toml is.
type TranslationFolder struct{ path string }

// Translations returns the folder, without reading it. It need not exist.
func Translations(dirs disk.Dirs) TranslationFolder { return TranslationFolder{dirs.Translations()} }

// Languages returns the built-in languages, and then those that the folder adds.
func (f TranslationFolder) Languages() []i18n.Language {
	languages := i18n.Languages()
	for _, file := range disk.List(f.path, ".toml") {
		if l, err := LanguageOfFile(file); err == nil && !slices.Contains(languages, l) {
			languages = append(languages, l)
		}
	}
	return languages
}

// Misnamed returns an error for the first file that is named for no language, or nil.
func (f TranslationFolder) Misnamed() error {
	for _, file := range disk.List(f.path, ".toml") {
		if _, err := LanguageOfFile(file); err != nil {
			return err
		}
	}
	return nil
}

// Read returns the player's file for a language, and its name. Both are empty if there is none.
func (f TranslationFolder) Read(l i18n.Language) (t i18n.Translation, file string, err error) {
	for _, file := range disk.List(f.path, ".toml") {
		if named, _ := LanguageOfFile(file); named == l {
			t, err = ReadTranslation(filepath.Join(f.path, file))
			return t, file, err
		}
	}
	return i18n.Translation{}, "", nil
}

// LanguageOfFile returns the language that a translation's file is named for.
func LanguageOfFile(path string) (i18n.Language, error) {
	file := filepath.Base(path)
	l, ok := i18n.ParseLanguage(strings.TrimSuffix(file, filepath.Ext(file)))
	if !ok {
		return "", disk.FileError(file, errors.New("name it for its language, as in de.toml or pt-BR.toml"))
	}
	return l, nil
}

// ReadTranslation reads a translation from anywhere, however it was saved.
func ReadTranslation(path string) (i18n.Translation, error) {
	text, err := disk.ReadText(path)
	if err != nil {
		return i18n.Translation{}, err
	}
	t, err := i18n.ParseTranslation(text.UTF8)
	if err != nil {
		return i18n.Translation{}, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	t.Windows1252 = text.Windows1252
	return t, nil
}

// languageValue takes any language, since its translation may be added later.
type languageValue struct{ field *string }

func (s languageValue) read(v any) bool {
	text, _ := v.(string)
	if normalise(text) == SystemLanguage {
		*s.field = SystemLanguage
		return true
	}
	l, ok := i18n.ParseLanguage(text)
	if ok {
		*s.field = string(l)
	}
	return ok
}

func (s languageValue) expected() string {
	return `one of "auto", ` + quoteAll(i18n.Languages()) + `, or a language from the translations folder`
}
func (s languageValue) String() string { return quote(*s.field) }

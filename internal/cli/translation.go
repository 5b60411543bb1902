package cli

import (
	"errors"
	"fmt"
	"slices"

	"minofall/internal/base/disk"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
)

type translationCmd struct {
	Template translationTemplateCmd `cmd:"" help:"Print every message, as a file to translate."`
	Check    translationCheckCmd    `cmd:"" help:"Check translations."`
}

type translationTemplateCmd struct {
	Language string `arg:"" optional:"" name:"lang" help:"The language, such as de. It decides the plural forms."`
	From     string `placeholder:"LANG" help:"Fill it in from a language that the game has."`
}

func (cmd *translationTemplateCmd) Run(c *invocation) error {
	var from *i18n.Translator
	l := i18n.English
	if cmd.From != "" {
		var err error
		l, err = c.language("--from", cmd.From)
		if err != nil {
			return err
		}
		own, _, err := config.Translations(c.dirs).Read(l)
		from = new(i18n.Translator)
		if err := errors.Join(err, from.UseWith(l, own)); err != nil {
			return err
		}
		for _, fault := range own.Faults {
			_, _ = fmt.Fprintf(c.Stderr, "minofall: left out %s\n", disk.Printable(fault.Error()))
		}
	}
	if cmd.Language != "" {
		var ok bool
		l, ok = i18n.ParseLanguage(cmd.Language)
		if !ok {
			return usageError{fmt.Errorf("%.40q is not a language such as de or pt-BR", cmd.Language)}
		}
	}
	source, err := i18n.LoadSource()
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(c.Stdout, source.Template(l, from))
	return err
}

type translationCheckCmd struct {
	Files []string `arg:"" name:"file" help:"Translations."`
}

func (cmd *translationCheckCmd) Run(c *invocation) error {
	source, err := i18n.LoadSource()
	if err != nil {
		return err
	}
	var faults []error
	for _, path := range cmd.Files {
		faults = append(faults, checkTranslation(c, source, path))
	}
	return errors.Join(faults...)
}

func checkTranslation(c *invocation, source *i18n.Source, path string) error {
	t, err := config.ReadTranslation(path)
	if err != nil {
		return err
	}
	if t.Windows1252 {
		c.sayNotUTF8(path)
	}
	translated, total, unknown := source.Compare(t)
	_, misnamed := config.LanguageOfFile(path)
	_, err = fmt.Fprintf(c.Stdout, "%s: %d of %d messages\n", disk.Printable(path), translated, total)
	faults := []error{err, misnamed}
	for _, fault := range t.Faults {
		faults = append(faults, disk.FileError(path, fault))
	}
	for _, id := range unknown {
		faults = append(faults, fmt.Errorf("%s: %.60q: the game has no such message", path, id))
	}
	return errors.Join(faults...)
}

// language returns the language that a flag names, which must be built in or in the translations folder.
func (c *invocation) language(flag, name string) (i18n.Language, error) {
	languages := config.Translations(c.dirs).Languages()
	l, _ := i18n.ParseLanguage(name) // a failure gives none of them
	if !slices.Contains(languages, l) {
		return "", usageError{fmt.Errorf("%s must be one of %q, not %.40q. A file in %s adds a language",
			flag, languages, name, c.dirs.Translations())}
	}
	return l, nil
}

package app

import (
	"slices"

	"minofall/internal/base/disk"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
)

// applyLanguage puts the language setting into effect. It reads the player's translation anew, so edits show.
func (a *App) applyLanguage() {
	folder, language := a.files.Translations, i18n.Language(a.settings.Language)
	languages := folder.Languages()
	if !slices.Contains(languages, language) {
		language = i18n.Best(a.options.Locales, languages)
	}
	a.env.Log.Info("language", "using", language)
	own, file, unreadable := folder.Read(language)
	if err := a.env.UseWith(language, own); err != nil {
		a.env.WarnOf(err)
	}

	if setting := a.settings.Language; setting != config.SystemLanguage && setting != string(language) {
		a.warnOnce("There is no {{.}} in the translations folder, so the system's language is used", setting+".toml")
	}
	for _, err := range []error{unreadable, folder.Misnamed()} {
		if err != nil {
			a.warnOnce("A translation cannot be used. {{.}}", err.Error())
		}
	}
	if own.Windows1252 {
		a.warnOnce(faultMessage(disk.NotUTF8), file)
	}
	if len(own.Faults) > 0 {
		a.warnOnce("{{.}} has mistakes, so some of it is not used. “minofall translation check” lists them", file)
	}
}

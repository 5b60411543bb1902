package settings

import (
	"minofall/internal/base/i18n"
	"minofall/internal/files/backdrops"
	"minofall/internal/files/config"
	"minofall/internal/files/media"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// mediaItem is a row that chooses among a folder's files. Each press lists them, so a new one needs no restart.
func mediaItem(label, help string, setting *string, folder media.Folder, words map[string]string) ui.Item {
	item := ui.Item{
		Label: label, Value: words[*setting], Help: help,
		Adjust: func(step int) { *setting = ui.Cycle(folder.Choices(), *setting, step) },
	}
	if item.Value == "" {
		item.Value = ui.Printable(*setting)
		item.Help = item.Value // The row has room for only the start of a long name.
	}
	return item
}

func tuneItem(t *i18n.Translator, setting *string, folder media.Folder) ui.Item {
	help := t.Trf("Add your own Ogg, MP3 or FLAC files to {{.}}", ui.Printable(folder.Path))
	return mediaItem(t.Tr("Tune"), help, setting, folder,
		map[string]string{media.GameMusic: t.Tr("The game's own"), media.Shuffle: t.Tr("Shuffle")})
}

func backdropItem(t *i18n.Translator, look *config.Look, loader *backdrops.Loader) ui.Item {
	help := t.Tr("Add your own pictures to the backdrops folder, beside the settings file.")
	item := mediaItem(t.Tr("Backdrop"), help, &look.Backdrop, loader.Folder,
		map[string]string{media.Scenery: t.Tr("Scenery"), media.Shuffle: t.Tr("Shuffled")})
	adjust := item.Adjust
	item.Adjust = func(step int) {
		adjust(step)
		if look.Backdrop != media.Scenery {
			look.Style.PlainBackdrop = false // or the picture could not be seen
		}
	}
	if look.Style.Theme == scene.HighContrast {
		item.Help = t.Tr("High contrast shows no backdrop.")
	}
	if err := loader.Err(look.Backdrop); err != nil {
		item.Help, item.HelpTone, item.Tone = ui.Printable(t.Explain(err)), scene.Danger, scene.Danger
	}
	return item
}

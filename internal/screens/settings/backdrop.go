package settings

import (
	"minofall/internal/base/i18n"
	"minofall/internal/files/backdrops"
	"minofall/internal/files/config"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

func backdropItem(t *i18n.Translator, look *config.Look, loader *backdrops.Loader) ui.Item {
	item := ui.Item{
		Label: t.Tr("Backdrop"), Value: ui.Printable(look.Backdrop),
		Help: t.Tr("Add your own pictures to the backdrops folder, beside the settings file."),
		Adjust: func(step int) {
			look.Backdrop = ui.Cycle(loader.Choices(), look.Backdrop, step)
			if look.Backdrop != config.Scenery {
				look.Style.PlainBackdrop = false // or the picture could not be seen
			}
		},
	}
	switch look.Backdrop {
	case config.Scenery:
		item.Value = t.Tr("Scenery")
	case config.ShuffledBackdrops:
		item.Value = t.Tr("Shuffled")
	}
	if look.Style.Theme == scene.HighContrast {
		item.Help = t.Tr("High contrast shows no backdrop.")
	}
	if err := loader.Err(look.Backdrop); err != nil {
		item.Help, item.HelpTone, item.Tone = ui.Printable(err.Error()), scene.Danger, scene.Danger
	}
	return item
}

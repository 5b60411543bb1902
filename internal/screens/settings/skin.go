package settings

import (
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

func skinItem(t *i18n.Translator, setting *string, folder *config.SkinFolder) ui.Item {
	choice := folder.Named(*setting)
	item := ui.Item{
		Label: t.Tr("Skin"), Value: skinName(t, choice.Name),
		Help:   t.Tr("How pieces are drawn. Add your own as a PNG in the skins folder, beside the settings file."),
		Adjust: func(step int) { *setting = ui.Cycle(folder.Names(), choice.Name, step) },
	}
	if choice.Err != nil {
		item.Help, item.HelpTone, item.Tone = ui.Printable(choice.Err.Error()), scene.Danger, scene.Danger
	}
	return item
}

func skinName(t *i18n.Translator, name string) string {
	switch scene.Skin(name) {
	case scene.JoinedSkin:
		return t.Tr("Joined")
	case scene.TilesSkin:
		return t.Tr("Tiles")
	case scene.FlatSkin:
		return t.Tr("Flat")
	case scene.PixelSkin:
		return t.Tr("Pixel")
	case scene.ArcadeSkin:
		return t.Tr("Arcade")
	default:
		return ui.Printable(name)
	}
}

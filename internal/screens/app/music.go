package app

import (
	"minofall/internal/files/media"
	"minofall/internal/scene/sound"
)

// playlist returns what the player has chosen among their own tunes, if anything.
func (a *App) playlist() sound.Playlist {
	if a.settings.Sound.Tune == media.GameMusic {
		return sound.Playlist{}
	}
	return sound.Playlist{Folder: a.files.tunes.Path, Name: a.settings.Sound.Tune}
}

// reportMusic tells the player about the tunes that were passed over since the last turn.
func (a *App) reportMusic() {
	for err := a.options.MusicFault(); err != nil; err = a.options.MusicFault() {
		a.env.Warn(a.env.Trf("Cannot play your music. {{.}}", a.env.Explain(err)))
	}
}

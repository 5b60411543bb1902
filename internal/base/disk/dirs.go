// Package disk reads and writes the player's files safely: atomic writes, locks
// between running copies of the game, and a queue that keeps writes out of the frame.
package disk

import (
	"path/filepath"

	"github.com/adrg/xdg"
)

// Dirs holds the two top folders. Config has the files that people edit, and Data
// those that only the game writes.
type Dirs struct{ Config, Data string }

// Locate returns the platform's usual folders, or dir for everything if it is not empty.
func Locate(dir string) Dirs {
	if dir != "" {
		return Dirs{dir, dir}
	}
	return Dirs{filepath.Join(xdg.ConfigHome, "minofall"), filepath.Join(xdg.DataHome, "minofall")}
}

// Rules returns the folder of the player's own rule files.
func (d Dirs) Rules() string { return filepath.Join(d.Config, "rules") }

// Skins returns the folder of the player's own skins.
func (d Dirs) Skins() string { return filepath.Join(d.Config, "skins") }

// Music returns the folder of the player's own tunes.
func (d Dirs) Music() string { return filepath.Join(d.Config, "music") }

// Backdrops returns the folder of the player's own pictures.
func (d Dirs) Backdrops() string { return filepath.Join(d.Config, "backdrops") }

// Translations returns the folder of the player's own translations.
func (d Dirs) Translations() string { return filepath.Join(d.Config, "translations") }

// PadMappings returns the file that may hold more mappings for pads.
func (d Dirs) PadMappings() string { return filepath.Join(d.Config, "gamecontrollerdb.txt") }

// Replays returns the folder that finished games go to.
func (d Dirs) Replays() string { return filepath.Join(d.Data, "replays") }

// Screenshots returns the folder that screenshots go to.
func (d Dirs) Screenshots() string { return filepath.Join(d.Data, "screenshots") }

// SettingsFile returns the file that holds the settings.
func (d Dirs) SettingsFile() string { return filepath.Join(d.Config, "settings.toml") }

// RecordsFile returns the file that holds the best games and the totals.
func (d Dirs) RecordsFile() string { return filepath.Join(d.Data, "records.json") }

// CustomRecordsFile returns the file that holds the best custom games.
func (d Dirs) CustomRecordsFile() string { return filepath.Join(d.Data, "custom-records.json") }

// ReplayIndex returns the file that caches a summary of each replay.
func (d Dirs) ReplayIndex() string { return filepath.Join(d.Data, "replay-index.jsonl") }

// DesktopOffered returns the empty file that says that the game has offered to add itself to the desktop.
func (d Dirs) DesktopOffered() string { return filepath.Join(d.Data, "desktop-offered") }

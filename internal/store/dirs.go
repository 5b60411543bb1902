// Package store keeps a player's settings, rule files, replays and records on disk.
package store

import (
	"path/filepath"

	"github.com/adrg/xdg"
)

// Dirs is where the files are: those that people edit, and those that the game writes.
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

// PadMappings returns the file that may hold more mappings for pads.
func (d Dirs) PadMappings() string { return filepath.Join(d.Config, "gamecontrollerdb.txt") }

// Replays returns the folder that finished games go to.
func (d Dirs) Replays() string { return filepath.Join(d.Data, "replays") }

func (d Dirs) settingsFile() string { return filepath.Join(d.Config, "settings.toml") }
func (d Dirs) recordsFile() string  { return filepath.Join(d.Data, "records.json") }
func (d Dirs) indexFile() string    { return filepath.Join(d.Data, "replay-index.jsonl") }
func (d Dirs) screenshots() string  { return filepath.Join(d.Data, "screenshots") }

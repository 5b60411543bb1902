package store

import (
	"context"
	"path/filepath"

	"minofall/internal/base/disk"
	"minofall/internal/game/replay"
)

// ImportedGames returns the path of each import in the library, by its ID. The index saves reading most replays.
func ImportedGames(ctx context.Context, dirs disk.Dirs) map[string]string {
	s, paths := &Store{dirs: dirs}, map[string]string{}
	index, _ := s.readIndex()
	var decoder replay.Decoder
	for _, name := range s.replayNames() {
		path := s.ReplayPath(name)
		if entry, ok := index[name]; ok && entry.fileStamp == s.stampOf(name) {
			if entry.Imported != nil {
				paths[entry.Imported.ID] = path
			}
			continue
		}
		if ctx.Err() != nil {
			break
		}
		journal, tail, err := readReplay(path, &decoder)
		if err == nil && tail == replay.Whole && journal.Header.Import != nil && !journal.Header.TakenOver {
			paths[journal.Header.Import.ID] = path
		}
	}
	return paths
}

// ImportChoices is what the player has chosen about imports. It never changes once handed out.
type ImportChoices struct {
	versioned
	// Name is the player's own in TETR.IO. Asked says that they have chosen one, or none.
	Name  string `json:"name"`
	Asked bool   `json:"asked"`
	// Folder is the one that they last imported from.
	Folder string `json:"folder"`
}

func (*ImportChoices) tidy() {}

const importChoicesFile, maxImportChoices = "import.json", 64 << 10

// OwnName returns the player's name in imported games, or "". It reads the disk, and needs no [Store].
func OwnName(dirs disk.Dirs) string {
	var choices ImportChoices
	data, err := disk.ReadRegular(filepath.Join(dirs.Data, importChoicesFile), maxImportChoices, disk.ErrDamaged)
	if err != nil || decodeVersioned(data, &choices) != nil {
		return ""
	}
	return choices.Name
}

// ImportChoices returns the choices, or nil until they have been read. The first call starts reading them.
func (s *Store) ImportChoices() *ImportChoices { return s.imports.get() }

// ChangeImportChoices saves a change.
func (s *Store) ChangeImportChoices(change func(*ImportChoices)) { s.imports.change(change) }

// Dirs returns the folders that the store is in.
func (s *Store) Dirs() disk.Dirs { return s.dirs }

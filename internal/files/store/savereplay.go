package store

import (
	"path/filepath"

	"minofall/internal/base/disk"
	"minofall/internal/game/replay"
)

// SaveReplay writes a journal to the replays folder, and returns its path. It is for a command that opens
// no [Store], and leaves the records alone. Other processes may be writing to the same folder.
func SaveReplay(dirs disk.Dirs, journal *replay.Journal) (path string, err error) {
	data, err := replay.Encode(journal)
	if err != nil {
		return "", err
	}
	disk.WithLock(dirs.Data, func() {
		var alreadyWritten bool
		path, alreadyWritten = disk.PathFor(filepath.Join(dirs.Replays(), fileName(journal.Header.Started, journal.Header.Mode)), data)
		if !alreadyWritten {
			err = disk.Replace(path, data)
		}
	})
	if err != nil {
		return "", disk.FileError(path, err)
	}
	return path, nil
}

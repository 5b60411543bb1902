// Package imports brings TETR.IO's replays into the library, and lists the folders that they may come from.
package imports

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"minofall/internal/base/disk"
	"minofall/internal/files/store"
	"minofall/internal/game/replay"
	"minofall/internal/game/tetrio"
)

// originalsFolder holds the files that were imported, inside the replays folder.
const originalsFolder = "originals"

// IsImportable reports whether a file is named as TETR.IO's replays are.
func IsImportable(path string) bool { return importExt(path) != "" }

func importExt(path string) string {
	for _, ext := range [...]string{".ttr", ".ttrm", ".ttr.gz", ".ttrm.gz"} {
		if strings.HasSuffix(strings.ToLower(path), ext) {
			return ext
		}
	}
	return ""
}

// Import is how importing one file went.
type Import struct {
	File string
	// Err says why the file was refused, without its name. The rest then means nothing.
	Err error
	*tetrio.Replay
	// Stored is the path of the replay in the library. Known says that it was there already.
	Stored string
	Known  bool
}

// Add adds TETR.IO's replays to the library, and calls done after each file with the share that is finished.
// A folder stands for the replays in it, at any depth. It needs no [store.Store], and leaves the records alone.
func Add(ctx context.Context, dirs disk.Dirs, paths []string, done func(one *Import, share float32)) {
	var files []Import
	for _, path := range paths {
		files = append(files, findImports(ctx, path)...)
	}
	known := store.ImportedGames(ctx, dirs)
	for i, one := range files {
		if one.Err == nil {
			one.Err = one.add(ctx, dirs, known)
		}
		if one.Err != nil && ctx.Err() != nil {
			return
		}
		done(&one, float32(i+1)/float32(len(files)))
	}
}

// findImports returns a file itself, or the replays in a folder and any parts of it that cannot be read.
func findImports(ctx context.Context, path string) (found []Import) {
	if !IsFolder(path) {
		return []Import{{File: path}}
	}
	// The separator makes the walk follow a link to a folder, if that is what it was given.
	_ = filepath.WalkDir(path+string(filepath.Separator), func(file string, entry fs.DirEntry, err error) error {
		if err != nil || (!entry.IsDir() && IsImportable(file)) {
			found = append(found, Import{File: filepath.Clean(file), Err: disk.Cause(err)})
		}
		return ctx.Err()
	})
	if found == nil {
		return []Import{{File: path, Err: errNothingToImport}}
	}
	return found
}

func (one *Import) add(ctx context.Context, dirs disk.Dirs, known map[string]string) error {
	data, err := disk.ReadRegular(one.File, tetrio.MaxBytes, tetrio.ErrTooLarge)
	if err != nil {
		return errors.Unwrap(err) // without the path
	}
	one.Replay, err = readImport(ctx, one.File, data)
	if err != nil {
		return err
	}
	id := one.Journal.Header.Import.ID
	one.Stored, one.Known = known[id]
	if one.Known {
		return nil
	}
	// The original goes first, so that a replay in the library always has one.
	original := filepath.Join(dirs.Replays(), originalsFolder, id+originalExt(one.File))
	disk.WithLock(dirs.Data, func() { _, err = disk.WriteOnce(original, data) })
	if err == nil {
		one.Stored, err = store.SaveReplay(dirs, one.Journal)
	}
	if err != nil {
		return fmt.Errorf("cannot save it in %s: %w", dirs.Replays(), disk.Cause(err))
	}
	known[id] = one.Stored
	return nil
}

var errNothingToImport = errors.New("the folder has no .ttr or .ttrm file")

func originalExt(path string) string { return cmp.Or(importExt(path), ".ttrm") }

// readImport converts a file of TETR.IO's, and dates it by this machine's time zone, as other replays are.
func readImport(ctx context.Context, path string, data []byte) (*tetrio.Replay, error) {
	game, err := tetrio.Read(ctx, data)
	if err != nil {
		return nil, err
	}
	started := &game.Journal.Header.Started
	if info, err := os.Stat(path); err == nil && started.IsZero() {
		*started = info.ModTime()
	}
	*started = started.Local()
	return game, nil
}

// OpenReplay is store.ReadReplay for a file that the player asks for, which may be one of TETR.IO's.
// In an imported game, the seat with the player's name is their own.
func OpenReplay(ctx context.Context, dirs disk.Dirs, path string) (*replay.Journal, replay.Tail, error) {
	journal, tail, err := store.ReadReplay(path)
	if errors.Is(err, replay.ErrNotReplay) {
		journal, err = readForeign(ctx, path)
	}
	if err == nil && journal.Header.Import != nil {
		journal.Header.Claim(store.OwnName(dirs))
	}
	return journal, tail, err
}

func readForeign(ctx context.Context, path string) (*replay.Journal, error) {
	data, err := disk.ReadRegular(path, replay.MaxBytes, replay.ErrTooLarge)
	if err != nil {
		return nil, err
	}
	game, err := readImport(ctx, path, data)
	switch {
	case errors.Is(err, tetrio.ErrNotReplay) && !IsImportable(path):
		return nil, disk.FileError(path, replay.ErrNotReplay)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return game.Journal, nil
}

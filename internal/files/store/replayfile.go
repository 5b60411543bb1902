package store

import (
	"path/filepath"
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

const (
	replayExt      = ".mfr"
	nameTimeLayout = "2006-01-02_15-04-05"
)

// ReadReplay reads a journal from any path, inside the library or not.
func ReadReplay(path string) (*replay.Journal, replay.Tail, error) {
	return readReplay(path, new(replay.Decoder))
}

func readReplay(path string, decoder *replay.Decoder) (*replay.Journal, replay.Tail, error) {
	data, err := disk.ReadRegular(path, replay.MaxBytes, replay.ErrTooLarge)
	if err != nil {
		return nil, replay.Whole, err
	}
	journal, tail, err := decoder.Decode(data)
	if err != nil {
		return nil, tail, disk.FileError(path, err)
	}
	return journal, tail, nil
}

// summariseFile reads and summarises one replay. Pass the same decoder for
// a run of files: it parses their rules again only when they differ.
func summariseFile(path string, decoder *replay.Decoder, summarise Summariser) records.Summary {
	journal, _, err := readReplay(path, decoder)
	var game records.Summary
	if err == nil {
		game, err = summarise(journal)
	}
	if err == nil {
		game.Digest = journal.Digest(game.Seat)
	} else {
		game = records.Summary{Err: err}
	}
	if game.Imported != nil {
		game.Imported.Digests = [...]string{journal.Digest(0), journal.Digest(1)}
	}
	game.File = filepath.Base(path)
	return game
}

// SaveReplay writes a journal to the replays folder, and returns its path. It is for a command that opens
// no [Store], and leaves the records alone. Other processes may be writing to the same folder.
func SaveReplay(dirs disk.Dirs, journal *replay.Journal) (path string, err error) {
	data, err := replay.Encode(journal)
	if err != nil {
		return "", err
	}
	path = filepath.Join(dirs.Replays(), fileName(journal.Header.Started, journal.Header.Mode))
	disk.WithLock(dirs.Data, func() { path, err = disk.WriteOnce(path, data) })
	if err != nil {
		return "", disk.FileError(path, err)
	}
	return path, nil
}

// isFiled reports whether the replays folder already holds this journal.
func (s *Store) isFiled(journal *replay.Journal) bool {
	path := s.ReplayPath(fileName(journal.Header.Started, journal.Header.Mode))
	if !disk.Exists(path) {
		return false
	}
	data, err := replay.Encode(journal)
	_, alreadyWritten := disk.PathFor(path, data)
	return err == nil && alreadyWritten
}

// fileName names a replay. It uses no text from a player, so it is always safe in a path.
func fileName(started time.Time, mode seat.Mode) string {
	return started.Format(nameTimeLayout) + "_" + string(mode) + replayExt
}

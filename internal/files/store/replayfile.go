package store

import (
	"errors"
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

var errNotAFile = errors.New("not an ordinary file")

// ReadReplay reads a journal from any path, inside the library or not.
func ReadReplay(path string) (*replay.Journal, replay.Tail, error) {
	return readReplay(path, new(replay.Decoder))
}

func readReplay(path string, decoder *replay.Decoder) (*replay.Journal, replay.Tail, error) {
	if disk.Exists(path) && !disk.IsRegular(path) {
		return nil, replay.Whole, disk.FileError(path, errNotAFile)
	}
	data, err := disk.ReadAtMost(path, replay.MaxBytes, replay.ErrTooLarge)
	if err != nil {
		return nil, replay.Whole, err
	}
	journal, tail, err := decoder.Decode(data)
	if err != nil {
		return nil, tail, disk.FileError(path, err)
	}
	return journal, tail, nil
}

// summariseFile reads and summarises one replay of the library. Pass the same decoder
// for a run of files: it parses their rules again only when they differ.
func (s *Store) summariseFile(name string, decoder *replay.Decoder) records.Summary {
	journal, _, err := readReplay(s.ReplayPath(name), decoder)
	var game records.Summary
	if err == nil {
		game, err = s.summarise(journal)
	}
	if err != nil {
		return records.Summary{File: name, Err: err}
	}
	game.File = name
	return game
}

// fileName names a replay. It uses no text from a player, so it is always safe in a path.
func fileName(started time.Time, mode seat.Mode) string {
	return started.Format(nameTimeLayout) + "_" + string(mode) + replayExt
}

package store

import (
	"errors"

	"minofall/core"
	"minofall/internal/play"
	"minofall/internal/replay"
)

var errNotAFile = errors.New("not an ordinary file")

// ReadReplay reads a journal from anywhere.
func ReadReplay(path string) (*replay.Journal, replay.Tail, error) {
	return readReplay(path, new(replay.Decoder))
}

func readReplay(path string, decoder *replay.Decoder) (*replay.Journal, replay.Tail, error) {
	if exists(path) && !isRegular(path) {
		return nil, replay.Whole, fileError(path, errNotAFile)
	}
	data, err := readAtMost(path, replay.MaxBytes, replay.ErrTooLarge)
	if err != nil {
		return nil, replay.Whole, err
	}
	journal, tail, err := decoder.Decode(data)
	if err != nil {
		return nil, tail, fileError(path, err)
	}
	return journal, tail, nil
}

// surveyor sums up one replay after another, without doing the work on their rules again for each.
type surveyor struct {
	dirs    Dirs
	decoder replay.Decoder

	rules       *core.Rules // of the latest
	fingerprint string
}

func (s *surveyor) summarise(name string) Summary {
	journal, _, err := readReplay(s.dirs.ReplayPath(name), &s.decoder)
	var result play.Result
	if err == nil {
		result, err = play.Finish(journal)
	}
	if err != nil {
		return Summary{File: name, Err: err}
	}
	if rules := journal.Header.Rules; rules != s.rules {
		s.rules, s.fingerprint = rules, Fingerprint(rules)
	}
	game := summarise(result, s.fingerprint)
	game.File = name
	return game
}

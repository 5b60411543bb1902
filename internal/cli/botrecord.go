package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// record plays the game and writes its replay. It checks what it can first, so that no long game is wasted.
func (cmd *botPlayCmd) record(
	setup seat.Setup, rulesID string, engine bot.Engine, enough func(*seat.Seat) bool,
) (*seat.Seat, error) {
	path, pace := *cmd.Record, botplay.PaceOf(cmd.Strength)
	if path == "" {
		return nil, usageError{errors.New("--record needs a file's name")}
	}
	if most := int(pace.PiecesPerSecond * replay.MaxMillis / 1000); setup.Goal == 0 && cmd.Pieces > most {
		return nil, usageError{fmt.Errorf("a replay holds 24 hours of play, "+
			"so with --record at strength %d --pieces must be at most %d, not %d", cmd.Strength, most, cmd.Pieces)}
	}
	if err := checkWritable(path); err != nil {
		return nil, disk.FileError(path, err)
	}
	// The start is a fixed moment, so that one call always gives the same bytes.
	header := replay.Header{Setup: setup, RulesID: rulesID, Started: time.Unix(0, 0).UTC(), Seeded: true}
	played, journal, err := botplay.RunRecorded(header, engine, pace, enough)
	if err != nil {
		return nil, fmt.Errorf("%s was not written: %w", path, err)
	}
	file, err := replay.Encode(journal)
	if err == nil {
		err = disk.Replace(path, file)
	}
	if err != nil {
		return nil, disk.FileError(path, err)
	}
	return played, nil
}

// checkWritable finds out whether disk.Replace could write a file, and changes nothing.
func checkWritable(path string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	switch _, err := os.Stat(path); {
	case err == nil && !disk.IsRegular(path), os.IsPathSeparator(path[len(path)-1]):
		return disk.ErrNotAFile
	case err == nil:
		old, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		_ = old.Close() // nothing was written
	case !errors.Is(err, os.ErrNotExist):
		return err
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".minofall")
	if err != nil {
		return err
	}
	return cmp.Or(probe.Close(), os.Remove(probe.Name()))
}

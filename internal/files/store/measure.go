package store

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"minofall/internal/base/disk"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/teach/progress"
)

// This file reads replays for the coach. Its functions need no [Store], and may be called from any goroutine.

// Unseen returns the names of each mode's latest replays that a profile has not seen, oldest first. It opens none.
func Unseen(dirs disk.Dirs, profile *progress.Profile) (names []string) {
	taken := map[seat.Mode]int{}
	for _, name := range slices.Backward((&Store{dirs: dirs}).replayNames()) {
		mode := modeInName(name)
		taken[mode]++
		if taken[mode] <= progress.ReplaysOfMode && !profile.HasSeen(mode, nameToJSON(name)) {
			names = append(names, name)
		}
	}
	slices.Reverse(names)
	return names
}

// modeInName returns "" for a replay that has been given another name.
func modeInName(name string) seat.Mode {
	_, rest, _ := strings.Cut(name[min(len(nameTimeLayout), len(name)):], "_")
	for _, mode := range seat.Modes() {
		if strings.HasPrefix(rest, string(mode)) {
			return mode
		}
	}
	return ""
}

// Measured is a replay that has been looked at, and what it shows if it is the player's own game.
type Measured struct {
	progress.Game
	file progress.Replay
}

// AddTo counts the replay in a profile, and reports whether that gave it a new game.
func (m *Measured) AddTo(p *progress.Profile) bool {
	return p.Add(modeInName(m.file.File), m.file, &m.Game)
}

// Measure looks at a replay in the library. name is the player's in imported games. A file that cannot
// be played shows nothing, and is no error: the replay browser reports it.
func Measure(ctx context.Context, dirs disk.Dirs, file, name string) Measured {
	m := Measured{file: progress.Replay{File: nameToJSON(file)}}
	journal, err := readClaimed(dirs, file, name)
	if err != nil {
		return m
	}
	m.file.Imported = journal.Header.Import != nil
	viewer, err := watchOwn(ctx, journal)
	if err != nil {
		return m
	}
	own := journal.Header.OwnSeat()
	if game, err := progress.Measure(ctx, viewer, own); err == nil && game.Pieces > 0 {
		m.Game, m.file.Digest = game, journal.Digest(own)
	}
	return m
}

// OpenUnreviewed opens one of a profile's Unreviewed.
func OpenUnreviewed(ctx context.Context, dirs disk.Dirs, file, name string) (*play.Viewer, error) {
	journal, err := readClaimed(dirs, nameFromJSON(file), name)
	if err != nil {
		return nil, err
	}
	return watchOwn(ctx, journal)
}

func readClaimed(dirs disk.Dirs, file, name string) (*replay.Journal, error) {
	journal, _, err := ReadReplay((&Store{dirs: dirs}).ReplayPath(file))
	if err == nil {
		journal.Header.Claim(name)
	}
	return journal, err
}

var errNotOwn = errors.New("the game is not the player's own")

func watchOwn(ctx context.Context, journal *replay.Journal) (*play.Viewer, error) {
	if h := &journal.Header; !h.PlayedHere(h.OwnSeat()) || h.TakenOver {
		return nil, errNotOwn
	}
	return play.WatchContext(ctx, journal)
}

// Snapshot is the player's progress as it is on disk.
type Snapshot struct {
	Profile  *progress.Profile
	Learning Numbers
	// Games is how many the records count.
	Games int
}

// ReadSnapshot reads the player's progress, and changes no file. One that is absent counts as empty.
func ReadSnapshot(dirs disk.Dirs) (Snapshot, error) {
	skills, errSkills := peek(filepath.Join(dirs.Data, skillsName), skillsFormat())
	learning, errLearning := peek(filepath.Join(dirs.Data, learningName), learningFormat())
	records, errRecords := peek(dirs.RecordsFile(), recordsFormat())
	skills.tidy()
	snapshot := Snapshot{&skills.Profile, learning.Progress, records.Totals.Games}
	return snapshot, errors.Join(errSkills, errLearning, errRecords)
}

func peek[T any](path string, f format[T]) (*T, error) {
	contents := new(T)
	data, err := disk.ReadRegular(path, f.maxBytes, disk.ErrDamaged)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return contents, nil
	case err != nil:
		return contents, err
	}
	if err := f.decode(data, contents); err != nil {
		return contents, disk.FileError(path, err)
	}
	return contents, nil
}

// AwaitWrites waits until what has been handed to the store so far is on disk. Any goroutine may call it.
func (s *Store) AwaitWrites() { s.writer.Do(func() {}) }

package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	textunicode "golang.org/x/text/encoding/unicode"

	"minofall/internal/base/disk"
	"minofall/internal/base/job"
	"minofall/internal/game/fumen"
)

// MaxPositionName is the length of the longest name, in characters.
const MaxPositionName = 60

const positionVersion, maxPositionBytes = 1, 16 << 20

// ErrNameTaken says that a saved position already has that name.
var ErrNameTaken = errors.New("a position has that name")

var (
	errPositionTooLarge = errors.New("the file is over the limit of 16 MB")
	errPositionName     = errors.New("a name is one line of 1 to 60 characters")
)

// SavedPosition is what the editor saves: one page or several, under a name.
type SavedPosition struct {
	Version int       `toml:"version"`
	Name    string    `toml:"name"`
	Saved   time.Time `toml:"saved"`
	// Rules names a built-in rule set, or labels the one that RuleFile holds whole.
	Rules    string             `toml:"rules"`
	RuleFile string             `toml:"rule_file,multiline,omitempty"`
	Pages    []fumen.QueuedPage `toml:"page"`

	path string
}

// Positions is the folder of saved positions, a file to each.
type Positions struct {
	dir    string
	writer *disk.Writer
}

// Positions returns the saved positions. Nothing is read until they are listed.
func (s *Store) Positions() Positions {
	return Positions{s.dataPath("positions"), s.writer}
}

// List starts a job that reads the positions, the newest first. It never fails:
// a file that cannot be read is reported as a fault, and left as it is.
func (ps Positions) List() *job.Job[[]SavedPosition] {
	return disk.StartJob(ps.writer, func(context.Context) ([]SavedPosition, error) { return ps.readAll(), nil })
}

func (ps Positions) readAll() (all []SavedPosition) {
	entries, err := os.ReadDir(ps.dir)
	if err != nil && !disk.IsMissing(ps.dir, err) {
		ps.writer.ReportUnreadable(ps.dir, err)
	}
	for _, entry := range entries {
		path := filepath.Join(ps.dir, entry.Name())
		if filepath.Ext(path) != ".toml" || !disk.IsRegular(path) {
			continue
		}
		if p, err := readPosition(path); err != nil {
			ps.writer.ReportUnreadable(path, err)
		} else {
			all = append(all, p)
		}
	}
	slices.SortFunc(all, func(a, b SavedPosition) int {
		return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.Name, b.Name))
	})
	return all
}

func readPosition(path string) (SavedPosition, error) {
	p := SavedPosition{path: path}
	data, err := disk.ReadAtMost(path, maxPositionBytes, errPositionTooLarge)
	if err != nil {
		return p, err
	}
	data, _ = textunicode.UTF8BOM.NewDecoder().Bytes(data) // it replaces what it cannot read
	err = toml.Unmarshal(data, &p)
	switch {
	case p.Version > positionVersion:
		return p, disk.ErrNewer
	case err != nil:
		return p, fmt.Errorf("%w: %w", disk.ErrDamaged, err)
	case len(p.Pages) == 0 || len(p.Pages) > fumen.MaxPages:
		return p, fmt.Errorf("it has %d pages, and must have from 1 to %d", len(p.Pages), fumen.MaxPages)
	}
	return p, checkPositionName(p.Name)
}

func checkPositionName(name string) error {
	isOneLine := utf8.ValidString(name) && !strings.ContainsFunc(name, unicode.IsControl)
	if name == "" || utf8.RuneCountInString(name) > MaxPositionName || !isOneLine {
		return errPositionName
	}
	return nil
}

// Save queues a write of a position, and returns a job that ends with the write's error. That is ErrNameTaken
// if a position has the same name and replace is false. The pages must not change meanwhile.
func (ps Positions) Save(p SavedPosition, replace bool) *job.Job[struct{}] {
	var err error
	ps.writer.Enqueue(func() { err = ps.write(p, replace) })
	return disk.StartJob(ps.writer, func(context.Context) (struct{}, error) { return struct{}{}, err })
}

func (ps Positions) write(p SavedPosition, replace bool) error {
	p.Version = positionVersion
	data, err := toml.Marshal(p)
	if len(data) > maxPositionBytes {
		err = errPositionTooLarge
	}
	if err := cmp.Or(checkPositionName(p.Name), err); err != nil {
		return err
	}
	disk.WithLock(ps.dir, func() {
		path, taken := ps.pathFor(p.Name)
		if taken && !replace {
			err = ErrNameTaken
		} else {
			err = disk.Cause(disk.Replace(path, data))
		}
	})
	return err
}

// pathFor returns the file that holds the position of a name, or else a free one. It is named by a
// hash, so that any name is safe on any system, and it is numbered to step around a damaged file.
func (ps Positions) pathFor(name string) (path string, taken bool) {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	first := filepath.Join(ps.dir, fmt.Sprintf("%016x.toml", hash.Sum64()))
	numbered := strings.TrimSuffix(filepath.Base(first), ".toml")
	entries, _ := os.ReadDir(ps.dir) // the write will report a folder that is at fault
	for _, entry := range entries {
		path = filepath.Join(ps.dir, entry.Name())
		if !strings.HasPrefix(entry.Name(), numbered) || !disk.IsRegular(path) {
			continue
		}
		if p, err := readPosition(path); err == nil && p.Name == name {
			return path, true
		}
	}
	return disk.FreePath(first), false
}

// Delete removes a position that List returned.
func (ps Positions) Delete(p *SavedPosition) {
	path := p.path
	ps.writer.Enqueue(func() { ps.writer.Remove(path) })
}

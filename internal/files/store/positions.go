package store

import (
	"bytes"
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
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
)

// MaxPositionName is the length of the longest name, in characters.
const MaxPositionName = 60

const maxPositionBytes = 16 << 20

// The formats of a position. A file takes the lowest that holds it, so that older releases still open it.
const plainPositionVersion, positionVersion = 1, 2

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

// List starts a job that reads the positions, the newest first. It never fails: a file
// that is damaged, newer or unreadable is treated as any stored file is, and reported as a fault.
func (ps Positions) List() *job.Job[[]SavedPosition] {
	return disk.StartJob(ps.writer, func(context.Context) ([]SavedPosition, error) { return ps.readAll(), nil })
}

func (ps Positions) readAll() (all []SavedPosition) {
	entries, err := os.ReadDir(ps.dir)
	if err != nil && !disk.IsMissing(ps.dir, err) {
		ps.writer.ReportUnreadable(ps.dir, err)
	}
	for _, entry := range entries {
		p := SavedPosition{path: filepath.Join(ps.dir, entry.Name())}
		isPosition := strings.EqualFold(filepath.Ext(p.path), ".toml")
		if isPosition && ps.writer.Load(p.path, maxPositionBytes, p.decode) == disk.Loaded {
			all = append(all, p)
		}
	}
	numberNamesakes(all)
	slices.SortFunc(all, func(a, b SavedPosition) int {
		return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.Name, b.Name))
	})
	return all
}

func (p *SavedPosition) decode(data []byte) error {
	data, _ = textunicode.UTF8BOM.NewDecoder().Bytes(data) // it replaces what it cannot read
	// An unknown key is refused, or the next save would drop whatever is under a misspelt one.
	err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(p)
	switch {
	case p.Version > positionVersion:
		return disk.ErrNewer
	case err != nil || len(p.Pages) == 0 || len(p.Pages) > fumen.MaxPages:
		return disk.ErrDamaged
	}
	return checkPositionName(p.Name)
}

// numberNamesakes gives "Quad (2)" to the second file that holds a "Quad", as a copy
// does. So each name leads to one file, and saving one position never replaces another.
func numberNamesakes(all []SavedPosition) {
	first := map[string]int{}
	for i, p := range slices.Backward(all) {
		first[p.Name] = i
	}
	for i := range all {
		name := []rune(all[i].Name)
		for n := 2; first[all[i].Name] != i; n++ {
			number := fmt.Sprintf(" (%d)", n)
			all[i].Name = string(name[:min(len(name), MaxPositionName-len(number))]) + number
			if _, taken := first[all[i].Name]; !taken {
				first[all[i].Name] = i
			}
		}
	}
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
	p.Version = plainPositionVersion
	if slices.ContainsFunc(p.Pages, func(page fumen.QueuedPage) bool {
		return page.Pattern != "" || page.Goal.Kind != diagram.NoGoal
	}) {
		p.Version = positionVersion
	}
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

// pathFor returns the file that holds the position of a name, whatever the file is called, or else a free one. That
// is named by a hash, so that any name is safe on any system, and is numbered to step around a newer version's file.
func (ps Positions) pathFor(name string) (path string, taken bool) {
	for _, p := range ps.readAll() {
		if p.Name == name {
			return p.path, true
		}
	}
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return disk.FreePath(filepath.Join(ps.dir, fmt.Sprintf("%016x.toml", hash.Sum64()))), false
}

// Delete removes a position that List returned.
func (ps Positions) Delete(p *SavedPosition) {
	path := p.path
	ps.writer.Enqueue(func() { ps.writer.Remove(path) })
}

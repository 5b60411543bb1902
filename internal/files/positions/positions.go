// Package positions keeps the positions that the player saves in the editor, a file to each.
package positions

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

// MaxName is the length of the longest name, in characters.
const MaxName = 60

const maxBytes = 16 << 20

// The formats of a position. A file takes the lowest that holds it, so that older releases still open it.
const plainVersion, latestVersion = 1, 2

// ErrNameTaken says that a saved position already has that name.
var ErrNameTaken = errors.New("a position has that name")

var (
	errTooLarge = errors.New("the file is over the limit of 16 MB")
	errName     = errors.New("a name is one line of 1 to 60 characters")
)

// Position is what the editor saves: one page or several, under a name.
type Position struct {
	Version int       `toml:"version"`
	Name    string    `toml:"name"`
	Saved   time.Time `toml:"saved"`
	// Rules names a built-in rule set, or labels the one that RuleFile holds whole.
	Rules    string             `toml:"rules"`
	RuleFile string             `toml:"rule_file,multiline,omitempty"`
	Pages    []fumen.QueuedPage `toml:"page"`

	path string
}

// Folder is where the positions are saved.
type Folder struct {
	dir    string
	writer *disk.Writer
}

// Open returns the player's folder. Nothing is read until it is listed.
func Open(dirs disk.Dirs, writer *disk.Writer) Folder {
	return Folder{filepath.Join(dirs.Data, "positions"), writer}
}

// List starts a job that reads the positions, the newest first. It never fails: a file
// that is damaged, newer or unreadable is treated as any stored file is, and reported as a fault.
func (f Folder) List() *job.Job[[]Position] {
	return disk.StartJob(f.writer, func(context.Context) ([]Position, error) { return f.readAll(), nil })
}

func (f Folder) readAll() (all []Position) {
	entries, err := os.ReadDir(f.dir)
	if err != nil && !disk.IsMissing(f.dir, err) {
		f.writer.ReportUnreadable(f.dir, err)
	}
	for _, entry := range entries {
		p := Position{path: filepath.Join(f.dir, entry.Name())}
		isPosition := strings.EqualFold(filepath.Ext(p.path), ".toml")
		if isPosition && f.writer.Load(p.path, maxBytes, p.decode) == disk.Loaded {
			all = append(all, p)
		}
	}
	numberNamesakes(all)
	slices.SortFunc(all, func(a, b Position) int {
		return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.Name, b.Name))
	})
	return all
}

func (p *Position) decode(data []byte) error {
	data, _ = textunicode.UTF8BOM.NewDecoder().Bytes(data) // it replaces what it cannot read
	// An unknown key is refused, or the next save would drop whatever is under a misspelt one.
	err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(p)
	switch {
	case p.Version > latestVersion:
		return disk.ErrNewer
	case err != nil || len(p.Pages) == 0 || len(p.Pages) > fumen.MaxPages:
		return disk.ErrDamaged
	}
	return checkName(p.Name)
}

// numberNamesakes gives "Quad (2)" to the second file that holds a "Quad", as a copy
// does. So each name leads to one file, and saving one position never replaces another.
func numberNamesakes(all []Position) {
	first := map[string]int{}
	for i, p := range slices.Backward(all) {
		first[p.Name] = i
	}
	for i := range all {
		name := []rune(all[i].Name)
		for n := 2; first[all[i].Name] != i; n++ {
			number := fmt.Sprintf(" (%d)", n)
			all[i].Name = string(name[:min(len(name), MaxName-len(number))]) + number
			if _, taken := first[all[i].Name]; !taken {
				first[all[i].Name] = i
			}
		}
	}
}

func checkName(name string) error {
	isOneLine := utf8.ValidString(name) && !strings.ContainsFunc(name, unicode.IsControl)
	if name == "" || utf8.RuneCountInString(name) > MaxName || !isOneLine {
		return errName
	}
	return nil
}

// Save queues a write of a position, and returns a job that ends with the write's error. That is ErrNameTaken
// if a position has the same name and replace is false. The pages must not change meanwhile.
func (f Folder) Save(p Position, replace bool) *job.Job[struct{}] {
	var err error
	f.writer.Enqueue(func() { err = f.write(p, replace) })
	return disk.StartJob(f.writer, func(context.Context) (struct{}, error) { return struct{}{}, err })
}

func (f Folder) write(p Position, replace bool) error {
	p.Version = plainVersion
	if slices.ContainsFunc(p.Pages, func(page fumen.QueuedPage) bool {
		return page.Pattern != "" || page.Goal.Kind != diagram.NoGoal
	}) {
		p.Version = latestVersion
	}
	data, err := toml.Marshal(p)
	if len(data) > maxBytes {
		err = errTooLarge
	}
	if err := cmp.Or(checkName(p.Name), err); err != nil {
		return err
	}
	disk.WithLock(f.dir, func() {
		path, taken := f.pathFor(p.Name)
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
func (f Folder) pathFor(name string) (path string, taken bool) {
	for _, p := range f.readAll() {
		if p.Name == name {
			return p.path, true
		}
	}
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return disk.FreePath(filepath.Join(f.dir, fmt.Sprintf("%016x.toml", hash.Sum64()))), false
}

// Delete removes a position that List returned.
func (f Folder) Delete(p *Position) {
	path := p.path
	f.writer.Enqueue(func() { f.writer.Remove(path) })
}

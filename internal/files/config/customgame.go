package config

import (
	"errors"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"minofall/core"
	"minofall/internal/base/disk"
)

// ChangedMark follows a rule set's ID to make that of a custom game which started from it, and is not saved.
const ChangedMark = "*"

// IsUnsaved reports whether a rule set's ID is that of such a game. All those from one base share it.
func IsUnsaved(id string) bool { return strings.HasSuffix(id, ChangedMark) }

// MaxRuleName is the most characters in the name of a rule file that the game saves.
const MaxRuleName = 24

// The reasons why a rule file cannot have a name.
var (
	ErrNotAName    = errors.New("a file cannot have that name")
	ErrBuiltinName = errors.New("built-in rules have that name")
)

// PathFor returns where a rule file of some name is saved: over the one that has the name already, or else in a new
// file. The name is a player's text, so any that a system could take for a path or a device is refused.
func (f RuleFolder) PathFor(name string) (path string, exists bool, err error) {
	name = strings.TrimSuffix(name, ruleExt)
	switch {
	case isBuiltin(name):
		return "", false, ErrBuiltinName
	case !filepath.IsLocal(name), name[0] == '.', utf8.RuneCountInString(name) > MaxRuleName,
		strings.ContainsAny(name, `/\:*?"<>|`), strings.ContainsFunc(name, unicode.IsControl):
		return "", false, ErrNotAName
	}
	if path, ok := (ruleFinder{}).find(name, f.path); ok {
		return path, true, nil
	}
	path = filepath.Join(f.path, name+ruleExt)
	return path, disk.Exists(path), nil
}

// Try reads a text as if it were the file at a path.
func (f RuleFolder) Try(path, text string) (*core.Rules, error) {
	return f.parse(core.RuleFile{Name: path, Text: []byte(text)}, ruleFinder{})
}

// CustomFiles writes what the Custom game screen keeps.
type CustomFiles struct {
	last   string
	writer *disk.Writer
}

// OpenCustomFiles reads nothing yet.
func OpenCustomFiles(dirs disk.Dirs, writer *disk.Writer) CustomFiles {
	return CustomFiles{last: filepath.Join(dirs.Data, "custom-game.toml"), writer: writer}
}

// Last returns the text of the last custom game, or "". It waits for the disk.
// A file that check refuses is set aside as damaged.
func (c CustomFiles) Last(check func(text string) error) (text string) {
	const limit = 1 << 20
	c.writer.Do(func() {
		c.writer.Load(c.last, limit, func(data []byte) error {
			err := check(string(data))
			if err == nil {
				text = string(data)
			}
			return err
		})
	})
	return text
}

// Remember replaces the last custom game.
func (c CustomFiles) Remember(text string) {
	c.writer.Enqueue(func() { c.writer.CheckWrite(c.last, replaceLocked(c.last, text)) })
}

// Save writes a rule file, and waits for the disk.
func (c CustomFiles) Save(path, text string) (err error) {
	c.writer.Do(func() { err = replaceLocked(path, text) })
	return err
}

func replaceLocked(path, text string) (err error) {
	disk.WithLock(filepath.Dir(path), func() { err = disk.WriteText(path, []byte(text)) })
	return err
}

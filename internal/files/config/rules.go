package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minofall/core"
	"minofall/internal/base/disk"
)

const ruleExt = ".toml"

// RuleSet is a rule set under the name that the player knows it by.
type RuleSet struct {
	// ID is a built-in name, or a file's name without its folder and extension. It is always UTF-8.
	ID string
	// Rules is nil if the file is broken, and Err then says how.
	Rules *core.Rules
	Err   error
}

// RuleFolder finds rule sets: the built-in ones, and the player's own files.
type RuleFolder struct {
	path string
	// NotUTF8, if set, is given the path of each file that is read as Windows-1252.
	NotUTF8 func(path string)
}

// Rules returns the player's rules folder.
func Rules(dirs disk.Dirs) RuleFolder { return RuleFolder{path: dirs.Rules()} }

// Path returns where the folder is. It may not exist.
func (f RuleFolder) Path() string { return f.path }

// All returns the built-in rule sets and then those in the rules folder, broken ones included.
func (f RuleFolder) All() []RuleSet {
	var sets []RuleSet
	for _, name := range core.BuiltinNames() {
		sets = append(sets, f.Named(name))
	}
	finder := ruleFinder{}
	for _, path := range ruleFilesIn(f.path) {
		sets = append(sets, f.fromFile(path, finder))
	}
	return sets
}

// Named returns the rule set that is built in or in the rules folder, in any
// letter case. The name is only compared with those, never opened as a path.
func (f RuleFolder) Named(name string) RuleSet {
	if rules, err := core.Builtin(name); err == nil {
		return RuleSet{ID: strings.ToLower(strings.TrimSpace(name)), Rules: rules}
	}
	finder := ruleFinder{}
	if path, ok := finder.find(name, f.path); ok {
		return f.fromFile(path, finder)
	}
	return RuleSet{ID: name, Err: fmt.Errorf("there are no rules named %.60q; the built-in ones are %s",
		name, strings.Join(core.BuiltinNames(), ", "))}
}

// Find returns the rule set for a command-line argument, which may be a name or a path.
func (f RuleFolder) Find(nameOrPath string) RuleSet {
	info, err := os.Stat(nameOrPath)
	isFile := err == nil && !info.IsDir()
	named := f.Named(nameOrPath)
	switch {
	case isBuiltin(nameOrPath), !isFile && named.Err == nil:
		return named
	case isFile, filepath.Base(nameOrPath) != nameOrPath:
		return f.FromFile(nameOrPath)
	}
	return named
}

// FromFile reads a rule file. The file that it names as its base may be in the same folder or in the rules folder.
func (f RuleFolder) FromFile(path string) RuleSet { return f.fromFile(path, ruleFinder{}) }

func (f RuleFolder) fromFile(path string, finder ruleFinder) RuleSet {
	set := RuleSet{ID: disk.ValidUTF8(ruleName(path))}
	if isBuiltin(set.ID) {
		set.ID += ruleExt // so that it is not mistaken for the built-in rule set
	}
	file, err := f.read(filepath.Clean(path))
	if err != nil {
		set.Err = err
		return set
	}
	set.Rules, set.Err = f.parse(file, finder)
	return set
}

// parse reads a file whose name is its path.
func (f RuleFolder) parse(file core.RuleFile, finder ruleFinder) (*core.Rules, error) {
	return core.ParseRules(file, func(name string) (core.RuleFile, error) {
		base, ok := finder.find(name, filepath.Dir(file.Name), f.path)
		if !ok {
			return core.RuleFile{}, errors.New("no such file is beside this one or in the rules folder")
		}
		return f.read(base)
	})
}

func (f RuleFolder) read(path string) (core.RuleFile, error) {
	text, err := disk.ReadText(path)
	if text.Windows1252 && f.NotUTF8 != nil {
		f.NotUTF8(path)
	}
	return core.RuleFile{Name: path, Text: text.UTF8}, err
}

func isBuiltin(name string) bool {
	return slices.ContainsFunc(core.BuiltinNames(), func(b string) bool { return strings.EqualFold(b, name) })
}

// ruleName returns a rule file's name without its folder and extension. That includes
// the ".txt" which Notepad often adds.
func ruleName(path string) string {
	name := filepath.Base(path)
	for _, ext := range []string{".txt", ruleExt} {
		if strings.EqualFold(filepath.Ext(name), ext) {
			name = name[:len(name)-len(ext)]
		}
	}
	return name
}

func ruleFilesIn(dir string) []string {
	entries, _ := os.ReadDir(dir) // no folder means no files
	var paths []string
	for _, entry := range entries {
		name := strings.TrimSuffix(strings.ToLower(entry.Name()), ".txt")
		path := filepath.Join(dir, entry.Name())
		if filepath.Ext(name) == ruleExt && name[0] != '.' && disk.IsRegular(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// ruleFinder finds rule files by name. It lists each folder once, and keeps its paths by folded name.
type ruleFinder map[string]map[string]string

func (finder ruleFinder) find(name string, dirs ...string) (path string, ok bool) {
	for _, dir := range dirs {
		if finder[dir] == nil {
			finder[dir] = pathsByName(dir)
		}
		if path, ok := finder[dir][fold(disk.ValidUTF8(name))]; ok {
			return path, true
		}
	}
	return "", false
}

func pathsByName(dir string) map[string]string {
	paths := map[string]string{}
	// Going backwards lets the first of two files with one name win.
	for _, path := range slices.Backward(ruleFilesIn(dir)) {
		// Folding alone turns a byte that is not UTF-8 into U+FFFD, which is how the first release saved such a name.
		for _, name := range []string{fold(ruleName(path)), fold(disk.ValidUTF8(ruleName(path)))} {
			paths[name], paths[name+ruleExt] = path, path
		}
	}
	return paths
}

// fold returns the same text for names that differ only in letter case.
func fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }

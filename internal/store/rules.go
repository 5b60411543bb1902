package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minofall/core"
)

const ruleExt = ".toml"

// RuleSet is a rule set under the name that the player knows it by.
type RuleSet struct {
	// ID is a built-in name, or a file's name without its folder and extension.
	ID string
	// Rules is nil if the file is broken, and Err then says how.
	Rules *core.Rules
	Err   error
}

// RuleSets returns the built-in rule sets and then those in the rules folder, broken ones included.
func (d Dirs) RuleSets() []RuleSet {
	var sets []RuleSet
	for _, name := range core.BuiltinNames() {
		sets = append(sets, d.NamedRules(name))
	}
	for _, path := range ruleFilesIn(d.Rules()) {
		sets = append(sets, d.RulesFromFile(path))
	}
	return sets
}

// NamedRules returns the rule set that is built in or in the rules folder, in any
// letter case. The name is only compared with those, never opened as a path.
func (d Dirs) NamedRules(name string) RuleSet {
	if rules, err := core.Builtin(name); err == nil {
		return RuleSet{ID: strings.ToLower(strings.TrimSpace(name)), Rules: rules}
	}
	if path, ok := findRuleFile(name, d.Rules()); ok {
		return d.RulesFromFile(path)
	}
	return RuleSet{ID: name, Err: fmt.Errorf("there are no rules named %.60q; the built-in ones are %s",
		name, strings.Join(core.BuiltinNames(), ", "))}
}

// FindRules returns the rule set for a command line's NAME|FILE.
func (d Dirs) FindRules(nameOrPath string) RuleSet {
	info, err := os.Stat(nameOrPath)
	exists := err == nil && !info.IsDir()
	named := d.NamedRules(nameOrPath)
	switch {
	case isBuiltin(nameOrPath), !exists && named.Err == nil:
		return named
	case exists, filepath.Base(nameOrPath) != nameOrPath:
		return d.RulesFromFile(nameOrPath)
	}
	return named
}

// RulesFromFile reads a rule file. Its base may lie beside it or in the rules folder.
func (d Dirs) RulesFromFile(path string) RuleSet {
	set := RuleSet{ID: stem(path)}
	if isBuiltin(set.ID) {
		set.ID += ruleExt // it must not pass for the built-in
	}
	file, err := readRuleFile(filepath.Clean(path))
	if err != nil {
		set.Err = err
		return set
	}
	set.Rules, set.Err = core.ParseRules(file, func(name string) (core.RuleFile, error) {
		base, ok := findRuleFile(name, filepath.Dir(path), d.Rules())
		if !ok {
			return core.RuleFile{}, errors.New("no such file is beside this one or in the rules folder")
		}
		return readRuleFile(base)
	})
	return set
}

func readRuleFile(path string) (core.RuleFile, error) {
	text, err := readText(path)
	return core.RuleFile{Name: path, Text: text}, err
}

func isBuiltin(name string) bool {
	return slices.ContainsFunc(core.BuiltinNames(), func(b string) bool { return strings.EqualFold(b, name) })
}

// stem returns a rule file's bare name. Notepad likes to add ".txt" unasked.
func stem(path string) string {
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
		if path := filepath.Join(dir, entry.Name()); filepath.Ext(name) == ruleExt && name[0] != '.' && isRegular(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// isRegular is false for a pipe, say, which could block the game for good.
func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode()&fs.ModeType == 0
}

func findRuleFile(name string, dirs ...string) (string, bool) {
	for _, dir := range dirs {
		for _, path := range ruleFilesIn(dir) {
			if strings.EqualFold(stem(path), name) || strings.EqualFold(stem(path)+ruleExt, name) {
				return path, true
			}
		}
	}
	return "", false
}

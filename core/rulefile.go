package core

import (
	"embed"
	"fmt"
	"slices"
	"strings"
)

//go:embed rules/*.toml
var ruleFiles embed.FS

//go:embed baseline.toml
var baselineText []byte

const (
	defaultBase = "modern"
	maxBases    = 16
)

// BuiltinNames returns the names of the rule sets that come with the package.
func BuiltinNames() []string {
	return []string{"modern", "wide", "compact", "ladder", "plain", "paper", "retro", "arcade", "league"}
}

// Builtin returns one of the rule sets in [BuiltinNames], named in any letter case.
func Builtin(name string) (*Rules, error) {
	file, ok := builtinFile(name)
	if !ok {
		return nil, fmt.Errorf("there are no rules named %q; the built-in ones are %s",
			shorten(name), strings.Join(BuiltinNames(), ", "))
	}
	return ParseRules(file, nil)
}

func builtinFile(name string) (RuleFile, bool) {
	text, err := ruleFiles.ReadFile("rules/" + normalise(name) + ".toml")
	return RuleFile{Name: normalise(name), Text: text, Baseline: true}, err == nil
}

// RuleFile is a rule set as TOML, in UTF-8.
type RuleFile struct {
	// Name is used in messages, and to notice a chain of bases that loops.
	Name string
	Text []byte
	// Baseline makes a file that names no base start from the modern rules of the first
	// release, which never change. Text that was stored to be played again needs that.
	Baseline bool
}

// ParseRules reads a rule file. Its errors name the file, the line and what would be right.
// Keys that contradict each other give a [ContradictionError].
//
// A file may name a base to take its missing keys from; without one that is
// modern. A complete file, as any version of [Rules.String] wrote it, takes nothing
// from modern: it is read as with [RuleFile.Baseline].
//
// findBase is asked for any base that is not built in, and may be nil.
// The name and the description are not inherited from the base.
func ParseRules(file RuleFile, findBase func(name string) (RuleFile, error)) (*Rules, error) {
	r := &Rules{}
	loader := ruleLoader{rules: r, schema: r.schema(), findBase: findBase}
	if err := loader.load(file); err != nil {
		return nil, err
	}
	return r.finish(file)
}

// finish checks the keys against each other once a file has been read, and works out what follows from them.
func (r *Rules) finish(file RuleFile) (*Rules, error) {
	r.scaleField()
	if clash := r.contradiction(); clash != nil {
		return nil, fmt.Errorf("%s:%d: %w", file.Name, lastLineOf(file, clash.Keys), clash)
	}
	var err error
	r.system, err = r.loadRotationSystem()
	if err != nil {
		return nil, err
	}
	return r, nil
}

// lastLineOf returns the last line of a valid file that sets one of some keys, or failing that names its base.
func lastLineOf(file RuleFile, keys []string) int {
	entries, _ := readEntries(file.Name, file.Text)
	line := 1
	for _, e := range entries {
		if e.key == "base" || slices.Contains(keys, e.key) {
			line = e.line
		}
	}
	return line
}

type ruleLoader struct {
	rules    *Rules
	schema   []option
	findBase func(name string) (RuleFile, error)
	chain    []string // the files being read, outermost first
}

// load applies a file's base and then the file's own keys.
func (l *ruleLoader) load(file RuleFile) error {
	entries, err := readEntries(file.Name, file.Text)
	if err != nil {
		return err
	}
	l.chain = append(l.chain, file.Name)
	if err := l.loadBase(file, entries); err != nil {
		return err
	}
	l.rules.name, l.rules.description = "", ""
	return l.applyAll(file, entries)
}

func (l *ruleLoader) applyAll(file RuleFile, entries []keyValue) error {
	for i, e := range entries {
		if err := l.apply(e, entries[:i]); err != nil {
			return fmt.Errorf("%s:%d: %w", file.Name, e.line, err)
		}
	}
	return nil
}

func (l *ruleLoader) loadBase(file RuleFile, entries []keyValue) error {
	at := indexOfKey(entries, "base")
	if at < 0 {
		if file.Baseline || l.isComplete(entries) {
			return l.loadBaseline()
		}
		modern, _ := builtinFile(defaultBase)
		return l.load(modern)
	}
	base, err := l.locate(entries[at].value)
	if err != nil {
		return fmt.Errorf("%s:%d: %w", file.Name, entries[at].line, err)
	}
	return l.load(base)
}

func indexOfKey(entries []keyValue, key string) int {
	return slices.IndexFunc(entries, func(e keyValue) bool { return e.key == key })
}

// isComplete reports whether a file sets every key of the first release, apart from its name and description.
func (l *ruleLoader) isComplete(entries []keyValue) bool {
	return !slices.ContainsFunc(l.schema, func(o option) bool {
		return !o.isLater() && o.key != "name" && o.key != "description" && indexOfKey(entries, o.key) < 0
	})
}

func (l *ruleLoader) loadBaseline() error {
	file := RuleFile{Name: "baseline.toml", Text: baselineText}
	entries, err := readEntries(file.Name, file.Text)
	if err != nil {
		return err
	}
	return l.applyAll(file, entries)
}

// olderFile returns a player's file that has the name of a built-in rule set which the
// first release lacked. The player's file comes first, so that files based on it play as they did.
func (l *ruleLoader) olderFile(name string) (RuleFile, bool) {
	const firstRelease = 8
	if l.findBase == nil || !slices.Contains(BuiltinNames()[firstRelease:], normalise(name)) {
		return RuleFile{}, false
	}
	file, err := l.findBase(name)
	return file, err == nil && !slices.Contains(l.chain, file.Name)
}

func (l *ruleLoader) locate(name value) (RuleFile, error) {
	if name.kind != stringValue {
		return RuleFile{}, fmt.Errorf(`base must be a name in quotes, such as "modern", not %s`, name)
	}
	if base, ok := l.olderFile(name.text); ok {
		return base, nil
	}
	if base, ok := builtinFile(name.text); ok {
		return base, nil
	}
	builtins := strings.Join(BuiltinNames(), ", ")
	if l.findBase == nil {
		return RuleFile{}, fmt.Errorf("base %s is not one of %s", name, builtins)
	}
	base, err := l.findBase(name.text)
	switch {
	case err != nil:
		return base, fmt.Errorf("base %s is not one of %s, and %w", name, builtins, err)
	case slices.Contains(l.chain, base.Name):
		return base, fmt.Errorf("base %s loops (%s → %s); end the chain at a built-in such as \"modern\"",
			name, strings.Join(l.chain, " → "), base.Name)
	case len(l.chain) >= maxBases:
		return base, fmt.Errorf("base %s makes a chain of more than %d files", name, maxBases)
	}
	return base, nil
}

func (l *ruleLoader) apply(e keyValue, earlier []keyValue) error {
	if at := indexOfKey(earlier, e.key); at >= 0 {
		return fmt.Errorf("%s is already set on line %d; keep one of the two", e.key, earlier[at].line)
	}
	if e.key == "base" {
		return nil
	}
	at := slices.IndexFunc(l.schema, func(o option) bool { return o.key == e.key })
	if at < 0 {
		return fmt.Errorf("unknown key %q; %s", shorten(e.key), l.suggest(e.key))
	}
	if setting := l.schema[at].value; !setting.read(e.value) {
		return fmt.Errorf("%s must be %s, not %s", e.key, setting.expected(), e.value)
	}
	return nil
}

// String returns the rule set as a complete rule file, without comments. Two rule
// sets with the same text play the same. A key that the first release lacked is left
// out unless it is in use, so adding a key changes the text of no rule set.
func (r *Rules) String() string { return r.print(false) }

// Annotated returns the rule set as a complete rule file that explains each key.
func (r *Rules) Annotated() string { return r.print(true) }

func (r *Rules) print(comments bool) string {
	var out strings.Builder
	baseline := ruleLoader{rules: &Rules{}}
	baseline.schema = baseline.rules.schema()
	_ = baseline.loadBaseline() // no Rules could exist if it failed
	current := ""
	for i, o := range r.schema() {
		if !comments && o.isLater() && o.value.String() == baseline.schema[i].value.String() {
			continue
		}
		section, key := splitKey(o.key)
		if section != current {
			current = section
			fmt.Fprintf(&out, "[%s]\n", section)
		}
		if comments {
			fmt.Fprintf(&out, "# %s\n# Takes %s.\n%s = %s\n\n", o.help, o.value.expected(), key, o.value)
		} else {
			fmt.Fprintf(&out, "%s = %s\n", key, o.value)
		}
	}
	return out.String()
}

func splitKey(path string) (section, key string) {
	at := strings.LastIndexByte(path, '.')
	return path[:max(at, 0)], path[at+1:]
}

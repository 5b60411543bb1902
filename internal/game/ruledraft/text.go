package ruledraft

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"minofall/core"
	"minofall/internal/base/paste"
	"minofall/internal/game/rulediff"
)

// MaxPasted is the most bytes of pasted text that are searched for rules.
const MaxPasted = 64 << 10

// ErrTooLong refuses more than MaxPasted.
var ErrTooLong = errors.New("the text is too long")

// String returns a rule file that holds only the base and the changes, in the schema's order.
func (d Draft) String() string {
	var ordered []change
	changed := d.Changed()
	for _, key := range d.Keys() {
		if slices.Contains(changed, key.Name) {
			ordered = append(ordered, change{key.Name, key.Value})
		}
	}
	return "base = " + strconv.Quote(d.BaseID) + "\n" + lines(ordered)
}

// Split divides what String wrote into the name of the base, and the lines for [Draft.SetLines].
func Split(text string) (baseID, changes string) {
	first, changes, _ := strings.Cut(text, "\n")
	baseID, _ = strconv.Unquote(strings.TrimPrefix(first, "base = ")) // damage leaves it empty
	return baseID, changes
}

// SelfContained returns the same rules on a built-in base, so that they need none of the player's files.
// The draft must have no contradictions.
func (d Draft) SelfContained() Draft {
	if slices.Contains(core.BuiltinNames(), d.BaseID) {
		return d
	}
	rules, _ := d.Rules()
	return Of(rules)
}

// Of returns rules as changes to the nearest built-in set.
func Of(rules *core.Rules) Draft { return draftOf(rules, "") }

// draftOf returns rules as changes to a built-in set: the named one if there is such, and otherwise the nearest.
func draftOf(rules *core.Rules, baseID string) Draft {
	if !slices.Contains(core.BuiltinNames(), baseID) {
		baseID, _ = rulediff.Nearest(rules)
	}
	base, _ := core.Builtin(baseID) // the name is one of theirs
	d, baseKeys := New(baseID, base), base.Keys()
	for i, key := range rules.Keys() {
		untitled := key.Value == `""` && (key.Name == "name" || key.Name == "description")
		if key.Value != baseKeys[i].Value && !untitled {
			d.changes = append(d.changes, change{key.Name, key.Value})
		}
	}
	return d
}

// Find reads a rule file in pasted text, which may have a chat's words or a code fence around it. Its base must be
// built in: pasted text never opens a file. name is for messages. With no sign of rules, it gives [paste.ErrNothing].
func Find(name, text string) (Draft, error) {
	if len(text) > MaxPasted {
		return Draft{}, ErrTooLong
	}
	text = strings.NewReplacer("\r\n", "\n", "\u00a0", " ").Replace(text)
	var failure error
	// The text is first tried as it is, since cleaning would change the dashes and quotes in a description.
	for _, version := range []string{text, strings.NewReplacer("“", `"`, "”", `"`).Replace(paste.Clean(text))} {
		for _, file := range ruleParts(version) {
			rules, err := core.ParseRules(core.RuleFile{Name: name, Text: []byte(file)}, nil)
			if err == nil {
				return draftOf(rules, namedBase(file)), nil
			}
			failure = cmp.Or(failure, err)
		}
	}
	return Draft{}, cmp.Or(failure, paste.ErrNothing)
}

// ruleParts returns the parts of a text that look like rule files: those in code fences, or else the whole.
// Each runs from its first section or key to its last, or to the end of that one's list.
func ruleParts(text string) (parts []string) {
	const mostFences = 8
	const key = `[A-Za-z_.-]+[ \t]*=`
	span := regexp.MustCompile(`(?ms)(?:\bbase[ \t]*=|^[ \t]*(?:\[[A-Za-z_-]+\][ \t]*$|` + key + `))` +
		`(?:.*^[ \t]*(?:` + key + `|[^\n:]*\][ \t]*$))?[^\n]*`)
	fenced := regexp.MustCompile("(?s)```(.*?)```").FindAllStringSubmatch(text, mostFences)
	for _, fence := range fenced {
		if part := span.FindString(fence[1]); part != "" {
			parts = append(parts, part)
		}
	}
	if part := span.FindString(strings.Trim(text, "` \n")); len(parts) == 0 && part != "" {
		return []string{part}
	}
	return parts
}

func namedBase(file string) string {
	if found := regexp.MustCompile(`(?m)^\s*base\s*=\s*["'](\w+)`).FindStringSubmatch(file); found != nil {
		return strings.ToLower(found[1])
	}
	return ""
}

package records

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"minofall/core"
)

// Fingerprint returns a checksum of the rules that affect play. It covers only those that differ
// from core's baseline, so neither a new key nor a correction changes that of a stored game.
func Fingerprint(rules *core.Rules) string {
	baseline, _ := core.ParseRules(core.RuleFile{Baseline: true}, nil) // an empty file is valid
	usual := playLines(baseline)
	lines := playLines(rules.Essential())
	differences := slices.DeleteFunc(lines, func(line string) bool { return slices.Contains(usual, line) })
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(differences, ""))))
}

// playLines returns the lines of a rule set that affect play, each with its section in front.
func playLines(rules *core.Rules) (lines []string) {
	section := ""
	for line := range strings.Lines(rules.String()) {
		key, _, _ := strings.Cut(line, " ")
		switch {
		case strings.HasPrefix(line, "["):
			section = strings.TrimSpace(line)
		case key != "name" && key != "description" && section != "[look]":
			lines = append(lines, section+line)
		}
	}
	return lines
}

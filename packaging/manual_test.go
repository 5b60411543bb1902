//go:build unix

package packaging_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"minofall/internal/cli"
)

func help(command string) string {
	var text strings.Builder
	cli.Run(append(strings.Fields(command), "--help"), cli.Program{Stdout: &text, Stderr: &text})
	return text.String()
}

func TestManPageHasEveryCommandAndFlag(t *testing.T) {
	source, err := os.ReadFile("minofall.6")
	must(t, err)
	page := strings.ReplaceAll(string(source), `\-`, "-")

	_, list, _ := strings.Cut(help(""), "Commands:")
	commands := regexp.MustCompile(`(?m)^  ([a-z]+(?: [a-z]+)?)  `).FindAllStringSubmatch(list, -1)
	if len(commands) == 0 {
		t.Fatalf("found no commands in:\n%s", help(""))
	}
	flag := regexp.MustCompile(`--[a-z-]+`)
	for _, match := range commands {
		command := match[1]
		for _, name := range append(flag.FindAllString(help(command), -1), command) {
			if !strings.Contains(page, name) {
				t.Errorf("%s: the man page lacks %q", command, name)
			}
		}
	}
}

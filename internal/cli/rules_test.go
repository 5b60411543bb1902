package cli_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/core"
)

func TestRulesListShowsABrokenFileAndSucceeds(t *testing.T) {
	data := filepath.Dir(filepath.Dir(tempFile(t, "rules/mine.toml", "field.width = 1")))
	o := call(t, "", "--data-dir", data, "rules", "list").succeeded(t)
	var names []string
	for line := range strings.Lines(o.stdout) {
		names = append(names, strings.Fields(line)[0])
	}
	if !slices.Equal(names, append(core.BuiltinNames(), "mine")) ||
		!strings.Contains(o.stdout, "mine.toml:1: field.width must be") {
		t.Errorf("got\n%s", o.stdout)
	}
}

func TestRulesShowPrintsAFileThatMeansTheSame(t *testing.T) {
	for _, name := range core.BuiltinNames() {
		shown := call(t, "", "rules", "show", name).succeeded(t).stdout
		if !strings.Contains(shown, "# Columns.\n# Takes a whole number from 4 to 32.\nwidth = ") {
			t.Errorf("%s is not explained:\n%s", name, shown)
		}
		if again := call(t, "", "rules", "show", tempFile(t, "copy.toml", shown)).succeeded(t).stdout; again != shown {
			t.Errorf("a copy of %s shows as\n%s", name, again)
		}
	}
}

func TestRulesCheckJudgesEveryFile(t *testing.T) {
	good, bad := tempFile(t, "good.toml", "base = 'retro'"), tempFile(t, "bad.toml", "[field]\nwidht = 8")
	if got := call(t, "", "rules", "check", good).succeeded(t).stdout; got != good+": ok\n" {
		t.Errorf("got %q", got)
	}
	o := call(t, "", "rules", "check", bad, good)
	o.failed(t, 1, bad+`:2: unknown key "field.widht"; did you mean width under [field]?`)
	if o.stdout != good+": ok\n" {
		t.Errorf("got %q", o.stdout)
	}
	call(t, "", "rules", "check", tempFile(t, "large.toml", strings.Repeat("\n", 1<<20+1))).failed(t,
		1, "large.toml: the file is over the limit of 1 MB")
}

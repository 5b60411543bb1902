package cli_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"minofall/core"
)

func skipUnlessAnyNameIsAllowed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the file system may refuse such names")
	}
}

func TestNoCommandPrintsATerminalEscape(t *testing.T) {
	skipUnlessAnyNameIsAllowed(t)
	const name = "a\x1b[2J\a\r\u009b\x9b\x7f\xff"
	sprint, err := os.ReadFile(golden("sprint"))
	if err != nil {
		t.Fatal(err)
	}
	good, replay := tempFile(t, "rules/"+name+".toml", ""), tempFile(t, name+".mfr", string(sprint))
	bad := tempFile(t, "rules/"+name+".toml", "\"\\u001b[2J\" = \x1b")
	data := func(rules string) string { return filepath.Dir(filepath.Dir(rules)) }
	for _, args := range [][]string{
		{"--data-dir", data(good), "rules", "list"},
		{"--data-dir", data(bad), "rules", "list"},
		{"rules", "check", good, bad},
		{"rules", "show", bad},
		{"replay", "info", replay},
		{"replay", "verify", replay, good},
		{"sim"},
		{"sim", name},
		{"bot", "play", "--rules", bad},
		{"--" + name},
	} {
		o := call(t, "{\"name\":\"\u009b\x7f\x9b\",\"rules\":\"/\\u001b\"}", args...)
		printed := o.stdout + o.stderr
		if printed == "" || !utf8.ValidString(printed) ||
			strings.ContainsFunc(printed, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
			t.Errorf("%q prints %q", args, printed)
		}
	}
}

func TestANameCannotAddALineToTheList(t *testing.T) {
	skipUnlessAnyNameIsAllowed(t)
	data := filepath.Dir(filepath.Dir(tempFile(t, "rules/a\nb\tc.toml", "")))
	got := call(t, "", "--data-dir", data, "rules", "list").succeeded(t).stdout
	if strings.Count(got, "\n") != len(core.BuiltinNames())+1 || !strings.Contains(got, `a\x0ab\x09c  10x20`) {
		t.Errorf("got\n%s", got)
	}
}

func TestAPathThatIsNotUTF8IsTakenAsItIs(t *testing.T) {
	skipUnlessAnyNameIsAllowed(t)
	path := tempFile(t, "caf\xe9/caf\xe9.toml", "field.width = 7")
	got := call(t, "", "rules", "check", path).succeeded(t).stdout
	if !strings.HasSuffix(got, `caf\xe9/caf\xe9.toml: ok`+"\n") {
		t.Errorf("got %q", got)
	}
	l := call(t, "", "--data-dir="+filepath.Dir(path), "--rules", path).succeeded(t).launched
	if l.Dirs.Data != filepath.Dir(path) || l.Rules.Rules.Traits().Width != 7 {
		t.Errorf("it launches %+v", l)
	}
}

func TestARuleFileReadAsWindows1252PassesWithANote(t *testing.T) {
	o := call(t, "", "rules", "check", tempFile(t, "old.toml", "name = 'Caf\xe9'"))
	if o.status != 0 || !strings.HasSuffix(o.stdout, "old.toml: ok\n") ||
		!strings.Contains(o.stderr, "old.toml is not UTF-8") {
		t.Errorf("got %+v", o)
	}
}

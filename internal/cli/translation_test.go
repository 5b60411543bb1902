package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheTemplateIsFilledCheckedAndChosen(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "translations", "pt_br.toml")
	blank := call(t, "", "translation", "template", "pt-BR").succeeded(t).stdout
	begun := strings.Replace(blank, `"Play" = ""`, `"Play" = "Jogar"`, 1)
	if err := os.Mkdir(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte("\ufeff"+strings.ReplaceAll(begun, "\n", "\r\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := call(t, "", "translation", "check", path).succeeded(t).stdout; !strings.Contains(got, ": 1 of ") {
		t.Errorf("check printed %q", got)
	}
	again := call(t, "", "--data-dir", dir, "translation", "template", "--from", "pt-BR").succeeded(t).stdout
	if !strings.Contains(again, `"Play" = "Jogar"`) {
		t.Error("the template lost what was translated")
	}
	if l := call(t, "", "--data-dir", dir, "--lang", "pt-br").succeeded(t).launched; l.Language != "pt-BR" {
		t.Errorf("the language is %q", l.Language)
	}
}

func TestCheckingATranslationNamesEachMistake(t *testing.T) {
	for _, c := range []struct{ file, text, cause string }{
		{"de.toml", "\nPlay = Spielen", "de.toml: line 2"},
		{"de.toml", `"{{.}} rows" = "Reihen"`, "lacks {{.}}"},
		{"de.toml", `Plya = "Spielen"`, `"Plya": the game has no such message`},
		{"deutsch.toml", "", "as in de.toml"},
	} {
		o := call(t, "", "translation", "check", tempFile(t, c.file, c.text))
		if o.status != 1 || !strings.Contains(o.stderr, c.cause) {
			t.Errorf("%q gives status %d and %q", c.text, o.status, o.stderr)
		}
	}
}

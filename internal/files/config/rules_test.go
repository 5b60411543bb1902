package config_test

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"minofall/core"
	"minofall/internal/base/disk"
	"minofall/internal/files/config"
)

// withRuleFiles returns a new rules folder that holds these files.
func withRuleFiles(t *testing.T, files map[string]string) config.RuleFolder {
	t.Helper()
	rules := config.Rules(disk.Locate(t.TempDir()))
	if err := os.MkdirAll(rules.Path(), 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(rules.Path(), name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return rules
}

// notepadForms returns a text in each way that it may be saved. Its only letter outside ASCII may be é.
func notepadForms(text string) map[string]string {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	wide := func(order binary.AppendByteOrder, s string) string {
		var out []byte
		for _, unit := range utf16.Encode([]rune(s)) {
			out = order.AppendUint16(out, unit)
		}
		return string(out)
	}
	return map[string]string{
		"clean": text, "CRLF": crlf, "CR": strings.ReplaceAll(text, "\n", "\r"), "BOM": "\uFEFF" + crlf,
		"no-break spaces": strings.ReplaceAll(text, " ", "\u00a0"),
		"ANSI":            strings.ReplaceAll(crlf, "é", "\xe9"),
		"UTF-16 LE":       wide(binary.LittleEndian, "\uFEFF"+crlf), "UTF-16 BE": wide(binary.BigEndian, "\uFEFF"+crlf),
		"bare UTF-16 LE": wide(binary.LittleEndian, crlf), "bare UTF-16 BE": wide(binary.BigEndian, crlf),
	}
}

func TestRuleFileMeansTheSameHoweverItWasSaved(t *testing.T) {
	for form, text := range notepadForms("base = \"retro\"\nname = \"Café\"\n\n[field]\nwidth = 12\n") {
		set := withRuleFiles(t, map[string]string{"mine.toml": text}).Named("mine")
		if set.Err != nil {
			t.Errorf("%s: %v", form, set.Err)
		} else if traits := set.Rules.Traits(); traits.Name != "Café" || traits.Width != 12 || traits.Previews != 1 {
			t.Errorf("%s: read as %+v", form, traits)
		}
	}
}

func TestRuleFileFaultKeepsItsLineHoweverItWasSaved(t *testing.T) {
	for form, text := range notepadForms("# Café\n\n[field]\nwidth = 99\n") {
		err := withRuleFiles(t, map[string]string{"mine.toml": text}).Named("mine").Err
		want := "mine.toml:4: field.width must be a whole number from 4 to 32, not 99"
		if err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", form, err, want)
		}
	}
}

func TestRuleNamesTakeAnyLetterCase(t *testing.T) {
	rules := withRuleFiles(t, map[string]string{
		"Narrow.TOML":   "BASE = 'Retro'\n[Field]\nWidth = 6",
		"tall.toml.txt": "base = 'NARROW.toml'\nfield.height = 30",
	})
	for name, want := range map[string]string{"narrow": "Narrow 6x20", "TALL": "tall 6x30", "Wide": "Wide 20x30"} {
		set := rules.Find(name)
		if set.Err != nil {
			t.Fatal(set.Err)
		}
		traits := set.Rules.Traits()
		if fmt.Sprintf("%s %dx%d", cmp.Or(traits.Name, set.ID), traits.Width, traits.Height) != want {
			t.Errorf("%s is %s, %+v; want %s", name, cmp.Or(traits.Name, set.ID), traits, want)
		}
	}
}

func TestRuleFileFaults(t *testing.T) {
	const megabyte = 1 << 20
	files := map[string]string{
		"misspelt.toml": "[pieces]\npreveiws = 2",
		"derived.toml":  "base = 'misspelt'",
		"self.toml":     "\nbase = 'self'",
		"a.toml":        "base = 'b'",
		"b.toml":        "# b\nbase = 'A'",
		"orphan.toml":   "base = 'gone'",
		"large.toml":    strings.Repeat("#", megabyte+1),
		"largest.toml":  strings.Repeat("#", megabyte),
		"link20.toml":   "",
	}
	for i := range 20 {
		files[fmt.Sprintf("link%d.toml", i)] = fmt.Sprintf("base = 'link%d'", i+1)
	}
	rules := withRuleFiles(t, files)
	const misspelt = `misspelt.toml:2: unknown key "pieces.preveiws"; did you mean previews under [pieces]?`
	for name, want := range map[string]string{
		"misspelt": misspelt,
		"derived":  misspelt,
		"self":     `self.toml:2: base "self" loops (self.toml → self.toml); end the chain at a built-in such as "modern"`,
		"a":        `b.toml:2: base "A" loops (a.toml → b.toml → a.toml); end the chain at a built-in such as "modern"`,
		"orphan": `orphan.toml:1: base "gone" is not one of modern, wide, compact, ladder, plain, paper, retro, arcade, league, ` +
			`and no such file is beside this one or in the rules folder`,
		"large":   "large.toml: the file is over the limit of 1 MB",
		"largest": "<nil>",
		"link0":   `link15.toml:1: base "link16" makes a chain of more than 16 files`,
		"nothing": `there are no rules named "nothing"; the built-in ones are modern, wide, compact, ladder, plain, paper, retro, arcade, league`,
	} {
		got := strings.ReplaceAll(fmt.Sprint(rules.Find(name).Err), rules.Path()+string(filepath.Separator), "")
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestRuleSetsListBrokenFilesBesideGoodOnes(t *testing.T) {
	rules := withRuleFiles(t, map[string]string{
		"broken.toml": "\x00\x01 = =", "good.toml": "", "retro.toml": "base = 'retro'",
		"notes.txt": "", ".hidden.toml": "",
	})
	var got []string
	for _, set := range rules.All() {
		got = append(got, set.ID)
		if (set.Err != nil) != (set.ID == "broken") {
			t.Errorf("%s: %v", set.ID, set.Err)
		}
	}
	if want := append(core.BuiltinNames(), "broken", "good", "retro.toml"); !slices.Equal(got, want) {
		t.Errorf("listed %v, want %v", got, want)
	}
}

func TestRuleFileFindsItsBaseBesideItFirst(t *testing.T) {
	rules := withRuleFiles(t, map[string]string{"near.toml": "field.width = 5", "far.toml": "field.height = 9"})
	elsewhere := withRuleFiles(t, map[string]string{
		"mine.toml": "base = 'near'", "near.toml": "base = 'far'\nfield.width = 7",
	})
	path := filepath.Join(elsewhere.Path(), "mine.toml")
	set := rules.Find(path)
	if set.Err != nil {
		t.Fatal(set.Err)
	}
	if traits := set.Rules.Traits(); traits.Width != 7 || traits.Height != 9 {
		t.Errorf("the field is %d by %d, want 7 by 9", traits.Width, traits.Height)
	}
	if rules.Named(path).Err == nil {
		t.Error("a name was opened as a path")
	}
}

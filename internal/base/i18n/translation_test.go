package i18n

import (
	"strings"
	"testing"
)

func speaking(t *testing.T, l Language, file string) (*Translator, Translation) {
	t.Helper()
	own, err := ParseTranslation([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	tr := new(Translator)
	if err := tr.UseWith(l, own); err != nil {
		t.Fatal(err)
	}
	return tr, own
}

func TestAnAddedLanguageHasItsPluralsAndEnglishKeepsItsOwn(t *testing.T) {
	tr, _ := speaking(t, "ru", `language_name = "Русский"
		"{{.}} rows" = { one = "{{.}} ряд", few = "{{ . }} ряда", many = "", other = "{{.}} рядов" }`)
	rows, keys := Plural{"{{.}} row", "{{.}} rows"}, Plural{"1 key", "{{.}} keys"}
	got := strings.Join([]string{tr.Name(), tr.Trn(rows, 21), tr.Trn(rows, 3), tr.Trn(rows, 5), tr.Trn(keys, 21)}, "; ")
	if want := "Русский; 21 ряд; 3 ряда; 5 рядов; 21 keys"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFileCorrectsABuiltInLanguageOrAddsOneWithNoKnownPlurals(t *testing.T) {
	for l, want := range map[Language]string{
		Simplified: "Mine 设置 2", English: "Mine Settings 2", "tlh": "Mine Settings 2",
	} {
		tr, _ := speaking(t, l, "Play = 'Mine'\nSettings = ''\n'{{.}} rows' = '{{.}}'")
		if got := tr.Tr("Play") + " " + tr.Tr("Settings") + " " + tr.Trn(Plural{"", "{{.}} rows"}, 2); got != want {
			t.Errorf("%s: got %q, want %q", l, got, want)
		}
	}
}

func TestAWrongMessageStaysEnglish(t *testing.T) {
	for _, entry := range []string{
		`"{{.At}}"`, `"{{.At}} {{.Of}} {{.Of}}"`, `"{{.At}} {{.of}}"`, `"{{.At}} {{.Of}} {{.}}"`, `"{{.At}} {.Of}"`,
		`"{{.At}} {{.Of}} {{range 999999999}}x{{end}}"`, `"{{.At}} {{.Of | printf}}"`, `"{{.At}} {{.Of.String}}"`,
		`"{{.At}} {{{.Of}}"`, `"{{.At}} {{.Of}} {{"`, `'{{.At}} {{.Of}}{{template ""}}'`, `7`, `["a"]`,
		`{ one = "x" }`, `{ other = "{{.At}} {{.Of}}", leftdelim = "<" }`,
		`{ other = "{{.At}} {{.Of}}", one = "{{1}}" }`,
		`"{{.At}} {{.Of}}` + strings.Repeat("x", longestText) + `"`,
	} {
		tr, own := speaking(t, "de", "Play = 'Spielen'\n'{{.At}} of {{.Of}}' = "+entry)
		got := tr.Tr("Play") + " " + tr.Trf("{{.At}} of {{.Of}}", Args{"At": 1, "Of": 2})
		if got != "Spielen 1 of 2" || len(own.Faults) != 1 {
			t.Errorf("%.60s gives %q, with the faults %v", entry, got, own.Faults)
		}
	}
}

func FuzzAnAcceptedTextOnlyPrintsItsValue(f *testing.F) {
	for _, seed := range []string{"{{.}}", "a {{ . }}}", "{ {{.}} {", "%s {{.}}", "{{- .}}"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		own, err := ParseTranslation([]byte("'{{.}} x' = '" + text + "'"))
		var tr Translator
		if err != nil || tr.UseWith("de", own) != nil {
			return
		}
		if got, want := tr.Trf("{{.}} x", 7), strings.Replace(tr.Tr("{{.}} x"), "{{.}}", "7", 1); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestAFilledTemplateReadsBackWhole(t *testing.T) {
	source, err := LoadSource()
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range Languages() {
		from, _ := speaking(t, l, "")
		tr, own := speaking(t, "de", source.Template(l, from))
		translated, total, unknown := source.Compare(own)
		if translated != total || len(unknown) > 0 || len(own.Faults) > 0 || tr.Name() != l.Name() {
			t.Errorf("%s, %q: %d of %d; %q; %v", l, tr.Name(), translated, total, unknown, own.Faults)
		}
	}
	blank := source.Template("ru", nil)
	for _, want := range []string{
		"few: for 2, 3, 4, 22", `"{{.}} rows" = { one = "", few = "", many = "", other = "" }`,
	} {
		if !strings.Contains(blank, want) {
			t.Errorf("the Russian template lacks %s", want)
		}
	}
	if _, own := speaking(t, "ru", blank); len(own.messages)+len(own.Faults) > 0 {
		t.Errorf("the blank template has %d messages, and the faults %v", len(own.messages), own.Faults)
	}
}

func TestTheLocaleFindsAnAddedLanguage(t *testing.T) {
	languages := append(Languages(), "de", "en-GB", "pt-BR", "pt-PT", "sr-Latn")
	for locale, want := range map[string]Language{
		"de-AT": "de", "pt-PT": "pt-PT", "pt": "pt-BR", "en-GB": "en-GB", "en-AU": English,
		"sr-RS": English, "fr": English,
	} {
		if got := Best([]string{locale}, languages); got != want {
			t.Errorf("%s gives %s, want %s", locale, got, want)
		}
	}
}

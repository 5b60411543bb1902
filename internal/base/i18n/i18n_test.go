package i18n

import "testing"

func TestTheFirstLocaleThatTheGameSpeaksWins(t *testing.T) {
	for _, c := range []struct {
		locales []string
		want    Language
	}{
		{nil, English},
		{[]string{"C"}, English},
		{[]string{"de-DE"}, English},
		{[]string{"ja-JP"}, English},
		{[]string{"zh"}, Simplified},
		{[]string{"zh-CN"}, Simplified},
		{[]string{"zh-SG"}, Simplified},
		{[]string{"zh-TW"}, Traditional},
		{[]string{"zh-HK"}, Traditional},
		{[]string{"zh-Hans-HK"}, Simplified},
		{[]string{"fr-FR", "zh-TW", "en-GB"}, Traditional},
		{[]string{"en-GB", "zh-CN"}, English},
	} {
		if got := Best(c.locales, Languages()); got != c.want {
			t.Errorf("%v gives %s, want %s", c.locales, got, c.want)
		}
	}
}

func TestTheLanguagesOfMacOSKeepTheirScripts(t *testing.T) {
	for list, want := range map[string]Language{
		"": English,
		"(\n    \"zh-Hant-TW\",\n    \"en-TW\"\n)\n":      Traditional,
		"(\n    \"zh-Hant\"\n)\n":                         Traditional,
		"(\n    \"yue-Hant-HK\"\n)\n":                     Traditional,
		"(\n    \"zh-Hans-HK\",\n    \"zh-Hant-HK\"\n)\n": Simplified,
		"(\n    fr,\n    \"zh_TW\",\n    en\n)\n":         Traditional,
		"(\n    en,\n    \"zh-Hant-TW\"\n)\n":             English,
	} {
		if got := Best(appleLanguages(list), Languages()); got != want {
			t.Errorf("%q gives %s, want %s", list, got, want)
		}
	}
}

func TestValuesStayText(t *testing.T) {
	got := new(Translator).Trf("{{.At}} of {{.Count}}", Args{"At": "%s{{.Count}}<", "Count": 3})
	if want := "%s{{.Count}}< of 3"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCountsTakeTheLanguagesOwnPlural(t *testing.T) {
	for _, c := range []struct {
		language Language
		count    int
		want     string
	}{
		{English, 0, "0 rows"}, {English, 1, "1 row"}, {English, 2, "2 rows"},
		{Simplified, 1, "1 行"}, {Simplified, 2, "2 行"},
	} {
		var tr Translator
		if err := tr.Use(c.language); err != nil {
			t.Fatal(err)
		}
		if got := tr.Trn(Plural{"{{.}} row", "{{.}} rows"}, c.count); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAMessageWithNoTranslationStaysEnglish(t *testing.T) {
	var tr Translator
	if err := tr.Use(Traditional); err != nil {
		t.Fatal(err)
	}
	got := tr.Tr("Zebra") + tr.Trf(" {{.}}", 1) + tr.Trn(Plural{" {{.}} stripe", " {{.}} stripes"}, 1)
	if got != "Zebra 1 1 stripe" {
		t.Errorf("got %q", got)
	}
}

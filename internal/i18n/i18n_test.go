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
		if got := match(c.locales); got != c.want {
			t.Errorf("%v gives %s, want %s", c.locales, got, c.want)
		}
	}
}

func TestValuesStayText(t *testing.T) {
	got := Catalogue{"{} of {}": "{}/{}"}.Fill("{} of {}", "%s{}", 3)
	if want := "%s{}/3"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

package cli_test

import (
	"strings"
	"testing"

	"minofall/internal/files/config"
)

func TestNothingAfterALinkCounts(t *testing.T) {
	for _, link := range [][]string{
		{}, {""}, {"minofall://join/abc"}, {"--fullscreen"}, {"/tmp/a.mfr"}, {"--help"}, {"serve"},
		{"minofall://join/abc", "--fullscreen", "--data-dir", "elsewhere", "--stun", "example.org:1", "--link", "x"},
	} {
		l := call(t, "", append([]string{"--link"}, link...)...).succeeded(t).launched
		if *l.Link != strings.Join(link, " ") || l.Fullscreen || l.STUN != "" || l.Replay != "" ||
			strings.Contains(l.Dirs.Data, "elsewhere") {
			t.Errorf("%q gave %+v", link, l)
		}
	}
	call(t, "", "--mode", "zen", "--link", "minofall://join/abc").failed(t, 2, "--mode")
}

func TestALinkInPlaceOfACommandIsNeverAPath(t *testing.T) {
	for _, link := range []string{"minofall://join/abc", "MINOFALL://../a.mfr", "minofall:a.ttrm"} {
		l := call(t, "", "--mute", link).succeeded(t).launched
		if *l.Link != link || l.Replay != "" || !l.Mute {
			t.Errorf("%q gave %+v", link, l)
		}
	}
}

func TestTheSTUNFlagOverridesTheSetting(t *testing.T) {
	var settings config.Settings
	call(t, "", "--stun", "127.0.0.1:9").succeeded(t).launched.Override(&settings)
	if settings.Online.STUN != "127.0.0.1:9" {
		t.Errorf("the STUN server is %q", settings.Online.STUN)
	}
}

//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/dev/e2e/desktop"
)

func TestAFailureToStartIsOneLineAndAStatus(t *testing.T) {
	for name, c := range map[string]struct {
		args     []string
		status   int
		mentions string
	}{
		"no display":     {nil, 1, "no display"},
		"unknown flag":   {[]string{"--speed", "3"}, 2, "--speed"},
		"unknown mode":   {[]string{"--mode", "relay"}, 2, "relay"},
		"bad size":       {[]string{"--size", "big"}, 2, "960x720"},
		"level too low":  {[]string{"--level", "0"}, 2, "--level"},
		"missing replay": {[]string{"replay", "watch", "gone.mfr"}, 1, "gone.mfr"},
	} {
		t.Run(name, func(t *testing.T) {
			f := &fixture{T: t, binary: binary(t), data: t.TempDir()}
			stdout, stderr, status := f.run("", c.args...)
			if status != c.status || stdout != "" || strings.Count(stderr, "\n") != 1 ||
				!strings.Contains(stderr, c.mentions) {
				t.Errorf("got status %d, %q and %q; want %d and one line about %s",
					status, stdout, stderr, c.status, c.mentions)
			}
		})
	}
}

func TestABrokenRuleFileDoesNotStopTheStart(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.write("rules/mine.toml", "[field]\nwidht = 6\n")
		f.write("settings.toml", "[game]\nrules = \"mine\"\n")
		g := f.launch()
		g.expectScreen("title")

		// Play leads to where the fault is shown, and the next rule set along can be played.
		g.tap(desktop.KeyEnter)
		g.expectScreen("options")
		g.tap(desktop.KeyRight, desktop.KeyEnter)
		g.expectScreen("game")
	})
}

func TestABadSettingIsNamedAndFallsBackAlone(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.write("settings.toml", "[handling]\ndas = \"fast\"\n[video]\nwidth = 700\nheight = 500\n")
		g := f.launch()
		g.expectScreen("title")
		g.expect("level=WARN .*das")
		g.waitDrawnAt(700, 500)
		g.tap(desktop.KeyEnter)
		g.expectScreen("game")
	})
}

func TestDamagedFilesAreKeptAndTheGameStarts(t *testing.T) {
	for _, name := range []string{"settings.toml", "current.mfr"} {
		t.Run(name, func(t *testing.T) {
			withFixture(t, func(f *fixture) {
				const rubbish = "\x00\x01[[= what a bad disk left"
				f.write(name, rubbish)
				g := f.launch()
				g.expectScreen("title")
				g.expect("level=WARN ")
				g.tap(desktop.KeyEnter)
				g.expectScreen("game")
				g.quit()

				paths, err := filepath.Glob(filepath.Join(f.data, "*"))
				f.must(err)
				for _, path := range paths {
					if text, _ := os.ReadFile(path); strings.Contains(string(text), rubbish) {
						return
					}
				}
				f.Errorf("the damaged file is none of %q", paths)
			})
		})
	}
}

func TestTwoCopiesAtOnceDamageNothing(t *testing.T) {
	withFixture(t, func(f *fixture) {
		// A desktop each, or one would pause for want of the focus.
		other := *f
		defer other.openDesktop()()
		games := []*game{f.launch(), other.launch()}
		for _, g := range games {
			g.expectScreen("title")
			g.tap(desktop.KeyEnter)
		}
		for i, g := range games {
			g.expectPlay()
			g.play(strings.Repeat("hard ", 2+i) + nineMore)
		}
		for _, g := range games {
			g.end()
		}
		for _, g := range games {
			g.quit()
		}

		replays := f.replays(2)
		f.verify(replays...)
		if a, b := f.info(replays[0]).Pieces, f.info(replays[1]).Pieces; min(a, b) != 11 || max(a, b) != 12 {
			f.Errorf("the replays hold %d and %d pieces, want 11 and 12", a, b)
		}
		records, err := os.ReadFile(filepath.Join(f.data, "records.json"))
		f.must(err)
		for _, path := range replays {
			if !strings.Contains(string(records), filepath.Base(path)) {
				f.Errorf("the records lack %s:\n%s", path, records)
			}
		}

		// The next start finds nothing to warn of, and nothing to continue.
		if _, first := f.resume(); first.number("pieces") != 0 {
			f.Errorf("a new game began with %s", first)
		}
	})
}

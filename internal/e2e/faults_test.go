//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/e2e/desktop"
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
			r := &room{T: t, binary: binary(t), data: t.TempDir()}
			stdout, stderr, status := r.run("", c.args...)
			if status != c.status || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, c.mentions) {
				t.Errorf("got status %d, %q and %q; want %d and one line about %s", status, stdout, stderr, c.status, c.mentions)
			}
		})
	}
}

func TestABrokenRuleFileDoesNotStopTheStart(t *testing.T) {
	inRoom(t, func(r *room) {
		r.write("rules/mine.toml", "[field]\nwidht = 6\n")
		r.write("settings.toml", "[game]\nrules = \"mine\"\n")
		g := r.launch()
		g.expectScreen("title")

		// Play leads to where the fault is shown, and the next rule set along can be played.
		g.tap(desktop.KeyEnter)
		g.expectScreen("modes")
		g.tap(desktop.KeyRight, desktop.KeyEnter)
		g.expectScreen("game")
	})
}

func TestABadSettingIsNamedAndFallsBackAlone(t *testing.T) {
	inRoom(t, func(r *room) {
		r.write("settings.toml", "[handling]\ndas = \"fast\"\n[video]\nwidth = 700\nheight = 500\n")
		g := r.launch()
		g.expectScreen("title")
		g.expect("level=WARN .*das")
		g.seeSize(700, 500)
		g.tap(desktop.KeyEnter)
		g.expectScreen("game")
	})
}

func TestDamagedFilesAreKeptAndTheGameStarts(t *testing.T) {
	for _, name := range []string{"settings.toml", "current.mfr"} {
		t.Run(name, func(t *testing.T) {
			inRoom(t, func(r *room) {
				const rubbish = "\x00\x01[[= what a bad disk left"
				r.write(name, rubbish)
				g := r.launch()
				g.expectScreen("title")
				g.expect("level=WARN ")
				g.tap(desktop.KeyEnter)
				g.expectScreen("game")
				g.quit()

				paths, err := filepath.Glob(filepath.Join(r.data, "*"))
				r.must(err)
				for _, path := range paths {
					if text, _ := os.ReadFile(path); strings.Contains(string(text), rubbish) {
						return
					}
				}
				r.Errorf("the damaged file is none of %q", paths)
			})
		})
	}
}

func TestTwoCopiesAtOnceDamageNothing(t *testing.T) {
	inRoom(t, func(r *room) {
		// A desktop each, or one would pause for want of the focus.
		other := *r
		defer other.openDesk()()
		games := []*game{r.launch(), other.launch()}
		for _, g := range games {
			g.expectScreen("title")
			g.tap(desktop.KeyEnter)
		}
		for i, g := range games {
			g.expectPlay()
			g.play(strings.Repeat("hard ", 2+i))
		}
		for _, g := range games {
			g.end()
		}
		for _, g := range games {
			g.quit()
		}

		replays := r.replays(2)
		if _, stderr, status := r.run("", append([]string{"replay", "verify"}, replays...)...); status != 0 {
			r.Error(stderr)
		}
		if a, b := r.info(replays[0]).Pieces, r.info(replays[1]).Pieces; min(a, b) != 2 || max(a, b) != 3 {
			r.Errorf("the replays hold %d and %d pieces, want 2 and 3", a, b)
		}
		records, err := os.ReadFile(filepath.Join(r.data, "records.json"))
		r.must(err)
		for _, path := range replays {
			if !strings.Contains(string(records), filepath.Base(path)) {
				r.Errorf("the records lack %s:\n%s", path, records)
			}
		}

		// The next start finds nothing to warn of, and nothing to continue.
		if _, first := r.resume(); first.number("pieces") != 0 {
			r.Errorf("a new game began with %s", first)
		}
	})
}

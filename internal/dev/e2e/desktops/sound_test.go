//go:build linux

package desktops

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minofall/internal/dev/e2e/desktop"
)

// game is one run of the binary, and the sound server that it plays through.
type game struct {
	*testing.T
	*desktop.Process
	desk   *desktop.Desktop
	window *desktop.Window
	server *desktop.SoundServer
	tapped time.Time
}

// listen starts a game, whose music plays through a sound server. X11 costs the machine least to draw on.
func listen(t *testing.T, latency time.Duration) *game {
	t.Helper()
	return listenIn(t, t.TempDir(), latency)
}

func listenIn(t *testing.T, data string, latency time.Duration) *game {
	t.Helper()
	skipUnlessAsked(t)
	server, err := desktop.StartSoundServer(latency)
	must(t, err)
	t.Cleanup(func() { must(t, server.Close()) })
	desk, err := desktop.Start(1024, 768)
	must(t, err)
	t.Cleanup(func() { must(t, desk.Close()) })

	process, err := desk.Launch(zen(data, server.Env()...))
	must(t, err)
	window, err := process.Window()
	must(t, err)
	return &game{T: t, Process: process, desk: desk, window: window, server: server}
}

// await waits for a condition. A busy machine may stall the game, which then pauses, so await resumes it.
func (g *game) await(what string, cond func() bool) {
	g.Helper()
	must(g.T, g.WaitFor(what, func() (bool, error) {
		return cond(), g.setPaused(false)
	}))
}

// setPaused taps Escape if the game is in the other state, and has had a second to answer the last tap.
func (g *game) setPaused(want bool) error {
	screens := strings.Split(g.Log(), "msg=screen name=")
	screen, _, _ := strings.Cut(screens[len(screens)-1], "\n")
	wrong := want && screen == "game" || !want && screen == "pause"
	if !wrong || time.Since(g.tapped) < time.Second {
		return nil
	}
	g.tapped = time.Now()
	return g.desk.Tap(desktop.KeyEscape)
}

func (g *game) quit() {
	g.Helper()
	must(g.T, g.window.RequestClose())
	expectCleanExit(g.T, g.Process)
}

// awaitMusic waits for a stretch of sound with no gap. A busy machine causes a gap now and then, which only
// makes the wait longer. A game that feeds the device too late causes them all the time.
func (g *game) awaitMusic(length time.Duration) {
	g.Helper()
	defer func() { g.Logf("heard %+v", g.server.Heard()) }()
	const audible = 1000
	g.await("unbroken music", func() bool {
		heard := g.server.Heard()
		return heard.Unbroken >= length && heard.Peak >= audible
	})
}

func TestMusicHasNoGaps(t *testing.T) {
	for _, c := range []struct {
		name            string
		latency, length time.Duration
	}{
		{"speaker", 0, 2 * time.Second},
		{"wireless headset", 400 * time.Millisecond, 8 * time.Second},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := listen(t, c.latency)
			g.awaitMusic(c.length)
			g.quit()
		})
	}
}

func TestThePlayersOwnMusicHasNoGaps(t *testing.T) {
	for _, name := range []string{"stereo.ogg", "stereo.mp3", "stereo.flac"} {
		t.Run(name, func(t *testing.T) {
			data := t.TempDir()
			must(t, os.CopyFS(filepath.Join(data, "music"), os.DirFS("../../../device/decode/testdata")))
			settings := "[sound]\nmusic = 100\ntune = '" + name + "'\n"
			must(t, os.WriteFile(filepath.Join(data, "settings.toml"), []byte(settings), 0o600))
			g := listenIn(t, data, 0)
			g.awaitMusic(2 * time.Second)
			g.quit() // which fails on a warning that the game's own music played instead
		})
	}
}

func TestMusicReturnsAfterTheSoundServerRestarts(t *testing.T) {
	g := listen(t, 0)
	g.awaitMusic(200 * time.Millisecond)
	// The first time, the server is back at once. The second time, the game finds it still away.
	for _, failures := range []int{0, 2} {
		count := func() int { return strings.Count(g.Log(), `msg="no sound"`) }
		before := count()
		g.server.Stop()
		g.await("the game to miss the server", func() bool { return count() >= before+failures })
		must(t, g.server.Start())
		g.awaitMusic(200 * time.Millisecond)
	}
	g.quit()
}

func TestARestartWhileAllIsQuietCostsNoSound(t *testing.T) {
	g := listen(t, 0)
	g.awaitMusic(200 * time.Millisecond)
	closed := g.server.StreamsClosed()
	must(t, g.WaitFor("the paused game to close its device", func() (bool, error) {
		return g.server.StreamsClosed() > closed, g.setPaused(true)
	}))
	g.server.Stop()
	must(t, g.server.Start())
	g.awaitMusic(200 * time.Millisecond)
	if strings.Contains(g.Log(), `msg="no sound"`) {
		t.Errorf("the game gave up on its first try:\n%s", g.Log())
	}
	g.quit()
}

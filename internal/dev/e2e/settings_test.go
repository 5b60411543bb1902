//go:build linux

package e2e

import (
	endian "encoding/binary"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"minofall/internal/dev/e2e/desktop"
)

func TestABindingAndDASChangedInTheMenusSurviveARestart(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.launch()
		g.expectScreen("title")
		g.tap(desktop.KeyUp, desktop.KeyUp, desktop.KeyEnter)
		g.expectScreen("settings")
		g.tap(desktop.KeyEnter)
		g.expectScreen("handling")
		g.tap(desktop.KeyDown, desktop.KeyLeft, desktop.KeyLeft, desktop.KeyEscape) // 167 ms, 166, 165
		g.expectScreen("settings")
		g.tap(desktop.KeyDown, desktop.KeyEnter)
		g.expectScreen("controls")
		g.tap(slices.Repeat([]desktop.Key{desktop.KeyDown}, 4)...)
		g.tap(desktop.KeyDelete, desktop.KeyEnter, desktop.KeyJ)
		g.expect(`msg=bound action=hard_drop controls=\[J\]`)
		g.quit()

		g = f.start("marathon")
		g.tap(desktop.KeySpace, desktop.KeyLeft, desktop.KeyJ)
		g.expectLock(1)
		g.quit()
		g.wantMoves(g.current(), "left hard")
		// The journal's header is the setup that the game was played by.
		journal, err := os.ReadFile(g.current())
		g.must(err)
		if !strings.Contains(string(journal), `"das":165,`) {
			g.Errorf("the game was not played with a DAS of 165: %.300q", journal)
		}
	})
}

func TestAPadAloneGoesThroughSettingsAndAGame(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g, pads := f.launchWithPads("--seed", strconv.Itoa(seed))
		g.expectScreen("title")
		pad := g.plug(pads)
		const up, down, a, b = desktop.ButtonUp, desktop.ButtonDown, desktop.ButtonA, desktop.ButtonB
		g.must(pad.Tap(up, up, a))
		g.expectScreen("settings")
		g.must(pad.Tap(down, a))
		g.expectScreen("controls")
		g.must(pad.Tap(down, down, down, down, a, desktop.ButtonRightStick))
		g.expect("msg=bound action=hard_drop")
		g.must(pad.Tap(b))
		g.expectScreen("settings")
		g.must(pad.Tap(b))
		g.expectScreen("title")

		g.must(pad.Tap(down, down, a))
		g.expectPlay()
		g.must(pad.Tap(desktop.ButtonLeft, desktop.ButtonRightStick))
		g.expectLock(1)
		g.play(nineMore)
		g.expectLock(10)
		g.must(pad.Tap(desktop.ButtonStart))
		g.expectScreen("pause")
		g.must(pad.Tap(down, down, a))
		g.expectResults()
		g.must(pad.Tap(b))
		g.expectScreen("title")
		g.must(pad.Tap(up, a))
		g.expectExit()
		g.wantMoves(g.replays(1)[0], "left hard"+nineMore)
	})
}

func TestAGameSoundsAndDoesNotClip(t *testing.T) {
	withFixture(t, func(f *fixture) {
		recording := filepath.Join(f.TempDir(), "sound.raw")
		cmd := f.command([]string{"--mode", "marathon", "--seed", strconv.Itoa(seed)})
		cmd.Env = []string{"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + recording}
		g := f.attach(f.desk.Launch(cmd))
		g.expectScreen("title")
		g.expectPlay()
		g.play(clearALine)
		g.expectLock(5)
		g.playUntil(1500)
		g.quit()

		raw, err := os.ReadFile(recording)
		g.must(err)
		peak, audible := 0, 0
		for sample := range slices.Chunk(raw[:len(raw)&^1], 2) {
			level := int(int16(endian.LittleEndian.Uint16(sample)))
			peak = max(peak, level, -level)
			if max(level, -level) > 30 {
				audible++
			}
		}
		if peak < 1000 || peak > 32000 || audible < len(raw)/2/4 {
			g.Errorf("of %d samples, %d are audible, and the peak is %d", len(raw)/2, audible, peak)
		}
	})
}

func TestASoundDeviceThatNeverPlaysLetsTheGameQuit(t *testing.T) {
	withFixture(t, func(f *fixture) {
		// The device is a pipe that is full, and that nobody reads.
		const pipeSize = 1 << 16
		path := filepath.Join(f.TempDir(), "sound.raw")
		f.must(syscall.Mkfifo(path, 0o600))
		pipe, err := os.OpenFile(path, os.O_RDWR, 0)
		f.must(err)
		defer pipe.Close()
		_, err = pipe.Write(make([]byte, pipeSize))
		f.must(err)

		cmd := f.command([]string{"--mode", "marathon"})
		cmd.Env = []string{"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + path}
		g := f.attach(f.desk.Launch(cmd))
		g.expectScreen("title")
		g.expectPlay()
		g.quit()
	})
}

func TestF12SavesWhatTheWindowShows(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.start("marathon", "--size", "640x480")
		g.tap(desktop.KeyF12)
		var paths []string
		g.must(g.process.WaitFor("a screenshot", func() (_ bool, err error) {
			paths, err = filepath.Glob(filepath.Join(f.data, "screenshots", "*.png"))
			return len(paths) > 0 && !strings.HasPrefix(filepath.Base(paths[0]), "."), err
		}))
		file, err := os.Open(paths[0])
		g.must(err)
		defer file.Close()
		picture, err := png.Decode(file)
		g.must(err)
		if size := picture.Bounds().Size(); size.X != 640 || size.Y != 480 || picture.At(2, 2) == picture.At(320, 240) {
			g.Errorf("the screenshot is %v, or shows no well", size)
		}
	})
}

func TestTheLanguageComesFromTheLocale(t *testing.T) {
	withFixture(t, func(f *fixture) {
		for locale, want := range map[string]string{
			"zh_TW.UTF-8": "zh-Hant", "zh_CN.UTF-8": "zh-Hans", "de_DE.UTF-8": "en",
		} {
			cmd := f.command(nil)
			cmd.Env = []string{"LANG=" + locale}
			g := f.attach(f.desk.Launch(cmd))
			if got := g.expect("msg=language ").text("using"); got != want {
				g.Errorf("%s gives %s, want %s", locale, got, want)
			}
			g.quit()
		}
	})
}

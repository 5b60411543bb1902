//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"minofall/internal/dev/e2e/desktop"
)

const soakSettings = `
[versus]
left = "6"
right = "6"
rounds = 99
[video]
frame_cap = %d
`

// TestSoak has two bots play for a long time, while the window is resized and the screens change.
func TestSoak(t *testing.T) {
	lasts := flagValue[time.Duration]("soak")
	if lasts == 0 {
		t.Skip("run it with -soak 30m")
	}
	// Without a GPU, OpenGL is so slow that it would starve the other run.
	for renderer, frameCap := range map[string]int{"software": 0, "gpu": 10} {
		t.Run(renderer, func(t *testing.T) {
			withFixture(t, func(f *fixture) {
				f.write("settings.toml", fmt.Sprintf(soakSettings, frameCap))
				soak(f, renderer, lasts)
			})
		})
	}
}

func soak(f *fixture, renderer string, lasts time.Duration) {
	counter := filepath.Join(f.TempDir(), "textures.so")
	f.must(exec.Command("cc", "-shared", "-fPIC", "-o", counter, "testdata/textures.c").Run())
	cmd := f.command([]string{"--renderer", renderer})
	cmd.Env = []string{"LD_PRELOAD=" + counter}
	g := f.attach(f.desk.Launch(cmd))
	g.expectScreen("title")
	g.tap(desktop.KeyRight, desktop.KeyDown, desktop.KeyEnter, desktop.KeyEnter)

	random := rand.New(rand.NewPCG(1, 2))
	var megabytes []float64
	for began := time.Now(); time.Since(began) < lasts; {
		time.Sleep(4 * time.Second) // the play itself
		g.must(g.window.Resize(400+random.IntN(560), 300+random.IntN(420)))
		time.Sleep(4 * time.Second)
		megabytes = append(megabytes, g.residentMB())
		g.browseSettings(random.IntN(5))
	}

	most := 0
	counts := regexp.MustCompile(`textures=(\d+)`).FindAllStringSubmatch(g.process.Log(), -1)
	for _, count := range counts {
		n, _ := strconv.Atoi(count[1])
		most = max(most, n)
	}
	// The first part is left out: the heap is still growing to its working size.
	part := len(megabytes) / 4
	early, late := median(megabytes[part:2*part]), median(megabytes[3*part:])
	f.Logf("%d resizes, %d pieces by the first bot; %d textures made, %d at once",
		len(megabytes), strings.Count(g.process.Log(), "msg=locked"), len(counts)/2, most)
	f.Logf("%.1f MB in the second quarter, %.1f MB in the last", early, late)
	// The title screen has the most: the atlas, the backdrop and four cards.
	if most < 1 || most > 6 || late > early*1.1 {
		f.Error("textures or memory grew")
	}
	g.quit()
}

// browseSettings opens a page of settings from the pause screen, and goes back to play.
func (g *game) browseSettings(page int) {
	await := func(name string) {
		g.must(g.process.WaitFor(name, func() (bool, error) {
			top, _ := g.topScreen()
			return top == name, nil
		}))
	}
	// A stall need not restart so long a test: it has only opened the pause screen early.
	if pause := catchPause(g.checkNotPaused); pause == nil {
		g.tap(desktop.KeyP)
	} else if !pause.isStall() {
		g.Fatal(pause)
	}
	await("pause")
	g.tap(desktop.KeyT)
	g.tap(slices.Repeat([]desktop.Key{desktop.KeyDown}, page)...)
	g.tap(desktop.KeyEnter)
	await([]string{"handling", "controls", "video", "look", "sound"}[page])
	time.Sleep(200 * time.Millisecond) // time on the page, for two frames at the lowest cap
	g.tap(desktop.KeyEscape, desktop.KeyEscape, desktop.KeyEscape)
	await("game")
	g.pausesRead = len(g.pauses())
}

func (g *game) residentMB() float64 {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", g.process.PID()))
	g.must(err)
	pages, err := strconv.Atoi(strings.Fields(string(statm))[1])
	g.must(err)
	return float64(pages*os.Getpagesize()) / (1 << 20)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

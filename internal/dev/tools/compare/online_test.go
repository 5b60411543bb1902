//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"minofall/internal/dev/e2e/desktop"
	"minofall/internal/online/link/linktest"
	"minofall/internal/online/protocol"
	"minofall/internal/online/server"
)

// BenchmarkKeyToPixelOnline times a shift in a match at 300 ms of ping, and in a solo game under the same rules.
// The two take turns, so that a change in the machine's load falls on both.
func BenchmarkKeyToPixelOnline(b *testing.B) {
	const turns, ping, limit = 4, 300 * time.Millisecond, 1.1
	binary := filepath.Join(b.TempDir(), "minofall")
	build := exec.Command("go", "build", "-buildvcs=false", "-o", binary, "../../../..")
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("building the game: %v\n%s", err, output)
	}
	s, err := server.Start(server.Options{Listen: "127.0.0.1:0"})
	must(b, err)
	defer s.Close()
	proxy := linktest.NewProxy(b, s.URL())
	proxy.Delay(ping / 2)

	var solo, online trials
	for b.Loop() {
		for range turns {
			solo.add(b, minofall(nil).well, func(t *trial) *desktop.Process {
				return t.start(binary, "--mode", "marathon", "--rules", "league")
			})
			online.add(b, image.Rect(80, 58, 241, 300), func(t *trial) *desktop.Process {
				invite := protocol.Invite{Server: proxy.URL, Code: t.openRoom(binary, s.URL())}
				game := t.start(binary, "--join", invite.String())
				t.await(game, "name=room")
				must(b, press(t.desktop, desktop.KeyEnter))
				return game
			})
		}
	}
	ratio := percentile(online.delays, 50).Seconds() / percentile(solo.delays, 50).Seconds()
	b.ReportMetric(0, "ns/op")
	solo.report(b, "solo")
	online.report(b, "online")
	b.ReportMetric(ratio, "online/solo")
	if ratio > limit {
		b.Logf("the ratio is over its limit of %.2f", limit)
	}
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// trials is what has been measured of one way of playing.
type trials struct {
	delays []time.Duration
	cpu    []float64
}

// add measures one game, which begin takes as far as its countdown.
func (all *trials) add(b *testing.B, well image.Rectangle, begin func(*trial) *desktop.Process) {
	d, err := desktop.Start(1280, 900)
	must(b, err)
	defer func() { must(b, d.Close()) }()
	t := &trial{b, d}
	game := begin(t)
	t.await(game, "msg=playing")
	time.Sleep(settle)
	delays, err := timeShifts(d, well)
	must(b, err)
	cpu, err := cpuShare(game.PID())
	must(b, err)
	all.delays, all.cpu = append(all.delays, delays...), append(all.cpu, cpu)
}

func (all *trials) report(b *testing.B, name string) {
	for _, centile := range []int{50, 90} {
		b.ReportMetric(1000*percentile(all.delays, centile).Seconds(), fmt.Sprintf("%s-p%d-ms", name, centile))
	}
	b.ReportMetric(slices.Sorted(slices.Values(all.cpu))[len(all.cpu)/2], name+"-cpu-%")
}

// trial is one desktop, and the programs on it.
type trial struct {
	b       *testing.B
	desktop *desktop.Desktop
}

// openRoom has a slow bot wait in a room for two, and returns the room's code.
func (t *trial) openRoom(binary, server string) string {
	cmd := exec.Command(binary, "bot", "join", server, "--strength", "1", "--data-dir", t.b.TempDir())
	stdout, err := cmd.StdoutPipe()
	must(t.b, err)
	_, err = t.desktop.Launch(cmd)
	must(t.b, err)
	var printed struct{ Invite string }
	must(t.b, json.NewDecoder(stdout).Decode(&printed))
	invite, err := protocol.ParseInvite(printed.Invite)
	must(t.b, err)
	return invite.Code
}

// start returns once the game's window has the keyboard.
func (t *trial) start(binary string, args ...string) *desktop.Process {
	args = append(args, "--verbose", "--size", "640x480", "--data-dir", t.b.TempDir())
	game, err := t.desktop.Launch(exec.Command(binary, args...))
	must(t.b, err)
	_, err = game.Window()
	must(t.b, err)
	return game
}

// await waits for a line of a game's log.
func (t *trial) await(game *desktop.Process, pattern string) {
	_, err := game.WaitLog(regexp.MustCompile(pattern))
	must(t.b, err)
}

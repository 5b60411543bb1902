//go:build linux

package e2e

import (
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"minofall/internal/dev/e2e/desktop"
)

// game is one run of the binary.
type game struct {
	*fixture
	process  *desktop.Process
	window   *desktop.Window
	watchdog *watchdog

	// These follow the log as far as expect has read it.
	screen       string
	pausesRead   int
	playingSince time.Time
}

// command builds the game's command line. It defaults to the software renderer, which is the same on every
// machine.
func (f *fixture) command(args []string) *exec.Cmd {
	f.keepToLoopback()
	args = slices.Concat(args, []string{"--verbose", "--data-dir", f.data})
	if !slices.Contains(args, "--renderer") {
		args = append(args, "--renderer", "software")
	}
	return exec.Command(f.binary, args...)
}

// launch returns once the game's window has the keyboard.
func (f *fixture) launch(args ...string) *game {
	f.Helper()
	return f.attach(f.desk.Launch(f.command(args)))
}

func (f *fixture) launchWithPads(args ...string) (*game, *desktop.PadDriver) {
	f.Helper()
	process, pads, err := f.desk.LaunchWithPads(f.command(args))
	return f.attach(process, err), pads
}

func (f *fixture) attach(process *desktop.Process, err error) *game {
	f.Helper()
	f.must(err)
	watchdog := startWatchdog(process.PID(), f.desk.ServerPID(), process.Running)
	window, err := process.Window()
	f.must(err)
	return &game{fixture: f, process: process, window: window, watchdog: watchdog}
}

// start launches straight into a game, and returns once the countdown is over.
func (f *fixture) start(mode string, args ...string) *game {
	f.Helper()
	g := f.launch(append(args, "--mode", mode, "--seed", strconv.Itoa(seed))...)
	g.expectScreen("title")
	g.expectPlay()
	return g
}

// line is a line of the game's log.
type line string

func (l line) text(key string) string {
	if found := regexp.MustCompile(`(?:^| )` + key + `=("[^"]*"|\S*)`).FindStringSubmatch(string(l)); found != nil {
		return strings.Trim(found[1], `"`)
	}
	return ""
}

// number returns -1 for a key that the line lacks.
func (l line) number(key string) int {
	n, err := strconv.Atoi(l.text(key))
	if err != nil {
		return -1
	}
	return n
}

func (g *game) timeOf(l line) time.Time {
	g.Helper()
	at, err := time.Parse(time.RFC3339, l.text("time"))
	g.must(err)
	return at
}

// expect waits for a line that matches. Any other change of screen or warning on the way is a failure.
func (g *game) expect(pattern string) line {
	g.Helper()
	groups, err := g.process.WaitLog(regexp.MustCompile(`^.*(?:` + pattern + `|msg=screen |level=WARN ).*$`))
	g.must(err)
	got, before := line(groups[0]), g.screen
	if got.text("msg") == "screen" {
		g.screen = got.text("name")
		if g.screen == "pause" {
			g.pausesRead++
		}
	}
	if regexp.MustCompile(pattern).MatchString(groups[0]) {
		return got
	}
	// A key meant to pause will resume a game that has just paused by itself.
	if g.screen != before && (g.screen == "pause" || before == "pause" && g.screen == "game") {
		g.Logf("waiting for %#q, got %#q", pattern, got)
		panic(g.pauseAt(g.pausesRead - 1))
	}
	g.Fatalf("waiting for %#q, got %#q; the whole log:\n%s", pattern, got, g.process.Log())
	return ""
}

// waitLog waits for a line, whatever screens come and go before it.
func (g *game) waitLog(pattern string) {
	g.Helper()
	_, err := g.process.WaitLog(regexp.MustCompile(pattern))
	g.must(err)
}

// topScreen returns the screen that the log names last, however far expect has read, and the log from there on.
func (g *game) topScreen() (name, since string) {
	log := g.process.Log()
	since = log[max(strings.LastIndex(log, "msg=screen "), 0):]
	first, _, _ := strings.Cut(since, "\n")
	return line(first).text("name"), since
}

func (g *game) expectScreen(name string) line {
	g.Helper()
	return g.expect("msg=screen name=" + name + "$")
}

// expectPlay waits for the game screen, and then for the end of its countdown.
func (g *game) expectPlay() line {
	g.Helper()
	g.expectScreen("game")
	playing := g.expect("msg=playing ")
	g.playingSince = g.timeOf(playing)
	return playing
}

// expectLock waits for the lock that brings the count of pieces to the given number.
func (g *game) expectLock(pieces int) line {
	g.Helper()
	return g.expect(fmt.Sprintf("msg=locked .*pieces=%d ", pieces))
}

// expectResults waits until the results take input.
func (g *game) expectResults() {
	g.Helper()
	g.expectScreen("results")
	g.expect(`msg="results ready"`)
}

// expectOwnPause waits until a pause that opened by itself takes input.
func (g *game) expectOwnPause() {
	g.Helper()
	g.expectScreen("pause")
	g.expect(`msg="pause ready"`)
}

func (g *game) tap(keys ...desktop.Key) {
	g.Helper()
	g.must(g.desk.Tap(keys...))
}

// play taps the keys for some of a scenario's words.
func (g *game) play(moves string) {
	g.Helper()
	keys := map[string]desktop.Key{
		"left": desktop.KeyLeft, "right": desktop.KeyRight, "hard": desktop.KeySpace,
		"cw": desktop.KeyX, "ccw": desktop.KeyZ, "flip": desktop.KeyV, "hold": desktop.KeyC,
	}
	for word := range strings.FieldsSeq(moves) {
		g.tap(keys[word])
	}
}

func (g *game) pause() {
	g.Helper()
	g.tap(desktop.KeyEscape)
	g.expectScreen("pause")
}

// end chooses End game, and returns the line that sums it up.
func (g *game) end() line {
	g.Helper()
	g.pause()
	g.tap(desktop.KeyDown, desktop.KeyDown, desktop.KeyEnter)
	return g.expect("msg=ended ")
}

// quit closes the window. All of the game's files are then complete.
func (g *game) quit() {
	g.Helper()
	g.must(g.window.RequestClose())
	g.expectExit()
}

func (g *game) expectExit() {
	g.Helper()
	status, err := g.process.Wait()
	g.must(err)
	if status != 0 {
		g.Fatalf("exit status %d; the log:\n%s", status, g.process.Log())
	}
	g.checkNotPaused()
}

func (g *game) signal(signal syscall.Signal) {
	g.Helper()
	g.must(g.process.Signal(signal))
}

func (g *game) kill() {
	g.Helper()
	g.signal(syscall.SIGKILL)
	g.must(desktop.WaitFor("the end", func() (bool, error) { return !g.process.Running(), nil }))
}

// stallLength is well over stallAfter plus the longest that the loop sleeps during play.
const stallLength = 2 * time.Second

// stall suspends the game for stallLength, and taps keys meanwhile. It returns a time by which the game had stopped.
func (g *game) stall(keys ...desktop.Key) (stopped time.Time) {
	g.Helper()
	g.signal(syscall.SIGSTOP)
	g.must(g.process.WaitFor("the game to stop", func() (bool, error) { return isSuspended(g.process.PID()), nil }))
	stopped = time.Now()
	g.tap(keys...)
	time.Sleep(stallLength) // This is the stall itself, not a wait for anything.
	g.signal(syscall.SIGCONT)
	return stopped
}

// resume launches the game again and presses Enter on the title screen, where Continue must have the focus.
func (f *fixture) resume() (*game, line) {
	f.Helper()
	g := f.launch()
	g.expectScreen("title")
	g.tap(desktop.KeyEnter)
	return g, g.expectPlay()
}

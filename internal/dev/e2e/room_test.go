//go:build linux

package e2e

import (
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"time"

	"minofall/internal/dev/e2e/desktop"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

// This file has the server and the members of a room on loopback.

// serve starts the stand-alone server on loopback, and returns its URL.
func (f *fixture) serve() string {
	f.Helper()
	process, err := f.desk.Launch(exec.Command(f.binary, "serve", "--listen", "127.0.0.1:0"))
	f.must(err)
	groups, err := process.WaitLog(regexp.MustCompile(`listening.*(127\.0\.0\.1:\d+)`))
	f.must(err)
	return "ws://" + groups[1]
}

// join starts a game with a desktop and a data folder of its own, and waits until it is in the room.
func (f *fixture) join(name string, invite protocol.Invite) *game {
	f.Helper()
	own := &fixture{T: f.T, binary: f.binary, data: f.TempDir()}
	f.Cleanup(own.openDesktop())
	own.write("settings.toml", onLoopback+"name = '"+name+"'\n")
	g := own.launch("--join", invite.String(), "--size", "640x480")
	for _, screen := range []string{"title", "online", "connecting", "room"} {
		g.expectScreen(screen)
	}
	return g
}

// rejoin starts a game again after a kill, and returns once its offer to go back to the room takes presses.
func (f *fixture) rejoin() *game {
	f.Helper()
	g := f.launch("--size", "640x480")
	g.expectScreen("title")
	g.expectScreen("rejoin")
	g.expect(`msg="rejoin ready"`)
	return g
}

// onlooker is a spectator, through which a test sees how a room stands.
type onlooker struct {
	*link.Link
	f *fixture
}

func (f *fixture) lookOn(invite protocol.Invite) *onlooker {
	f.Helper()
	options := link.Options{Identity: protocol.NewIdentity()}
	o := &onlooker{link.Connect(invite, protocol.Hello{Name: "Onlooker"}, options), f}
	f.Cleanup(func() { <-o.Close() })
	o.await("the room", func() bool { return o.Self() != nil })
	return o
}

// await is more patient than other waits, because it may last a whole match.
func (o *onlooker) await(what string, holds func() bool) {
	o.f.Helper()
	for end := time.Now().Add(3 * time.Minute); ; time.Sleep(20 * time.Millisecond) {
		o.PumpToNow()
		if holds() {
			return
		}
		if o.Failure() != nil || time.Now().After(end) {
			o.f.Fatalf("waiting for %s: %v, in the room %+v", what, o.Failure(), o.Room)
		}
	}
}

// awaitRound waits until both seats have placed a piece in a round, counted from 0.
func (o *onlooker) awaitRound(round int) {
	o.f.Helper()
	o.await("the round", func() bool {
		for seat := 0; o.Match != nil && seat < 2; seat++ {
			if s := o.Match.Battle().Seat(seat); s.Round() != round || s.ThisRound().Pieces == 0 || s.Absent() {
				return false
			}
		}
		return o.Match != nil
	})
}

func (o *onlooker) awaitWait() {
	o.f.Helper()
	o.await("the match to wait", func() bool { return o.Match != nil && len(o.Match.Wait().Seats) > 0 })
}

// roomBot is bot join or bot host, with a data folder of its own.
type roomBot struct {
	*desktop.Process
	f    *fixture
	args []string
}

func (f *fixture) startBot(args ...string) *roomBot {
	f.Helper()
	own := *f
	own.data = f.TempDir()
	b := &roomBot{f: &own, args: args}
	b.start()
	f.Cleanup(func() {
		if f.Failed() {
			f.Logf("bot %s said:\n%s", args[0], b.Log())
		}
	})
	return b
}

func (b *roomBot) start() {
	b.f.Helper()
	// A process's log is its standard error, so the shell sends its output there too.
	args := append([]string{"-c", `exec "$@" >&2`, "sh", b.f.binary, "--data-dir", b.f.data, "bot"}, b.args...)
	var err error
	b.Process, err = b.f.desk.Launch(exec.Command("sh", args...))
	b.f.must(err)
}

func (b *roomBot) restart() {
	b.f.Helper()
	b.f.must(b.Signal(syscall.SIGKILL))
	_, _ = b.Wait() // it was killed
	b.start()
}

func (b *roomBot) invite() protocol.Invite {
	b.f.Helper()
	groups, err := b.WaitLog(regexp.MustCompile(`"invite":"([^"]+)"`))
	b.f.must(err)
	invite, err := protocol.ParseInvite(groups[1])
	b.f.must(err)
	return invite
}

// wantEnd checks that the bot names a winner and ends well, and that it has one replay, which verifies.
func (b *roomBot) wantEnd(winner string) {
	b.f.Helper()
	status, err := b.Wait()
	if err != nil || status != 0 || !strings.Contains(b.Log(), `"winner":"`+winner+`"`) {
		b.f.Errorf("the bot ended with status %d (%v), and said:\n%s", status, err, b.Log())
	}
	b.f.verify(b.f.replays(1)...)
}

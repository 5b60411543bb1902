//go:build linux

package e2e

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"minofall/internal/dev/e2e/desktop"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

// These tests stop and kill real programs, and wait for the real 11 seconds after which a player is away.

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

func (o *onlooker) await(what string, holds func() bool) {
	o.f.Helper()
	for end := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		o.PumpToNow()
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
	o.await("the match to wait", func() bool { return len(o.Match.Wait().Seats) > 0 })
}

// roomBot is bot join or bot host, with a data folder of its own.
type roomBot struct {
	*desktop.Process
	f    *fixture
	data string
	args []string
}

func (f *fixture) startBot(args ...string) *roomBot {
	f.Helper()
	b := &roomBot{f: f, data: f.TempDir(), args: args}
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
	args := append([]string{"-c", `exec "$@" >&2`, "sh", b.f.binary, "--data-dir", b.data, "bot"}, b.args...)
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
	if err != nil || status != 0 || !regexp.MustCompile(`"winner":"`+winner+`"`).MatchString(b.Log()) {
		b.f.Errorf("the bot ended with status %d (%v), and said:\n%s", status, err, b.Log())
	}
	paths, _ := filepath.Glob(filepath.Join(b.data, "replays", "*.mfr"))
	said, err := exec.Command(b.f.binary, append([]string{"replay", "verify"}, paths...)...).CombinedOutput()
	if err != nil || len(paths) != 1 {
		b.f.Errorf("the bot has %d replays, want one: %s", len(paths), said)
	}
}

// waitLog waits for a line, whatever screens come and go before it.
func (g *game) waitLog(pattern string) {
	g.Helper()
	_, err := g.process.WaitLog(regexp.MustCompile(pattern))
	g.must(err)
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it waits for a player to be away")
	}
}

func TestABotComesBackFromASleepAndFromAKill(t *testing.T) {
	skipIfShort(t)
	withFixture(t, func(f *fixture) {
		ada := f.startBot("join", f.serve(), "--name", "Ada", "--strength", "1", "--rounds", "3")
		invite := ada.invite()
		bo := f.startBot("join", invite.String(), "--name", "Bo", "--strength", "1")
		bo.invite()
		room := f.lookOn(invite)

		room.awaitRound(0)
		f.must(ada.Signal(syscall.SIGSTOP))
		room.awaitWait()
		f.must(ada.Signal(syscall.SIGCONT))
		room.awaitRound(1)
		ada.restart()
		room.awaitRound(2)
		if len(room.Room.Members) != 3 || room.Room.Member(room.Room.Host).Name != "Ada" {
			t.Errorf("Ada has lost her place or her star: %+v", room.Room)
		}
		ada.restart()
		room.await("the end", room.Match.Complete)
		ada.wantEnd("Bo")
		bo.wantEnd("Bo")
	})
}

func TestAHostedRoomOutlastsASleepAndAKill(t *testing.T) {
	skipIfShort(t)
	withFixture(t, func(f *fixture) {
		host := f.startBot("host", "--listen", "127.0.0.1:0", "--name", "Ada", "--strength", "1", "--rounds", "2")
		invite := host.invite()
		guest := f.startBot("join", invite.String(), "--name", "Bo", "--strength", "1")
		guest.invite()
		room := f.lookOn(invite)

		room.awaitRound(0)
		f.must(host.Signal(syscall.SIGSTOP))
		room.await("a long silence", func() bool { return room.State() == link.Cut && room.Outage() == link.HostAsleep })
		f.must(host.Signal(syscall.SIGCONT))
		room.awaitRound(1)
		if b := room.Match.Battle(); b.Wins(0) != 0 || b.Wins(1) != 1 || room.Notice != "" {
			t.Errorf("after the host's sleep the score is %d to %d, with the notice %q", b.Wins(0), b.Wins(1), room.Notice)
		}

		<-room.Close() // or it might take the guest's seat in the new room
		host.restart()
		if again := host.invite(); again != invite {
			t.Errorf("the invite was %s, and is now %s", invite, again)
		}
		_, err := guest.WaitLog(regexp.MustCompile(`the game so far is in`))
		f.must(err)
		room = f.lookOn(invite)
		room.awaitRound(0)
		f.must(host.Signal(syscall.SIGTERM))
		_, err = guest.WaitLog(regexp.MustCompile(`The host closed the room|"forfeit":true`)) // whichever came first
		f.must(err)
	})
}

func TestAWindowComesBackFromASleepAndFromAKill(t *testing.T) {
	skipIfShort(t)
	withFixture(t, func(f *fixture) {
		bo := f.startBot("join", f.serve(), "--name", "Bo", "--strength", "1", "--rounds", "3")
		invite := bo.invite()
		ada := f.join("Ada", invite)
		room := f.lookOn(invite)
		ada.tap(desktop.KeyEnter)
		ada.expectScreen("match")
		ada.expect("msg=playing")

		f.must(ada.process.Signal(syscall.SIGSTOP))
		room.await("the match", func() bool { return room.Match != nil })
		room.awaitWait()
		f.must(ada.process.Signal(syscall.SIGCONT))
		ada.waitLog(`msg="back in the match"`)
		room.await("the second round", func() bool { return room.Match.Battle().Seat(1).Round() == 1 })

		f.must(ada.process.Signal(syscall.SIGKILL))
		_, _ = ada.process.Wait() // it was killed
		ada = ada.launch("--size", "640x480")
		ada.expectScreen("title")
		ada.expectScreen("rejoin")
		room.awaitWait()
		ada.tap(desktop.KeyEnter)
		ada.waitLog(`msg="back in the match"`)
		room.await("the third round", func() bool { return room.Match.Battle().Seat(1).Round() == 2 })
		room.await("Ada to top out", func() bool {
			ada.play("hard")
			return room.Match.Battle().Over()
		})
		ada.waitLog(`msg="match filed"`)
		bo.wantEnd("Bo")
		ada.quit()
		if stdout, stderr, status := ada.run("", "replay", "verify", ada.replays(1)[0]); status != 0 {
			t.Errorf("the replay does not verify: %s%s", stdout, stderr)
		}
	})
}

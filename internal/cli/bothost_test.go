package cli_test

import (
	"os"
	"runtime"
	"testing"

	"minofall/core"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

func startHostBot(t *testing.T, dir, stdin string) *joinedBot {
	t.Helper()
	b := startInRoom(t, stdin, "--data-dir", dir, "bot", "host", "--listen", "127.0.0.1:0", "--name", "Ann")
	if !b.invite.Direct() || b.reach != "local" {
		t.Fatalf("the reach is %q, with the invite %v", b.reach, b.invite)
	}
	return b
}

func TestAHostingBotPlaysOneMatchWithWhoeverHasItsInvite(t *testing.T) {
	t.Parallel()
	b := startHostBot(t, t.TempDir(), "\n")
	p := person{link.Connect(b.invite, protocol.Hello{Name: "Pat"}, link.Options{}), t}
	p.until("the room", func() bool { return p.State() == link.Joined })
	call(t, "", "bot", "join", b.invite.String()).failed(t, 1, "minofall: The room is full")
	p.Send(&protocol.Ready{Ready: true, Handling: core.DefaultHandling()})
	p.until("the first piece", p.placed(0, 1))
	<-p.Close()
	if winner, _ := b.result(t); winner != "Ann" {
		t.Errorf("%q won", winner)
	}
}

// This test is not parallel, since every bot in the process hears the signal.
func TestAnInterruptedHostClosesItsRoomAndKeepsItsKeys(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot interrupt itself")
	}
	dir := t.TempDir()
	hostOnce := func() protocol.Invite {
		b := startHostBot(t, dir, "")
		self, _ := os.FindProcess(os.Getpid())
		if err := self.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		(<-b.ended).failed(t, 1, "interrupted")
		return b.invite
	}
	first := hostOnce()
	call(t, "", "bot", "join", first.String()).failed(t, 1, "The room has closed")
	if again := hostOnce(); again.Code != first.Code || again.Fingerprint != first.Fingerprint {
		t.Errorf("the invite was %v, and is %v", first, again)
	}
}

func TestBotHostSaysWhatIsWrong(t *testing.T) {
	host := func(args ...string) outcome {
		return call(t, "", append([]string{"bot", "host", "--listen", "127.0.0.1:0"}, args...)...)
	}
	host("--listen", "127.0.0.1").failed(t, 2, "--listen")
	host("--stun", ":3478").failed(t, 2, "--stun")
	host("--strength", "0").failed(t, 2, "--strength")
	host("--name", "").failed(t, 2, "--name")
}

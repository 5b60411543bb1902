package cli_test

import (
	"encoding/json"
	"io"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/cli"
	"minofall/internal/files/store"
	"minofall/internal/game/replay"
	"minofall/internal/online/link"
	"minofall/internal/online/link/linktest"
	"minofall/internal/online/protocol"
	"minofall/internal/online/punch/punchtest"
	"minofall/internal/online/server"
)

func startRoomServer(t *testing.T) *server.Server {
	t.Helper()
	s, err := server.Start(server.Options{Listen: "127.0.0.1:0", Seed: func() uint64 { return 1 }})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// joinedBot is a bot join or a bot host that has printed its invite.
type joinedBot struct {
	invite protocol.Invite
	reach  string
	lines  *json.Decoder
	ended  chan outcome
}

func startBot(t *testing.T, dir, url, name, strength string) *joinedBot {
	t.Helper()
	return startInRoom(t, "", "--data-dir", dir, "bot", "join", url, "--name", name, "--strength", strength)
}

func startInRoom(t *testing.T, stdin string, args ...string) *joinedBot {
	t.Helper()
	output, stdout := io.Pipe()
	b := &joinedBot{lines: json.NewDecoder(output), ended: make(chan outcome, 1)}
	go func() {
		var stderr strings.Builder
		status := cli.Run(args, cli.Program{Stdin: strings.NewReader(stdin), Stdout: stdout, Stderr: &stderr})
		b.ended <- outcome{status: status, stderr: stderr.String()}
		_ = stdout.Close()
	}()
	var first struct{ Invite, Reach string }
	err := b.lines.Decode(&first)
	if err != nil {
		t.Fatal(err, <-b.ended)
	}
	b.reach = first.Reach
	b.invite, err = protocol.ParseInvite(first.Invite)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// result waits for the bot's last line, and checks its replay.
func (b *joinedBot) result(t *testing.T) (winner, path string) {
	t.Helper()
	var last struct{ Winner, Replay string }
	if err := b.lines.Decode(&last); err != nil {
		t.Fatal(err, <-b.ended)
	}
	(<-b.ended).succeeded(t)
	call(t, "", "replay", "verify", last.Replay).succeeded(t)
	return last.Winner, last.Replay
}

// person is a client that the test plays.
type person struct {
	*link.Link
	t *testing.T
}

func arrive(t *testing.T, url string, hello protocol.Hello) person {
	t.Helper()
	p := person{link.Connect(protocol.Invite{Server: url}, hello, link.Options{}), t}
	t.Cleanup(func() { <-p.Close() })
	p.until("the room", func() bool { return p.State() == link.Joined })
	return p
}

func (p person) until(what string, done func() bool) {
	p.t.Helper()
	for limit := time.Now().Add(2 * time.Minute); !done(); p.PumpToNow() {
		time.Sleep(5 * time.Millisecond)
		if time.Now().After(limit) || p.Failure() != nil {
			p.t.Fatalf("waiting for %s: %v", what, p.Failure())
		}
	}
}

// placed reports whether a seat has placed some pieces.
func (p person) placed(seat, pieces int) func() bool {
	return func() bool { return p.Match != nil && p.Match.Battle().Seat(seat).Stats().Pieces >= pieces }
}

func TestTwoBotsAgreeOnAMatchThroughCuts(t *testing.T) {
	t.Parallel()
	s, dir := startRoomServer(t), t.TempDir()
	proxy := linktest.NewProxy(t, s.URL())
	proxy.Delay(50 * time.Millisecond)
	// The host only watches. Its rules end a match in seconds.
	rules := "base = 'league'\n[field]\nwidth = 4\n[versus]\ngravity = 60000\n"
	host := arrive(t, s.URL(), protocol.Hello{Name: "Host", Create: &protocol.Configure{
		Settings: protocol.Settings{Rules: "short", Own: true, Seats: 2, Rounds: 1}, RuleFile: rules,
	}})
	host.Send(&protocol.Sit{Member: host.Self().ID, Seating: protocol.Seating{Watching: true, Team: 1}})
	host.until("a free seat", func() bool { return host.Self().Watching })

	ann := startBot(t, dir, protocol.Invite{Server: proxy.URL, Code: host.Invite().Code}.String(), "安 %s", "6")
	bob := startBot(t, dir, host.Invite().String(), "Bob", "1")
	isCut := func() bool { return host.Room.Member(host.Match.Members[0]).Cut }
	host.until("the first piece", host.placed(0, 1))
	proxy.Cut()
	host.until("the cut", isCut)
	proxy.Restore()
	host.until("the return", func() bool { return !isCut() })
	proxy.Silence()
	proxy.Restore()
	host.until("the end", host.Match.Complete)

	seen := host.Match.Battle()
	annsWinner, annsPath := ann.result(t)
	bobsWinner, bobsPath := bob.result(t)
	want := seen.Setup().Players[seen.Winner()].Name
	if annsWinner != want || bobsWinner != want || annsPath == bobsPath {
		t.Errorf("%q won; the bots say %q in %s, and %q in %s", want, annsWinner, annsPath, bobsWinner, bobsPath)
	}
	file, err := replay.Encode(host.Match.Journal()) // which leaves the heartbeats out
	if err != nil {
		t.Fatal(err)
	}
	watched, _, err := replay.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{annsPath, bobsPath} {
		journal, _, err := store.ReadReplay(path)
		if err != nil || filepath.Dir(path) != filepath.Join(dir, "replays") {
			t.Fatal(path, err)
		}
		for seat := range 2 {
			if string(journal.Encoded(seat)) != string(watched.Encoded(seat)) {
				t.Errorf("%s has another seat %d than the spectator", path, seat)
			}
		}
	}
}

// againstAPerson returns a bot that has opened a room, and a person who has seen it place a piece there.
func againstAPerson(t *testing.T, url, dir string) (*joinedBot, person) {
	t.Helper()
	b := startBot(t, dir, url, "Ann", "6")
	p := arrive(t, b.invite.Server, protocol.Hello{Name: "Pat", Code: b.invite.Code})
	if got := p.Room.Settings; got.Seats != 2 || got.Rounds != 1 || got.Rules != "league" {
		t.Errorf("the room has %+v", got)
	}
	call(t, "", "bot", "join", b.invite.String()).failed(t, 1, "The room is full")
	p.Send(&protocol.Ready{Ready: true, Handling: core.DefaultHandling()})
	p.until("the first piece", p.placed(0, 1))
	return b, p
}

func TestABotWinsWhenItsOpponentLeaves(t *testing.T) {
	t.Parallel()
	b, p := againstAPerson(t, startRoomServer(t).URL(), t.TempDir())
	<-p.Close()
	if winner, _ := b.result(t); winner != "Ann" {
		t.Errorf("%q won", winner)
	}
}

func TestABotPlaysAsManyMatchesAsItIsTold(t *testing.T) {
	t.Parallel()
	for _, matches := range []string{"2", "0"} {
		t.Run(matches, func(t *testing.T) {
			t.Parallel()
			s := startRoomServer(t)
			b := startInRoom(t, "", "--data-dir", t.TempDir(),
				"bot", "join", s.URL(), "--name", "Ann", "--strength", "1", "--matches", matches)
			p := arrive(t, s.URL(), protocol.Hello{Name: "Pat", Code: b.invite.Code})
			var replays [2]string
			for i := range replays {
				p.until("a free room", func() bool { return !p.Room.Playing })
				p.Send(&protocol.Ready{Ready: true, Handling: core.DefaultHandling()})
				p.until("the match", func() bool { return p.Match != nil && p.Match.Number() == i+1 })
				p.Match.Forfeit()
				var line struct{ Winner, Replay string }
				if err := b.lines.Decode(&line); err != nil || line.Winner != "Ann" {
					t.Fatalf("after match %d the bot printed %+v: %v", i+1, line, err)
				}
				replays[i] = line.Replay
			}
			if matches == "0" {
				p.until("the bot to be ready again", func() bool { return !p.Room.Playing && p.Room.Member(1).Ready })
				s.Close()
			}
			(<-b.ended).succeeded(t)
			if replays[0] == replays[1] || b.lines.More() {
				t.Errorf("the replays are %q, or more was printed", replays)
			}
		})
	}
}

func TestABotSaysAtOnceThatItsRouterDefeatsAReplyCode(t *testing.T) {
	t.Parallel()
	silent := punchtest.NewRouter(t, netip.AddrPort{}).Outside
	invite := protocol.HostInvite("ACFHJKLN", protocol.Fingerprint{}, protocol.NATPlain,
		[]protocol.Address{{Kind: protocol.UDP, At: silent}})
	symmetric := punchtest.STUN(t, punchtest.Truthful, punchtest.STUN(t, punchtest.Shifted(1), netip.AddrPort{}))
	o := call(t, "", "bot", "join", invite.String(), "--stun", symmetric.String(), "--wait", "2")
	advice := "minofall: " + string(link.OwnSymmetric)
	if o.status != 1 || o.stderr != advice+". Still trying meanwhile\n"+advice+"\n" {
		t.Errorf("the status is %d, with %q", o.status, o.stderr)
	}
}

func (b *joinedBot) failsAndKeepsTheGame(t *testing.T, cause string) {
	t.Helper()
	o := <-b.ended
	o.failed(t, 1, cause)
	_, path, _ := strings.Cut(strings.TrimSpace(o.stderr), "the game so far is in ")
	call(t, "", "replay", "verify", path).succeeded(t)
}

func TestABotKeepsTheGameWhenTheServerCloses(t *testing.T) {
	t.Parallel()
	s := startRoomServer(t)
	b, _ := againstAPerson(t, s.URL(), t.TempDir())
	s.Close()
	b.failsAndKeepsTheGame(t, "closed the room")
}

// This test is not parallel, since every bot in the process hears the signal.
func TestAnInterruptedBotLeavesAndKeepsTheGame(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot interrupt itself")
	}
	b, p := againstAPerson(t, startRoomServer(t).URL(), t.TempDir())
	self, _ := os.FindProcess(os.Getpid())
	if err := self.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	b.failsAndKeepsTheGame(t, "interrupted")
	p.until("the bot to go", func() bool {
		if bot := p.Room.Member(p.Match.Members[0]); bot != nil && bot.Cut {
			t.Fatal("the bot hung up without leaving")
		}
		return len(p.Room.Members) == 1
	})
}

func TestBotJoinSaysWhatIsWrong(t *testing.T) {
	s := startRoomServer(t)
	join := func(args ...string) outcome { return call(t, "", append([]string{"bot", "join"}, args...)...) }
	join().failed(t, 2, "url")
	join("ftp://127.0.0.1").failed(t, 2, "ws://")
	join(s.URL()+"/ACFH-JKL").failed(t, 2, "not a room's code")
	join("minofall://join/aeuqb3wa6o4ers4s").failed(t, 2, "cut short")
	join(s.URL(), "--stun", "127.0.0.1").failed(t, 2, "a host and a port")
	join(s.URL(), "--wait", "0").failed(t, 2, "--wait")
	join(s.URL(), "--strength", "11").failed(t, 2, "--strength")
	join(s.URL(), "--name", "\x1b[2J").failed(t, 2, "control characters")
	join(s.URL(), "--name", strings.Repeat("名", 25)).failed(t, 2, "24 characters")
	join(s.URL(), "--data-dir", tempFile(t, "file", "")).failed(t, 1, "replays")
	join(s.URL()+"/ACFH-JKLN").failed(t, 1, "no room with that code")
	s.Close()
	join(s.URL()).failed(t, 1, s.URL()+": No server is running")
}

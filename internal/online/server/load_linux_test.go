package server_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"minofall/internal/bots/botplay"
	"minofall/internal/game/replay"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room"
	"minofall/internal/online/server"
)

const (
	// The matches start over rampUp, and are measured for window once the last countdown has ended.
	rampUp, window = 3 * time.Second, 6 * time.Second
	recordedMillis = 20_000
	loadStrength   = 7
	asServer       = "MINOFALL_LOAD_SERVER"
)

func fixedSeed() uint64 { return 16 }

// TestMain lets the benchmark run this binary as its server, until standard input closes.
func TestMain(m *testing.M) {
	if os.Getenv(asServer) == "" {
		os.Exit(m.Run())
	}
	l := server.DefaultLimits()
	l.Rooms, l.RoomsPerAddress, l.Connections, l.ConnectionsPerAddress = 1e4, 1e4, 2e4, 2e4
	s, err := server.Start(server.Options{
		Listen: "127.0.0.1:0", Limits: l, Seed: fixedSeed, Log: slog.New(slog.NewJSONHandler(io.Discard, nil)),
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(s.URL())
	_, _ = io.Copy(io.Discard, os.Stdin)
}

// recorded is one message of a seat's journal. It was sent at a time, after some number of rulings had come.
type recorded struct {
	at, rulings int
	data        []byte
}

// recorder is a real client with a bot at the keys, joined to a room in memory.
type recorder struct {
	*client.Client
	up, down [][]byte
	rulings  int
}

func (r *recorder) Send(data []byte) { r.down = append(r.down, data) }
func (*recorder) Busy() bool         { return false }
func (*recorder) Close()             {}
func (*recorder) Address() string    { return "" }

// recordMatch returns what two players send in the first part of a match.
func recordMatch(b *testing.B, older bool) (seats [2][]recorded) {
	r, err := room.New(room.Options{
		Code: "AAAAAAAA", Log: slog.New(slog.DiscardHandler), Seed: fixedSeed, Clock: time.Now,
	}, creating().Create, 0)
	must(b, err)
	hello := protocol.Hello{Name: "Ada", Newest: replay.NewestSimulation}
	if older {
		hello.Newest = replay.SharedSimulation
	}
	var players [2]recorder
	for i := range players {
		p := &players[i]
		p.Client = client.NewClient(protocol.Hello{})
		p.Connected(func(data []byte) { p.up = append(p.up, data) })
		must(b, r.Join(p, &hello, 0))
		p.up = [][]byte{protocol.Encode(loadReady())}
	}
	for now := 0; now < protocol.Countdown+recordedMillis; now += 10 {
		for i := range players {
			p := &players[i]
			must(b, p.Advance(10))
			for _, data := range p.down {
				message, err := protocol.FromServer(data)
				must(b, err)
				if _, ok := message.(*protocol.Ruling); ok {
					p.rulings++
				}
				must(b, p.Receive(message))
			}
			p.down = nil
			if m := p.Match; m != nil && m.Controller == nil {
				m.Controller = botplay.ControllerFor(m.Battle().Setup(), m.Seat, botplay.WaitForAnswers())
				b.Cleanup(m.Controller.Stop)
			}
			for _, data := range p.up {
				if message, _ := protocol.FromClient(data); isRecords(message) {
					seats[i] = append(seats[i], recorded{now, p.rulings, data})
				}
				r.Receive(p, data, now)
			}
			p.up = nil
		}
		r.Tick(now)
	}
	return seats
}

func isRecords(m protocol.Message) bool { _, is := m.(*protocol.Records); return is }

func loadReady() *protocol.Ready {
	return &protocol.Ready{Ready: true, Handling: botplay.Player(loadStrength).Handling}
}

// load is many pairs of players who all send the same recorded match.
type load struct {
	url   string
	seats [2][]recorded
	// older makes them clients of the second release, which have no key.
	older bool

	measuring atomic.Bool
	wire      atomic.Int64
	dropped   atomic.Int64

	mu     sync.Mutex
	delays []time.Duration
}

// meteredConn counts what a player sends, with TCP/IP's headers and an acknowledgement for every read.
type meteredConn struct {
	net.Conn
	total *atomic.Int64
}

const packetHeaders = 52

func (c meteredConn) Write(p []byte) (int, error) {
	c.total.Add(int64(len(p) + packetHeaders))
	return c.Conn.Write(p)
}

func (c meteredConn) Read(p []byte) (int, error) {
	c.total.Add(packetHeaders)
	return c.Conn.Read(p)
}

// play is one player. It notes the time of each message in sent, and reads the opponent's from theirs.
func (l *load) play(ctx context.Context, seat int, code chan string, sent chan<- time.Time, theirs <-chan time.Time) {
	defer func() {
		if ctx.Err() == nil {
			l.dropped.Add(1)
		}
	}()
	hello := creating()
	if seat == 1 {
		select {
		case <-ctx.Done():
			return
		case joined := <-code:
			hello = protocol.Hello{Code: joined}
		}
	}
	hello.Versions, hello.Name = protocol.OurVersions(), "Ada"
	identity := protocol.NewIdentity()
	if !l.older {
		hello.Newest, hello.Key = replay.NewestSimulation, identity.Key()
	}
	transport := &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		c, err := new(net.Dialer).DialContext(ctx, network, address)
		return meteredConn{c, &l.wire}, err
	}}
	ws, _, err := websocket.Dial(ctx, l.url,
		&websocket.DialOptions{HTTPClient: &http.Client{Transport: transport}}) //nolint:bodyclose // Dial closes it
	if err != nil {
		return
	}
	context.AfterFunc(ctx, func() { _ = ws.CloseNow() })
	send := func(data []byte) { _ = ws.Write(context.Background(), websocket.MessageBinary, data) }
	send(protocol.Encode(&hello))
	var rulings atomic.Int64
	for {
		_, data, err := ws.Read(context.Background())
		if err != nil {
			return
		}
		switch message, _ := protocol.FromServer(data); m := message.(type) {
		case *protocol.Challenge:
			send(protocol.Encode(m.Answer(identity, l.url)))
		case *protocol.Welcome:
			code <- m.Code
			send(protocol.Encode(loadReady()))
		case *protocol.Ping:
			send(protocol.Encode(&protocol.Pong{Stamp: m.Stamp}))
		case *protocol.Ruling:
			rulings.Add(1)
		case *protocol.Start:
			go l.stream(ctx, seat, &rulings, func(data []byte) { sent <- time.Now(); send(data) })
		case *protocol.Records:
			if delay := time.Since(<-theirs); l.measuring.Load() {
				l.mu.Lock()
				l.delays = append(l.delays, delay)
				l.mu.Unlock()
			}
		}
	}
}

// stream sends a seat's recording in real time. A message that holds a ruling waits for the server to make it.
func (l *load) stream(ctx context.Context, seat int, rulings *atomic.Int64, send func([]byte)) {
	began := time.Now()
	for _, r := range l.seats[seat] {
		time.Sleep(time.Until(began.Add(time.Duration(r.at) * time.Millisecond)))
		for rulings.Load() < int64(r.rulings) && ctx.Err() == nil {
			time.Sleep(5 * time.Millisecond)
		}
		if ctx.Err() != nil {
			return
		}
		send(r.data)
	}
}

// procField returns a number from one of a process's files, counting fields from just after a marker.
func procField(b *testing.B, pid int, file, marker string, field int) float64 {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	must(b, err)
	_, rest, _ := strings.Cut(string(text), marker)
	n, err := strconv.ParseFloat(strings.Fields(rest)[field], 64)
	must(b, err)
	return n
}

// BenchmarkLoad runs the server as a process of its own on one core. The delay is from one player's
// sending to the other's receiving, and so includes the clients' share. Each size runs once.
func BenchmarkLoad(b *testing.B) {
	seats := recordMatch(b, false)
	for _, matches := range []int{500, 750, 1000, 1500} {
		b.Run(fmt.Sprint(matches), func(b *testing.B) { measureLoad(b, &load{seats: seats}, matches) })
	}
	b.Run("500-older", func(b *testing.B) { measureLoad(b, &load{seats: recordMatch(b, true), older: true}, 500) })
}

func measureLoad(b *testing.B, l *load, matches int) {
	process := exec.CommandContext(b.Context(), "taskset", "-c", "0", os.Args[0])
	process.Env = append(os.Environ(), asServer+"=1", "GOMAXPROCS=1")
	stdin, err := process.StdinPipe()
	must(b, err)
	stdout, err := process.StdoutPipe()
	must(b, err)
	must(b, process.Start())
	defer func() { _, _ = stdin.Close(), process.Wait() }()
	line, err := bufio.NewReader(stdout).ReadString('\n')
	must(b, err)
	l.url = strings.TrimSpace(line)

	ctx, stop := context.WithCancel(b.Context())
	var players sync.WaitGroup
	defer players.Wait()
	defer stop()
	began := time.Now()
	for i := range matches {
		time.Sleep(time.Until(began.Add(rampUp * time.Duration(i) / time.Duration(matches))))
		code := make(chan string, 2)
		first, second := make(chan time.Time, len(l.seats[0])), make(chan time.Time, len(l.seats[1]))
		players.Go(func() { l.play(ctx, 0, code, first, second) })
		players.Go(func() { l.play(ctx, 1, code, second, first) })
	}
	time.Sleep(protocol.Countdown*time.Millisecond + time.Second)

	pid := process.Process.Pid
	cpuSeconds := func() float64 {
		return (procField(b, pid, "stat", ") ", 11) + procField(b, pid, "stat", ") ", 12)) / 100
	}
	cpu, wire := cpuSeconds(), l.wire.Load()
	l.measuring.Store(true)
	time.Sleep(window)
	l.measuring.Store(false)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(cpuSeconds()-cpu)/window.Seconds(), "%core")
	b.ReportMetric(float64(l.wire.Load()-wire)/window.Seconds()/float64(2*matches), "B/s/player")
	b.ReportMetric(procField(b, pid, "status", "VmHWM:", 0)/1024, "peak-MB")
	b.ReportMetric(float64(l.dropped.Load()), "dropped")

	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.delays) == 0 {
		b.Fatal("no records were passed on")
	}
	slices.Sort(l.delays)
	b.ReportMetric(float64(len(l.delays))/window.Seconds(), "msgs/s")
	b.ReportMetric(l.delays[len(l.delays)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(l.delays[len(l.delays)*99/100].Seconds()*1000, "p99-ms")
}

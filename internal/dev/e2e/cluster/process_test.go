//go:build linux

package cluster

import (
	"encoding/json"
	"flag"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gomodule/redigo/redis"

	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

//nolint:gochecknoglobals // flags must exist before the tests start
var (
	gameBinary   = flag.String("game", "", "the game's binary")
	serverBinary = flag.String("server", "", "the static server's binary")
)

// password needs escaping in a URL. No server may print it, in either form.
const (
	password        = "open/sesame"
	escapedPassword = "open%2Fsesame"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(40 * time.Second); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// freePort is for a process that must be told its port before it starts.
func freePort(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	must(t, listener.Close())
	return port
}

// process is a child that ends with the test.
type process struct {
	cmd    *exec.Cmd
	dir    string
	exited chan struct{}
}

func start(t *testing.T, env []string, program string, args ...string) *process {
	t.Helper()
	p := &process{
		cmd: exec.CommandContext(t.Context(), program, args...), dir: t.TempDir(), exited: make(chan struct{}),
	}
	stdout, err := os.Create(filepath.Join(p.dir, "stdout"))
	must(t, err)
	stderr, err := os.Create(filepath.Join(p.dir, "stderr"))
	must(t, err)
	p.cmd.Dir, p.cmd.Env, p.cmd.Stdout, p.cmd.Stderr = p.dir, append([]string{"HOME=" + p.dir}, env...), stdout, stderr
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	must(t, p.cmd.Start())
	go func() {
		_, _, _ = p.cmd.Wait(), stdout.Close(), stderr.Close()
		close(p.exited)
	}()
	t.Cleanup(func() {
		<-p.exited
		output := p.output("stdout") + p.output("stderr")
		if strings.Contains(output, "sesame") {
			t.Errorf("%s printed the password", program)
		}
		if t.Failed() {
			t.Logf("%s printed:\n%s", program, output)
		}
	})
	return p
}

func (p *process) output(stream string) string {
	text, _ := os.ReadFile(filepath.Join(p.dir, stream))
	return string(text)
}

func (p *process) signal(t *testing.T, signal os.Signal) {
	t.Helper()
	must(t, p.cmd.Process.Signal(signal))
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (p *process) status(t *testing.T) int {
	t.Helper()
	await(t, "the process exits", p.hasExited)
	return p.cmd.ProcessState.ExitCode()
}

func (p *process) kill(t *testing.T) {
	t.Helper()
	p.signal(t, syscall.SIGKILL)
	<-p.exited
}

// privateRedis keeps nothing on disk, so it is empty whenever it starts.
type privateRedis struct {
	*process
	port, url string
	options   []string
}

// begin skips a test, or makes it parallel.
func begin(t *testing.T) {
	t.Helper()
	if *gameBinary == "" || *serverBinary == "" {
		t.Skip("run by make test-cluster")
	}
	t.Parallel()
}

// startRedis also begins its test.
func startRedis(t *testing.T, options ...string) *privateRedis {
	t.Helper()
	begin(t)
	return startRedisOn(t, freePort(t), options...)
}

func startRedisOn(t *testing.T, port string, options ...string) *privateRedis {
	t.Helper()
	r := &privateRedis{port: port, options: options}
	r.url = "redis://:" + escapedPassword + "@127.0.0.1:" + r.port
	r.start(t)
	return r
}

func (r *privateRedis) start(t *testing.T) {
	t.Helper()
	options := []string{
		"--bind", "127.0.0.1", "--port", r.port, "--save", "", "--appendonly", "no", "--requirepass", password,
	}
	r.process = start(t, nil, "redis-server", append(options, r.options...)...)
	await(t, "Redis is ready", func() bool {
		return strings.Contains(r.output("stdout"), "Ready to accept") || r.hasExited()
	})
	r.do(t, "PING")
}

func (r *privateRedis) do(t *testing.T, command string, args ...any) any {
	t.Helper()
	c, err := redis.DialURLContext(t.Context(), r.url)
	must(t, err)
	defer func() { _ = c.Close() }()
	reply, err := c.Do(command, args...)
	must(t, err)
	return reply
}

// node is a server's process.
type node struct {
	*process
	url string
}

// startServer gives the URL of Redis as the systemd unit does, in the environment.
func startServer(t *testing.T, binary, redisURL string, env ...string) *node {
	t.Helper()
	address := "127.0.0.1:" + freePort(t)
	return serving(t, start(t, append(env, "MINOFALL_REDIS="+redisURL), binary, "serve", "--listen",
		address, "--public", "ws://"+address))
}

// serving waits until a server has started.
func serving(t *testing.T, p *process) *node {
	t.Helper()
	await(t, "the server prints its URL", func() bool {
		return strings.Contains(p.output("stdout"), "\n") || p.hasExited()
	})
	var first struct{ URL string }
	must(t, json.Unmarshal([]byte(p.output("stdout")), &first))
	return &node{p, first.URL}
}

// startPair starts the static server and the game's.
func startPair(t *testing.T, r *privateRedis) (static, game *node) {
	t.Helper()
	return startServer(t, *serverBinary, r.url), startServer(t, *gameBinary, r.url)
}

// awaitList waits until the server lists the rooms of these players, and no others.
func (n *node) awaitList(t *testing.T, hosts ...*player) {
	t.Helper()
	await(t, n.url+" lists the rooms", func() bool {
		rooms, err := link.List(t.Context(), n.url)
		must(t, err)
		listed := map[string]protocol.Listing{}
		for _, room := range rooms {
			listed[room.Code] = room
		}
		for _, host := range hosts {
			if listed[host.invite().Code].Host != host.name {
				return false
			}
		}
		return len(rooms) == len(hosts)
	})
}

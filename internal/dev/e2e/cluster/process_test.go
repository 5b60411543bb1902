//go:build linux

package cluster

import (
	"encoding/json"
	"flag"
	"net"
	"strings"
	"testing"

	"github.com/gomodule/redigo/redis"

	"minofall/internal/dev/e2e/proctest"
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

// freePort is for a process that must be told its port before it starts.
func freePort(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	must(t, listener.Close())
	return port
}

// start also checks that the program never prints the password.
func start(t *testing.T, env []string, program string, args ...string) *proctest.Process {
	t.Helper()
	p := proctest.Start(t, env, program, args...)
	t.Cleanup(func() {
		p.Status()
		if strings.Contains(p.Stdout()+p.Stderr(), "sesame") {
			t.Errorf("%s printed the password", program)
		}
	})
	return p
}

// privateRedis keeps nothing on disk, so it is empty whenever it starts.
type privateRedis struct {
	*proctest.Process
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
	r.Process = start(t, nil, "redis-server", append(options, r.options...)...)
	r.Await("Redis is ready", func() bool { return strings.Contains(r.Stdout(), "Ready to accept") })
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
	*proctest.Process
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
func serving(t *testing.T, p *proctest.Process) *node {
	t.Helper()
	p.Await("the server prints its URL", func() bool { return strings.Contains(p.Stdout(), "\n") })
	var first struct{ URL string }
	must(t, json.Unmarshal([]byte(p.Stdout()), &first))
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
	proctest.Await(t, n.url+" lists the rooms", func() bool {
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

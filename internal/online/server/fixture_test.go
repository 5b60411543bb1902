package server_test

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"minofall/core"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/online/server"
)

// patience bounds every wait, and is reached only by a test that fails.
const patience = 30 * time.Second

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// start runs a server on loopback, with the default limits unless change alters them.
func start(t *testing.T, change func(*server.Options)) *server.Server {
	t.Helper()
	options := server.Options{Listen: "127.0.0.1:0", Limits: server.DefaultLimits()}
	if change != nil {
		change(&options)
	}
	s, err := server.Start(options)
	must(t, err)
	t.Cleanup(s.Close)
	return s
}

// rawClient is a bare WebSocket, which does only what its test tells it to.
type rawClient struct {
	*testing.T
	ctx     context.Context
	ws      *websocket.Conn
	welcome *protocol.Welcome
}

func dial(t *testing.T, url string, options *websocket.DialOptions) *rawClient {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	t.Cleanup(cancel)
	ws, _, err := websocket.Dial(ctx, url, options) //nolint:bodyclose // Dial closes it
	must(t, err)
	ws.SetReadLimit(protocol.MaxServerMessage)
	t.Cleanup(func() { _ = ws.CloseNow() })
	return &rawClient{T: t, ctx: ctx, ws: ws}
}

// dialFrom connects as a proxy does for a client.
func dialFrom(t *testing.T, s *server.Server, hops string) *rawClient {
	t.Helper()
	return dial(t, s.URL(), &websocket.DialOptions{HTTPHeader: http.Header{"X-Forwarded-For": {hops}}})
}

func (c *rawClient) sendBytes(data []byte) *rawClient {
	c.Helper()
	must(c, c.ws.Write(c.ctx, websocket.MessageBinary, data))
	return c
}

func (c *rawClient) send(m protocol.Message) *rawClient { return c.sendBytes(protocol.Encode(m)) }

func (c *rawClient) hello(h protocol.Hello) *rawClient {
	h.Versions, h.Name = protocol.OurVersions(), "Ada"
	return c.send(&h)
}

// await skips to the next message of a type. A refusal that was not asked for fails the test.
func await[M protocol.Message](c *rawClient) M {
	c.Helper()
	for {
		_, data, err := c.ws.Read(c.ctx)
		must(c, err)
		message, err := protocol.FromServer(data)
		must(c, err)
		if wanted, ok := message.(M); ok {
			return wanted
		}
		if refusal, ok := message.(*protocol.Refusal); ok {
			c.Fatalf("refused: %s", refusal.Reason)
		}
	}
}

func (c *rawClient) welcomed() *rawClient {
	c.Helper()
	c.welcome = await[*protocol.Welcome](c)
	return c
}

// refused checks the reason, and that the server then closes the connection.
func (c *rawClient) refused(want protocol.Reason) {
	c.Helper()
	if got := await[*protocol.Refusal](c).Reason; got != want {
		c.Errorf("refused for %s, want %s", got, want)
	}
	if _, _, err := c.ws.Read(c.ctx); err == nil || c.ctx.Err() != nil {
		c.Error("the connection stayed open")
	}
}

// leave says Leave, and reads until the server has closed the connection, so that the server need not wait for that.
func (c *rawClient) leave() {
	c.Helper()
	c.send(&protocol.Leave{})
	for {
		if _, _, err := c.ws.Read(c.ctx); err != nil {
			return
		}
	}
}

// stillServed checks that a member's request gets its answer.
func (c *rawClient) stillServed() {
	c.Helper()
	c.send(&protocol.Say{Phrase: 1})
	for await[*protocol.Say](c).Member != c.welcome.Member {
		continue
	}
}

func creating() protocol.Hello {
	return protocol.Hello{Create: &protocol.Configure{Settings: protocol.DefaultSettings()}}
}

func (c *rawClient) joining() protocol.Hello { return protocol.Hello{Code: c.welcome.Code} }

func (c *rawClient) returning() protocol.Hello {
	return protocol.Hello{Code: c.welcome.Code, Token: c.welcome.Token}
}

func greet(t *testing.T, s *server.Server, h protocol.Hello) *rawClient {
	t.Helper()
	return dial(t, s.URL(), nil).hello(h)
}

func ready() *protocol.Ready { return &protocol.Ready{Ready: true, Handling: core.DefaultHandling()} }

// startMatch returns two players whose match has begun.
func startMatch(t *testing.T, s *server.Server) (host, guest *rawClient) {
	t.Helper()
	host = greet(t, s, creating()).welcomed()
	guest = greet(t, s, host.joining()).welcomed()
	host.send(ready())
	await[*protocol.Start](guest.send(ready()))
	return host, guest
}

func get(t *testing.T, s *server.Server, path string, into any) (status int) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet,
		"http"+strings.TrimPrefix(s.URL(), "ws")+path, http.NoBody)
	must(t, err)
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer func() { _ = response.Body.Close() }()
	if into != nil {
		must(t, json.NewDecoder(response.Body).Decode(into))
	}
	return response.StatusCode
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for end := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// tapsAtStart returns at least size bytes of a journal, all in the match's first millisecond.
func tapsAtStart(t *testing.T, begun *protocol.Start, size int) []byte {
	t.Helper()
	journal, _, err := replay.Decode(begun.Journal)
	must(t, err)
	for len(journal.Encoded(0)) < size {
		journal.Append(replay.Record{Command: seat.Command{Verb: seat.Press, Button: core.TurnCW}})
		journal.Append(replay.Record{Command: seat.Command{Verb: seat.Release, Button: core.TurnCW}})
	}
	return journal.Encoded(0)
}

package server

import (
	"bufio"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
)

// hijackable hands a handler one end of a pipe.
type hijackable struct {
	http.ResponseWriter
	conn net.Conn
}

func (h hijackable) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return h.conn, bufio.NewReadWriter(bufio.NewReader(h.conn), bufio.NewWriter(h.conn)), nil
}

func TestAMessageWaitsTwelveSecondsForAClientThatDoesNotRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, _ := net.Pipe()
		c := newConn(near, netip.Addr{}, DefaultLimits())
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", http.NoBody)
		request.Header = http.Header{
			"Connection": {"Upgrade"}, "Upgrade": {"websocket"}, "Sec-Websocket-Version": {"13"},
			"Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
		}
		var err error
		c.ws, err = websocket.Accept(hijackable{httptest.NewRecorder(), c.socket}, request, nil)
		if err != nil {
			t.Fatal(err)
		}
		began := time.Now()
		c.Send([]byte{1})
		if err := c.write(); !errors.Is(err, errTooSlow) || time.Since(began) != 12*time.Second {
			t.Errorf("it ended after %v with %v", time.Since(began), err)
		}
	})
}

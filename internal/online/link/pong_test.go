package link_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"minofall/internal/game/seat"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

// A Pong that overtook the answer to a ruling would have the server drop an honest player whose frame was late.
func TestAPongNeverOvertakesARuling(t *testing.T) {
	heard := make(chan protocol.Message, 8)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(heard)
		ws, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		for _, m := range []protocol.Message{
			&protocol.Ping{Stamp: 1}, &protocol.Ruling{Command: seat.Command{Verb: seat.StartRound}},
			&protocol.Ping{Stamp: 2},
		} {
			_ = ws.Write(r.Context(), websocket.MessageBinary, protocol.Encode(m))
		}
		for _, data, err := ws.Read(r.Context()); err == nil; _, data, err = ws.Read(r.Context()) {
			message, _ := protocol.FromClient(data)
			heard <- message
		}
	}))
	defer server.Close()

	woken := make(chan struct{}, 8)
	conn := link.DialWebSocket("ws"+strings.TrimPrefix(server.URL, "http"), func() { woken <- struct{}{} })
	for range 3 {
		<-woken // all three have been read before the game looks at any
	}
	for message, _ := conn.Next(); message != nil; message, _ = conn.Next() {
		if ping, ok := message.(*protocol.Ping); ok {
			conn.Send(protocol.Encode(&protocol.Pong{Stamp: ping.Stamp}))
		} else {
			conn.Send(protocol.Encode(&protocol.Records{Match: 1, Bytes: []byte{0}}))
		}
	}
	<-conn.Close()

	var order []string
	for message := range heard {
		if pong, ok := message.(*protocol.Pong); ok {
			order = append(order, fmt.Sprint("pong ", pong.Stamp))
		} else {
			order = append(order, "records")
		}
	}
	if got := strings.Join(order, ", "); got != "pong 1, records, pong 2" {
		t.Errorf("the server heard %s", got)
	}
}

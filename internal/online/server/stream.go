package server

import (
	"bufio"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"minofall/internal/online/protocol"
)

// upgrading wraps the connection in a stream when the WebSocket library takes it over.
type upgrading struct {
	http.ResponseWriter
	byteRate *rate.Limiter
}

func (u upgrading) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	c, buffers, err := http.NewResponseController(u.ResponseWriter).Hijack()
	return stream{c, u.byteRate}, buffers, err
}

// stream is what a client's frames are read from. Bytes are counted here, since endless empty frames make no message.
type stream struct {
	net.Conn
	byteRate *rate.Limiter
}

// Read never returns io.EOF.
// The library would take that for the end of a message, so a cut would pass for a malformed one.
func (s stream) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	switch {
	case !s.byteRate.AllowN(time.Now(), n):
		return 0, refusal(protocol.TooFast)
	case errors.Is(err, io.EOF):
		return n, io.ErrUnexpectedEOF
	}
	return n, err
}

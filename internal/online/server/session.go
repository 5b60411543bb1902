package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/coder/websocket"

	"minofall/internal/online/protocol"
	"minofall/internal/online/room"
)

// upgrade turns a request into a WebSocket. It returns at once, which frees the request's memory.
func (s *Server) upgrade(w http.ResponseWriter, r *http.Request) {
	socket := socketOf(r)
	c := newConn(socket, s.clientAddress(r), s.options.Limits)
	var err error
	c.ws, err = websocket.Accept(upgrading{w, c.bytes}, r, &websocket.AcceptOptions{
		OnPingReceived: func(context.Context, []byte) bool { return c.allowControl() },
		OnPongReceived: func(context.Context, []byte) { c.allowControl() },
	})
	if err != nil {
		return // Accept has answered
	}
	c.ws.SetReadLimit(-1) // read has a limit of its own, and tells the client of it

	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		_ = socket.Close()
		return
	}
	s.conns[c] = struct{}{}
	s.running.Go(func() { s.serveClient(c) })
	s.running.Go(func() {
		if err := c.write(); err != nil {
			s.logRefusal(c.address, err)
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.conns, c)
	})
}

// serveClient reads a client's Hello, and then passes its messages to its room.
func (s *Server) serveClient(c *conn) {
	defer c.Close()
	hello, err := s.readHello(c)
	if err != nil {
		s.turnAway(c, err)
		return
	}
	release, err := s.countClient(c.address, hello)
	if err != nil {
		s.turnAway(c, err)
		return
	}
	defer release()
	if err := s.checkKey(c, hello); err != nil {
		s.turnAway(c, err)
		return
	}
	hosted, err := s.enter(c, hello)
	if err != nil {
		s.turnAway(c, err)
		return
	}
	for {
		data, err := c.read()
		if err != nil {
			hosted.leave(c, err)
			return
		}
		hosted.use(func(r *room.Room, now int) { r.Receive(c, data, now) })
	}
}

func (s *Server) readHello(c *conn) (*protocol.Hello, error) {
	data, err := s.readInTime(c)
	if err != nil {
		return nil, err
	}
	return protocol.ReadHello(data)
}

// readInTime reads a message from a client that is in no room yet.
func (s *Server) readInTime(c *conn) ([]byte, error) {
	timeout := time.AfterFunc(s.options.Limits.HelloTimeout, func() { s.turnAway(c, refusal(protocol.Silent)) })
	data, err := c.read()
	if !timeout.Stop() {
		return nil, net.ErrClosed
	}
	return data, err
}

func isReturn(hello *protocol.Hello) bool { return hello.Token != "" && hello.Create == nil }

// countClient counts a connection. Nothing that others do may keep a member from returning after a cut.
func (s *Server) countClient(address netip.Addr, hello *protocol.Hello) (release func(), err error) {
	if isReturn(hello) {
		return s.usage.takeAnyway(connectionsOpen, address), nil
	}
	if !s.usage.allowRequest(address) {
		return nil, refusal(protocol.TooMany)
	}
	return s.usage.take(connectionsOpen, address)
}

// redirect is the error for a room that another server has.
type redirect struct{ server string }

func (r redirect) Error() string { return "the room is on " + r.server }

// enter puts a client into the room that its Hello asks for.
func (s *Server) enter(c *conn, hello *protocol.Hello) (*hostedRoom, error) {
	if hello.Create != nil {
		return s.create(c, hello)
	}
	s.mu.Lock()
	hosted := s.rooms[hello.Code]
	s.mu.Unlock()
	if !s.usage.mayTryCode(c.address) {
		// The answer must not tell a right code from a wrong one, unless the client holds a token too.
		if hosted != nil && isReturn(hello) && hosted.join(c, hello) == nil {
			return hosted, nil
		}
		return nil, refusal(protocol.TooManyCodes)
	}
	if hosted != nil {
		return hosted, hosted.join(c, hello)
	}
	ctx, cancel := context.WithTimeout(s.ctx, directoryTimeout)
	defer cancel()
	owner, err := s.options.Directory.Owner(ctx, hello.Code)
	if err == nil && owner != "" && owner != s.name() {
		return nil, redirect{owner}
	}
	s.usage.triedWrongCode(c.address)
	s.logDirectory("look up", err)
	if err != nil {
		return nil, refusal(protocol.NoDirectory)
	}
	return nil, refusal(protocol.NoSuchRoom)
}

// turnAway tells a client why it has no room here. Any other error is of a connection that has gone.
func (s *Server) turnAway(c *conn, err error) {
	if elsewhere, ok := errors.AsType[redirect](err); ok {
		c.Send(protocol.Encode(&protocol.Redirect{Server: elsewhere.server}))
	} else if refused, ok := errors.AsType[*protocol.Refusal](err); ok {
		s.logRefusal(c.address, err)
		c.refuse(refused.Reason)
	}
}

func (s *Server) logRefusal(address netip.Addr, err error) {
	reason := err.Error()
	if refused, ok := errors.AsType[*protocol.Refusal](err); ok {
		reason = string(refused.Reason)
	}
	if s.refusals.Allow() {
		s.log.Info("refused", "address", address, "reason", reason)
	}
}

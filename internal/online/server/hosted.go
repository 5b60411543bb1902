package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"minofall/internal/online/protocol"
	"minofall/internal/online/room"
)

// hostedRoom is a room with a lock and a clock. A panic in it closes that room alone.
type hostedRoom struct {
	server *Server
	code   string
	log    *slog.Logger
	// listing is written under both this lock and the server's, so either will do to read it.
	listing protocol.Listing
	// opener is the address that the room's bots count against.
	opener netip.Prefix
	// bots is how many of the server's places the room has, and excessBots how many more bots than that.
	// Both are written under the server's lock.
	bots       int
	excessBots atomic.Int32

	mu       sync.Mutex
	room     *room.Room // nil once it has closed
	clock    roomClock
	draining bool
	conns    map[*conn]struct{}
	// release gives back the room's place among the server's rooms.
	release func()
	closed  chan struct{}
}

// create opens a room, with a client as its host.
func (s *Server) create(c *conn, hello *protocol.Hello) (*hostedRoom, error) {
	if !s.mayOpenRoom(c) {
		return nil, refusal(protocol.ServerFull)
	}
	release, err := s.usage.take(roomsOpen, c.address)
	if err != nil {
		return nil, err
	}
	code := s.claimCode()
	h := &hostedRoom{
		server: s, code: code, log: s.log.With("room", code), listing: protocol.Listing{Code: code},
		conns: map[*conn]struct{}{c: {}}, opener: networkOf(c.address), release: release, closed: make(chan struct{}),
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if !s.add(h) {
		release()
		return nil, refusal(protocol.Draining)
	}
	if err := h.open(c, hello); err != nil {
		return nil, err
	}
	s.running.Go(h.tick)
	return h, nil
}

// open makes the room and admits its host. After a panic it returns nil, and the room has closed.
func (h *hostedRoom) open(c *conn, hello *protocol.Hello) (err error) {
	defer h.settle()
	s := h.server
	h.log.Info("room opened", "address", c.address)
	options := room.Options{
		Code: h.code, Server: s.options.Public, Log: h.log, Seed: s.options.Seed, Clock: time.Now,
		KeepsHost: s.options.KeepsHost, ReserveBot: h.reserveBot, Thinkers: s.thinkers,
	}
	h.clock.suspends = s.options.Hosting != nil
	now, _ := h.clock.read(time.Now())
	h.room, err = room.New(options, hello.Create, now)
	if err != nil {
		return err
	}
	return h.room.Join(c, hello, now)
}

// claimCode returns a new code. If the directory fails, the room opens anyway and is published later.
func (s *Server) claimCode() string {
	if s.options.Hosting != nil {
		return s.options.Hosting.Code
	}
	ctx, cancel := context.WithTimeout(s.ctx, directoryTimeout)
	defer cancel()
	for {
		code := protocol.NewCode()
		claimed, err := s.options.Directory.Claim(ctx, s.name(), code)
		s.logDirectory("claim", err)
		if claimed || err != nil || ctx.Err() != nil {
			return code
		}
	}
}

// add reports whether the server takes a new room.
func (s *Server) add(h *hostedRoom) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.markStale(h.code)
	if s.draining || s.rooms[h.code] != nil {
		return false
	}
	s.rooms[h.code] = h
	return true
}

func (s *Server) remove(h *hostedRoom) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.markStale(h.code)
	delete(s.rooms, h.code)
	if s.draining && len(s.rooms) == 0 {
		close(s.drained)
	}
}

// use calls a function with the room, unless that has closed.
func (h *hostedRoom) use(f func(r *room.Room, now int)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.room != nil {
		defer h.settle()
		now, slept := h.clock.read(time.Now())
		if slept {
			h.room.Woke(now)
		}
		h.dropExcessBots(h.room, now)
		f(h.room, now)
	}
}

// settle is deferred around every use of the room. It publishes a change, and clears a closed room away.
func (h *hostedRoom) settle() {
	if cause := recover(); cause != nil {
		h.log.Error("room failed", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
		h.abandon()
	}
	if h.room == nil || h.room.Empty() {
		h.release()
		h.room = nil
		close(h.closed)
		h.server.remove(h)
		h.log.Info("room closed")
		return
	}
	listing := h.room.Listing()
	listing.Settings.Listed = listing.Settings.Listed && !h.draining
	if listing != h.listing {
		h.server.mu.Lock()
		defer h.server.mu.Unlock()
		h.listing = listing
		h.server.markStale(h.code)
	}
}

// abandon gives up a room that has panicked, and whose state cannot be trusted.
func (h *hostedRoom) abandon() {
	for c := range h.conns {
		c.refuse(protocol.ServerFault)
	}
	broken := h.room
	h.room = nil
	if broken != nil {
		defer func() { _ = recover() }()
		broken.Close() // stops its bots
	}
}

func (h *hostedRoom) tick() {
	ticker := time.NewTicker(room.TickEvery * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			h.use((*room.Room).Tick)
		case <-h.closed:
			return
		}
	}
}

func (h *hostedRoom) join(c *conn, hello *protocol.Hello) error {
	err := refusal(protocol.NoSuchRoom)
	h.use(func(r *room.Room, now int) {
		if h.draining && !isReturn(hello) {
			err = refusal(protocol.Draining)
			return
		}
		h.conns[c] = struct{}{}
		err = r.Join(c, hello, now)
		if err != nil {
			delete(h.conns, c)
		}
	})
	return err
}

// leave runs after a connection's last message. A client that broke a limit is dropped, and any other may return.
func (h *hostedRoom) leave(c *conn, err error) {
	h.use(func(r *room.Room, now int) {
		delete(h.conns, c)
		if refused, ok := errors.AsType[*protocol.Refusal](err); ok {
			r.Drop(c, refused.Reason, now)
		} else {
			h.log.Debug("cut", "address", c.address, "cause", err)
			r.Disconnected(c, now)
		}
	})
}

func (h *hostedRoom) drain() {
	h.use(func(r *room.Room, now int) {
		h.draining = true
		r.Drain(now)
	})
}

func (h *hostedRoom) close() { h.use(func(r *room.Room, _ int) { r.Close() }) }

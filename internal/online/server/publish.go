package server

import (
	"context"
	"time"

	"minofall/internal/online/protocol"
)

// directoryTimeout is the longest wait for one answer from the directory.
const directoryTimeout = 2 * time.Second

// markStale has a room published, or released if it has closed. The caller holds the server's lock.
func (s *Server) markStale(code string) {
	s.stale[code] = struct{}{}
	signal(s.changed)
}

// keepPublished tells the directory of each change, and renews every lease, until the server closes.
func (s *Server) keepPublished() {
	renew := time.NewTicker(Lease / 3)
	defer renew.Stop()
	for {
		select {
		case <-s.changed:
		case <-renew.C:
			s.usage.forgetIdle()
			s.checkDirectory()
			s.mu.Lock()
			for code := range s.rooms {
				s.stale[code] = struct{}{}
			}
			s.mu.Unlock()
		case <-s.ctx.Done():
			s.publish()
			return
		}
		s.publish()
	}
}

// checkDirectory is for the health page, which must tell of a fault even while there are no rooms to publish.
func (s *Server) checkDirectory() {
	ctx, cancel := context.WithTimeout(s.ctx, directoryTimeout)
	defer cancel()
	err := s.options.Directory.Check(ctx)
	if s.ctx.Err() != nil {
		return
	}
	s.logDirectory("check", err)
	failed := s.directoryFails.Swap(err != nil)
	if failed && err == nil {
		s.log.Info("directory works again")
	}
}

// publish does not try again after a failure: an open room is in the next renewal, and a closed one expires.
func (s *Server) publish() {
	var open []protocol.Listing
	var closed []string
	s.mu.Lock()
	for code := range s.stale {
		if hosted := s.rooms[code]; hosted != nil {
			open = append(open, hosted.listing)
		} else {
			closed = append(closed, code)
		}
	}
	clear(s.stale)
	s.mu.Unlock()

	ctx, cancel := context.WithTimeout(context.Background(), directoryTimeout)
	defer cancel()
	if len(closed) > 0 {
		s.logDirectory("release", s.options.Directory.Release(ctx, s.name(), closed))
	}
	if len(open) > 0 {
		s.logDirectory("publish", s.options.Directory.Publish(ctx, s.name(), open))
	}
}

func (s *Server) logDirectory(action string, err error) {
	if err != nil && s.refusals.Allow() {
		s.log.Warn("directory failed", "action", action, "cause", err)
	}
}

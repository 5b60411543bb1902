package server

import (
	"cmp"
	"net/netip"

	"minofall/internal/online/room"
)

// reserveBot gives a room one of the server's places for a bot. If none is free, it takes one from a room that has
// more than its share and is not in a match. That room loses a bot when it is next used, so no two rooms are
// ever locked together.
func (h *hostedRoom) reserveBot() (release func(), ok bool) {
	s := h.server
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.botsSeated() >= s.options.Limits.Bots {
		donor := s.donorFor(h)
		if donor == nil {
			return nil, false
		}
		donor.bots--
		donor.excessBots.Add(1)
	}
	h.bots++
	return h.releaseBot, true
}

func (h *hostedRoom) releaseBot() {
	h.server.mu.Lock()
	defer h.server.mu.Unlock()
	if h.excessBots.Load() > 0 {
		h.excessBots.Add(-1)
	} else {
		h.bots--
	}
}

// dropExcessBots removes the bots whose places other rooms have taken.
func (h *hostedRoom) dropExcessBots(r *room.Room, now int) {
	for range h.excessBots.Load() {
		r.GiveUpBot(now)
	}
}

// botsSeated returns how many places are taken. The caller holds the server's lock.
func (s *Server) botsSeated() (n int) {
	for _, h := range s.rooms {
		n += h.bots
	}
	return n
}

// donorFor returns the room that should give a place to another, or nil if that would make the shares no more even.
// Addresses are compared before rooms, so that opening more rooms gains nothing. The caller holds the server's lock.
func (s *Server) donorFor(asker *hostedRoom) (donor *hostedRoom) {
	held := map[netip.Prefix]int{}
	for _, h := range s.rooms {
		if h.bots > 0 {
			held[h.opener] += h.bots
		}
	}
	for _, h := range s.rooms {
		lead := held[h.opener] - held[asker.opener]
		if h.opener == asker.opener {
			lead = h.bots - asker.bots
		}
		if h.bots == 0 || h.listing.Playing || lead < 2 {
			continue
		}
		if donor == nil || cmp.Or(held[h.opener]-held[donor.opener], h.bots-donor.bots) > 0 {
			donor = h
		}
	}
	return donor
}

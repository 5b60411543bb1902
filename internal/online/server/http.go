package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"log/slog"
	"net"
	"net/http"
	"path"
	"slices"
	"strings"

	"minofall/internal/online/protocol"
)

const maxHeaderBytes = 8 << 10

// socketKey finds a request's socket in its context.
type socketKey struct{}

func socketOf(r *http.Request) net.Conn {
	socket, _ := r.Context().Value(socketKey{}).(net.Conn)
	return socket
}

func (s *Server) newHTTPServer() *http.Server {
	timeout := s.options.Limits.HelloTimeout
	return &http.Server{
		Handler: http.HandlerFunc(s.route), MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout: timeout, WriteTimeout: timeout + directoryTimeout, IdleTimeout: timeout,
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelDebug),
		ConnContext: func(ctx context.Context, c net.Conn) context.Context {
			if secure, ok := c.(*tls.Conn); ok {
				c = secure.NetConn()
			}
			return context.WithValue(ctx, socketKey{}, c)
		},
	}
}

// route looks only at the end of a path, since a proxy may serve under a prefix.
func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	switch page := path.Base(r.URL.Path); {
	case !s.allowsRequest(w, r):
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "Only GET is served.", http.StatusMethodNotAllowed)
	case isUpgrade(r):
		s.upgrade(w, r)
	case page == "healthz":
		s.serveHealth(w)
	case page == "rooms":
		s.serveRooms(w, r)
	default:
		http.Error(w, "This is a Minofall server. To play, choose Online in the game, then Join.", http.StatusNotFound)
	}
}

// isUpgrade reports whether a request asks for a WebSocket. A health check may offer h2c.
func isUpgrade(r *http.Request) bool {
	return strings.Contains(strings.ToLower(r.Header.Get("Upgrade")), "websocket")
}

// health is the body of /healthz.
type health struct {
	// Status is "ok", "draining", or "degraded" while the directory fails. A degraded server still
	// answers 200: it plays on, and a load balancer would otherwise give up all that share the directory.
	Status string `json:"status"`
	// Directory is "ok" or "failing". The cause is only logged, since it may name a private address.
	Directory string `json:"directory"`
	protocol.Versions
	Rooms       int `json:"rooms"`
	Matches     int `json:"matches"`
	Connections int `json:"connections"`
	Bots        int `json:"bots"`
}

func (s *Server) serveHealth(w http.ResponseWriter) {
	h := health{Status: "ok", Directory: "ok", Versions: protocol.OurVersions()}
	h.Connections = s.usage.inUse(connectionsOpen)
	if s.directoryFails.Load() {
		h.Status, h.Directory = "degraded", "failing"
	}
	status := http.StatusOK
	s.mu.Lock()
	h.Bots = s.botsSeated()
	for _, hosted := range s.rooms {
		h.Rooms++
		if hosted.listing.Playing {
			h.Matches++
		}
	}
	if s.draining {
		h.Status, status = "draining", http.StatusServiceUnavailable
	}
	s.mu.Unlock()
	writeJSON(w, status, h)
}

func (s *Server) serveRooms(w http.ResponseWriter, r *http.Request) {
	if !s.usage.allowRequest(s.clientAddress(r)) {
		w.Header().Set("Retry-After", "1")
		http.Error(w, "Too many requests come from your address.", http.StatusTooManyRequests)
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), directoryTimeout)
	defer cancel()
	shared, err := s.options.Directory.List(ctx)
	s.logDirectory("list", err)

	// The directory's entries for this server's own rooms may be out of date.
	rooms := []protocol.Listing{}
	s.mu.Lock()
	for _, listing := range shared {
		if _, closed := s.stale[listing.Code]; !closed && s.rooms[listing.Code] == nil {
			rooms = append(rooms, listing)
		}
	}
	for _, hosted := range s.rooms {
		rooms = append(rooms, hosted.listing)
	}
	s.mu.Unlock()
	rooms = slices.DeleteFunc(rooms, func(l protocol.Listing) bool { return !l.Settings.Listed || l.Check() != nil })
	slices.SortFunc(rooms, func(a, b protocol.Listing) int {
		return cmp.Or(cmp.Compare(waitRank(a), waitRank(b)), cmp.Compare(a.Code, b.Code))
	})
	writeJSON(w, http.StatusOK, rooms[:min(len(rooms), protocol.MaxListings)])
}

// waitRank ranks a room by how soon a newcomer could play in it.
func waitRank(l protocol.Listing) int {
	switch {
	case l.Players == l.Settings.Seats:
		return 2
	case l.Playing:
		return 1
	}
	return 0
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the client has gone
}

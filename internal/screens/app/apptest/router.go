package apptest

import (
	"minofall/internal/online/host"
	"minofall/internal/online/protocol"
	"minofall/internal/screens/online/session"
)

// Router stands in for the router and the STUN server of a room that the rig hosts.
type Router struct {
	// Reach, Why and Friend are what a room for the internet reports.
	Reach  host.Reach
	Why    host.Why
	Friend host.Friend

	// Internet and STUN are what the game has asked for, and Replies the reply codes that it has entered.
	Internet bool
	STUN     string
	Replies  []protocol.Reply
}

// host starts a real server that never hears of the internet, whatever the game asks for.
func (r *Rig) host(options host.Options) (*session.Hosted, error) {
	hosted, err := session.Host(host.Options{Listen: options.Listen, Keys: options.Keys, Wake: options.Wake})
	if err == nil {
		hosted.Server = &routedServer{Server: hosted.Server, router: &r.Router, options: options}
	}
	return hosted, err
}

type routedServer struct {
	session.Server
	router  *Router
	options host.Options
}

func (s *routedServer) SetInternet(on bool) { s.options.Internet = on }

// Status also notes the options, since it runs on the test's goroutine and the server's start does not.
func (s *routedServer) Status() host.Status {
	r, status := s.router, s.Server.Status()
	r.Internet, r.STUN = s.options.Internet, s.options.STUN
	if r.Internet {
		status.Reach, status.Why, status.Friend = r.Reach, r.Why, r.Friend
	}
	return status
}

func (s *routedServer) Reply(code string) error {
	if !s.options.Internet {
		return s.Server.Reply(code)
	}
	reply, err := protocol.ParseReply(code, s.Status().Invite)
	if err == nil {
		s.router.Replies, s.router.Friend = append(s.router.Replies, reply), host.Awaited
	}
	return err
}

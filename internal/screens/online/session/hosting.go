package session

import (
	"context"

	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/files/config"
	"minofall/internal/online/host"
	"minofall/internal/online/protocol"
)

// Server is a running server for the player's own room, as [host.Server] is.
type Server interface {
	Status() host.Status
	SetInternet(on bool)
	Reply(code string) error
	Describe(protocol.Listing)
	Close()
}

// Hosted is a room on this computer.
type Hosted struct {
	Server
	// Local, Port and Problem are those of [host.Server].
	Local   string
	Port    int
	Problem i18n.Msg
	// Kept says that the room has the stored keys, so that its invite also fits the player's next room.
	Kept bool

	keys        host.Keys
	releaseKeys func()
	// described is what the local network was last told.
	described protocol.Listing
}

// Host starts a real server. It may take a while.
func Host(options host.Options) (*Hosted, error) {
	s, err := host.Start(options)
	if err != nil {
		return nil, err
	}
	return &Hosted{Server: s, Local: s.Local, Port: s.Port, Problem: s.Problem}, nil
}

// startHosting waits for previous to close, if that is not nil, so that the last room has given up its port and keys.
func (s *Session) startHosting(previous <-chan struct{}) *job.Job[*Hosted] {
	choice, files, renew, start := s.Deps.Choice, s.Deps.Store, s.Target.Renew, s.Deps.Network.Host
	if start == nil {
		start = Host
	}
	options := host.Options{
		Listen: choice.Listen, Announce: choice.Discovery, Internet: choice.Reach == config.ForInternet,
		STUN: choice.STUN, Wake: s.Deps.Wake, Log: s.Env.Log,
	}
	reopen := s.Target.Reopen
	if reopen != nil {
		options.Listen = reopen.Listen(options.Listen)
	}
	return job.Start(s.Env.Jobs, func(context.Context) (*Hosted, error) {
		if previous != nil {
			<-previous
		}
		keys, kept, release := files.ClaimKeys(renew)
		if reopen != nil && reopen.Keys.Code != keys.Code { // it was a second copy's room, whose keys are not kept
			release()
			keys, kept = reopen.Keys, false
		}
		options.Keys = keys
		hosted, err := start(options)
		if err != nil {
			release()
			return nil, err
		}
		hosted.Kept, hosted.keys, hosted.releaseKeys = kept, keys, release
		return hosted, nil
	})
}

func (h *Hosted) describe(room protocol.Listing) {
	if room != h.described {
		h.described = room
		h.Describe(room)
	}
}

func (h *Hosted) stop() {
	h.Close()
	h.releaseKeys()
}

// CopyInvite puts the invite on the clipboard. While the router and the STUN server are being asked, it would lack
// the addresses that a friend needs, so it is copied once they have answered.
func (s *Session) CopyInvite() {
	if s.isChecking() {
		s.Env.Notices.Inform(s.Env.Tr("The invite will be copied in a moment"))
	}
	s.wantsCopy = true
	s.copyIfWanted()
}

func (s *Session) isChecking() bool {
	return s.Hosted != nil && s.Hosted.Status().Reach == host.Checking
}

func (s *Session) copyIfWanted() {
	if !s.wantsCopy || s.isChecking() {
		return
	}
	s.wantsCopy = false
	if s.Env.Copy(s.Invite().String()) {
		s.Env.Notices.Inform(s.Env.Tr("The invite is copied"))
		s.Env.Log.Info("invite copied")
	}
}

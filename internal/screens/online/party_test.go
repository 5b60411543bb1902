package online_test

import (
	"testing"

	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/online/server"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

// party is several games on one machine. Waiting for any of them runs them all.
type party struct {
	*testing.T
	rigs []*apptest.Rig
}

// add starts a game on the Online screen.
func (p *party) add(name string) *apptest.Rig {
	r := apptest.New(p.T, p.TempDir())
	r.Settings.Online.Name = name
	r.Open("Online")
	p.rigs = append(p.rigs, r)
	return r
}

func (p *party) awaitThat(r *apptest.Rig, what string, holds func() bool) {
	p.Helper()
	var others []*apptest.Rig
	for _, other := range p.rigs {
		if other != r && other.App != nil {
			others = append(others, other)
		}
	}
	r.AwaitOnline(what, holds, others...)
}

// await waits until a screen is on top and shows each part.
func (p *party) await(r *apptest.Rig, screen string, parts ...string) {
	p.Helper()
	p.awaitThat(r, screen, func() bool { return r.Screen() == screen })
	for _, part := range parts {
		p.awaitThat(r, part, func() bool { return r.Shows(part) })
	}
}

// awaitFailure also waits until the screen takes presses.
func (p *party) awaitFailure(r *apptest.Rig, why string) {
	p.Helper()
	p.await(r, "disconnected", why)
	r.Until("it to take presses", r.App.TakesPresses)
}

func (p *party) host() (r *apptest.Rig, invite string) {
	p.Helper()
	r = p.add("Ann")
	r.Open("Host")
	p.await(r, "room")
	return r, copyInvite(r)
}

func (p *party) join(name, invite string) *apptest.Rig {
	p.Helper()
	r := p.add(name)
	r.Paste(invite)
	p.await(r, "room")
	return r
}

func copyInvite(r *apptest.Rig) string {
	r.Chord(control.Copy)
	return r.Clipboard.Holds
}

func plainInvite(r *apptest.Rig) protocol.Invite {
	invite, _ := protocol.ParseInvite(copyInvite(r))
	return invite.Plain()
}

func loopbackServer(t *testing.T) *server.Server {
	t.Helper()
	s, err := server.Start(server.Options{Listen: "127.0.0.1:0"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// sentMessages notes what a game sends to its real server.
type sentMessages struct {
	link.Conn
	all *[]protocol.Message
}

func (c sentMessages) Send(data []byte) {
	message, _ := protocol.FromClient(data)
	*c.all = append(*c.all, message)
	c.Conn.Send(data)
}

func spyOn(r *apptest.Rig) *[]protocol.Message {
	sent := new([]protocol.Message)
	r.Dial = func(server string, wake func()) link.Conn {
		return sentMessages{link.DialWebSocket(server, wake), sent}
	}
	return sent
}

func messagesOfType[M protocol.Message](all []protocol.Message) (found []M) {
	for _, message := range all {
		if m, ok := message.(M); ok {
			found = append(found, m)
		}
	}
	return found
}

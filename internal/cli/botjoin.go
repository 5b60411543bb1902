package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

// longestWait is in seconds. A link gives up by itself after that.
const longestWait = 600

type botJoinCmd struct {
	URL  string    `arg:"" help:"An invite, or a server's URL to open a room for two on."`
	Room roomFlags `embed:""`
	Wait int       `default:"60" placeholder:"SECONDS" help:"Keep trying at least this long after a reply code; 60 by default."`
}

func (cmd *botJoinCmd) Run(c *invocation) error {
	if err := cmp.Or(cmd.Room.check(), checkRange("--wait", cmd.Wait, 1, longestWait)); err != nil {
		return err
	}
	invite, err := destination(cmd.URL)
	if err != nil {
		return usageError{err}
	}
	r, err := newRoomBot(c, cmd.Room)
	if err != nil {
		return err
	}
	g := guest{roomBot: r, wait: time.Duration(cmd.Wait) * time.Second}
	if last, ok := r.roomOn(invite.Server); ok && invite.Code == "" {
		r.connect(last)
		if err := r.play(g.attend); g.arrived || errors.Is(err, errInterrupted) {
			return r.leave(err)
		}
	}
	r.connect(invite)
	return r.leave(r.play(g.attend))
}

// destination reads an invite, or a server's URL as an invite with no code.
func destination(text string) (protocol.Invite, error) {
	invite, inviteErr := protocol.ParseInvite(text)
	if inviteErr == nil || errors.As(inviteErr, &protocol.InviteError{}) {
		return invite, inviteErr
	}
	server, err := protocol.ParseServer(text)
	if err != nil {
		return protocol.Invite{}, err
	}
	// A mistyped invite must not open another room, so a server that lives under a path is written with a last slash.
	if u, err := url.Parse(server); err == nil && u.Path != "" && !strings.HasSuffix(text, "/") {
		return protocol.Invite{}, fmt.Errorf("%w; if it is a server's path, end it with a slash", inviteErr)
	}
	return protocol.Invite{Server: server}, nil
}

// guest is the bot on its way into a room that is on another computer.
type guest struct {
	*roomBot
	wait time.Duration

	arrived bool
	// reply is the code that was last printed, at repliedAt, and advice is what was last said of it.
	reply     string
	repliedAt time.Time
	advice    i18n.Msg
}

// attend prints the invite on arrival, and a reply code and its advice whenever the link has new ones.
func (g *guest) attend() error {
	switch reply, advice := g.link.Reply(), g.link.Advice(); {
	case g.link.Self() != nil && !g.arrived:
		g.arrived = true
		return g.print(map[string]string{"invite": g.link.Invite().String()})
	case reply == "":
		g.reply, g.advice = "", ""
	case reply != g.reply:
		g.reply, g.repliedAt = reply, time.Now()
		g.wake() // for any advice that came with it
		return g.print(map[string]string{"reply": reply})
	case advice == "": // which lasts half a minute at most
	case !g.arrived && time.Since(g.repliedAt) >= g.wait:
		return &link.Failure{Message: advice}
	case advice != g.advice:
		g.advice = advice
		report(g.Stderr, fmt.Errorf("%s. Still trying meanwhile", advice))
	}
	return nil
}

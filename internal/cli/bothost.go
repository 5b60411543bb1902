package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"minofall/internal/files/config"
	"minofall/internal/files/stay"
	"minofall/internal/files/store"
	"minofall/internal/online/host"
	"minofall/internal/online/protocol"
)

// stayAfter is how long the room stays open after the match, since the guest sees its end a little later.
const stayAfter = 5 * time.Second

type botHostCmd struct {
	Room     roomFlags `embed:""`
	Listen   string    `placeholder:"HOST:PORT" help:"Where to listen. By default, on every address, at the game's usual port."`
	Internet bool      `help:"Open the room to the internet, and ask the router to forward a port. --stun implies it."`
}

func (cmd *botHostCmd) Run(c *invocation) error {
	if err := cmd.Room.check(); err != nil {
		return err
	}
	listen := cmp.Or(cmd.Listen, fmt.Sprintf(":%d", protocol.DefaultPort))
	if config.CheckListen(listen) != nil {
		return usageError{fmt.Errorf("--listen: %.60q is not a host and a port, such as 127.0.0.1:47470", listen)}
	}
	r, err := newRoomBot(c, cmd.Room)
	if err != nil {
		return err
	}
	keys, release := store.ClaimKeys(c.dirs)
	defer release()
	if r.note != nil && r.note.Hosted() { // the last run was killed, and its guests are waiting
		keys = r.note.Keys
		if cmd.Listen == "" || strings.HasSuffix(listen, ":0") {
			listen = r.note.Listen(listen)
		}
	}
	options := host.Options{
		Listen: listen, Announce: true, Keys: keys, Wake: r.wake,
		Internet: cmd.Internet || r.STUN != "", STUN: string(r.STUN),
	}
	if c.verbose {
		options.Log = slog.New(slog.NewTextHandler(c.Stderr, &slog.HandlerOptions{Level: slog.LevelDebug}))
	}
	server, err := host.Start(options)
	if err != nil {
		return err
	}
	defer server.Close()
	r.hosting = &stay.Note{Keys: keys, Port: server.Port}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()

	h := hostBot{roomBot: r, room: server, replies: make(chan string, 1)}
	go h.readReplies(ctx)
	r.connect(protocol.Invite{Server: server.Local})
	err = r.play(h.attend)
	if err == nil {
		err = h.seeOut()
	}
	return r.leave(err)
}

// hostBot is the bot in a room on its own computer.
type hostBot struct {
	*roomBot
	room    *host.Server
	replies chan string

	// told is the status as it was last told, and described what the local network was.
	told      host.Status
	described protocol.Listing
}

func (h *hostBot) readReplies(ctx context.Context) {
	lines := bufio.NewScanner(decodeBOM(h.Stdin))
	for lines.Scan() {
		select {
		case h.replies <- lines.Text():
			h.wake()
		case <-ctx.Done():
			return
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		h.warn(errors.New("standard input has a line far too long for a reply code, so no more of it is read"))
	}
}

// warn tells of something that does not end the command.
func (h *hostBot) warn(err error) { report(h.Stderr, err) }

// attend prints the invite once the reach is known, and then acts on reply codes.
func (h *hostBot) attend() error {
	if h.link.Self() == nil {
		return nil
	}
	if listing := h.link.Room.Listing(h.link.Welcome.Code); listing != h.described {
		h.described = listing
		h.room.Describe(listing)
	}
	status := h.room.Status()
	if status.Reach == host.Checking {
		return nil
	}
	if err := h.tell(status); err != nil {
		return err
	}
	select {
	case code := <-h.replies:
		h.takeReply(code)
	default:
	}
	return nil
}

// tell says what has changed. Only the first invite goes to standard output, where the result is expected next.
func (h *hostBot) tell(now host.Status) error {
	before := h.told
	h.told = now
	if before.Reach == "" {
		if now.Reach == host.Local && now.Why != host.ChosenLocal && now.Why != host.Offline {
			const advice = "Try your friend as host, or meet on a server"
			h.warn(fmt.Errorf("another home may not reach the room, since %s. %s", now.Why, advice))
		}
		return h.print(map[string]string{"invite": now.Invite.String(), "reach": string(now.Reach)})
	}
	if now.Invite != before.Invite || now.Reach != before.Reach {
		h.warn(fmt.Errorf("the reach is now %s, since %s, and the invite is %s", now.Reach, now.Why, now.Invite))
	}
	if advice := now.Friend.Advice(); advice != "" && now.Friend != before.Friend {
		h.warn(errors.New(string(advice)))
	}
	return nil
}

func (h *hostBot) takeReply(code string) {
	if strings.TrimSpace(code) == "" {
		return
	}
	if err := h.room.Reply(code); err != nil {
		h.warn(err)
	}
}

// seeOut waits for the guest to leave, or for stayAfter.
func (h *hostBot) seeOut() error {
	ended := time.Now()
	return h.pumpUntil(func() (bool, error) {
		return len(h.link.Room.Members) < 2 || time.Since(ended) >= stayAfter, nil
	})
}

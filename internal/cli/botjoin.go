package cli

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/files/store"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
)

const (
	// playEvery is how often, in milliseconds, a bot in a match looks for its engine's answer.
	playEvery = 8
	// readyEvery is how often it says Ready until the room shows it: a cut loses that, and new settings undo it.
	readyEvery = time.Second
)

var (
	errInterrupted = errors.New("interrupted")
	errNoWinner    = errors.New("the match ended with no winner")
)

type botJoinCmd struct {
	URL      string `arg:"" help:"An invite, or a server's URL to open a room for two on."`
	Name     string `default:"Bot" placeholder:"NAME" help:"Its name in the room; Bot by default."`
	Strength int    `default:"10" placeholder:"N" help:"How well it plays, from 1 to 10 (the default)."`
}

func (cmd *botJoinCmd) Run(c *invocation) error {
	if err := checkRange("--strength", cmd.Strength, 1, bot.MaxStrength); err != nil {
		return err
	}
	server, hello, err := cmd.destination()
	if err != nil {
		return usageError{err}
	}
	if err := os.MkdirAll(c.dirs.Replays(), 0o755); err != nil { // better to fail now than after the match
		return disk.FileError(c.dirs.Replays(), err)
	}
	g := &guest{
		invocation: c, strength: cmd.Strength, server: server,
		woken: make(chan struct{}, 1), signals: make(chan os.Signal, 1),
	}
	signal.Notify(g.signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	g.link = client.Connect(protocol.Invite{Server: server}, hello, client.LinkOptions{Wake: g.wake})

	cause := g.play()
	signal.Stop(g.signals) // a second signal ends the program at once
	winner, decided := g.winner()
	closed := g.link.Close()
	defer func() { <-closed }()
	if g.match == nil {
		return cause
	}
	g.match.Controller.Stop()
	path, err := g.save()
	switch {
	case err != nil:
		return fmt.Errorf("the replay was not saved: %w", err)
	case !decided:
		return fmt.Errorf("%w; the game so far is in %s", cause, path)
	}
	return json.NewEncoder(c.Stdout).Encode(struct {
		Winner string `json:"winner"`
		Replay string `json:"replay"`
	}{winner, path})
}

// destination returns the server that the arguments name, and the Hello to send it.
func (cmd *botJoinCmd) destination() (server string, hello protocol.Hello, err error) {
	if err := protocol.CheckName(cmd.Name); err != nil {
		return "", hello, fmt.Errorf("--name: %w", err)
	}
	hello = protocol.Hello{Name: cmd.Name, Identity: rand.Text(), NeedsSeat: true}
	invite, inviteErr := protocol.ParseInvite(cmd.URL)
	if inviteErr == nil {
		hello.Code = invite.Code
		return invite.Server, hello, nil
	}
	server, err = protocol.ParseServer(cmd.URL)
	if err != nil {
		return "", hello, err
	}
	// A mistyped invite must not open another room, so a server that lives under a path is written with a last slash.
	if u, err := url.Parse(server); err == nil && u.Path != "" && !strings.HasSuffix(cmd.URL, "/") {
		return "", hello, fmt.Errorf("%w; if it is a server's path, end it with a slash", inviteErr)
	}
	settings := protocol.DefaultSettings()
	settings.Seats, settings.Rounds = 2, 1
	hello.Create = &protocol.Configure{Settings: settings}
	return server, hello, nil
}

// guest is the bot in a room.
type guest struct {
	*invocation
	strength int
	server   string
	link     *client.Link
	woken    chan struct{}
	signals  chan os.Signal

	invited bool
	readyAt time.Time
	// match is the one that it has a seat in, or nil.
	match *client.Match
}

func (g *guest) wake() {
	select {
	case g.woken <- struct{}{}:
	default:
	}
}

// play returns when the bot's match is complete, or cannot be. The error is what to say if there is no winner.
func (g *guest) play() error {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-g.signals:
			return errInterrupted
		case <-g.woken:
		case <-timer.C:
		}
		g.link.PumpToNow()
		if err := g.act(); err != nil {
			return err
		}
		if failure := g.link.Failure(); failure != nil {
			return fmt.Errorf("%s: %w", g.server, failure)
		}
		idle := g.link.Idle()
		if g.match != nil {
			if g.match.Complete() {
				return errNoWinner
			}
			idle = min(idle, playEvery)
		}
		timer.Reset(time.Duration(idle) * time.Millisecond)
	}
}

// act takes the next step towards playing. Coming in during a match, the bot waits for the next.
func (g *guest) act() error {
	self, current := g.link.Self(), g.link.Match
	switch {
	case self == nil || g.match != nil:
		return nil
	case current != nil && current.Seat != client.Watching:
		engine := botplay.EngineFor(current.Battle().Setup(), current.Seat, g.strength)
		g.match, current.Controller = current, botplay.NewController(engine, botplay.PaceOf(g.strength))
	case !self.Ready && !g.link.Room.Playing && time.Since(g.readyAt) >= readyEvery:
		g.readyAt = time.Now()
		g.link.Send(&protocol.Ready{Ready: true, Handling: bot.Handling()})
	}
	if g.invited {
		return nil
	}
	g.invited = true
	return json.NewEncoder(g.Stdout).Encode(struct {
		Invite string `json:"invite"`
	}{g.link.Invite().String()})
}

// winner returns the name of who won the bot's match, if the server has said.
func (g *guest) winner() (name string, decided bool) {
	if g.match == nil {
		return "", false
	}
	b := g.match.Battle()
	if (b.Outcome() != seat.Reached && b.Outcome() != seat.Forfeited) || b.Winner() == battle.Nobody {
		return "", false
	}
	p := b.Setup().Players[b.Winner()]
	if p.IsBot() {
		return fmt.Sprintf("Computer %d", p.Strength), true
	}
	return p.Name, true
}

func (g *guest) save() (string, error) {
	journal := *g.match.Journal()
	journal.Header.Watched = true // or the bot's play would count in the player's records
	path, err := store.SaveReplay(g.dirs, &journal)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

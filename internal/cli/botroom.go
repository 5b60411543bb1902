package cli

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/files/store"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/online/client"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

const (
	// playEvery is how often, in milliseconds, a bot in a match looks for its engine's answer.
	playEvery = 8
	// readyEvery is how often it says Ready until the room shows it: a cut loses that, and new settings undo it.
	readyEvery  = time.Second
	mostMatches = 10_000
)

var (
	errInterrupted = errors.New("interrupted")
	errNoWinner    = errors.New("the match ended with no winner")
)

// roomFlags are those that bot host and bot join share.
type roomFlags struct {
	Name     string     `default:"Bot" placeholder:"NAME" help:"Its name in the room; Bot by default."`
	Strength int        `default:"10" placeholder:"N" help:"How well it plays, from 1 to 10 (the default)."`
	Rounds   *int       `placeholder:"N" help:"The rounds that win a match, in a room that it opens or is host of. A room that it opens has 1 by default."`
	Matches  int        `default:"1" placeholder:"N" help:"How many matches to play; 1 by default. With 0, it stays until the room closes."`
	STUN     stunServer `name:"stun" placeholder:"HOST:PORT" help:"Where to ask for this computer's public address. Without it, nowhere."`
}

func (f *roomFlags) check() error {
	if err := checkRange("--strength", f.Strength, 1, bot.MaxStrength); err != nil {
		return err
	}
	if err := checkRange("--matches", f.Matches, 0, mostMatches); err != nil {
		return err
	}
	if f.Rounds != nil {
		if err := checkRange("--rounds", *f.Rounds, 1, protocol.MaxRounds); err != nil {
			return err
		}
	}
	if err := protocol.CheckName(f.Name); err != nil {
		return usageError{fmt.Errorf("--name: %w", err)}
	}
	return nil
}

// roomBot is the bot in an online room.
type roomBot struct {
	*invocation
	roomFlags
	// server is the URL that an error names, or "".
	server  string
	link    *link.Link
	woken   chan struct{}
	signals chan os.Signal

	readyAt time.Time
	// match is the one that it has a seat in, or nil.
	match *client.Match
	// done is the latest that it has finished with, and played counts those that had a result.
	done   *client.Match
	played int
	botPlace
}

// newRoomBot starts to catch signals, so that the bot leaves in good order.
func newRoomBot(c *invocation, flags roomFlags) (*roomBot, error) {
	if err := os.MkdirAll(c.dirs.Replays(), 0o755); err != nil { // better to fail now than after the match
		return nil, disk.FileError(c.dirs.Replays(), err)
	}
	r := &roomBot{invocation: c, roomFlags: flags, woken: make(chan struct{}, 1), signals: make(chan os.Signal, 1)}
	r.claimPlace()
	signal.Notify(r.signals, EndSignals()...)
	return r, nil
}

// connect sets out for an invite's room. An invite with no code opens a room for two.
func (r *roomBot) connect(invite protocol.Invite) {
	hello := protocol.Hello{Name: r.Name, Identity: rand.Text(), NeedsSeat: true, Token: r.note.TokenFor(invite)}
	if invite.Code == "" {
		settings := protocol.DefaultSettings()
		settings.Seats, settings.Rounds = 2, *cmp.Or(r.Rounds, new(1))
		hello.Create = &protocol.Configure{Settings: settings}
	}
	r.server = invite.Server
	r.link = link.Connect(invite, hello, link.Options{
		Wake: r.wake, Internet: true, STUN: string(r.STUN), Identity: r.identity,
	})
}

func (r *roomBot) wake() {
	select {
	case r.woken <- struct{}{}:
	default:
	}
}

func (r *roomBot) print(line any) error { return json.NewEncoder(r.Stdout).Encode(line) }

// pumpUntil keeps the link going, and calls step after each wake, until that is done or something fails.
func (r *roomBot) pumpUntil(step func() (done bool, err error)) error {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-r.signals:
			return errInterrupted
		case <-r.woken:
		case <-timer.C:
		}
		r.link.PumpToNow()
		done, err := step()
		switch failure := r.link.Failure(); {
		case err != nil:
			return err
		case failure != nil && r.server != "":
			return fmt.Errorf("%s: %w", r.server, failure)
		case failure != nil:
			return failure
		case done:
			return nil
		}
		idle := r.link.Idle()
		if r.match != nil {
			idle = min(idle, playEvery)
		}
		timer.Reset(time.Duration(idle) * time.Millisecond)
	}
}

// play returns when the bot's last match is complete, or cannot be. It calls attend after each wake.
func (r *roomBot) play(attend func() error) error {
	err := r.pumpUntil(func() (bool, error) {
		r.keepPlace()
		last, err := r.followMatch()
		if !last && err == nil {
			r.takeSeat()
		}
		return last, cmp.Or(err, attend())
	})
	refusal, refused := errors.AsType[*protocol.Refusal](err)
	if r.Matches == 0 && refused && (refusal.Reason == protocol.HostClosed || refusal.Reason == protocol.Closing) {
		return nil
	}
	return err
}

// followMatch reports a match that has ended, unless that is the last. It returns whether it is.
func (r *roomBot) followMatch() (last bool, err error) {
	switch {
	case r.match == nil || !r.match.Complete():
		return false, nil
	case r.match.Replaced():
		r.match.Controller.Stop()
		r.match = nil
		return false, nil
	case r.link.Failure() != nil:
		return true, nil
	}
	// A match is broken off if the host stops it, or their game is restarted. That is not one of those to be played.
	if r.match.Battle().Outcome() != seat.Stopped {
		r.played++
	}
	if r.Matches > 0 && r.played == r.Matches {
		return true, nil
	}
	winner, decided := r.winner()
	err = r.reportMatch(winner, decided, nil)
	if errors.Is(err, errNoWinner) {
		report(r.Stderr, err)
		return false, nil
	}
	return false, err
}

// takeSeat takes the next step towards playing. Coming in during a match, the bot waits for the next.
func (r *roomBot) takeSeat() {
	self, current, settings := r.link.Self(), r.link.Match, r.link.Room.Settings
	// In the formats that are played in pairs, another pair's match holds nobody up.
	mayStart := !r.link.Room.Playing || settings.Format != protocol.AllAtOnce
	switch {
	case self == nil || r.match != nil:
	case current != nil && current != r.done && current.Seat != client.Watching:
		engine := botplay.EngineFor(current.Battle().Setup(), current.Seat, r.Strength)
		r.match, current.Controller = current, botplay.NewController(engine, botplay.PaceOf(r.Strength))
		r.wake() // a match that it has come back to may be over already
	case !self.Ready && mayStart && time.Since(r.readyAt) >= readyEvery:
		r.readyAt = time.Now()
		if r.Rounds != nil && *r.Rounds != settings.Rounds && r.link.IsHost() {
			settings.Rounds = *r.Rounds
			r.link.Send(&protocol.Configure{Settings: settings})
		}
		r.link.Send(&protocol.Ready{Ready: true, Handling: bot.Handling()})
	}
}

// leave leaves the room, and reports the match that the bot was in. If nobody won that, it returns the cause.
func (r *roomBot) leave(cause error) error {
	signal.Stop(r.signals) // a second signal ends the program at once
	winner, decided := r.winner()
	closed := r.link.Close()
	defer func() { <-closed }()
	r.forgetPlace()
	if r.match == nil {
		return cause
	}
	err := r.reportMatch(winner, decided, cause)
	if err == nil && r.played+1 < r.Matches {
		return cause
	}
	return err
}

// reportMatch saves the bot's match and prints who won. If nobody did, it returns the cause.
func (r *roomBot) reportMatch(winner string, decided bool, cause error) error {
	r.match.Controller.Stop()
	path, err := r.save()
	line := struct {
		Winner string `json:"winner"`
		Replay string `json:"replay"`
		// Forfeit says that the match was not played out.
		Forfeit bool `json:"forfeit,omitempty"`
	}{winner, path, r.match.Battle().Outcome() == seat.Forfeited}
	r.match, r.done = nil, r.match
	switch {
	case err != nil:
		return fmt.Errorf("the replay was not saved: %w", err)
	case !decided:
		return fmt.Errorf("%w; the game so far is in %s", cmp.Or(cause, errNoWinner), path)
	}
	return r.print(line)
}

// winner returns the name of who won the bot's match, if the server has said.
func (r *roomBot) winner() (name string, decided bool) {
	if r.match == nil {
		return "", false
	}
	b := r.match.Battle()
	if (b.Outcome() != seat.Reached && b.Outcome() != seat.Forfeited) || b.Winner() == battle.Nobody {
		return "", false
	}
	p := b.Setup().Players[b.Winner()]
	if p.IsBot() {
		return fmt.Sprintf("Computer %d", p.Strength), true
	}
	return p.Name, true
}

func (r *roomBot) save() (string, error) {
	journal := *r.match.Journal()
	journal.Header.Watched = true // or the bot's play would count in the player's records
	path, err := store.SaveReplay(r.dirs, &journal)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

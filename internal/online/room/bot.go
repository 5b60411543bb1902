package room

import (
	"log/slog"
	"slices"

	"minofall/internal/bots/botplay"
	"minofall/internal/game/play"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
)

// bot is a computer player. It is a client like any other, whose connection is two queues in memory.
type bot struct {
	client         *client.Client
	toBot, fromBot [][]byte
	match          *client.Match // the one that it has a controller for
	ranAt          int
	release        func()
}

func (b *bot) Send(message []byte) { b.toBot = append(b.toBot, message) }
func (b *bot) Busy() bool          { return false }
func (b *bot) Close()              {}
func (b *bot) Address() string     { return "" }

// restart gives the bot a client that knows nothing, and waits for a Welcome.
func (b *bot) restart() {
	b.client = client.NewClient(protocol.Hello{})
	b.client.Connected(func(message []byte) { b.fromBot = append(b.fromBot, message) })
	b.toBot, b.fromBot = nil, nil // it needs no Hello
}

func (r *Room) addBot(add *protocol.AddBot) {
	if add.Member != 0 {
		if m := r.withID(add.Member); m != nil && m.bot != nil && m.Strength != add.Strength {
			m.Strength, r.changed = add.Strength, true
			r.unready()
		}
		return
	}
	if len(r.players()) == r.settings.Seats {
		return
	}
	release, ok := r.ReserveBot()
	if !ok {
		r.host.send(&protocol.Notice{Reason: protocol.NoMoreBots})
		return
	}
	b := &bot{ranAt: r.now, release: release}
	b.restart()
	m := r.add(&member{Member: protocol.Member{Strength: add.Strength}, bot: b})
	m.handling = botplay.Player(add.Strength).Handling
	r.unready() // so that the host can add several
	r.connect(m, b, protocol.Progress{})
}

// GiveUpBot removes the newest bot, whose place the server needs for another room, and tells the host why.
func (r *Room) GiveUpBot(now int) {
	r.now = now
	for _, m := range slices.Backward(r.members) {
		if m.bot != nil {
			r.drop(m, protocol.NoMoreBots)
			r.host.send(&protocol.Notice{Reason: protocol.NoMoreBots})
			r.unready() // it is not the match that they agreed to
			r.settle()
			return
		}
	}
}

// runBot lets a bot play up to the present, and exchanges its messages.
func (r *Room) runBot(m *member) {
	b := m.bot
	err := b.client.Advance(r.now - b.ranAt)
	for _, data := range b.toBot {
		var message protocol.Message
		if err == nil {
			message, err = protocol.FromServer(data)
		}
		if err == nil {
			err = b.client.Receive(message)
		}
	}
	clear(b.toBot)
	b.toBot, b.ranAt = b.toBot[:0], r.now
	if b.client.Match != nil {
		b.client.Match.Log().Reset() // the events are for a screen, and a bot has none
	}
	if err != nil {
		r.Log.Error("bot failed", "cause", err)
		r.drop(m, protocol.Malformed)
		return
	}
	if b.match != nil && r.waitsForBots() {
		b.match.Forfeit()
	}
	r.updateController(b)
	for _, data := range b.fromBot {
		if m.conn != nil {
			r.receive(m, data)
		}
	}
	b.fromBot = b.fromBot[:0]
}

// updateController gives a bot a controller for as long as it has a match to play.
func (r *Room) updateController(b *bot) {
	current := b.client.Match
	if b.match != nil && (b.match != current || current.Complete()) {
		b.match.Controller.Stop()
		b.match.Controller, b.match = nil, nil
	}
	if b.match == nil && current != nil && current.Seat != client.Watching && !current.Complete() {
		controller := botplay.ControllerFor(current.Battle().Setup(), current.Seat, botplay.ThinkAmong(r.Thinkers))
		b.match, current.Controller = current, loggedController{controller, r.Log}
	}
}

// loggedController logs the error for which a bot forfeits.
type loggedController struct {
	play.Controller
	log *slog.Logger
}

func (c loggedController) Act(game play.Controls, seat int) error {
	err := c.Controller.Act(game, seat)
	if err != nil {
		c.log.Error("bot failed", "cause", err)
	}
	return err
}

// stop frees what a bot holds. It does nothing for a person, whose bot is nil.
func (b *bot) stop() {
	if b == nil {
		return
	}
	if b.match != nil {
		b.match.Controller.Stop()
	}
	b.release()
}

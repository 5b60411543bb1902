package room

import (
	"errors"
	"slices"
	"strconv"

	"minofall/core"
	"minofall/internal/game/replay"
	"minofall/internal/online/protocol"
)

const (
	// hostIdleLimit is how long, in milliseconds, an idle host may keep a ready player waiting.
	hostIdleLimit = 90_000
	maxBans       = 256
)

// ban keeps someone out. Anyone can make a new key, so their address is barred too.
type ban struct{ key, identity, address string }

func (b ban) bars(hello *protocol.Hello, address string) bool {
	same := func(barred, given string) bool { return barred != "" && barred == given }
	return same(b.key, hello.Key) || same(b.identity, hello.Identity) || same(b.address, address)
}

func (r *Room) admitNew(address string, hello *protocol.Hello) (*member, error) {
	full := len(r.players()) == r.settings.Seats
	switch {
	case r.draining:
		return nil, refusal(protocol.Closing)
	case slices.ContainsFunc(r.bans, func(b ban) bool { return b.bars(hello, address) }):
		return nil, refusal(protocol.Banned)
	case hello.Newest < replay.NewestSimulation && r.needsNewerClients():
		return nil, refusal(protocol.ClientOlder)
	case full && (hello.NeedsSeat || !r.makeRoomToWatch()):
		return nil, refusal(protocol.RoomFull)
	}
	m := r.add(&member{Member: protocol.Member{Name: r.unusedName(hello.Name)}})
	m.identity, m.address, m.key, m.alias = hello.Identity, address, hello.Key, hello.Alias
	if hello.Alias == "" {
		m.Key = hello.Key // the others are shown only a key that no other server can have passed on
	}
	m.older = hello.Newest < replay.NewestSimulation
	if m.ID == 1 {
		r.openedByOlder = m.older
	}
	m.Watching, m.wantsSeat = full, full
	r.Log.Info("joined", "member", m.ID, "name", m.Name)
	return m, nil
}

// needsNewerClients reports whether the room uses something that a client of the second release cannot follow.
func (r *Room) needsNewerClients() bool {
	return r.scalesAttacks() || r.settings.Format != protocol.AllAtOnce || r.rules.Essential().NeedsNewerBuild()
}

func (r *Room) hasOlderMember() bool { return r.find(func(m *member) bool { return m.older }) != nil }

func (r *Room) unusedName(wanted string) string {
	name := wanted
	for n := 2; r.nameTaken(name, nil); n++ {
		letters, suffix := []rune(wanted), " "+strconv.Itoa(n)
		name = string(letters[:min(len(letters), protocol.MaxName-len(suffix))]) + suffix
	}
	return name
}

// players returns those who will play the next match.
func (r *Room) players() []*member {
	return slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool { return m.Watching })
}

func (r *Room) spectators() int { return len(r.members) - len(r.players()) }

func (r *Room) smallerTeam() int {
	var sizes [3]int
	for _, m := range r.players() {
		sizes[m.Team]++
	}
	if sizes[2] < sizes[1] {
		return 2
	}
	return 1
}

// mostRubble is half the well, as in Versus on one machine.
func (r *Room) mostRubble() int { return min(r.rules.Traits().Height/2, protocol.MaxHandicap) }

func (r *Room) describe() *protocol.Room {
	room := &protocol.Room{Settings: r.settings, Host: r.host.ID, MostRubble: r.mostRubble(), Playing: r.Playing()}
	room.Evening = r.describeEvening()
	room.Owner, room.Chat, room.Edition = r.owner(), r.chatState(), r.talk.edition
	for _, m := range r.members {
		described := m.Member
		described.Older = m.older
		room.Members = append(room.Members, described)
	}
	return room
}

// handle acts on a member's message. A request that is not theirs to make, or no longer makes sense, does
// nothing: the host may have changed while it was on its way.
func (r *Room) handle(m *member, message protocol.Message) error {
	switch message := message.(type) {
	case *protocol.Records:
		return r.receiveRecords(m, message)
	case *protocol.Pong:
		m.ping = min(max(r.now-message.Stamp, 0), protocol.MaxLag)
		if seat := m.seat(); seat >= 0 && m.own.seats[seat].withholds(message.Stamp-m.own.zero) {
			return refusal(protocol.Withheld)
		}
		return nil
	case *protocol.Aim:
		if seat := m.seat(); seat >= 0 {
			m.own.aim(seat, *message, r.now-m.own.zero)
		}
	case *protocol.Say:
		r.say(m, message.Phrase)
	case *protocol.Chat:
		r.chat(m, message.Text)
	case *protocol.Rename:
		r.rename(m, message.Name)
	case *protocol.HandOver:
		r.handOver(m, r.withID(message.Member))
	case *protocol.Ready:
		if _, err := core.New(core.Setup{Rules: r.rules, Handling: message.Handling}); err != nil {
			return err
		}
		m.handling = message.Handling
		r.setReady(m, message.Ready)
	case *protocol.Meanwhile:
		r.setMeanwhile(m, message.Doing)
	case *protocol.Watch:
		m.wanted = message.Match
	case *protocol.Sit:
		r.sit(m, message)
	case *protocol.Leave:
		r.drop(m, "")
	case *protocol.Hello:
		return errors.New("a second Hello")
	default:
		if m == r.host {
			r.obeyHost(message)
		}
	}
	m.actedAt = r.now
	return nil
}

func (r *Room) obeyHost(message protocol.Message) {
	switch message := message.(type) {
	case *protocol.StartTimer, *protocol.Stop, *protocol.NewNight:
		r.directEvening(message)
	case *protocol.Configure:
		if message.Settings.Format != protocol.AllAtOnce && r.hasOlderMember() {
			message.Settings.Format = protocol.AllAtOnce
			r.host.notify(protocol.OlderMember)
		}
		if err := r.configure(message); errors.Is(err, errOlderMember) {
			r.host.notify(protocol.OlderMember)
		} else if err != nil {
			r.Log.Debug("rules refused", "cause", err) // a host can ask many times a second
			r.host.send(&protocol.Notice{Reason: protocol.BadRules})
		}
	case *protocol.AllowChat:
		r.talk.allowed, r.changed = &message.On, true
	case *protocol.AddBot:
		r.addBot(message)
	case *protocol.Remove:
		if m := r.withID(message.Member); m != nil && m != r.host && m.ID != r.owner() {
			r.remove(m, message.Ban)
		}
	}
}

func (r *Room) withID(id int) *member { return r.find(func(m *member) bool { return m.ID == id }) }

func (r *Room) remove(m *member, banned bool) {
	if !banned || m.bot != nil {
		r.drop(m, protocol.Removed)
		return
	}
	r.drop(m, protocol.Banned)
	b := ban{m.key, m.identity, m.address}
	if r.find(func(other *member) bool { return other.address == b.address }) != nil {
		b.address = "" // another member shares it, so it is a household's or a proxy's
	}
	r.bans = append(r.bans[max(len(r.bans)-maxBans+1, 0):], b)
}

var errOlderMember = errors.New("a member's game is too old for the rules")

// configure changes the settings of the next match.
func (r *Room) configure(c *protocol.Configure) (err error) {
	rules := r.rules
	switch s := &c.Settings; {
	case s.Own && (c.RuleFile != "" || !r.settings.Own):
		rules, err = parseOwnRules(c)
	case !s.Own && (r.settings.Own || s.Rules != r.settings.Rules):
		rules, err = core.Builtin(s.Rules)
	}
	if err != nil {
		return err
	}
	if rules != r.rules {
		if r.hasOlderMember() && rules.Essential().NeedsNewerBuild() {
			return errOlderMember
		}
		r.talk.edition, r.talk.ownRules = r.talk.edition+1, nil
	}
	before := r.settings
	r.settings, r.changed = c.Settings, true
	r.settings.Teams = r.settings.Teams && r.settings.Format == protocol.AllAtOnce
	if r.settings.Format != before.Format {
		r.changeFormat()
	}
	r.settings.Seats = max(r.settings.Seats, len(r.players()))
	if rules != r.rules || before.Rounds != r.settings.Rounds || before.Teams != r.settings.Teams {
		r.rules = rules
		r.unready()
	}
	for _, m := range r.members {
		m.Rubble = min(m.Rubble, r.mostRubble())
	}
	return nil
}

func parseOwnRules(c *protocol.Configure) (*core.Rules, error) {
	rules, err := c.OwnRules()
	if err == nil && len(rules.String()) > protocol.MaxClientMessage {
		return nil, errors.New("written out whole, the rules are too long for a match's first message")
	}
	return rules, err
}

// unready takes back everyone's Ready, after a change to what they had agreed to play.
func (r *Room) unready() {
	for _, m := range r.members {
		m.Ready = m.bot != nil
	}
}

func (r *Room) sit(asker *member, sit *protocol.Sit) {
	m := r.withID(sit.Member)
	if m == nil || (m != asker && asker != r.host) {
		return
	}
	if rubble := min(sit.Rubble, r.mostRubble()); asker == r.host && rubble != m.Rubble {
		m.Rubble = rubble
		r.unready()
	}
	if asker == r.host {
		r.scaleAttack(m, sit.Attack)
	}
	if sit.Team != m.Team {
		m.Team, m.Ready = sit.Team, m.bot != nil
	}
	switch {
	case m.bot != nil:
	case !sit.Watching && m.Watching:
		m.wantsSeat = true
	case m.Watching && m == asker:
		m.wantsSeat = false
	case sit.Watching && !m.Watching && r.spectators() < protocol.MaxSpectators:
		m.Watching, m.wantsSeat, m.Ready = true, false, false
	}
	r.changed = true
}

// scaleAttack sets a member's handicap, unless someone in the room could not play or watch a match that has one.
func (r *Room) scaleAttack(m *member, percent int) {
	if percent == 100 {
		percent = 0 // so that the journal needs nothing new
	}
	switch {
	case percent == m.Attack:
	case percent != 0 && r.hasOlderMember():
		r.host.notify(protocol.OlderMember)
	default:
		m.Attack = percent
		r.unready()
	}
}

func (r *Room) scalesAttacks() bool {
	return r.find(func(m *member) bool { return m.Attack != 0 }) != nil
}

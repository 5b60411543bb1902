package room

import "minofall/internal/online/protocol"

// These pace one member. Times are in milliseconds.
const (
	// sayEvery is the least time between phrases, and renameEvery between changes of name.
	sayEvery    = 1000
	renameEvery = 10_000
	// A member may type chatBurst lines at once, and then one every chatEvery.
	chatBurst, chatEvery = 4, 1500
	// rulesEvery is the least time between copies of the host's own rules, which may be large.
	rulesEvery = 1000
)

// roomTalk is a room's part of chat, and of showing the host's own rules.
type roomTalk struct {
	// allowed is the host's choice about typed chat, or nil if they have made none.
	allowed *bool
	// edition counts the changes of rules. ownRules is their message, once it has been needed.
	edition  int
	ownRules []byte
}

// memberTalk is what a member has lately said and been sent.
type memberTalk struct {
	// chatPaidAt is when the lines typed so far would have ended, at one every chatEvery.
	chatPaidAt int
	// renameFrom and rulesFrom are the earliest times for the next of each.
	renameFrom, rulesFrom int
	// edition is that of the rules that were last sent, on rulesConn.
	edition   int
	rulesConn Conn
}

// notify says why a request was not met. An older client has no words for the newer reasons.
func (m *member) notify(reason protocol.Reason) {
	if !m.older {
		m.send(&protocol.Notice{Reason: reason})
	}
}

func (r *Room) say(m *member, phrase int) {
	if r.now < m.saidAt+sayEvery {
		m.notify(protocol.TooSoon)
		return
	}
	m.saidAt = r.now
	r.broadcast(&protocol.Say{Member: m.ID, Phrase: phrase})
}

// chatState is the host's choice. Until they make one, chat is off where strangers can walk in.
func (r *Room) chatState() protocol.ChatState {
	on := r.KeepsHost || !r.settings.Listed
	if r.talk.allowed != nil {
		on = *r.talk.allowed
	}
	if on {
		return protocol.ChatOn
	}
	return protocol.ChatOff
}

// chat answers every line, with the line itself or with a notice, so that its sender knows which ones went out.
func (r *Room) chat(m *member, text string) {
	paidAt := max(m.talk.chatPaidAt, r.now) + chatEvery
	switch {
	case r.chatState() == protocol.ChatOff:
		m.notify(protocol.ChatClosed)
	case paidAt > r.now+chatBurst*chatEvery:
		m.notify(protocol.ChatTooFast)
	default:
		m.talk.chatPaidAt = paidAt
		data := protocol.Encode(&protocol.Chat{Member: m.ID, Text: text})
		for _, reader := range r.members {
			if reader.conn != nil && !reader.older {
				reader.conn.Send(data)
			}
		}
	}
}

// nameTaken reports whether a name looks like that of any person but one.
func (r *Room) nameTaken(name string, except *member) bool {
	return r.find(func(m *member) bool { return m != except && isPerson(m) && protocol.SameName(m.Name, name) }) != nil
}

func (r *Room) rename(m *member, name string) {
	switch {
	case name == m.Name:
	case r.nameTaken(name, m):
		m.notify(protocol.NameTaken)
	case r.now < m.talk.renameFrom:
		m.notify(protocol.TooSoon)
	default:
		m.Name, m.talk.renameFrom, r.changed = name, r.now+renameEvery, true
		r.Log.Info("renamed", "member", m.ID, "name", name)
	}
}

// shareOwnRules sends the host's own rules to each member who lacks them.
func (r *Room) shareOwnRules() {
	if !r.settings.Own {
		return
	}
	for _, m := range r.members {
		has := m.talk.edition == r.talk.edition && m.talk.rulesConn == m.conn
		if has || m.conn == nil || m.older || r.now < m.talk.rulesFrom || m.conn.Busy() {
			continue
		}
		if r.talk.ownRules == nil {
			r.talk.ownRules = protocol.Encode(&protocol.OwnRules{Edition: r.talk.edition, RuleFile: r.rules.String()})
		}
		m.talk.edition, m.talk.rulesConn, m.talk.rulesFrom = r.talk.edition, m.conn, r.now+rulesEvery
		m.conn.Send(r.talk.ownRules)
	}
}

package client

import (
	"slices"

	"minofall/internal/online/protocol"
)

const (
	// maxChat is how many lines are kept.
	maxChat = 100
	// maxUnsent is how many typed lines may be on their way, or back with the player.
	maxUnsent = 16
)

// LineKind is what a line of the chat tells of.
type LineKind uint8

// The kinds of line. The first two are said by a member, and the rest are about one.
const (
	Phrase LineKind = iota
	Typed
	Arrived
	Left
	LostConnection
	CameBack
	Renamed
	BecameHost
)

// Line is something that a member said or did.
type Line struct {
	Kind LineKind
	// Member, Name and Key are the member's at that time.
	Member    int
	Name, Key string
	// Phrase is an index in protocol.Phrases. Text is what was typed, or the name before a change.
	Phrase int
	Text   string
	// Age is the milliseconds since.
	Age int
}

// Said reports whether the line is a member's own words.
func (l *Line) Said() bool { return l.Kind == Phrase || l.Kind == Typed }

// Type sends a line of at most protocol.MaxChat characters. It reports false, and the caller keeps the text, if that
// cannot be done just now. A line that the server does not pass on comes back through TakeUnsent.
func (c *Client) Type(text string) bool {
	text = protocol.PlainText(text)
	switch {
	case text == "":
		return true
	case !c.welcomed:
		return false
	case c.Room.Chat != protocol.ChatOn:
		c.Notice = protocol.ChatClosed
		return false
	case len(c.sending)+len(c.unsent) >= maxUnsent:
		c.Notice = protocol.ChatTooFast
		return false
	}
	c.sending = append(c.sending, text)
	c.Send(&protocol.Chat{Text: text})
	return true
}

// TakeUnsent returns the oldest typed line that was refused, or that a cut may have lost.
func (c *Client) TakeUnsent() (text string, ok bool) {
	if len(c.unsent) == 0 {
		return "", false
	}
	text, c.unsent = c.unsent[0], c.unsent[1:]
	return text, true
}

// takeBack gives up on the oldest lines that are on their way.
func (c *Client) takeBack(count int) {
	count = min(count, len(c.sending))
	c.unsent, c.sending = append(c.unsent, c.sending[:count]...), c.sending[count:]
}

func (c *Client) receiveNotice(reason protocol.Reason) {
	c.Notice = reason
	if reason == protocol.ChatTooFast || reason == protocol.ChatClosed {
		c.takeBack(1)
	}
}

func (c *Client) receiveChat(chat *protocol.Chat) {
	if chat.Member == c.Welcome.Member && len(c.sending) > 0 {
		c.sending = c.sending[1:]
	}
	c.hear(chat.Member, Line{Kind: Typed, Text: chat.Text})
}

func (c *Client) hear(member int, line Line) {
	if speaker := c.Room.Member(member); speaker != nil {
		c.note(speaker, line)
	}
}

// note adds a line about a member, unless that is a bot.
func (c *Client) note(m *protocol.Member, line Line) {
	if m.Strength > 0 {
		return
	}
	line.Member, line.Name, line.Key = m.ID, m.Name, m.Key
	c.Chat = append(slices.Delete(c.Chat, 0, max(len(c.Chat)-maxChat+1, 0)), line)
}

// noteChanges adds a line for each difference between the room and its next description.
func (c *Client) noteChanges(next *protocol.Room) {
	if len(c.Room.Members) == 0 {
		return // the client itself has just arrived
	}
	for i := range c.Room.Members {
		if m := &c.Room.Members[i]; next.Member(m.ID) == nil {
			c.note(m, Line{Kind: Left})
		}
	}
	for i := range next.Members {
		c.noteMember(c.Room.Member(next.Members[i].ID), &next.Members[i])
	}
	if next.Host != c.Room.Host {
		c.note(next.Member(next.Host), Line{Kind: BecameHost})
	}
}

func (c *Client) noteMember(before, now *protocol.Member) {
	switch {
	case before == nil:
		c.note(now, Line{Kind: Arrived})
		return
	case now.Cut && !before.Cut:
		c.note(now, Line{Kind: LostConnection})
	case before.Cut && !now.Cut:
		c.note(now, Line{Kind: CameBack})
	}
	if now.Name == before.Name {
		return
	}
	c.note(now, Line{Kind: Renamed, Text: before.Name})
	if now.ID == c.Welcome.Member {
		c.hello.Name, c.NewName = now.Name, now.Name
	}
}

// OwnRules returns the text of the host's own rules, or "" if they are built in or have not yet come.
func (c *Client) OwnRules() string {
	if !c.Room.Settings.Own || c.ownRules.Edition != c.Room.Edition {
		return ""
	}
	return c.ownRules.RuleFile
}

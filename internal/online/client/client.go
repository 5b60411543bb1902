// Package client is the client of a room. A [Client] is all of its logic, with no I/O and no clock:
// messages and time go in, and messages come out. Only one goroutine may use it. A [Match] is the game
// being played. Package link carries a client over the network, and reconnects after a cut (a lost connection).
package client

import (
	"cmp"
	"errors"
	"fmt"

	"minofall/internal/game/replay"
	"minofall/internal/online/protocol"
)

const (
	// These limit how often a server may start a match, since a real one lasts at least its countdown. Each Start
	// adds startCost milliseconds to Client.debt, which falls as time passes. Past maxDebt, the client gives up.
	startCost, maxDebt = protocol.Countdown / 2, protocol.MaxLag
)

// Client is one member's view of a room.
type Client struct {
	// Welcome is zero until the server has accepted the client, and Room until it has described the room.
	Welcome protocol.Welcome
	Room    protocol.Room
	// Chat is what has been said and what has happened in the room, oldest first.
	Chat []Line
	// NewName is the client's name, after a change in the room. Whoever saves it clears it.
	NewName string
	// Notice is why the latest request was not met. Whoever shows it clears it.
	Notice protocol.Reason
	// Match is the one being played or watched, or the last one. It is nil before the first.
	Match *Match

	hello protocol.Hello
	// identity is nil for a client with no key. server is the name that it signs for, once on each connection.
	identity *protocol.Identity
	server   string
	proved   bool
	// afresh is set while the client asks for a new place, having lost its own.
	afresh bool
	// send is nil while there is no connection. Until welcomed, only the Hello has been sent on it.
	send     func([]byte)
	welcomed bool
	pings    map[int]int
	debt     int
	// roomAge is the milliseconds since Room came.
	roomAge int
	// sending is the typed lines that the server has not answered, and unsent those that it did not pass on.
	sending, unsent []string
	ownRules        protocol.OwnRules
}

// NewClient returns a client that will introduce itself with a Hello. It fills in the versions.
func NewClient(hello protocol.Hello) *Client {
	hello.Versions = protocol.OurVersions()
	hello.Newest = cmp.Or(hello.Newest, replay.NewestSimulation)
	return &Client{hello: hello, pings: map[int]int{}}
}

// Connected gives the client a new connection, the first or one after a cut. send must not block.
func (c *Client) Connected(send func(message []byte)) {
	hello := c.hello
	if c.Match != nil {
		hello.Have = c.Match.progress()
	}
	c.send, c.welcomed, c.proved = send, false, false
	send(protocol.Encode(&hello))
}

// Disconnected says that the connection has gone. A match plays on.
func (c *Client) Disconnected() {
	c.send, c.welcomed = nil, false
	c.takeBack(len(c.sending))
}

// InRoom reports whether the client is connected and has been accepted.
func (c *Client) InRoom() bool { return c.welcomed }

// Self returns the client's own member, or nil until the room has been described.
func (c *Client) Self() *protocol.Member { return c.Room.Member(c.Welcome.Member) }

// IsHost reports whether the client is the room's host.
func (c *Client) IsHost() bool { return c.Self() != nil && c.Room.Host == c.Welcome.Member }

// Ping returns a member's round trip to the server, in milliseconds.
func (c *Client) Ping(member int) int { return c.pings[member] }

// Send sends a message, such as Ready or Say. During a cut it is lost, and the room shows no change.
func (c *Client) Send(m protocol.Message) {
	if c.welcomed {
		c.send(protocol.Encode(m))
	}
}

// Receive acts on a message from the server. An error ends the client's time in the room: it is
// a *protocol.Refusal, or wraps protocol.ErrMalformed. A Redirect is for the caller to follow.
func (c *Client) Receive(message protocol.Message) error {
	if refusal, ok := message.(*protocol.Refusal); ok {
		return refusal
	}
	if err := c.receive(message); err != nil {
		return fmt.Errorf("%w: %w", protocol.ErrMalformed, err)
	}
	return nil
}

func (c *Client) receive(message protocol.Message) error {
	if challenge, ok := message.(*protocol.Challenge); ok {
		return c.answer(challenge)
	}
	if _, isWelcome := message.(*protocol.Welcome); isWelcome == c.welcomed || c.send == nil {
		return fmt.Errorf("%T came out of turn", message)
	}
	switch m := message.(type) {
	case *protocol.Welcome:
		return c.welcome(m)
	case *protocol.Room:
		if m.Member(c.Welcome.Member) == nil {
			return errors.New("the room lacks this client")
		}
		c.noteChanges(m)
		c.Room, c.roomAge = *m, 0
	case *protocol.Notice:
		c.receiveNotice(m.Reason)
	case *protocol.Ping:
		c.receivePing(m)
	case *protocol.Say:
		c.hear(m.Member, Line{Kind: Phrase, Phrase: m.Phrase})
	case *protocol.Chat:
		c.receiveChat(m)
	case *protocol.OwnRules:
		c.ownRules = *m
	case *protocol.Start:
		return c.start(m)
	case *protocol.Records:
		if c.Match != nil {
			return c.Match.receiveRecords(m)
		}
	case *protocol.Wait:
		if c.Match != nil {
			return c.Match.receiveWait(m)
		}
	case *protocol.Ruling:
		if c.Match != nil {
			return c.Match.receiveRuling(m.Command)
		}
	default:
		return fmt.Errorf("%T came out of turn", message)
	}
	return nil
}

func (c *Client) welcome(welcome *protocol.Welcome) error {
	if c.Welcome.Token != "" && welcome.Member != c.Welcome.Member && !c.afresh {
		return errors.New("the client came back as another member")
	}
	if c.afresh {
		c.Notice = protocol.NewPlace
		c.Room.Members = nil // a room that was opened again gives the same numbers to other people
	}
	c.Welcome, c.welcomed, c.afresh = *welcome, true, false
	c.hello.Create, c.hello.Code, c.hello.Token = nil, welcome.Code, welcome.Token
	switch {
	case c.Match == nil:
	case welcome.Restores:
		c.Match.stale = true
	case welcome.Outdated:
		c.Match.Abandon()
	default:
		return c.Match.resendFrom(welcome.Acknowledged)
	}
	return nil
}

func (c *Client) start(start *protocol.Start) error {
	c.debt += startCost
	if c.debt > maxDebt {
		return errors.New("matches start too often")
	}
	next, err := newMatch(c, start)
	if err == nil && start.Restore != nil {
		err = next.restore(start.Restore, c.Match)
	}
	if err != nil {
		return err
	}
	if c.Match != nil {
		c.Match.Abandon()
	}
	c.Match = next
	return nil
}

func (c *Client) receivePing(ping *protocol.Ping) {
	c.Send(&protocol.Pong{Stamp: ping.Stamp})
	clear(c.pings)
	for i, member := range c.Room.Members[:min(len(ping.Pings), len(c.Room.Members))] {
		c.pings[member.ID] = min(max(ping.Pings[i], 0), protocol.MaxLag)
	}
	if c.Match != nil {
		c.Match.catchUp(ping.Stamp)
	}
}

// Advance lets time pass. An error is as for Receive.
func (c *Client) Advance(ms int) error {
	c.debt = max(c.debt-ms, 0)
	c.roomAge += ms
	for i := range c.Chat {
		c.Chat[i].Age += ms
	}
	if c.Match == nil {
		return nil
	}
	if err := c.Match.advance(ms); err != nil {
		return fmt.Errorf("%w: %w", protocol.ErrMalformed, err)
	}
	return nil
}

// Leave gives up any match, and tells the server. The caller then closes the connection.
func (c *Client) Leave() {
	if c.Match != nil {
		c.Match.Forfeit()
		c.Match.Abandon()
	}
	c.Send(&protocol.Leave{})
}

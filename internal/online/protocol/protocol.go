// Package protocol is what a client and a server say to each other. Each message is one binary
// WebSocket message: a byte for its type, and then its fields. docs/reference/protocol.md describes them.
//
// Neither side trusts the other, so reading a message also checks it against the limits.
package protocol

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Version covers the messages. The first message of a connection keeps its form in every version.
const Version = 1

// The limits that both sides know. Times are in milliseconds.
const (
	// MaxClientMessage and MaxServerMessage are in bytes.
	MaxClientMessage = 32 << 10
	MaxServerMessage = 128 << 10
	// MaxRecords is the most bytes of a journal in one message.
	MaxRecords = 16 << 10

	MaxSpectators = 16
	MaxRounds     = 15

	// Countdown is the time from Start to the first piece.
	Countdown = 3000
	// PingEvery is how often the server pings, so a longer silence is a cut.
	PingEvery = 1000
	// MaxLag is how far a seat may fall behind the server, and how long a cut may last.
	MaxLag = 10_000
	// MaxMatch is how long a match may last.
	MaxMatch = 2 * 60 * 60 * 1000
)

// ErrMalformed is the error for a message that cannot be read, or that breaks a limit.
var ErrMalformed = errors.New("a malformed message")

// Message is a pointer to one of this package's message types.
type Message interface {
	tag() byte
	check() error
}

// compact is a message that is sent too often for JSON.
type compact interface {
	encode() []byte
	parse(fields []byte) error
}

// Encode returns a message's bytes.
func Encode(m Message) []byte {
	if c, ok := m.(compact); ok {
		return c.encode()
	}
	fields, _ := json.Marshal(m) // no message holds a type that JSON cannot write
	return append([]byte{m.tag()}, fields...)
}

// FromClient reads a message that a client may send. It may keep a part of data.
func FromClient(data []byte) (Message, error) {
	return decode(data, MaxClientMessage, func(tag byte) Message {
		switch tag {
		case tagRecords:
			return new(Records)
		case tagPong:
			return new(Pong)
		case tagHello:
			return new(Hello)
		case tagReady:
			return new(Ready)
		case tagSit:
			return new(Sit)
		case tagConfigure:
			return new(Configure)
		case tagAddBot:
			return new(AddBot)
		case tagRemove:
			return new(Remove)
		case tagSay:
			return new(Say)
		case tagChat:
			return new(Chat)
		case tagAllowChat:
			return new(AllowChat)
		case tagRename:
			return new(Rename)
		case tagHandOver:
			return new(HandOver)
		case tagAim:
			return new(Aim)
		case tagProof:
			return new(Proof)
		case tagLeave:
			return new(Leave)
		case tagWatch:
			return new(Watch)
		case tagStartTimer:
			return new(StartTimer)
		case tagStop:
			return new(Stop)
		case tagNewNight:
			return new(NewNight)
		case tagMeanwhile:
			return new(Meanwhile)
		}
		return nil
	})
}

// FromServer reads a message that a server may send. It may keep a part of data.
func FromServer(data []byte) (Message, error) {
	return decode(data, MaxServerMessage, func(tag byte) Message {
		switch tag {
		case tagRecords:
			return new(Records)
		case tagPing:
			return new(Ping)
		case tagRuling:
			return new(Ruling)
		case tagWelcome:
			return new(Welcome)
		case tagRefusal:
			return new(Refusal)
		case tagNotice:
			return new(Notice)
		case tagChallenge:
			return new(Challenge)
		case tagWait:
			return new(Wait)
		case tagRedirect:
			return new(Redirect)
		case tagRoom:
			return new(Room)
		case tagSay:
			return new(Say)
		case tagChat:
			return new(Chat)
		case tagOwnRules:
			return new(OwnRules)
		case tagStart:
			return new(Start)
		}
		return nil
	})
}

func decode(data []byte, limit int, empty func(tag byte) Message) (Message, error) {
	if len(data) == 0 || len(data) > limit {
		return nil, fmt.Errorf("%w: it has %d bytes, and the limit is %d", ErrMalformed, len(data), limit)
	}
	m := empty(data[0])
	if m == nil {
		return nil, fmt.Errorf("%w: its type, %d, is unknown", ErrMalformed, data[0])
	}
	var err error
	if c, ok := m.(compact); ok {
		err = c.parse(data[1:])
	} else {
		err = json.Unmarshal(data[1:], m)
	}
	if err == nil {
		err = m.check()
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return m, nil
}

// The types of message. Their numbers are part of the protocol.
const (
	tagHello byte = iota + 1
	tagRefusal
	tagRedirect
	tagWelcome
	tagPing
	tagPong
	tagLeave
	tagRoom
	tagReady
	tagSit
	tagConfigure
	tagAddBot
	tagRemove
	tagSay
	tagStart
	tagRecords
	tagRuling
	tagAim
	tagNotice
)

func checkRange(name string, n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("%s must be from %d to %d, not %d", name, low, high, n)
	}
	return nil
}
